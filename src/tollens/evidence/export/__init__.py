"""A reading written out for other provers, so that anyone can get a second opinion."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator

from tollens.evidence.export.names import Names
from tollens.evidence.export.smtlib import SmtlibWriter
from tollens.evidence.export.tptp import TptpWriter
from tollens.evidence.rendering.terminal import plain
from tollens.logic.graph import Graph
from tollens.logic.problem import Problem
from tollens.logic.span import Span
from tollens.readers.exchange.formats import TPTP
from tollens.solve.choices import merged


def export(problem: Problem, language: str, left_out: Container[Span] = (), guesses: Iterable[str] = ()) -> str:
    """One question for all readings: is there one on which the premises hold and the conclusion fails?"""
    graph = Graph()
    trees = (*problem.givens, problem.conclusion.cases)
    *givens, conclusion = (graph.add(merged(cases)) for cases in trees)
    names = Names(graph)
    writer = TptpWriter(graph, names) if language == TPTP else SmtlibWriter(graph, names)

    def comment(text: str) -> str:
        return f"{writer.COMMENT} {plain(text)}"

    body: list[str] = []
    for (label, said), node in zip(_labels(problem, left_out), givens, strict=True):
        body += comment(said), writer.given(label, node)
    body += comment(f"Conclusion: {problem.conclusion.span.plain}"), writer.conclusion(conclusion)
    sections = (
        map(comment, _preface(writer.ANSWERS, len(problem.choices))),
        (comment(f"Guessed: {guess}") for guess in guesses),
        [*map(comment, names.legend()), *writer.declarations()],
        body,
    )
    return "\n\n".join(filter(None, map("\n".join, sections)))


def _labels(problem: Problem, left_out: Container[Span]) -> Iterator[tuple[str, str]]:
    for number, (span, _) in enumerate(problem.premises, 1):
        yield f"premise_{number}", f"Premise {number}{' (not read, and left out)' * (span in left_out)}: {span.plain}"
    for number, (kind, _) in enumerate(problem.additions, 1):
        yield f"assumption_{number}", f"Assumed: {kind}"


def _preface(answers: tuple[str, str], choices: int) -> Iterator[str]:
    proved, unproved = answers
    every, some = ("on every reading, ", "on some reading, ") if choices else ("", "")
    yield "An argument as Tollens reads it. The answer is about these formulas, and not about what the words mean."
    yield f"{proved}: {every}the conclusion follows, or the premises contradict each other."
    yield f"{unproved}: {some}the premises can be true while the conclusion is false."
    if choices:
        yield "The text has several readings. Each way of making the choice_ letters true or false picks one."
