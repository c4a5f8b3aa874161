"""Putting a constant for the variable of a quantified node."""

from typing import NamedTuple

from tollens.logic.formula import Atom, Quantifier, Variable
from tollens.logic.table import Table


class Template(NamedTuple):
    """The body of a quantified node, prepared for many instances."""

    variable: Variable
    body: int
    affected: list[int]
    """The nodes in which the variable is free, operands first."""
    size: int
    nested: bool
    """Whether there is a quantifier in the body."""

    @classmethod
    def of(cls, table: Table, quantified: int) -> "Template":
        nodes = table.nodes
        quantifier, (body,) = nodes[quantified]
        assert isinstance(quantifier, Quantifier)
        variable, nested = quantifier.variable, False
        parts: set[int] = set()
        pending = [body]
        while pending:
            node = pending.pop()
            symbol, operands = nodes[node]
            if isinstance(symbol, Quantifier):
                nested = True
                if symbol.variable == variable:
                    continue
            if node not in parts:
                parts.add(node)
                pending += operands
        affected: dict[int, None] = {}
        for node in sorted(parts):
            symbol, operands = nodes[node]
            if variable in symbol.terms if isinstance(symbol, Atom) else not affected.keys().isdisjoint(operands):
                affected[node] = None
        return cls(variable, body, list(affected), len(parts), nested)

    def instance(self, table: Table, constant: str) -> int:
        nodes, variable = table.nodes, self.variable
        images: dict[int, int] = {}
        for node in self.affected:
            symbol, operands = nodes[node]
            if isinstance(symbol, Atom):
                terms = tuple([constant if term == variable else term for term in symbol.terms])
                images[node] = table.node(Atom(symbol.predicate, terms))
            else:
                images[node] = table.node(symbol, *map(images.get, operands, operands))
        return images.get(self.body, self.body)
