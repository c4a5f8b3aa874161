"""Searching for a model: the grounding and the theories joined to the engines."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Final

from tollens.logic.clause import Axiom
from tollens.logic.graph import Graph
from tollens.logic.limits import Limits
from tollens.logic.verdict import Reason, Refusal
from tollens.solve.engines import Budget, ClauseSolver
from tollens.solve.ground import GroundSolver, Solution
from tollens.solve.instantiation.grounding import Grounding
from tollens.solve.instantiation.model import Model

OPEN_ENDED_SHARE: Final = 10
"""A search that may never end gets this fraction of the budgets, so that it gives up within seconds."""


class _Among(Solution):
    size: int
    """How many terms there were. It says nothing of later ones."""


class Search:
    """Looks for a proof and for a finite model at once, among ever more terms.

    A model is sought in which the terms so far meet every open existential. If there is none, the existentials to blame
    get witnesses. So does the oldest, which makes the search fair: it finds every proof and a finite model if there is
    one. With one-place predicates one of those exists, and an ∃*∀* problem leaves nothing open.
    """

    def __init__(self, graph: Graph, literals: Sequence[int], engine: str, limits: Limits) -> None:
        """`literals` are all the quantified things that `solve` may be asked to make true."""
        self.grounding = Grounding(graph, limits)
        self.solver = ClauseSolver(graph, engine, Budget(limits))
        self._ground = GroundSolver(graph, self.solver, self.grounding.charge)
        self._limits = limits
        self._axioms_added = 0
        self._guards: dict[int, int] = {}
        self._guarded = 0, 0
        self.admit(literals)

    @property
    def axioms(self) -> list[Axiom]:
        """With these, whatever `solve` found to have no model has none by its connectives alone."""
        return self.grounding.axioms + self._ground.lemmas

    def model(self, solution: Solution) -> Model:
        assert isinstance(solution, _Among)
        universe = self.grounding.universe
        return Model.of(universe, self.grounding.graph, solution, universe.terms[: solution.size])

    def admit(self, literals: Sequence[int]) -> None:
        """Allow some more literals in `solve`, and renew the budgets."""
        self.grounding.admit(literals)
        self._open_ended = False
        self._last_instance = self.grounding.work + self._limits.ground_instances // 4
        self.solver.budget = Budget(self._limits)

    def solve(self, assumed: Sequence[int]) -> Solution | None:
        """The leaves' values in a finite model of the literals, or None if they have no model of any size."""
        grounding = self.grounding
        grounding.lookups = 0
        try:
            while True:
                values = self.solve_among_terms(assumed)
                if values is not None:
                    return values
                core = set(self.core())
                blamed = [literal for guard, literal in self._guards.items() if guard in core]
                if not blamed:
                    return None
                self.solver.prefer([-literal for literal in grounding.open])
                values = self._solve_and_repair(assumed, guarded=False)
                if values is None:
                    return None
                blamed = [literal for literal in blamed if values.get(abs(literal)) == (literal > 0)] or blamed
                if self._open_ended and grounding.work > self._last_instance:
                    raise self._unsettled()
                oldest = [*islice(grounding.open, 1), *islice(grounding.open_terms, 1)]
                grounding.deepen(list(dict.fromkeys([*oldest, *blamed[: 1 + len(grounding.universe.terms) // 4]])))
        except Refusal as refusal:
            if self._open_ended and refusal.reason is Reason.OVER_BUDGET:
                raise self._unsettled() from None
            raise

    def has_model(self, assumed: Sequence[int]) -> bool:
        if self.grounding.universe.first_order:
            return self.solve(assumed) is not None
        return self._ground.has_model(assumed)

    def solve_among_terms(self, assumed: Sequence[int]) -> Solution | None:
        """As `solve`, but None says only that the terms so far are too few for a model."""
        while (values := self._solve_and_repair(assumed, guarded=True)) is not None:
            if not self.grounding.open_strays(values, values.terms.roots):
                found = _Among(values)
                found.terms, found.size = values.terms, len(self.grounding.universe.terms)
                return found
        return None

    def core(self) -> Sequence[int]:
        """After `solve` found no model: some of its literals that already have none."""
        return self.solver.core()

    def _solve_and_repair(self, assumed: Sequence[int], guarded: bool) -> Solution | None:
        grounding = self.grounding
        while True:
            guards = self._guard_open_literals() if guarded else ()
            for axiom in grounding.axioms[self._axioms_added :]:
                self.solver.add(axiom.clause)
            self._axioms_added = len(grounding.axioms)
            values = self._ground.solve([*assumed, *guards])
            if values is None or not grounding.repair(values, values.terms.roots):
                return values

    def _guard_open_literals(self) -> Iterable[int]:
        """While its guard is assumed, an open literal is true only if it has a true instance."""
        graph, universe, opened = (
            self.grounding.graph,
            self.grounding.universe,
            self.grounding.open | self.grounding.open_terms,
        )
        if opened and not universe.monadic and not self._open_ended:
            self._open_ended = True
            share = self._limits.solver_work // OPEN_ENDED_SHARE
            self.solver.budget.limits = self._limits._replace(solver_work=share)
        if self._guarded != (len(universe.unnamed), len(opened)):
            self._guarded = len(universe.unnamed), len(opened)
            before = self._guards
            self._guards = {graph.switch(f"{literal} among {len(universe.unnamed)}"): literal for literal in opened}
            for guard in before:
                if guard not in self._guards:
                    self.solver.add((-guard,))
            for guard, literal in self._guards.items():
                if guard not in before:
                    self.solver.add((-guard, *([-literal] if literal in self.grounding.open else []), *opened[literal]))
        return self._guards

    def _unsettled(self) -> Refusal:
        return Refusal(
            Reason.OUT_OF_REGIME,
            f"Neither a proof nor a finite model was found among {len(self.grounding.universe.terms)} individuals. "
            "It may be that only an infinite model settles this.",
            suggestion="Look for premises that always call for one more individual, "
            "or raise the limits 'ground_instances' and 'solver_work'.",
        )
