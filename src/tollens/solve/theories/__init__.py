"""Theories give atoms a meaning that the engines do not know. Each is one module here, and one entry in `theories`."""

from __future__ import annotations

from tollens.logic.graph import Graph
from tollens.solve.theories.equality import Equality
from tollens.solve.theories.theory import Theory


def theories(graph: Graph) -> list[type[Theory]]:
    """Those that a graph needs, in the order in which they are asked. As the graph grows, so can the list."""
    if not graph.has_numbers:
        return [Equality]
    from tollens.solve.theories.arithmetic import Arithmetic
    from tollens.solve.theories.functions import Functions

    return [Equality, Arithmetic, Functions]
