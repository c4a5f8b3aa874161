"""Looking for a proof and for a finite model at once, among ever more terms.

A model is sought in which the terms so far meet every open existential, and every function stays among them. If there
is none, the existentials to blame get witnesses, and the applications to blame become terms. So do the oldest, which
makes the search fair: it finds every proof, and a finite model if there is one. With one-place predicates one of those
exists, and an ∃*∀* problem leaves nothing open.
"""

from __future__ import annotations

from collections.abc import Generator, Iterable, Sequence
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, Final

from tollens.logic.clause import Axiom
from tollens.logic.limits import Limits
from tollens.logic.signature import EQUALITY
from tollens.solve.engines import Budget, ClauseSolver
from tollens.solve.ground import GroundSolver, Solution
from tollens.solve.instantiation.grounding import Grounding
from tollens.solve.instantiation.model import Found, Model

if TYPE_CHECKING:
    from tollens.solve.instantiation.likeness import Likeness

OPEN_ENDED_SHARE: Final = 10
"""A search that may never end gets this fraction of the solver's budget, so that it gives up within seconds."""

ARITHMETIC_COST: Final = 4
"""About how many times longer a unit of work takes in such a search if there are numbers."""

LOOKUPS_A_CLAUSE: Final = 2

MANY_NAMES: Final = 32
SPARE_REPAIRS: Final = 500
"""So many names are taken alike once they have had this many instances, and one more for each name and each rule."""


class Deepening:
    """Its generators yield between rounds, so that other methods can have a turn. After a Refusal, discard it."""

    def __init__(self, grounding: Grounding, engine: str, limits: Limits, may_merge: bool) -> None:
        self.grounding, graph = grounding, grounding.graph
        self.solver = ClauseSolver(graph, engine, Budget(limits))
        self.is_open_ended = False
        # A bound method would make a cycle, and keep the solver's memory until the next full collection.
        self.ground = GroundSolver(graph, self.solver, partial(_count_lemmas, self.grounding, self.solver))
        self._limits = limits
        self._guards: dict[int, int] = {}
        self._guarded = 0, 0
        self._may_merge = may_merge
        self._likeness: Likeness | None = None

    @property
    def axioms(self) -> list[Axiom]:
        return self.grounding.axioms + self.ground.lemmas

    @property
    def spent(self) -> int:
        return self.grounding.work.done + self.solver.budget.spent

    def admit(self, literals: Sequence[int]) -> None:
        self.grounding.admit(literals)
        self.is_open_ended = False
        self._last_instance = self.grounding.work.done + self._limits.ground_instances // 4
        self.solver.budget = Budget(self._limits)

    def solve(self, assumed: Sequence[int]) -> Generator[None, None, Found | None]:
        grounding = self.grounding
        while (found := (yield from self.solve_among_terms(assumed))) is None:
            core = set(self.solver.core())
            blamed = [key for guard, key in self._guards.items() if guard in core]
            if not blamed:
                return None
            yield
            self.solver.prefer([-literal for literal in grounding.open])
            values = yield from self._solve_and_repair(assumed, guarded=False)
            if values is None:
                return None
            blamed = [key for key in blamed if values.get(abs(key), key > 0) == (key > 0)] or blamed
            if self.is_open_ended and grounding.work.done > self._last_instance:
                raise self._limits.exceeded("ground_instances")
            oldest = [*islice(grounding.open, 1), *islice(grounding.open_terms, 1)]
            grounding.deepen(list(dict.fromkeys([*oldest, *blamed[: 1 + len(grounding.universe.terms) // 4]])))
        return found

    def solve_among_terms(self, assumed: Sequence[int]) -> Generator[None, None, Found | None]:
        """None says only that the terms so far are too few for a model."""
        grounding, universe = self.grounding, self.grounding.universe
        while (values := (yield from self._solve_and_repair(assumed, guarded=True))) is not None:
            if not grounding.open_strays(values):
                break
            yield
        else:
            return None
        size, defaults = len(universe.terms), grounding.defaults
        return Found(values, values.terms, lambda: Model.of(universe, values, universe.terms[:size], defaults))

    def _solve_and_repair(self, assumed: Sequence[int], guarded: bool) -> Generator[None, None, Solution | None]:
        grounding = self.grounding
        if self._likeness:
            self._likeness.failures = 0
        if not grounding.is_saturated:
            yield from grounding.saturating(add_terms=False)
        while True:
            guards = self._guard_what_is_open() if guarded else ()
            for clause in grounding.new_clauses:
                self.solver.add(clause)
            grounding.new_clauses.clear()
            likeness = self._likeness
            values = self.ground.solve([*assumed, *guards, *(likeness.equations if likeness else ())])
            if values is None:
                if not (likeness and (released := likeness.set_apart(self.solver.core()))):
                    return None
                self.solver.prefer([-equation for equation in released])  # or it would keep them true by habit
            elif names := self._names_to_merge():
                from tollens.solve.instantiation.likeness import Likeness

                self._likeness = Likeness(grounding, names, values)
            elif not (yield from grounding.repair(values)):
                return values
            yield

    def _names_to_merge(self) -> list[int]:
        """Only where nothing could tell that two names are one: there is no equality, function or number."""
        grounding, graph = self.grounding, self.grounding.graph
        if grounding.repairs <= SPARE_REPAIRS + grounding.size or self._likeness or not self._may_merge:
            return []
        universe = grounding.universe
        if EQUALITY in graph.signature or universe.has_coincidences or universe.has_functions or graph.has_numbers:
            return []
        # An open-ended search has made its witnesses just because fewer would not do.
        names = list(universe.constants.values() if self.is_open_ended else universe.terms)
        return names if len(names) >= MANY_NAMES else []

    def _guard_what_is_open(self) -> Iterable[int]:
        """Under its guard, an open literal is true only by a true instance, and an open term is no one new."""
        grounding, universe = self.grounding, self.grounding.universe
        opened = grounding.open | grounding.open_terms
        if opened and not universe.monadic and not self.is_open_ended:
            self.is_open_ended = True
            share = (
                self._limits.solver_work // OPEN_ENDED_SHARE // (ARITHMETIC_COST if grounding.graph.has_numbers else 1)
            )
            self.solver.budget.limits = self._limits._replace(solver_work=share)
            if universe.has_functions:
                grounding.work.most = min(grounding.work.most, self._last_instance)
        if self._guarded != (len(universe.unnamed), len(opened)):
            self._guarded = len(universe.unnamed), len(opened)
            before = self._guards
            self._guards = {grounding.graph.switch(f"{key} among {len(universe.unnamed)}"): key for key in opened}
            for guard in before:
                if guard not in self._guards:
                    self.solver.add((-guard,))
            for guard, key in self._guards.items():
                if guard not in before:
                    self.solver.add((-guard, -key, *opened[key]) if key in grounding.open else (-guard, *opened[key]))
        return self._guards


def _count_lemmas(grounding: Grounding, solver: ClauseSolver, lemmas: int) -> None:
    """With functions, equality can send back thousands of solutions, and closes each under congruence afresh."""
    grounding.work.charge(lemmas)
    if grounding.universe.has_functions and grounding.universe.quantified:
        grounding.work.look_up(LOOKUPS_A_CLAUSE * len(solver.clauses))
