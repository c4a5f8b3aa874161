"""Putting closed terms for variables."""

from __future__ import annotations

from collections.abc import Sequence

from tollens.logic.formula import Quantifier, Variable
from tollens.logic.graph import Graph, Op
from tollens.logic.records import NamedTuple
from tollens.logic.sorts import BOOL
from tollens.solve.instantiation.universe import nodes_under


class Template(NamedTuple):
    """The body of a quantified node, prepared for many instances."""

    variable: int
    body: int
    affected: list[int]
    """The nodes above the variable in which it is free, children first."""
    size: int
    """How many formulas the body is made of."""
    nested: int
    """How many quantifiers there are in the body."""

    @classmethod
    def of(cls, graph: Graph, quantified: int) -> Template:
        nodes = graph.nodes
        quantifier, (body,) = nodes[quantified]
        assert isinstance(quantifier, Quantifier)
        variable, nested = graph.node(quantifier.variable), 0
        parts: set[int] = set()
        pending = [body]
        while pending:
            node = pending.pop()
            op, children = nodes[node]
            if isinstance(op, Quantifier):
                nested += node not in parts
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
        return self.images(graph, term).get(self.body, self.body)

    def images(self, graph: Graph, term: int) -> dict[int, int]:
        """What becomes of each node that changes."""
        nodes = graph.nodes
        images = {self.variable: term}
        for node in self.affected:
            op, children = nodes[node]
            images[node] = graph.node(op, *map(images.get, children, children))
        return images


class Templates(dict[int, Template]):
    """By quantified node, each made when it is first asked for."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph

    def __missing__(self, quantified: int) -> Template:
        template = self[quantified] = Template.of(self._graph, quantified)
        return template


class FreeVariables:
    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._known: dict[int, frozenset[int]] = {}

    def of(self, root: int) -> frozenset[int]:
        graph, known = self._graph, self._known
        for node in () if root in known else nodes_under(graph, [root], known):
            op, children = graph.nodes[node]
            free = frozenset([node] if isinstance(op, Variable) else ())
            for child in children:
                free = known[child] if free <= known[child] else free | known[child]
            known[node] = free - {graph.node(op.variable)} if isinstance(op, Quantifier) else free
        return known[root]


class Substitution:
    """Some literals, prepared for many rows of terms to be put for all their free variables at once."""

    def __init__(self, graph: Graph, free: FreeVariables, literals: Sequence[int], variables: Sequence[int]) -> None:
        self._graph = graph
        self.steps: list[tuple[Op | None, tuple[int, ...]]] = []
        """Each makes a node of those in earlier places, after the row. With no op, it names a node that stays."""
        # A node can stand both inside and outside a quantifier that hides a variable, so the variables go with it.
        places = {(variable, frozenset([variable])): place for place, variable in enumerate(variables)}
        roots = [(abs(literal), free.of(abs(literal))) for literal in literals]
        pending = roots[::-1]
        while pending:
            node, replaced = item = pending.pop()
            if item in places:
                continue
            op, children = graph.nodes[node]
            parts = [(child, replaced & free.of(child)) for child in children] if replaced else []
            if unseen := [part for part in parts if part not in places]:
                pending += item, *unseen
            else:
                self.steps.append((op, tuple([places[part] for part in parts])) if replaced else (None, (node,)))
                places[item] = len(places)
        self._results = [
            (1 if literal > 0 else -1, places[root]) for literal, root in zip(literals, roots, strict=True)
        ]

    def apply(self, row: Sequence[int]) -> list[int]:
        node, made = self._graph.node, list(row)
        for op, parts in self.steps:
            made.append(parts[0] if op is None else node(op, *[made[place] for place in parts]))
        return [sign * made[place] for sign, place in self._results]
