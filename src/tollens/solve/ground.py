"""The engines and the theories together. A quantified formula is one more leaf here."""

from collections.abc import Callable, Sequence

from tollens.logic.clause import Axiom
from tollens.logic.graph import Graph
from tollens.solve.engines import ClauseSolver
from tollens.solve.theories import Theories
from tollens.solve.theories.theory import TermValues


class Solution(dict[int, bool]):
    """The leaves' values, and values for the terms that bear them out."""

    terms: TermValues


class GroundSolver:
    def __init__(self, graph: Graph, solver: ClauseSolver, count_lemmas: Callable[[int], None]) -> None:
        self.lemmas: list[Axiom] = []
        """All that the theories have told the solver."""
        self._solver = solver
        self._theories = Theories(graph)
        self._count_lemmas = count_lemmas

    def solve(self, assumed: Sequence[int]) -> Solution | None:
        while (values := self._solver.solve(assumed)) is not None:
            found = self._theories.check(values)
            if isinstance(found, TermValues):
                solution = Solution(values)
                solution.terms = found
                return solution
            self._count_lemmas(len(found))
            self.lemmas += found
            for lemma in found:
                self._solver.add(lemma.clause)
        return None
