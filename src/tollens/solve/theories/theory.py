"""What the search asks of a theory."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, Protocol

from tollens.logic.clause import Axiom
from tollens.logic.formula import Rational
from tollens.logic.graph import Graph
from tollens.logic.signature import Function

Assignment = Mapping[int, bool]
"""A value for each leaf that the engines have met."""


class TermValues(NamedTuple):
    """A model of the theories. One function gives one value wherever its arguments have the same values."""

    roots: dict[int, int]
    """For each individual, the term that stands for it. One that is not listed stands for itself."""
    numbers: dict[int, Rational]
    """The value of each unknown, as `Sum.value` takes them."""


class Theory(Protocol):
    def __init__(self, graph: Graph) -> None: ...

    def check(self, assignment: Assignment) -> TermValues | list[Axiom]:
        """A model of the assignment, or else lemmas that it breaks, each of which is a step of a certificate."""


class GroundAtom(NamedTuple):
    node: int
    predicate: Function
    terms: tuple[int, ...]
    value: bool


def ground_atoms(graph: Graph, assignment: Assignment) -> Iterator[GroundAtom]:
    """Each application of a predicate that has a value."""
    nodes = graph.nodes
    for node, value in assignment.items():
        op, terms = nodes[node]
        if terms and isinstance(op, Function):
            yield GroundAtom(node, op, terms, value)
