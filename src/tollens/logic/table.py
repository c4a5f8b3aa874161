"""A shared graph of formulas with integer names: what the engines solve and what a certificate talks about."""

from typing import Final, NamedTuple

from tollens.logic.formula import TRUE, Formula, Symbol, arity

ITE: Final = 8
"""If-then-else over three operands. Only proofs made by the BDD use it."""

Node = tuple[Symbol, tuple[int, ...]]
"""A symbol and the ids of its operands, which are always smaller than the node's own."""

Clause = tuple[int, ...]
"""A disjunction of node ids; a negative id says that the node is false."""


class Lemma(NamedTuple):
    """A clause that follows by unit propagation from earlier clauses and the connectives of some nodes."""

    clause: Clause
    clauses: tuple[int, ...]
    """Indices into the input clauses followed by the lemmas before this one."""
    nodes: tuple[int, ...]


class Table:
    """Equal subformulas get one id. Ids are positive, so that they can carry a sign."""

    def __init__(self) -> None:
        self.nodes: list[Node] = [(TRUE, ())]  # index 0 is never handed out
        self._ids: dict[Node, int] = {}

    def node(self, symbol: Symbol, *operands: int) -> int:
        node = (symbol, operands)
        known = self._ids.get(node)
        if known is None:
            known = self._ids[node] = len(self.nodes)
            self.nodes.append(node)
        return known

    def add(self, formula: Formula) -> int:
        stack: list[int] = []
        for symbol in formula:
            first = len(stack) - arity(symbol)
            stack[first:] = [self.node(symbol, *stack[first:])]
        return stack[0]

    def formula(self, node: int) -> Formula:
        backwards: list[Symbol] = []
        pending = [node]
        while pending:
            symbol, operands = self.nodes[pending.pop()]
            backwards.append(symbol)
            pending += operands
        return Formula(tuple(reversed(backwards)))
