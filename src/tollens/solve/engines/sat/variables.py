"""The solver's variables, which are the nodes of a graph in the order in which they were met."""

from array import array
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from tollens.logic.clause import Clause
from tollens.logic.graph import Graph
from tollens.solve.engines.clauses import DEFINITIONS, below

Define = Callable[[Sequence[int], int], None]
"""Takes a clause of variables, and the gate that it defines."""


class Variables:
    def __init__(self, graph: Graph) -> None:
        self.nodes = [0]
        """By variable."""
        self._leaves: dict[int, int] = {}
        self._sorted = 1  # the variables before this one are in `_leaves` if they belong there
        self._graph, self._all_nodes = graph, graph.nodes
        self._literals = array("i", [0])
        """By signed node, so that the denials count from the end. 0 for a node not yet met."""

    def __contains__(self, node: Any) -> bool:
        return self._is_met(node)

    def leaves(self) -> dict[int, int]:
        """Each with its place in a model. A large problem is often decided without them."""
        for variable in range(self._sorted, len(self.nodes)):
            node = self.nodes[variable]
            if type(self._all_nodes[node][0]) is not int:
                self._leaves[node] = variable - 1
        self._sorted = len(self.nodes)
        return self._leaves

    def translate(self, clause: Iterable[int], define: Define) -> list[int]:
        """A gate gets its defining clauses when it is first met."""
        translated = []
        for literal in clause:
            if 2 * abs(literal) >= len(self._literals):
                self._make_room()
            translated.append(self._literals[literal] or self._meet(literal, define))
        return translated

    def feed(self, clauses: Iterable[Clause], add: Callable[..., object], handle: object, define: Define) -> None:
        for clause in clauses:
            add(handle, self.translate(clause, define))

    def as_variables(self, met: Iterable[int]) -> list[int]:
        return [self._literals[literal] for literal in met]

    def as_nodes(self, literals: Iterable[int]) -> Clause:
        return tuple([self.nodes[literal] if literal > 0 else -self.nodes[-literal] for literal in literals])

    def by_node(self, model: list[int]) -> bytes:
        """1 for each node that is true in a model, which has a signed variable for each variable, and else 0."""
        truths = bytearray(len(self._all_nodes))
        for literal in model:
            if literal > 0:
                node = self.nodes[literal]
                truths[node] = 1
        return bytes(truths)

    def flipped(self, truths: bytes, chosen: bytes) -> list[int]:
        """The opposite of what `by_node` gave, for each leaf that has an odd byte at its place in `chosen`."""
        literals = []
        leaves = self.leaves()
        for leaf, place in leaves.items():
            if chosen[place] & 1:
                literals.append(-place - 1 if leaf < len(truths) and truths[leaf] else place + 1)
        return literals

    def _is_met(self, node: int) -> bool:
        return 2 * node < len(self._literals) and self._literals[node] != 0

    def _make_room(self) -> None:
        self._literals = array("i", [0]) * (3 * len(self._all_nodes))
        for variable, node in enumerate(self.nodes):
            self._literals[node], self._literals[-node] = variable, -variable

    def _meet(self, literal: int, define: Define) -> int:
        root = abs(literal)
        found = self._all_nodes[root]
        if type(found[0]) is not int:
            self._number(root)
            return self._literals[literal]
        for node in below(self._graph, (root,), self):
            symbol, operands = self._all_nodes[node]
            self._number(node)
            if type(symbol) is int:
                for clause in DEFINITIONS[symbol](*self.as_variables((node, *operands))):
                    define(clause, node)
        return self._literals[literal]

    def _number(self, node: int) -> None:
        variable = len(self.nodes)
        self._literals[node], self._literals[-node] = variable, -variable
        self.nodes.append(node)
