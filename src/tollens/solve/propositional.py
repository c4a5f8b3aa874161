"""Deciding one propositional question, by the quickest route."""

from collections.abc import Sequence
from typing import Final

from tollens.logic.formula import Formula
from tollens.logic.graph import Graph
from tollens.logic.limits import Limits
from tollens.logic.verdict import Outcome, Reason, Refusal
from tollens.solve.engines import Budget, ClauseSolver
from tollens.solve.engines.truth_table import possible_values
from tollens.solve.known_models import KnownModels

OUTCOMES: Final = {(True, False): Outcome.ENTAILED, (False, True): Outcome.REFUTED, (True, True): Outcome.UNKNOWN}
"""By whether the query can be true, and whether it can be false, given the premises."""

CLASH: Final = "The premises contradict each other."
CLASH_ADVICE: Final = "Remove or correct one of the premises that clash."


def outcome_of(values: tuple[bool, bool]) -> Outcome:
    """From whether the query can be true, and whether it can be false. Raises Refusal if it can be neither."""
    if values not in OUTCOMES:
        raise Refusal(Reason.INCONSISTENT_PREMISES, CLASH, None, CLASH_ADVICE)
    return OUTCOMES[values]


def query_values(
    premises: Sequence[Formula], query: Formula, engine: str, limits: Limits
) -> tuple[tuple[bool, bool], str, int]:
    """Whether the query can be true and whether it can be false, the engine that settled it, and the work spent."""
    if engine == "auto" and (values := possible_values(premises, query)):
        return values, "table", 0
    graph = Graph()
    solver = ClauseSolver(graph, engine, Budget(limits))
    for premise in premises:
        solver.add_formula(premise)
    return KnownModels(graph, solver).possible_values(query), solver.decided_by, solver.budget.spent
