"""A question in a graph of its own, so that what one method makes in its search is no burden to the others."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from tollens.logic.clause import Clause
from tollens.logic.graph import Graph
from tollens.logic.signature import Function, is_count
from tollens.logic.sorts import BOOL
from tollens.solve.instantiation.universe import Universe, nodes_under


class Copy:
    def __init__(self, source: Graph, target: Graph) -> None:
        self.images: dict[int, int] = {}
        self._source, self._target = source, target

    def of(self, literals: Sequence[int]) -> Clause:
        images, target = self.images, self._target
        for node in nodes_under(self._source, map(abs, literals), images):
            op, children = self._source.nodes[node]
            if isinstance(op, Function) and not is_count(op) and (children or op.result != BOOL):
                images[node] = target.apply(op.name, op.result, *map(images.__getitem__, children))
            else:
                images[node] = target.node(op, *map(images.__getitem__, children))
        return tuple([images[literal] if literal > 0 else -images[-literal] for literal in literals])


class Excerpt:
    def __init__(self, source: Graph, clauses: Iterable[Clause], assumed: Sequence[int]) -> None:
        self.graph = Graph()
        copy = Copy(source, self.graph)
        self.assumed = copy.of(assumed)
        self.clauses = list(map(copy.of, clauses))
        self.origins = {image: node for node, image in copy.images.items()}
        """The node of the source, for each that was copied."""
        self.universe = Universe(self.graph)
        self.universe.take_in_new_nodes()
