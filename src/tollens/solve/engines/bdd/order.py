"""A variable order from the structure of the clauses. The top variable is also the first to be eliminated."""

from __future__ import annotations

from collections.abc import Sequence
from heapq import heapify, heappop, heappush
from typing import Final

from tollens.logic.clause import Clause
from tollens.logic.graph import Graph
from tollens.logic.records import NamedTuple
from tollens.solve.engines.bdd.manager import PYTHON_STEP, Manager
from tollens.solve.engines.clauses import below, is_leaf

_WIDEST_FORMULA: Final = 8
_WIDEST_CLAUSE: Final = 64


class Order(NamedTuple):
    leaves: list[int]
    """All those under the clauses."""
    is_wide: bool
    """Whether some leaf has many neighbours left when its turn comes. An elimination then seldom ends."""


def structural_order(graph: Graph, clauses: Sequence[Clause], manager: Manager) -> Order:
    """Leaves that only small constraints tie together go first, fewest neighbours first, which keeps buckets narrow.
    Those of a wide formula keep the order in which it mentions them, which keeps its own diagram small.
    """
    neighbours: dict[int, set[int]] = {}
    wide: list[list[int]] = []
    for clause in clauses:
        plain = all(is_leaf(graph, abs(literal)) for literal in clause)
        scope = list(map(abs, clause)) if plain else _leaves_in_order(graph, clause)
        manager.charge(2 * len(scope) * PYTHON_STEP)
        if len(scope) > (_WIDEST_CLAUSE if plain else _WIDEST_FORMULA):
            wide.append(scope)
        else:
            for leaf in scope:
                neighbours.setdefault(leaf, set()).update(scope)
    anchored = dict.fromkeys(leaf for scope in sorted(wide, key=len, reverse=True) for leaf in scope)

    rank = {leaf: index for index, leaf in enumerate(neighbours) if leaf not in anchored}
    heap = [(len(neighbours[leaf]), index, leaf) for leaf, index in rank.items()]
    heapify(heap)
    order = []
    while heap and heap[0][0] <= _WIDEST_CLAUSE:
        degree, _, leaf = heappop(heap)
        if leaf not in rank or degree != len(neighbours[leaf]):
            continue
        del rank[leaf]
        order.append(leaf)
        clique = neighbours.pop(leaf) - {leaf}
        manager.charge((degree + degree * degree // 32) * PYTHON_STEP)
        for other in clique:
            neighbours[other] |= clique
            neighbours[other].discard(leaf)
            if other in rank:
                heappush(heap, (len(neighbours[other]), rank[other], other))
    return Order([*order, *rank, *anchored], bool(rank))


def _leaves_in_order(graph: Graph, clause: Clause) -> list[int]:
    """Depth first, the shallower operand first: a long chain then grows at the top, where each link costs one node."""
    heights: dict[int, int] = {}
    for node in below(graph, clause):
        operands = () if is_leaf(graph, node) else graph.nodes[node][1]
        heights[node] = 1 + max(map(heights.__getitem__, operands), default=0)
    leaves = []
    pending = list(map(abs, reversed(clause)))
    seen = set()
    while pending:
        node = pending.pop()
        if node not in seen:
            seen.add(node)
            if is_leaf(graph, node):
                leaves.append(node)
            else:
                pending += reversed(sorted(graph.nodes[node][1], key=heights.__getitem__))  # noqa: C413 (ties: left first)
    return leaves
