"""Deciding one propositional question, by the quickest route."""

from collections.abc import Sequence
from typing import Final

from tollens.logic.formula import Formula, Symbol
from tollens.logic.limits import Limits
from tollens.logic.table import Table
from tollens.logic.verdict import Outcome, Reason, Refusal
from tollens.solve.engines import Budget, Session
from tollens.solve.engines.truth_table import possible_values, rows_where

OUTCOMES: Final = {(True, False): Outcome.ENTAILED, (False, True): Outcome.REFUTED, (True, True): Outcome.UNKNOWN}
"""By whether the query can be true, and whether it can be false, given the premises."""

CLASH: Final = "The premises contradict each other."
CLASH_ADVICE: Final = "Remove or correct one of the premises that clash."


def decide_formulas(premises: Sequence[Formula], query: Formula, engine: str, limits: Limits) -> Outcome:
    """For the pipeline, whose formulas and options are already checked. Raises Refusal where there is no answer."""
    return outcome_of(query_values(premises, query, engine, limits)[0])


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
    table = Table()
    session = Session(table, engine, Budget(limits))
    for premise in premises:
        session.add_formula(premise)
    model = session.solve()
    if model is None:
        return (False, False), session.decided_by, session.budget.spent
    row: dict[Symbol, int] = {
        symbol: model.get(table.node(symbol), False) for symbol in query if type(symbol) is not int
    }
    if rows_where([query], row, 1):
        values = True, session.satisfiable([-table.add(query)])
    else:
        values = session.satisfiable([table.add(query)]), True
    return values, session.decided_by, session.budget.spent
