"""`tollens prove`."""

import sys

import click

from tollens.fronts.cases import Arguments
from tollens.fronts.cli.flags import reading_flags
from tollens.fronts.cli.output import Failure, Status, describe_refusal
from tollens.logic.verdict import Refusal
from tollens.readers.textfile import read_text


@click.command()
@click.option("-f", "--file", metavar="FILE", required=True, help="A TPTP problem or an SMT-LIB script.")
@reading_flags
def prove(file: str, options: Arguments) -> None:
    """Answer a TPTP problem or an SMT-LIB script."""
    from tollens.api.options import as_options
    from tollens.api.proving.files import has_model, read_task
    from tollens.readers.exchange.formats import TPTP, format_of

    text, checked = read_text(file, options["limits"]), as_options(**options)
    language = format_of(text, file)
    if language is None:
        raise Failure("This is neither TPTP nor SMT-LIB.")
    try:
        task = read_task(text, language, None if file == "-" else file, checked)
        found = has_model(task, checked)
    except Refusal as refusal:
        place = f"line {refusal.span.line}: " if refusal.span else ""
        click.echo(
            ("% SZS status GaveUp\n% " if language == TPTP else "unknown\n; ") + place + describe_refusal(refusal)
        )
        sys.exit(Status.DECLINED)
    if language == TPTP:
        statuses = ("Theorem", "CounterSatisfiable") if task.conjecture else ("Unsatisfiable", "Satisfiable")
        click.echo(f"% SZS status {statuses[found]}")
    else:
        click.echo("sat" if found else "unsat")
