"""Searching for a model or a proof: three methods that take turns, each with a solver of its own.

`Deepening` starts, and settles most questions alone. Where it keeps needing new terms, `Matching` joins in to look for
a proof, and `FiniteModels` for a small model.
"""

from __future__ import annotations

from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager
from typing import Final, Protocol

from tollens.logic.clause import Axiom, Clause
from tollens.logic.graph import Graph
from tollens.logic.limits import Limits
from tollens.logic.records import NamedTuple
from tollens.logic.verdict import Reason, Refusal
from tollens.solve.ground import Solution
from tollens.solve.instantiation.deepening import OPEN_ENDED_SHARE, Deepening
from tollens.solve.instantiation.grounding import LARGE, Grounding
from tollens.solve.instantiation.model import Found, Model, Proof

HEAD_START: Final = 300
"""The work that deepening may do on a question before the others are set up. It grows with the problem."""

LARGE_IF_HASTY: Final = 300
"""A search that is not thorough is for a few statements with many trial premises, which the plain route suits."""

MATCHING_SHARE: Final = 5
FINITE_SHARE: Final = 2
"""The work that each then gets for one unit of deepening, whose units take the longest."""


class _Method(Protocol):
    @property
    def spent(self) -> int: ...


class _Runner(NamedTuple):
    method: _Method
    rounds: Generator[None, None, Found | Proof | None]
    """It ends with None if it gives up."""
    share: int
    start: int = 0

    @property
    def progress(self) -> int:
        return (self.method.spent - self.start) // self.share


class Search:
    def __init__(
        self,
        graph: Graph,
        literals: Sequence[int],
        engine: str,
        limits: Limits,
        thorough: bool = True,
        may_merge: bool = True,
    ) -> None:
        """`literals` are all the quantified things that `solve` may be asked to make true.

        Unless it is `thorough`, deepening works alone, which suits whoever would rather give up early. If it
        `may_merge`, a model may have one individual for many names, where one for each would take too many instances.
        """
        self._thorough = thorough
        grounding = Grounding(graph, limits) if thorough else Grounding(graph, limits, LARGE_IF_HASTY)
        self._deepening = Deepening(grounding, engine, limits, may_merge)
        self.grounding, self.solver = self._deepening.grounding, self._deepening.solver
        self._limits = limits
        self._refusal: Refusal | None = None  # of deepening, which is of no use after one
        self._axioms: list[Axiom] = []
        self._core: list[int] | None = None
        self._given: list[Clause] = []  # what others have added to the solver
        self._clauses_seen = 0
        self.admit(literals)

    @property
    def axioms(self) -> list[Axiom]:
        """With these, whatever `solve` found to have no model has none by its connectives alone."""
        return self._axioms + self._deepening.axioms

    def model(self, solution: Solution) -> Model:
        assert isinstance(solution, Found)
        return solution.model()

    def admit(self, literals: Sequence[int]) -> None:
        """Allow some more literals in `solve`, and renew the budgets."""
        if self._refusal:
            raise self._refusal
        self._deepening.admit(literals)

    def solve(self, assumed: Sequence[int]) -> Solution | None:
        """The leaves' values in a finite model of the literals, or None if they have no model of any size."""
        self._core = None
        with self._own_clauses():
            answer = self._take_turns(assumed)
        if isinstance(answer, Found):
            return answer
        self._axioms += answer.axioms
        self._core = answer.core
        return None

    def has_model(self, assumed: Sequence[int]) -> bool:
        if self.grounding.universe.first_order:
            return self.solve(assumed) is not None
        return self._deepening.ground.has_model(assumed)

    def solve_among_terms(self, assumed: Sequence[int]) -> Solution | None:
        """As `solve`, but None says only that the terms so far are too few for a model."""
        if self._refusal:
            raise self._refusal
        rounds = self._deepening.solve_among_terms(assumed)
        try:
            with self._own_clauses():
                while True:
                    next(rounds)
        except StopIteration as stop:
            found: Found | None = stop.value
            return found
        except Refusal as refusal:
            if self.grounding.work.done > self.grounding.work.most:
                self._refusal = refusal
            raise

    def core(self) -> Sequence[int]:
        """After `solve` found no model: some of its literals that already have none."""
        return self.solver.core() if self._core is None else self._core

    @contextmanager
    def _own_clauses(self) -> Iterator[None]:
        """What is added to the solver inside this is no part of the question."""
        self._given += self.solver.clauses[self._clauses_seen :]
        try:
            yield
        finally:
            self._clauses_seen = len(self.solver.clauses)

    def _take_turns(self, assumed: Sequence[int]) -> Found | Proof:
        self.grounding.work.lookups = 0
        first = _Runner(self._deepening, self._deepen(assumed), 1, self._deepening.spent)
        runners, may_widen = [first], self._thorough
        head_start = HEAD_START * (1 + self.grounding.size // LARGE)
        while runners:
            runner = min(runners, key=lambda runner: runner.progress)
            try:
                next(runner.rounds)
            except StopIteration as stop:
                if stop.value is not None:
                    answer: Found | Proof = stop.value
                    return answer
                runners.remove(runner)
            except Refusal:
                runners.remove(runner)
            if self._refusal and self._refusal.reason is not Reason.OVER_BUDGET:
                raise self._refusal
            if may_widen and (not runners or first.progress > head_start) and self._may_need_new_terms():
                may_widen = False
                runners += self._other_methods(assumed)
        assert self._refusal
        raise self._unsettled() if self._deepening.is_open_ended else self._refusal

    def _deepen(self, assumed: Sequence[int]) -> Generator[None, None, Found | Proof | None]:
        if self._refusal:
            return None
        try:
            found = yield from self._deepening.solve(assumed)
        except Refusal as refusal:
            self._refusal = refusal
            return None
        return Proof([], None) if found is None else found

    def _may_need_new_terms(self) -> bool:
        universe = self.grounding.universe
        return bool(self.grounding.open) or (universe.has_functions and universe.quantified)

    def _other_methods(self, assumed: Sequence[int]) -> list[_Runner]:
        from tollens.solve.instantiation.excerpt import Excerpt
        from tollens.solve.instantiation.finite import FiniteModels
        from tollens.solve.instantiation.matching import Matching

        graph, universe = self.grounding.graph, self.grounding.universe
        whole = self._limits._replace(solver_work=self._limits.solver_work // OPEN_ENDED_SHARE**2)
        third = whole._replace(ground_instances=whole.ground_instances // 3)
        matching = Matching(Excerpt(graph, self._given, assumed), universe, third if graph.has_numbers else whole)
        runners = [_Runner(matching, matching.solve(), MATCHING_SHARE)]
        if not graph.has_numbers:
            finite = FiniteModels(Excerpt(graph, self._given, assumed), universe, third)
            runners.append(_Runner(finite, finite.solve(), FINITE_SHARE))
        return runners

    def _unsettled(self) -> Refusal:
        return Refusal(
            Reason.OUT_OF_REGIME,
            "Neither a proof nor a finite model was found within the limits. "
            "It may take a deeper proof, or an infinite model, to settle this.",
            suggestion="Look for premises that always call for one more individual, "
            "or raise the limits 'ground_instances' and 'solver_work'.",
        )
