"""Passing an assignment quickly, where it has the same true equations as one that has passed."""

from __future__ import annotations

from typing import Final

from tollens.logic.graph import Graph, Node
from tollens.logic.signature import EQUALITY, Function, is_coinciding
from tollens.solve.theories.congruence import Closure
from tollens.solve.theories.theory import Assignment

_ALWAYS_TRUE: Final = 0


class SameClasses:
    """The classes of terms are then the same too, and so is which atoms must agree. For a graph without numbers."""

    def __init__(self, graph: Graph, closure: Closure, equations: set[int]) -> None:
        self.roots = closure.roots
        self._nodes, self._true_equations = graph.nodes, equations
        self._equations: set[int] = set()
        self._firsts: dict[Node, int] = {}
        self._kinds: dict[int, int] = {}  # for each leaf, the first that is congruent to it

    def passes(self, assignment: Assignment) -> bool:
        """False says only that this cannot tell."""
        if not all(map(self._meet, assignment.keys() - self._kinds.keys())):
            return False
        true = {leaf for leaf, value in assignment.items() if value}
        if true & self._equations != self._true_equations:
            return False
        kind_of = self._kinds.__getitem__
        return {_ALWAYS_TRUE, *map(kind_of, true)}.isdisjoint(map(kind_of, assignment.keys() - true))

    def _meet(self, leaf: int) -> bool:
        """False if it has a new application, which may be congruent to another."""
        op, terms = self._nodes[leaf]
        if not (terms and isinstance(op, Function)):
            self._kinds[leaf] = leaf
            return True
        if any(term not in self.roots and self._nodes[term][1] for term in terms):
            return False
        roots = tuple(map(self.roots.get, terms, terms))
        if op == EQUALITY:
            self._equations.add(leaf)
        is_true = (op == EQUALITY or is_coinciding(op)) and len(set(roots)) < len(roots)
        self._kinds[leaf] = _ALWAYS_TRUE if is_true else self._firsts.setdefault((op, roots), leaf)
        return True
