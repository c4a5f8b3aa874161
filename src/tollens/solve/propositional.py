"""One propositional question by a session's quickest routes, with nothing kept for a second."""

from __future__ import annotations

from collections.abc import Sequence

from tollens.logic.formula import Formula
from tollens.logic.graph import Graph
from tollens.logic.limits import Limits
from tollens.solve.engines import Budget, ClauseSolver
from tollens.solve.engines.clauses import leading_clauses
from tollens.solve.engines.truth_table import possible_values
from tollens.solve.engines.units import unsettled
from tollens.solve.known_models import KnownModels


def query_values(
    premises: Sequence[Formula], query: Formula, engine: str, limits: Limits
) -> tuple[tuple[bool, bool], str, int]:
    """Whether the query can be true and whether it can be false, the engine that settled it, and the work spent."""
    if engine == "auto" and (values := possible_values(premises, query)):
        return values, "table", 0
    graph = Graph()
    solver = ClauseSolver(graph, engine, Budget(limits))
    clauses = leading_clauses(graph, premises)
    if engine == "auto" and len(clauses) == len(premises):
        asked = [graph.node(symbol) for symbol in dict.fromkeys(query) if type(symbol) is str]
        solver.add_flat(unsettled(clauses, len(graph.nodes), asked))
    else:
        solver.add_flat(clauses)
        solver.add_formulas(premises[len(clauses) :])
    return KnownModels(graph, solver).possible_values(query), solver.decided_by, solver.budget.spent
