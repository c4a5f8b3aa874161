"""Answering a TPTP problem or an SMT-LIB script."""

from tollens.logic.graph import Graph
from tollens.readers.exchange.formats import TPTP
from tollens.readers.exchange.task import Task
from tollens.readers.options import Options
from tollens.solve.search import Search


def read_task(text: str, language: str, path: str | None, options: Options) -> Task:
    if language == TPTP:
        from tollens.readers.exchange.tptp import read_tptp

        return read_tptp(text, options.limits, path)
    from tollens.readers.exchange.smtlib import read_smtlib

    return read_smtlib(text, options.limits)


def has_model(task: Task, options: Options) -> bool:
    """Raises Refusal."""
    graph = Graph()
    literals = [graph.add(formula) for formula in (*(one.formula for one in task.assertions), *task.definitions)]
    if task.conjecture:
        literals.append(-graph.add(task.conjecture.formula))
    return Search(graph, literals, options.engine, options.limits).solve(literals) is not None
