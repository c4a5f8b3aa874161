"""Lines of a natural-deduction proof, and the shapes of the formulas on them.

A formula here is a literal: a signed node id with its leading negations folded into the sign.
"""

from __future__ import annotations

from collections.abc import Container, Iterable
from typing import Final

from tollens.logic.clause import Axiom
from tollens.logic.formula import AND, FALSE, IMPLIES, NOT, OR, TRUE, Variable
from tollens.logic.graph import Graph, Op
from tollens.logic.signature import EQUALITY
from tollens.logic.sorts import INDIVIDUAL
from tollens.solve.instantiation.polarity import is_universal
from tollens.solve.instantiation.substitution import Template
from tollens.solve.instantiation.universe import Universe, nodes_under

WORK_LIMIT: Final = 60_000
"""Past this the proof is left to the machine: one that is so hard to find would be hard to read."""

BY_THEORY: Final = "theory"
"""The rule of an axiom that stands for several certificate steps, which are found only if its line is shown."""


class Line:
    """Says that `literal` holds under the suppositions `scope`, by `rule` from the lines `cites` and the `axioms`."""

    __slots__ = ("axioms", "cites", "literal", "needs", "order", "rule", "scope")

    def __init__(self, literal: int, rule: str, cites: tuple[Line, ...], scope: tuple[int, ...], order: int) -> None:
        self.literal = literal
        self.rule = rule
        self.cites = cites
        self.scope = scope
        self.order = order
        self.axioms: tuple[Axiom, ...] = ()
        self.needs: tuple[Line, ...] = ()
        """The lines that introduce the names it uses."""

    @property
    def is_reckoned(self) -> bool:
        """Whether it follows from atomic lines by arithmetic or equality."""
        return bool(self.axioms) and self.axioms[0].rule == BY_THEORY

    def support(self) -> list[Line]:
        """This line and all that it rests on, in the order they were written."""
        found = {self}
        pending = [self]
        while pending:
            line = pending.pop()
            for earlier in line.cites + line.needs:
                if earlier not in found:
                    found.add(earlier)
                    pending.append(earlier)
        return sorted(found, key=lambda line: line.order)


class Shapes:
    """Takes literals apart, and keeps the count of work that all attempts at one proof share."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self._universe = Universe(graph)
        self._universe.take_in_new_nodes()
        self.constants = self._universe.constants
        self.has_terms = self._universe.has_functions or graph.has_numbers
        """Whether there are numbers or functions."""
        self.has_functions = self._universe.has_functions
        self.absurd = graph.node(FALSE)
        self.work = 0
        self.new_names: list[int] = []
        self._templates: dict[int, Template] = {}

    @property
    def exhausted(self) -> bool:
        return self.work > WORK_LIMIT

    def new_name(self) -> int:
        self.new_names.append(self._universe.new_constant())
        return self.new_names[-1]

    def literal(self, node: int) -> int:
        symbol, operands = self.graph.nodes[abs(node)]
        while symbol == NOT:
            node = -operands[0] if node > 0 else operands[0]
            symbol, operands = self.graph.nodes[operands[0]]
        if symbol == TRUE:
            return -self.absurd if node > 0 else self.absurd
        return node

    def symbol(self, literal: int) -> Op:
        return self.graph.nodes[abs(literal)][0]

    def sides(self, literal: int) -> tuple[int, int]:
        left, right = self.graph.nodes[abs(literal)][1]
        return self.literal(left), self.literal(right)

    def is_conditional(self, literal: int) -> bool:
        return literal > 0 and self.symbol(literal) == IMPLIES

    def options(self, literal: int, whole: Container[int] = ()) -> list[int]:
        """For a literal that says "one of these holds", those; otherwise nothing.

        A chain of one connective is taken apart, but for the parts that are in `whole` with either sign.
        """
        symbol = self.symbol(literal)
        if literal > 0 and symbol == IMPLIES:
            antecedent, consequent = self.sides(literal)
            return [-antecedent, consequent]
        if symbol != (OR if literal > 0 else AND):
            return []
        sign = 1 if literal > 0 else -1
        found, pending = [], list(reversed(self.sides(literal)))
        while pending:
            part = pending.pop()
            if part > 0 and self.symbol(part) == symbol and part not in whole and -part not in whole:
                pending += reversed(self.sides(part))
            else:
                found.append(sign * part)
        return found

    def requirements(self, literal: int, whole: Container[int] = ()) -> list[int]:
        """For a literal that says "all of these hold", those; otherwise nothing."""
        return [-option for option in self.options(-literal, whole)]

    def is_universal(self, literal: int) -> bool:
        return is_universal(self.graph, literal)

    def instance(self, literal: int, term: int) -> int:
        """The signed node that a quantified literal says of a term, with its negations as they stand."""
        if abs(literal) not in self._templates:
            self._templates[abs(literal)] = Template.of(self.graph, abs(literal))
        template = self._templates[abs(literal)]
        self.work += len(template.affected)
        node = template.instance(self.graph, term)
        return node if literal > 0 else -node

    def equated(self, literal: int) -> tuple[int, ...]:
        """The two terms of an equation or its denial; otherwise nothing."""
        op, terms = self.graph.nodes[abs(literal)]
        return terms if op == EQUALITY else ()

    def applications(self, literals: Iterable[int]) -> list[int]:
        """The individuals in some literals that are a function of names, inner ones first."""
        graph, found, unclosed = self.graph, [], set[int]()
        for node in nodes_under(graph, map(abs, literals)) if self.has_functions else ():
            op, children = graph.nodes[node]
            self.work += 1
            if isinstance(op, Variable) or not unclosed.isdisjoint(children):
                unclosed.add(node)
            elif children and graph.sort(node) == INDIVIDUAL:
                found.append(node)
        return found

    def shortest(self, proofs: Iterable[Line | None]) -> Line | None:
        return min(filter(None, proofs), key=lambda line: len(line.support()), default=None)
