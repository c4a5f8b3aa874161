"""Answering a TPTP problem or an SMT-LIB script."""

from __future__ import annotations

from tollens.evidence.statuses import FileAnswer, Solved
from tollens.logic.graph import Graph
from tollens.logic.span import Span
from tollens.logic.verdict import Refusal
from tollens.readers.exchange.formats import TPTP
from tollens.readers.exchange.task import Task
from tollens.readers.options import Options
from tollens.solve.search import Search


def prove_file(text: str, language: str, options: Options, path: str | None = None) -> FileAnswer:
    """Only with a `path` may it include other files."""
    try:
        task = read_task(text, language, options, path)
        graph = Graph()
        literals = [graph.add(formula) for formula in task.formulas]
        search = Search(graph, literals, options.engine, options.limits)
        return FileAnswer(language, Solved(task, graph, literals, search, search.solve(literals), options))
    except Refusal as refusal:
        return FileAnswer(language, refusal)


def read_task(text: str, language: str, options: Options, path: str | None = None) -> Task:
    """Raises Refusal."""
    options.limits.check_size(Span.whole(text))
    if language == TPTP:
        from tollens.readers.exchange.tptp import read_tptp

        return read_tptp(text, options.limits, path)
    from tollens.readers.exchange.smtlib import read_smtlib

    return read_smtlib(text, options.limits)
