"""`tollens prove`."""

import sys
from typing import TYPE_CHECKING

import click

from tollens.fronts.cases import Arguments, to_json
from tollens.fronts.cli.flags import TakesText, file_flag, given_file, given_text, json_flag, reading_flags
from tollens.fronts.cli.output import Status, refuse_to_overwrite, wants_colour, write_certificate
from tollens.logic.verdict import Refusal
from tollens.readers.textfile import STANDARD_INPUT

if TYPE_CHECKING:
    from tollens.evidence.classical import Answer
    from tollens.evidence.statuses import FileAnswer


@click.command(cls=TakesText)
@click.argument("text", required=False)
@file_flag
@json_flag
@click.option("--certificate", metavar="FILE", help="Write the certificate to a file.")
@click.option("--evidence", is_flag=True, help="For TPTP and SMT-LIB, also show the model or what the proof uses.")
@reading_flags
def prove(
    text: str | None, file: str | None, as_json: bool, certificate: str | None, evidence: bool, options: Arguments
) -> None:
    """Answer a classical question, or a TPTP or SMT-LIB problem.

    \b
    Input                       First line
    an argument                 valid, invalid
    one statement               tautology, contradiction, contingent
    A -||- B                    equivalent, not equivalent
    several statements          consistent, inconsistent
    TPTP (FOF and CNF)          % SZS status ...
    SMT-LIB 2                   sat, unsat, unknown

    Exit status: 0 valid, tautology, equivalent, consistent or a settled file, 1 the other answers, 2 usage or I/O
    error, 3 declined.
    """
    if text is None and file is None and sys.stdin.isatty():
        raise click.UsageError('Give something to prove, as in: tollens prove "p -> q |- ~q -> ~p"')
    refuse_to_overwrite(certificate, given_file(text, file), options["vocabulary"])
    answer = _answer(text, file, options)
    # Everything is rendered before anything is printed: evidence that fails the checker must leave no answer behind.
    output, status = _rendered(answer, evidence and not as_json)
    if as_json:
        output = to_json(answer.to_dict())
    if certificate:
        write_certificate(certificate, answer.certificate)
    click.echo(output)
    sys.exit(Status.DECLINED if answer.refusal else status)


def _answer(text: str | None, file: str | None, options: Arguments) -> "Answer | FileAnswer":
    from tollens.api.options import as_options
    from tollens.api.proving import prove, refused

    try:
        return prove(given_text(text, file, options), as_options(**options), None if file == STANDARD_INPUT else file)
    except Refusal as refusal:
        return refused(refusal, file)


def _rendered(answer: "Answer | FileAnswer", evidence: bool) -> tuple[str, Status]:
    from tollens.evidence.classical import AFFIRMATIVE, Answer

    if isinstance(answer, Answer):
        from tollens.evidence.rendering.classical import render_answer

        return render_answer(answer, wants_colour()), Status.YES if answer.word in AFFIRMATIVE else Status.NO
    from tollens.evidence.rendering.statuses import render_status

    return render_status(answer, evidence), Status.YES
