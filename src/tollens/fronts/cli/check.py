"""`tollens check`."""

import sys

import click

import tollens
from tollens.api.result import report_of
from tollens.fronts.cases import Arguments, declined, to_json
from tollens.fronts.cli.flags import TakesText, file_flag, given_file, given_text, json_flag, reading_flags
from tollens.fronts.cli.output import (
    STATUS_OF,
    Failure,
    Status,
    refuse_to_overwrite,
    wants_colour,
    warn,
    write_certificate,
)
from tollens.logic.verdict import Refusal, Verdict


@click.command(cls=TakesText)
@click.argument("text", required=False)
@file_flag
@json_flag
@click.option("--steps", is_flag=True, help='Check each "so ..." step, and report the first that does not follow.')
@click.option("--premises", metavar="FILE", help="With --steps: trust only these, and check every claim in the text.")
@click.option("--question", metavar="TEXT", help='With --premises: what a bare "Answer: yes" is checked against.')
@click.option("--certificate", metavar="FILE", help="Write the certificate to a file.")
@click.option("--table", is_flag=True, help="Also print the truth table.")
@click.option("--dot", is_flag=True, help="Print only the proof graph or the ROBDD, for Graphviz.")
@click.option("--export", type=click.Choice(["tptp", "smtlib"]), help="Print only the reading, for another prover.")
@reading_flags
def check(
    text: str | None,
    file: str | None,
    as_json: bool,
    steps: bool,
    premises: str | None,
    question: str | None,
    certificate: str | None,
    table: bool,
    dot: bool,
    export: str | None,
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
    if export and (as_json or table or dot or steps or certificate):
        raise click.UsageError("--export decides nothing, so it goes with none of the other flags for output.")
    if text is None and file is None and sys.stdin.isatty():
        raise click.UsageError('Give an argument, as in: tollens check "If P then Q. P. So Q."')
    if premises is not None and not steps:
        raise click.UsageError("--premises goes with --steps. To put one question to a file, use `tollens ask`.")
    if question is not None and premises is None:
        raise click.UsageError("--question goes with --steps --premises FILE.")
    if premises is not None:
        if table or dot or certificate:
            raise click.UsageError("--premises checks many claims, so it goes with no --table, --dot or --certificate.")
        from tollens.fronts.cli.reasoning import check_claims

        sys.exit(check_claims(premises, text, file, question, as_json, options))
    refuse_to_overwrite(certificate, given_file(text, file), options["vocabulary"])
    if export:
        sys.exit(_export(text, file, export, options))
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


def _export(text: str | None, file: str | None, language: str, options: Arguments) -> Status:
    from tollens.api.exporting import export_reading
    from tollens.api.options import as_options

    try:
        click.echo(export_reading(given_text(text, file, options), language, as_options(**options)))
    except Refusal as refusal:
        click.echo(declined(refusal).explain(), err=True)
        return Status.DECLINED
    return Status.YES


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
