"""Theories give atoms a meaning that the engines do not know. Each is one module here, and one entry in THEORIES."""

from typing import Final

from tollens.logic.clause import Axiom
from tollens.logic.graph import Graph
from tollens.solve.theories.equality import Equality
from tollens.solve.theories.theory import Assignment, TermValues, Theory

THEORIES: Final[tuple[type[Theory], ...]] = (Equality,)


class Theories:
    """All of them as one."""

    def __init__(self, graph: Graph) -> None:
        self._theories = [theory(graph) for theory in THEORIES]

    def check(self, assignment: Assignment) -> TermValues | list[Axiom]:
        values = TermValues({}, {})
        for theory in self._theories:
            found = theory.check(assignment)
            if isinstance(found, list):
                return found
            values.roots.update(found.roots)
            values.numbers.update(found.numbers)
        return values
