"""The diagrams of a graph's nodes, under one variable order."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import accumulate

from tollens.logic.clause import Clause
from tollens.logic.formula import AND, IMPLIES, NOT, OR, TRUE, XOR
from tollens.logic.graph import Graph
from tollens.solve.engines.bdd.manager import ONE, ZERO, Manager
from tollens.solve.engines.clauses import below


class Builder:
    def __init__(self, graph: Graph, manager: Manager, order: list[int]) -> None:
        self.graph = graph
        self.manager = manager
        self.order = order
        """The leaf at each level."""
        self._edges = {leaf: manager.node(level, ONE, ZERO) for level, leaf in enumerate(order)}

    def edge(self, literal: int) -> int:
        edges = self._edges
        if abs(literal) not in edges:
            for gate in below(self.graph, (literal,), edges):
                edges[gate] = self._gate(gate)
        return edges[literal] if literal > 0 else -edges[-literal]

    def disjunctions(self, clause: Clause) -> list[tuple[int, int]]:
        """The edge of each literal, with that of the clause so far. The last is the whole clause."""
        edges = self.deepest_first(map(self.edge, clause)) or [ZERO]
        return list(zip(edges, accumulate(edges, self.manager.disjoin), strict=True))

    def clause(self, clause: Clause) -> int:
        return self.disjunctions(clause)[-1][1]

    def deepest_first(self, edges: Iterable[int]) -> list[int]:
        """The cheap order in which to combine diagrams, as each then goes on top of the result so far."""
        return sorted(edges, key=self.manager.level, reverse=True)

    def _gate(self, gate: int) -> int:
        symbol, operands = self.graph.nodes[gate]
        if not operands:
            return ONE if symbol == TRUE else ZERO
        left, right = self._edges[operands[0]], self._edges[operands[-1]]
        if symbol == NOT:
            return -left
        if symbol == AND:
            return self.manager.conjoin(left, right)
        if symbol in (OR, IMPLIES):
            return self.manager.disjoin(left if symbol == OR else -left, right)
        return self.manager.differ(left, right if symbol == XOR else -right)
