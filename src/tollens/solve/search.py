"""Deciding propositional and first-order problems: the grounding joined to the engines."""

from collections.abc import Sequence
from typing import Final

from tollens.logic.formula import Formula, is_propositional, switch
from tollens.logic.limits import Limits
from tollens.logic.table import Table
from tollens.logic.verdict import Outcome, Reason, Refusal
from tollens.solve.engines import Budget, ClauseSolver
from tollens.solve.instantiation.grounding import Grounding
from tollens.solve.propositional import outcome_of, query_values

OPEN_ENDED_SHARE: Final = 10
"""A search that may never end gets this fraction of the budgets, so that it gives up within seconds."""


def decide(premises: Sequence[Formula], query: Formula, engine: str, limits: Limits) -> Outcome:
    """Entailed, refuted or unknown. Raises Refusal where there is no such answer."""
    if is_propositional(query) and all(map(is_propositional, premises)):
        return outcome_of(query_values(premises, query, engine, limits)[0])
    table = Table()
    givens = [table.add(premise) for premise in premises]
    conclusion = table.add(query)
    search = Search(table, [*givens, conclusion, -conclusion], engine, limits)
    may_fail = search.solve([*givens, -conclusion]) is not None
    may_hold = search.solve([*givens, conclusion]) is not None
    return outcome_of((may_hold, may_fail))


def consistent(formulas: Sequence[Formula], engine: str, limits: Limits) -> bool:
    table = Table()
    givens = [table.add(formula) for formula in formulas]
    return Search(table, givens, engine, limits).solve(givens) is not None


class Search:
    """Looks for a proof and for a finite model at once, among ever more terms.

    A model is sought in which the terms so far meet every open existential. If there is none, the existentials to blame
    get witnesses. So does the oldest, which makes the search fair: it finds every proof and a finite model if there is
    one. With one-place predicates one of those exists, and an ∃*∀* problem leaves nothing open.
    """

    def __init__(self, table: Table, literals: Sequence[int], engine: str, limits: Limits) -> None:
        """`literals` are all the quantified things that `solve` may be asked to make true."""
        self.grounding = Grounding(table, limits)
        self.solver = ClauseSolver(table, engine, Budget(limits))
        self._limits = limits
        self._axioms_added = 0
        self._guards: dict[int, int] = {}
        self._guarded = 0, 0
        self.admit(literals)

    def admit(self, literals: Sequence[int]) -> None:
        """Allow some more literals in `solve`, and renew the budgets."""
        grounding, limits = self.grounding, self._limits
        grounding.admit(literals)
        self._open_ended = bool(grounding.open) and not grounding.monadic
        if self._open_ended:
            limits = limits._replace(solver_work=limits.solver_work // OPEN_ENDED_SHARE)
        self._last_instance = grounding.instances_made + limits.ground_instances // 4
        self.solver.budget = Budget(limits)

    def solve(self, assumed: Sequence[int]) -> dict[int, bool] | None:
        """The leaves' values in a finite model of the literals, or None if they have no model of any size."""
        try:
            while True:
                values = self.solve_among_terms(assumed)
                if values is not None:
                    return values
                core = set(self.core())
                blamed = [literal for guard, literal in self._guards.items() if guard in core]
                if not blamed:
                    return None
                self.solver.prefer([-literal for literal in self.grounding.open])
                values = self._solve_and_repair(assumed)
                if values is None:
                    return None
                blamed = [literal for literal in blamed if values.get(abs(literal)) == (literal > 0)] or blamed
                if self._open_ended and self.grounding.instances_made > self._last_instance:
                    raise self._unsettled()
                oldest = next(iter(self.grounding.open))
                self.grounding.deepen(list(dict.fromkeys([oldest, *blamed[: 1 + len(self.grounding.terms) // 4]])))
        except Refusal as refusal:
            if self._open_ended and refusal.reason is Reason.OVER_BUDGET:
                raise self._unsettled() from None
            raise

    def solve_among_terms(self, assumed: Sequence[int]) -> dict[int, bool] | None:
        """As `solve`, but None says only that the terms so far are too few for a model."""
        self._guard_open_literals()
        return self._solve_and_repair([*assumed, *self._guards])

    def core(self) -> Sequence[int]:
        """After `solve` found no model: some of its literals that already have none."""
        return self.solver.core()

    def _guard_open_literals(self) -> None:
        """While its guard is assumed, an open literal is true only if it has a true instance."""
        grounding = self.grounding
        if self._guarded == (len(grounding.terms), len(grounding.open)):
            return
        self._guarded = len(grounding.terms), len(grounding.open)
        for guard in self._guards:
            self.solver.add((-guard,))
        self._guards = {}
        for literal, instances in grounding.open.items():
            guard = grounding.table.node(switch(f"{literal} among {self._guarded}"))
            self._guards[guard] = literal
            self.solver.add((-guard, -literal, *instances))

    def _solve_and_repair(self, assumed: Sequence[int]) -> dict[int, bool] | None:
        grounding = self.grounding
        while True:
            for axiom in grounding.axioms[self._axioms_added :]:
                self.solver.add(axiom.clause)
            self._axioms_added = len(grounding.axioms)
            values = self.solver.solve(assumed)
            if values is None or not grounding.repair(values):
                return values

    def _unsettled(self) -> Refusal:
        return Refusal(
            Reason.OUT_OF_REGIME,
            f"Neither a proof nor a finite model was found among {len(self.grounding.terms)} individuals. "
            "It may be that only an infinite model settles this.",
            suggestion="Look for premises that always call for one more individual, "
            "or raise the limits 'ground_instances' and 'solver_work'.",
        )
