"""The diagram of a whole formula: as a key that equivalent formulas share, or as a graph to draw."""

from __future__ import annotations

from collections.abc import Iterable
from functools import reduce
from itertools import chain

from tollens.logic.clause import Clause
from tollens.logic.formula import FALSE, TRUE, Formula
from tollens.logic.graph import ITE, Graph
from tollens.solve.engines.bdd.builder import Builder
from tollens.solve.engines.bdd.manager import ONE, ZERO, Manager
from tollens.solve.engines.bdd.order import structural_order
from tollens.solve.engines.budget import Budget
from tollens.solve.engines.clauses import below, flatten, is_leaf


def key(formulas: Iterable[Formula], budget: Budget) -> str:
    """The diagram of the formulas' conjunction, with its letters in sorted order, written out in full.

    First comes the root's edge, then `letter?high:low` for nodes 2, 3 and so on. 1 is true, and a minus negates.
    """
    graph, manager = Graph(), Manager(budget)
    clauses = [clause for formula in formulas for clause, _ in flatten(graph, (graph.add(formula),))]
    names = {node: str(graph.nodes[node][0]) for node in below(graph, chain(*clauses)) if is_leaf(graph, node)}
    builder = Builder(graph, manager, sorted(names, key=names.__getitem__))
    root = _conjunction(builder, clauses)

    numbers = {ONE: ONE, ZERO: ZERO}
    entries = []
    for number, node in enumerate(manager.reachable(root), 2):
        numbers[node], numbers[-node] = number, -number
        level, high, low = manager.parts(node)
        entries.append(f"{names[builder.order[level]]!a}?{numbers[high]}:{numbers[low]}")
    return " ".join([str(numbers[root]), *entries])


def diagram(graph: Graph, node: int, budget: Budget) -> int:
    """The ROBDD of a node, with no complement edges, as ITE(leaf, high, low), TRUE and FALSE nodes of the graph."""
    manager = Manager(budget)
    builder = Builder(graph, manager, structural_order(graph, [(node,)], manager).leaves)
    root = _conjunction(builder, [clause for clause, _ in flatten(graph, (node,))])
    drawn = {ONE: graph.node(TRUE), ZERO: graph.node(FALSE)}
    for inner in manager.reachable(root):
        level, high, low = manager.parts(inner)
        for sign in (1, -1):
            drawn[sign * inner] = graph.node(ITE, builder.order[level], drawn[sign * high], drawn[sign * low])
    return drawn[root]


def _conjunction(builder: Builder, clauses: list[Clause]) -> int:
    return reduce(builder.manager.conjoin, builder.deepest_first(map(builder.clause, clauses)), ONE)
