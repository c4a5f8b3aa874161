"""The engines and the theories together. A quantified formula is one more leaf here."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from tollens.logic.clause import Axiom
from tollens.logic.graph import Graph
from tollens.solve.engines import ClauseSolver
from tollens.solve.theories import theories
from tollens.solve.theories.theory import Assignment, TermValues, Theory, Watcher

_ROUNDS_UNWATCHED: Final = 12
"""A watcher slows every later search, so it comes in only once the theories have sent back this many assignments."""


class Solution(dict[int, bool]):
    """The leaves' values, and values for the terms that bear them out."""

    terms: TermValues


class GroundSolver:
    def __init__(self, graph: Graph, solver: ClauseSolver, count_lemmas: Callable[[int], None]) -> None:
        self.lemmas: list[Axiom] = []
        """All that the theories have told the solver."""
        self._graph = graph
        self._solver = solver
        self._count_lemmas = count_lemmas
        self._theories: list[Theory] = []
        self._watcher: Watcher | None = None
        self._nodes_met = 0

    def solve(self, assumed: Sequence[int]) -> Solution | None:
        found = self._agree(assumed)
        if found is None:
            return None
        values, terms = found
        solution = Solution(values if isinstance(values, dict) else values.items())
        solution.terms = terms
        return solution

    def has_model(self, assumed: Sequence[int]) -> bool:
        return self._agree(assumed) is not None

    def _agree(self, assumed: Sequence[int]) -> tuple[Assignment, TermValues] | None:
        rounds, tried = 0, list[int]()
        while True:
            self._meet_new_nodes()
            if rounds == _ROUNDS_UNWATCHED and self._watcher is None:
                self._watcher = next(filter(None, (theory.watcher() for theory in self._theories)), None)
            values = None
            if rounds.bit_count() < 2:  # ever more rarely
                hint = [literal for theory in self._theories for literal in theory.hint(assumed, rounds > 0)]
                if hint and hint != tried:
                    values = self._assign([*assumed, *hint])
                tried = hint
            if values is None and (values := self._assign(assumed)) is None:
                return None
            terms = TermValues({}, {})
            if not self._object(values, terms):
                return values, terms
            rounds += 1

    def _meet_new_nodes(self) -> None:
        graph = self._graph
        while self._nodes_met < len(graph.nodes):
            self._nodes_met = len(graph.nodes)
            spend = partial(_spend, self._solver)
            self._theories += [theory(graph, spend) for theory in theories(graph)[len(self._theories) :]]
            for theory in self._theories:
                self._tell(theory.meet())

    def _assign(self, assumed: Sequence[int]) -> Assignment | None:
        solver, watcher = self._solver, self._watcher
        if watcher is None:
            return solver.glimpse(assumed) if self._graph.has_numbers else solver.solve(assumed)
        solver.watch(watcher, watcher.new_atoms())
        try:
            return solver.glimpse(assumed)
        finally:
            self.lemmas += watcher.lemmas
            watcher.lemmas.clear()

    def _object(self, values: Assignment, terms: TermValues) -> bool:
        """Whether a theory rules the values out. If none does, they have filled in `terms`."""
        for theory in self._theories:
            if lemmas := theory.check(values, terms):
                _spend(self._solver, 5 * len(values) + 20 * len(lemmas))
                if not self._graph.has_numbers:
                    self._count_lemmas(len(lemmas))
                self._tell(lemmas)
                return True
        return False

    def _tell(self, lemmas: list[Axiom]) -> None:
        self.lemmas += lemmas
        self._solver.add_flat([lemma.clause for lemma in lemmas])


def _spend(solver: ClauseSolver, steps: int) -> None:
    solver.budget.spend_steps(steps)
