"""`tollens check` and `tollens verify`."""

import sys

import click

import tollens
from tollens.api.result import report_of
from tollens.fronts.cases import Arguments, BadCase, declined, to_json
from tollens.fronts.cli.flags import TakesText, file_flag, given_text, json_flag, reading_flags
from tollens.fronts.cli.output import STATUS_OF, Failure, Status, refuse_to_overwrite, wants_colour, warn, write_certificate
from tollens.logic.verdict import Refusal, Verdict
from tollens.readers.textfile import STANDARD_INPUT, open_text, read_text, write_text



@click.command(cls=TakesText)
@click.argument("text", required=False)
@file_flag
@json_flag
@click.option("--steps", is_flag=True, help='Check each "so ..." step, and report the first that does not follow.')
@click.option("--certificate", metavar="FILE", help="Write the certificate to a file.")
@click.option("--table", is_flag=True, help="Also print the truth table.")
@click.option("--dot", is_flag=True, help="Print only the proof graph or the ROBDD, for Graphviz.")
@reading_flags
def check(
    text: str | None,
    file: str | None,
    as_json: bool,
    steps: bool,
    certificate: str | None,
    table: bool,
    dot: bool,
    options: Arguments,
) -> None:
    """Decide one argument.

    Give it as TEXT, in a file or on standard input. A decline may say what the answer would be, provided that some
    guesses are right. That is still a decline.

    Exit status: 0 entailed, 1 refuted or unknown, 2 usage or I/O error, 3 declined.
    """
    from tollens.evidence.rendering import render_entailment
    from tollens.evidence.rendering.terminal import plain

    if as_json + table + dot > 1:
        raise click.UsageError("Give only one of --json, --table and --dot.")
    if text is None and file is None and sys.stdin.isatty():
        raise click.UsageError('Give an argument, as in: tollens check "If P then Q. P. So Q."')
    refuse_to_overwrite(certificate, file, options["vocabulary"])
    chain = None
    try:
        argument = given_text(text, file, options)
        if steps:
            from tollens.fronts.chain import check_chain

            chain = check_chain(argument, options)
        result = chain.result if chain else tollens.check(argument, **options)
    except Refusal as refusal:
        result = declined(refusal)

    # Everything is rendered before anything is printed: evidence that fails the checker must leave no verdict behind.
    if as_json:
        output = to_json({**result.to_dict(), **(chain.to_dict() if chain else {})})
    elif dot and result.verdict != Verdict.DECLINED:
        output = _dot(result, options["engine"])
        for guess in report_of(result).finding.guesses:
            warn(f"The graph rests on the guess that {plain(guess)}.")
    else:
        parts = [
            chain and chain.summary(),
            render_entailment(report_of(result), wants_colour()),
            table and _table(result),
        ]
        output = "\n\n".join(part for part in parts if part)
    if certificate:
        write_certificate(certificate, result.certificate)
    click.echo(output, err=dot and result.verdict == Verdict.DECLINED)
    sys.exit(STATUS_OF[result.verdict])


@click.command(cls=TakesText)
@click.argument("certificate")
@click.argument("text", required=False)
@file_flag
@reading_flags
def verify(certificate: str, text: str | None, file: str | None, options: Arguments) -> None:
    """Check a certificate, and print what it proves.

    CERTIFICATE is a file from `check --certificate` or `check --json`, or - for standard input. Give the argument too,
    as TEXT or in a file, to confirm that the certificate is about it.

    Exit status: 0 valid, 1 invalid, 2 usage or I/O error.
    """
    import tollens_check
    from tollens.fronts.service import verify_stored

    case = {} if text is None and file is None else {"text": given_text(text, file, options)}
    with open_text(certificate) as stream:
        stored = stream.read()
    try:
        answer = verify_stored(tollens_check.load(stored), case, options)
    except (tollens.InvalidCertificate, BadCase) as error:
        answer = {"valid": False, "message": str(error)}
    if not answer["valid"]:
        raise Failure(f"Invalid certificate: {answer['message']}", Status.NO)
    click.echo(answer["message"])
    if case:
        click.echo("The certificate is about the argument that you gave.")


def _table(result: "tollens.Result") -> str | None:
    from tollens.evidence.rendering.truth_table import render_truth_table

    try:
        return render_truth_table(report_of(result))
    except Refusal as refusal:
        warn(refusal.message)
        return None


def _dot(result: "tollens.Result", engine: str) -> str:
    from tollens.evidence.rendering.dot import render_dot

    try:
        return render_dot(report_of(result), "bdd" if engine == "bdd" else "auto")
    except Refusal as refusal:
        raise Failure(f"The verdict is {result.verdict}. {refusal.message}") from None
