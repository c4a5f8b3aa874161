"""Putting a closed term for the variable of a quantified node."""

from typing import NamedTuple

from tollens.logic.formula import Quantifier
from tollens.logic.graph import Graph
from tollens.logic.sorts import BOOL


class Template(NamedTuple):
    """The body of a quantified node, prepared for many instances."""

    variable: int
    body: int
    affected: list[int]
    """The nodes above the variable in which it is free, children first."""
    size: int
    """How many formulas the body is made of."""
    nested: bool
    """Whether there is a quantifier in the body."""

    @classmethod
    def of(cls, graph: Graph, quantified: int) -> "Template":
        nodes = graph.nodes
        quantifier, (body,) = nodes[quantified]
        assert isinstance(quantifier, Quantifier)
        variable, nested = graph.node(quantifier.variable), False
        parts: set[int] = set()
        pending = [body]
        while pending:
            node = pending.pop()
            op, children = nodes[node]
            if isinstance(op, Quantifier):
                nested = True
                if op.variable == quantifier.variable:
                    continue
            if node not in parts:
                parts.add(node)
                pending += children
        free = {variable}
        for node in sorted(parts):
            if not free.isdisjoint(nodes[node][1]):
                free.add(node)
        return cls(variable, body, sorted(free - {variable}), list(map(graph.sort, parts)).count(BOOL), nested)

    def instance(self, graph: Graph, term: int) -> int:
        nodes = graph.nodes
        images = {self.variable: term}
        for node in self.affected:
            op, children = nodes[node]
            images[node] = graph.node(op, *map(images.get, children, children))
        return images.get(self.body, self.body)
