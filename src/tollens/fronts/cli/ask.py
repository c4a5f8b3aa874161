"""`tollens ask`."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

import tollens
from tollens.api.result import report_of
from tollens.evidence.rendering import printable, render_entailment, with_proviso
from tollens.evidence.rendering.terminal import plain
from tollens.fronts.cases import Arguments, formula_notes, to_json
from tollens.fronts.cli.flags import json_flag, piped_lines, reading_flags
from tollens.fronts.cli.output import (
    STATUS_OF,
    Failure,
    Status,
    describe_refusal_of,
    refuse_to_overwrite,
    wants_colour,
    warn,
)
from tollens.logic.verdict import Refusal, Verdict

if TYPE_CHECKING:
    from tollens.api.knowledge.audit import Issue
    from tollens.api.knowledge.review import Review

_NOTHING_ASKED = "Give a question, --review, --report, --settled or --lint."


@click.command()
@click.argument("file")
@click.argument("questions", metavar="[QUESTION]...", nargs=-1)
@click.option("--given", metavar="TEXT", multiple=True, help="A scenario for the questions. It may be repeated.")
@click.option("--review", is_flag=True, help="Show how each statement is read, or why it is not, and the symbols.")
@click.option("--report", metavar="FILE.html", help="Write the review as a page that can be signed off.")
@click.option("--settled", is_flag=True, help="List every fact that the base forces true or false.")
@click.option("--lint", is_flag=True, help="Report contradictions, clashes, and redundant or idle rules.")
@click.option("--evidence", is_flag=True, help="Show the proof or the counterexample of each answer.")
@json_flag
@reading_flags
def ask(
    file: str,
    questions: tuple[str, ...],
    given: tuple[str, ...],
    review: bool,
    report: str | None,
    settled: bool,
    lint: bool,
    evidence: bool,
    as_json: bool,
    options: Arguments,
) -> None:
    """Question a rule base: a document in English, or a file of formulas or DIMACS.

    With no QUESTION and no other task, questions are read from standard input, one a line.

    Exit status: 0 all entailed, 1 some refuted or unknown, or --lint found something, 2 usage or I/O error,
    3 some declined.
    """
    from tollens.api.knowledge.base import is_blank

    piped = not (questions or review or report is not None or settled or lint)
    if given and not (piped or questions):
        raise click.UsageError("--given is a scenario for a question, and there is none.")
    if report == "":
        raise click.UsageError("--report needs the name of a file.")
    refuse_to_overwrite(report, file, options["vocabulary"])
    if piped and (file == "-" or sys.stdin.isatty()):
        raise click.UsageError(_NOTHING_ASKED)
    status = Status.YES
    try:
        base = tollens.KnowledgeBase.load(file, **options)
        if is_blank(base):
            raise Failure(f"{file}: There are no statements.")
        if review or report:
            _review(base, file, review, report, as_json)
        if "skip-unread" in options["assume"] and (piped or questions) and not review:
            for unread in base.unread:
                warn(f"{file}:{unread['line']}: not read: {plain(unread['message'])}")
        for question in _piped_questions(options) if piped else questions:
            result = base.ask(question, given)
            click.echo(_answer(question, result, evidence, as_json))
            for note in () if evidence or as_json or result.reason else formula_notes(result):
                warn(plain(note))
            if given and result.verdict is Verdict.UNKNOWN and not (evidence or as_json):
                for fact in result.to_dict().get("missing", ()):
                    warn(f"To find out: {plain(fact['text'])}")
            status = max(status, STATUS_OF[result.verdict])
        if lint:
            status = max(status, _lint(base, file, as_json))
        if settled:
            _settled(base, as_json)
    except Refusal as refusal:
        raise Failure(describe_refusal_of(file, refusal), Status.DECLINED) from None
    sys.exit(status)


def _piped_questions(options: Arguments) -> Iterator[str]:
    """One at a time, so that a program can wait for an answer before it asks again."""
    questions = filter(None, map(str.strip, piped_lines(options)))
    if not (first := next(questions, None)):
        raise click.UsageError(_NOTHING_ASKED)
    yield first
    yield from questions


def _answer(question: str, result: "tollens.Result", evidence: bool, as_json: bool) -> str:
    if as_json:
        return to_json({"question": question, **result.to_dict(evidence=evidence)})
    if evidence or result.reason:
        return f"{printable(question)}\n{render_entailment(report_of(result), wants_colour())}\n"
    return with_proviso(f"{result.verdict}: {printable(question)}", report_of(result).finding.guesses)


def _review(base: "tollens.KnowledgeBase", file: str, is_shown: bool, report: str | None, as_json: bool) -> None:
    from tollens.api.knowledge.base import source_of
    from tollens.api.knowledge.review import review
    from tollens.fronts.review.text import review_lines
    from tollens.readers.textfile import write_text

    found = review(base)
    if is_shown and as_json:
        passages = [{**one._asdict(), "readings": [way._asdict() for way in one.readings]} for one in found.passages]
        click.echo(to_json({"statements": passages, "symbols": found.symbols, "assumptions": found.assumptions}))
    elif is_shown:
        click.echo("\n".join(review_lines(found)))
    if report:
        from tollens.fronts.review.page import review_page

        name = "standard input" if file == "-" else os.path.basename(file)
        write_text(report, review_page(found, name, source_of(base)[0], *_issues(base, found)))
        if not is_shown:
            click.echo(f"Statements: {found.summary}", err=True)


def _issues(base: "tollens.KnowledgeBase", found: "Review") -> "tuple[list[Issue], list[str]]":
    """With whatever kept the search for them from being whole."""
    from tollens.api.knowledge.audit import lint

    if found.count("unread"):
        return [], ["The rules are checked once each statement is read or skipped."]
    caveats: list[str] = []
    try:
        with _progress(base) as step:
            return lint(base, caveats.append, step), caveats
    except Refusal as refusal:
        return [], [f"The rules could not be checked. {refusal.message}"]


def _lint(base: "tollens.KnowledgeBase", file: str, as_json: bool) -> Status:
    from tollens.api.knowledge.audit import lint

    caveats: list[str] = []
    with _progress(base) as step:
        issues = lint(base, caveats.append, step)
    for caveat in caveats:
        warn(caveat)
    for issue in issues:
        text = f"{file}:{issue.line}: {issue.kind}: {issue.message}\n    {' '.join(issue.text.split())}"
        click.echo(to_json(issue._asdict()) if as_json else printable(text))
    click.echo(f"Findings: {len(issues):,}", err=True)
    return Status.NO if issues else Status.YES


@contextmanager
def _progress(base: "tollens.KnowledgeBase") -> Iterator[Callable[[], object]]:
    """Gives what to call after each statement."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield lambda: None
        return
    from tollens.fronts.progress import Progress

    with Progress(f"{{n:,}} of {len(base.statements):,} statements checked", is_shown=True) as progress:
        yield progress.update


def _settled(base: "tollens.KnowledgeBase", as_json: bool) -> None:
    from tollens.api.knowledge.audit import settled

    facts = settled(base)
    for fact, value in facts:
        click.echo(to_json({"fact": fact, "value": value}) if as_json else f"{str(value).lower():5}  {printable(fact)}")
    true = sum(value for _, value in facts)
    click.echo(f"Settled: {true:,} always true, {len(facts) - true:,} always false", err=True)
