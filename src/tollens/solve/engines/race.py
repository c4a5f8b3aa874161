"""Which engine runs when. Neither wins everywhere, so SAT starts and then the two take turns."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Final

from tollens.logic.clause import Clause
from tollens.logic.graph import Graph
from tollens.logic.records import NamedTuple
from tollens.logic.verdict import Refusal
from tollens.solve.engines.budget import Budget
from tollens.solve.engines.sat.solver import Solver

if TYPE_CHECKING:
    from tollens.solve.engines.bdd.elimination import Elimination


class Turns(NamedTuple):
    """In SAT's conflicts and the ROBDD's steps. They suit the compiled ROBDD, and are the same without it."""

    first_conflicts: int
    first_steps: int
    steps_a_conflict: int
    """In later turns."""
    steps_a_conflict_if_wide: int
    """Once the variable order shows that the ROBDD is a long shot."""


FOR_VERDICTS: Final = Turns(100, 16_000, 64, 4)
FOR_PROOFS: Final = Turns(1_000, 64_000, 3, 3)
"""Each step of the ROBDD must then be proved, which takes far longer than the step."""


def race(
    graph: Graph,
    clauses: Callable[[], list[Clause]],
    solver: Solver | None,
    assumed: Sequence[int],
    turns: Turns | None,
    budget: Budget,
) -> tuple[bool, Solver | Elimination]:
    """Whether there is a model, and the engine that found out.

    With no solver the ROBDD works alone, and with no turns the solver does.
    """
    if solver is None:
        elimination = _eliminate(graph, clauses(), budget, None)
        return elimination.satisfiable, elimination
    answer = solver.run(assumed, turns.first_conflicts, budget) if turns else None
    if answer is None and turns:
        rival = _Rival(lambda conflicts: solver.run(assumed, conflicts, budget), turns)
        # A diagram that outgrows its limit leaves the field to SAT.
        with suppress(_Answered, Refusal):
            elimination = _eliminate(graph, clauses(), budget, rival)
            return elimination.satisfiable, elimination
        answer = rival.answer
    while answer is None:
        answer = solver.run(assumed, max(1, budget.left), budget)
    return answer, solver


def _eliminate(graph: Graph, clauses: list[Clause], budget: Budget, rival: _Rival | None) -> Elimination:
    # Few problems get this far, so a short run is spared the imports.
    from tollens.solve.engines.bdd.builder import Builder
    from tollens.solve.engines.bdd.elimination import Elimination
    from tollens.solve.engines.bdd.manager import Manager
    from tollens.solve.engines.bdd.order import structural_order

    manager = Manager(budget, rival.take_turn if rival else None)
    order = structural_order(graph, clauses, manager)
    if rival:
        rival.is_wide = order.is_wide
    return Elimination(Builder(graph, manager, order.leaves), clauses)


class _Answered(Exception):
    """Unwinds the ROBDD when SAT finishes during one of its pauses."""


class _Rival:
    """SAT, as it runs in the ROBDD's pauses. Turns grow, and each engine resumes its own work."""

    def __init__(self, run: Callable[[int], bool | None], turns: Turns) -> None:
        self.answer: bool | None = None
        self.is_wide = False
        self._run, self._turns = run, turns
        self._turn = turns.first_steps
        self._waited = 0

    def take_turn(self, steps: int) -> None:
        self._waited += steps
        if self._waited >= self._turn:
            steps_a_conflict = self._turns.steps_a_conflict_if_wide if self.is_wide else self._turns.steps_a_conflict
            self.answer = self._run(self._waited // steps_a_conflict)
            self._turn += self._turn // 4
            self._waited = 0
            if self.answer is not None:
                raise _Answered
