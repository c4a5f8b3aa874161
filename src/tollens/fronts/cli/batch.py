"""`tollens batch`."""

import sys

import click

from tollens.fronts.cases import Arguments, BadCase
from tollens.fronts.cli.bases import base_flag, load_policy
from tollens.fronts.cli.flags import pairs, reading_flags
from tollens.fronts.cli.output import Failure, Status, needs_extra, refuse_to_overwrite


@click.command()
@click.argument("file")
@click.option("-o", "--output", metavar="FILE", help="Write the lines to a file, not to standard output.")
@click.option("--field", multiple=True, metavar="FIELD=NAME", help="Take a field from another name; repeatable.")
@click.option("--label", multiple=True, metavar="LABEL=GOLD", help="Say what one of your labels means; repeatable.")
@click.option("--evidence", is_flag=True, help="Include proofs, counterexamples and certificates in every line.")
@click.option("--report", metavar="FILE.html", help="Also write the audit as a page, or as a table to FILE.csv.")
@click.option("--resume", is_flag=True, help="Finish an interrupted run, keeping the lines in the output file.")
@click.option("-j", "--jobs", type=click.IntRange(1), help="Local processes to use.  [default: 1]")
@click.option("--scheduler", metavar="ADDRESS", help="Run on the Dask cluster with this scheduler.")
@base_flag
@reading_flags
def batch(
    file: str,
    output: str | None,
    field: tuple[str, ...],
    label: tuple[str, ...],
    evidence: bool,
    report: str | None,
    resume: bool,
    jobs: int | None,
    scheduler: str | None,
    base: str | None,
    options: Arguments,
) -> None:
    """Decide every row of a data set, and audit its labels.

    FILE is JSON Lines, a JSON array, CSV, TSV or .xlsx, or - for standard input. A row has `text`, or `premises` with
    `conclusion`, and may have `id`, `assume` and `gold`. One line of JSON is written for each row, in order.

    A row with `premises` and `reasoning`, and perhaps a `question`, is checked claim by claim. Its label is sound or
    faulty.

    \b
    Other names:   --field premises=context --field conclusion=hypothesis --field gold=answer
    First present: --field gold=corrected,original
    Other labels:  --label A=entailed --label B=refuted --label C=unknown

    True, False, Uncertain, entailment, contradiction and neutral are understood without --label.

    With --base, the rows are the tests of that file. A row has a `question`, and may have a scenario in `given` and
    an `expected` verdict (or yes or no). Any other verdict fails the test, a decline too. A row's `reasoning` is
    checked against the file and the scenario.

    Exit status: 0 all is well, 1 a label is disputed, a test fails or a row is broken, 2 usage or I/O error.
    """
    from tollens.fronts.batch.deciding import Job
    from tollens.fronts.batch.fields import FIELDS, SCENARIO_FIELDS, Mappings, plain
    from tollens.fronts.batch.labels import AGREEING
    from tollens.fronts.batch.run import Files, run

    output = None if output == "-" else output
    if resume and not output:
        raise click.UsageError("--resume needs -o FILE, the output of the run to finish.")
    if jobs and scheduler:
        raise click.UsageError("Give --jobs or --scheduler, not both.")
    if file == base == "-":
        raise click.UsageError("Only one of FILE and --base can be standard input.")
    if scheduler:
        with needs_extra("dask"):
            import distributed  # noqa: F401
    for written in output or sys.stdout, report, sys.stderr:
        refuse_to_overwrite(written, file, base, options["vocabulary"])
    refuse_to_overwrite(report, output or sys.stdout)

    fields: dict[str, tuple[str, ...]] = {}
    meant = {name: name for name in FIELDS} | {"query": "conclusion"}
    if base is not None:
        meant = {name: known for known, names in SCENARIO_FIELDS.items() for name in names}
    for name, sources in pairs(field, "--field"):
        known = meant[_choose(name, tuple(meant), "--field")]
        fields[known] = (*fields.get(known, ()), *map(plain, sources.split(",")))
    labels = {plain(theirs): _choose(gold, tuple(AGREEING), "--label") for theirs, gold in pairs(label, "--label")}
    job = Job(Mappings(fields, labels, base is not None), options, evidence, load_policy(base, options))
    try:
        with needs_extra("xlsx"):
            clean = run(Files(file, output, report, resume), job, scheduler or jobs or 1)
    except BadCase as error:
        raise Failure(f"{file}: {error}") from None
    sys.exit(Status.YES if clean else Status.NO)


def _choose(name: str, choices: tuple[str, ...], flag: str) -> str:
    if name.lower() not in choices:
        raise click.BadParameter(f"{name!r} is not one of {', '.join(choices)}.", param_hint=flag)
    return name.lower()
