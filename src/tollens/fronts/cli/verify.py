"""`tollens verify`."""

import re

import click

import tollens
from tollens.fronts.cases import Arguments, BadCase
from tollens.fronts.cli.flags import TakesText, file_flag, given_text, reading_flags
from tollens.fronts.cli.output import Failure, Status, describe_refusal, describe_refusal_of
from tollens.logic.verdict import Refusal
from tollens.readers.binary import NotText
from tollens.readers.textfile import STANDARD_INPUT, read_certificate
from tollens.readers.unpacking import name_of


@click.command(cls=TakesText)
@click.argument("certificate")
@click.argument("text", required=False)
@file_flag
@click.option("--prove", "is_from_prove", is_flag=True, help="The text is what `tollens prove` was given.")
@reading_flags
def verify(certificate: str, text: str | None, file: str | None, is_from_prove: bool, options: Arguments) -> None:
    """Check a certificate, and print what it proves.

    CERTIFICATE is a file from `--certificate` or `--json`, or - for standard input. Give the argument too,
    as TEXT or in a file, to confirm that the certificate is about it.

    Exit status: 0 valid, 1 invalid, 2 usage or I/O error.
    """
    import tollens_check
    from tollens.fronts.service import verify_stored

    case = {} if text is None and file is None else {"text": given_text(text, file, options)}
    stored = _stored(certificate, options)
    if is_from_prove and case:
        click.echo(_confirm_proved(stored, case["text"], file, options))
        return
    try:
        answer = verify_stored(tollens_check.load(stored), case, options)
    except (tollens.InvalidCertificate, BadCase) as error:
        answer = {"valid": False, "message": str(error)}
    if not answer["valid"]:
        raise Failure(f"Invalid certificate: {answer['message']}", Status.NO)
    click.echo(answer["message"])
    if case:
        click.echo("The certificate is about the argument that you gave.")


def _stored(path: str, options: Arguments) -> str:
    try:
        stored = read_certificate(path, options["limits"])
    except NotText as refusal:
        raise Failure(f"Invalid certificate: {describe_refusal(refusal)}", Status.NO) from None
    except Refusal as refusal:
        raise Failure(describe_refusal_of(path, refusal)) from None
    if not (start := re.match(r"\s*+(```|~~~|\S)", stored)):
        raise Failure(f"Invalid certificate: {name_of(path)} is empty", Status.NO)
    if len(start[1]) > 1:
        raise Failure("Invalid certificate: it stands in a Markdown fence. Keep only the JSON.", Status.NO)
    return stored


def _confirm_proved(stored: str, text: str, file: str | None, options: Arguments) -> str:
    import tollens_check
    from tollens.api.options import as_options
    from tollens.api.proving.matching import confirm

    try:
        loaded = tollens_check.load(stored)
        result = loaded if isinstance(loaded, dict) and "certificate" in loaded else {"certificate": loaded}
        word = confirm(result["certificate"], text, as_options(**options), None if file == STANDARD_INPUT else file)
        if result.get("answer", word) != word:
            raise tollens.InvalidCertificate(f"it shows '{word}', and the result says {result['answer']!r}")
        return f"{tollens_check.describe(result['certificate'])}\nThe certificate shows that the answer is: {word}"
    except tollens.InvalidCertificate as error:
        raise Failure(f"Invalid certificate: {error}", Status.NO) from None
