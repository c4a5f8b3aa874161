"""What the ground solver asks of a theory."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Protocol

from tollens.logic.clause import Axiom
from tollens.logic.formula import Rational, Variable
from tollens.logic.graph import Graph
from tollens.logic.records import NamedTuple
from tollens.logic.signature import Function
from tollens.solve.engines.sat.propagator import Follower

Assignment = Mapping[int, bool]
"""A value for each leaf that the engines have met."""


class TermValues(NamedTuple):
    """A model of the theories. One function gives one value wherever its arguments have the same values."""

    roots: dict[int, int]
    """For each individual, the term that stands for it. One that is not listed stands for itself."""
    numbers: dict[int, Rational]
    """The value of each unknown, as `Sum.value` takes them."""


class Watcher(Follower, Protocol):
    """Finds some of a theory's lemmas while SAT is still assigning. Whatever it misses is left to `check`."""

    lemmas: list[Axiom]
    """Those that it has found. Whoever records them empties this."""

    def new_atoms(self) -> list[int]:
        """Those that it must hear of, and has not yet asked for."""


class Theory(ABC):
    """Each lemma is a step of a certificate."""

    def __init__(self, graph: Graph, spend: Callable[[int], None]) -> None:
        """`spend` counts the steps of an inner loop against the budget."""
        self._graph = graph
        self._spend = spend

    def meet(self) -> list[Axiom]:
        """Take in what is new in the graph, and give the lemmas that every later assignment must keep."""
        return []

    @abstractmethod
    def check(self, assignment: Assignment, values: TermValues) -> list[Axiom]:
        """Lemmas that rule the assignment out. With none, it has added its model to that of the theories before it."""

    def hint(self, assumed: Sequence[int], after_lemmas: bool) -> list[int]:
        """Literals worth trying beside those assumed, as they would leave it no objection."""
        return []

    def watcher(self) -> Watcher | None:
        return None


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


class GroundNodes:
    def __init__(self, graph: Graph) -> None:
        self._nodes = graph.nodes
        self._read = 1
        self._with_variable: set[int] = set()

    def new(self) -> list[int]:
        """The applications with no variable in them that have come since the last call."""
        start, self._read = self._read, len(self._nodes)
        found, with_variable = [], self._with_variable
        for node, (op, children) in enumerate(self._nodes[start:], start):
            if type(op) is Variable or (with_variable and not with_variable.isdisjoint(children)):
                with_variable.add(node)
            elif children and type(op) is Function:
                found.append(node)
        return found
