"""Functions and predicates where there are numbers: equal arguments must give equal results.

This joins the other two theories by their models. Where two applications break the rule, it is stated for that pair
(Ackermann's lemma), and both theories then have its equations to keep.
"""

from __future__ import annotations

from collections.abc import Callable

from tollens.logic.clause import Axiom
from tollens.logic.formula import EQUALS, Rational
from tollens.logic.graph import Graph, Op
from tollens.logic.linear import Sum, Sums
from tollens.logic.signature import ARITHMETIC, EQUALITY, Function, is_count
from tollens.logic.sorts import BOOL, NUMERIC
from tollens.solve.theories.theory import Assignment, GroundNodes, TermValues, Theory


class Functions(Theory):
    def __init__(self, graph: Graph, spend: Callable[[int], None]) -> None:
        super().__init__(graph, spend)
        self._ground = GroundNodes(graph)
        self._sums = Sums(graph)
        self._applications: list[int] = []
        self._atoms: list[int] = []
        self._numbers: dict[int, Sum] = {}  # for each numeric argument and application

    def meet(self) -> list[Axiom]:
        graph = self._graph
        for node in self._ground.new():
            op, arguments = graph.nodes[node]
            assert isinstance(op, Function)
            if op in ARITHMETIC or op == EQUALITY or is_count(op):
                continue
            (self._atoms if op.result == BOOL else self._applications).append(node)
            for term in (node, *arguments):
                if term not in self._numbers and graph.sort(term) in NUMERIC:
                    self._numbers[term] = self._sums.of(term)
        return []

    def check(self, assignment: Assignment, values: TermValues) -> list[Axiom]:
        nodes, lemmas = self._graph.nodes, []
        known: dict[int, Rational] = {**values.roots}
        known.update({term: total.value(values.numbers) for term, total in self._numbers.items()})
        known.update({atom: assignment[atom] for atom in self._atoms if atom in assignment})
        self._spend(len(known) * 8)
        first: dict[tuple[Op, tuple[Rational, ...]], int] = {}
        for node in (*self._applications, *filter(assignment.__contains__, self._atoms)):
            op, arguments = nodes[node]
            other = first.setdefault((op, tuple(map(known.get, arguments, arguments))), node)
            if known.get(node, node) != known.get(other, other):
                lemmas.append(self._lemma(node, other, assignment))
        values.numbers.update({node: known[node] for node in self._applications if node in self._numbers})
        return lemmas

    def _lemma(self, this: int, that: int, assignment: Assignment) -> Axiom:
        graph = self._graph
        pairs = zip(graph.nodes[this][1], graph.nodes[that][1], strict=True)
        unequal = dict.fromkeys(-self._equation(one, other) for one, other in pairs if one != other)
        if graph.sort(this) != BOOL:
            return Axiom("equality", (*unequal, self._equation(this, that)))
        return Axiom("equality", (*unequal, *((-this, that) if assignment[this] else (this, -that))))

    def _equation(self, one: int, other: int) -> int:
        return self._graph.apply(EQUALS, BOOL, *sorted((one, other)))
