"""Equality lemmas of one step each, with new equations for what lies between.

A lemma for a whole chain rules out that chain alone, and there can be exponentially many. Steps are shared by all the
chains that take them. They cost new atoms, so they are for problems that whole lemmas have failed to settle.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Final

from tollens.logic.clause import Axiom, Clause
from tollens.logic.graph import Graph, Node
from tollens.logic.signature import EQUALITY
from tollens.solve.theories.theory import GroundAtom

_MOST_CHAINS: Final = 10


class SmallSteps:
    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._equations: dict[tuple[int, int], int] = {}
        self._stated: set[Clause] = set()
        self._new: list[Clause] = []
        self._neighbours: dict[int, dict[int, int]] = {}  # each with the true equation that leads there
        self._trees: dict[int, dict[int, int]] = {}

    def lemmas(self, atoms: Sequence[GroundAtom], terms: Iterable[int]) -> list[Axiom]:
        """New steps of transitivity that the atoms' values call for, or, with none, of congruence."""
        self._neighbours, self._trees, self._new = {term: {} for term in terms}, {}, []
        equations = [atom for atom in atoms if atom.predicate == EQUALITY]
        for node, _, (left, right), value in equations:
            self._equations.setdefault((min(left, right), max(left, right)), node)
            if value:
                self._neighbours[left][right] = self._neighbours[right][left] = node
        roots: dict[int, int] = {}
        for term in self._neighbours:
            if term not in roots:
                roots.update(dict.fromkeys(self._tree(term), term))
        broken = [
            (node, left, right)
            for node, _, (left, right), value in equations
            if not value and left != right and roots[left] == roots[right]
        ]
        neighbours = self._neighbours
        for node, left, right in broken:
            for middle in neighbours[left].keys() & neighbours[right].keys():
                self._state(-neighbours[left][middle], -neighbours[right][middle], node)
        for node, left, right in broken[:_MOST_CHAINS] if not self._new else ():
            self._state(-self._chain(left, right), node)
        if not self._new:
            self._congruences(roots, {atom.node: atom.value for atom in atoms if atom.predicate != EQUALITY})
        return [Axiom("equality", clause) for clause in self._new]

    def _congruences(self, roots: dict[int, int], truths: dict[int, bool]) -> None:
        """Each application is tied to the simplest that has equal arguments."""
        nodes, values = self._graph.nodes, roots | truths
        simplest: dict[Node, int] = {}
        applications = [node for node in values if nodes[node][1] and all(map(roots.__contains__, nodes[node][1]))]
        for node in sorted(applications, key=lambda node: sum(bool(nodes[term][1]) for term in nodes[node][1])):
            op, arguments = nodes[node]
            other = simplest.setdefault((op, tuple(map(roots.__getitem__, arguments))), node)
            if values[node] != values[other]:
                pairs = zip(arguments, nodes[other][1], strict=True)
                unequal = [-self._chain(this, that) for this, that in pairs if this != that]
                if node in truths:
                    self._state(*unequal, *((-node, other) if truths[node] else (node, -other)))
                else:
                    self._state(*unequal, self._equation(node, other))

    def _chain(self, this: int, that: int) -> int:
        """An equation of two terms, with the steps that lead to it along a shortest chain from the simpler."""
        start, end = sorted((this, that), key=lambda term: (bool(self._graph.nodes[term][1]), term))
        before, term = self._tree(start), end
        while (previous := before[term]) != start:
            self._state(
                -self._equation(start, previous), -self._neighbours[previous][term], self._equation(start, term)
            )
            term = previous
        self._state(-self._neighbours[start][term], self._equation(start, term))
        return self._equation(start, end)

    def _tree(self, start: int) -> dict[int, int]:
        """Each term that is equal to the start, with the one before it."""
        if start not in self._trees:
            before, reached = {start: start}, [start]
            for term in reached:
                for other in self._neighbours[term]:
                    if other not in before:
                        before[other] = term
                        reached.append(other)
            self._trees[start] = before
        return self._trees[start]

    def _equation(self, this: int, that: int) -> int:
        pair = min(this, that), max(this, that)
        if pair not in self._equations:
            self._equations[pair] = self._graph.node(EQUALITY, *pair)
        return self._equations[pair]

    def _state(self, *literals: int) -> None:
        clause = tuple(dict.fromkeys(literals))
        if -clause[-1] not in clause and clause not in self._stated:
            self._stated.add(clause)
            self._new.append(clause)
