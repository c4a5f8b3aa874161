"""Terms and atoms over a domain of fixed size, as clauses, so that SAT alone decides equality.

Every term equals just one of the individuals. An atom or an application takes its value from a *cell*: the one with
individuals for arguments.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations, product
from typing import Final

from tollens.logic.clause import Clause
from tollens.logic.formula import EQUALS, Quantifier
from tollens.logic.graph import Graph
from tollens.logic.signature import EQUALITY, Function, is_coinciding
from tollens.logic.sorts import BOOL, INDIVIDUAL
from tollens.solve.engines.sat.solver import Solver
from tollens.solve.ground import Solution
from tollens.solve.instantiation.tables import Tables
from tollens.solve.instantiation.work import Work

LOOKUPS_A_CLAUSE: Final = 4


class Cells:
    def __init__(self, graph: Graph, solver: Solver, individuals: list[int], work: Work) -> None:
        self._graph, self._add, self._work = graph, solver.add, work
        self._individuals = individuals
        self._options: dict[int, list[tuple[Clause, int]]] = {one: [((), one)] for one in individuals}
        """For each term and each individual: the literal, if any, that is true unless it stands for that one."""
        self._equations: dict[int, list[int]] = {}  # between each other term and each individual
        self._met = set(individuals)
        self._atoms: list[int] = []  # the cells of predicates, and sentence letters
        self._terms: list[int] = []  # the cells of functions, and constants
        graph.apply(EQUALS, BOOL, individuals[0], individuals[0])

    def meet(self, literals: Sequence[int]) -> None:
        nodes, met = self._graph.nodes, self._met
        new, pending = set(), list(map(abs, literals))
        while pending:
            node = pending.pop()
            if node not in met and node not in new and not isinstance(nodes[node][0], Quantifier):
                new.add(node)
                pending += nodes[node][1]
        for node in sorted(new):
            self._define(node)

    def break_symmetry(self) -> None:
        """Individuals are interchangeable, so each constant so far may be the first that no earlier one stands for."""
        constants = [self._equations[term] for term in self._terms if not self._graph.nodes[term][1]]
        for place, equations in enumerate(constants):
            self._work.look_up(place * len(equations))
            for value in range(1, len(equations)):
                self._add((-equations[value], *(earlier[value - 1] for earlier in constants[:place])))

    def tables(self, solution: Solution) -> Tables:
        self._work.look_up(len(solution) // 8 + len(self._atoms) + len(self._terms) * len(self._individuals))
        true = [(atom, True) for atom in self._atoms if solution.get(atom)]
        tables = Tables(self._graph, self._individuals, self._values(solution, self._terms), true)
        tables.make_total()
        return tables

    def roots(self, solution: Solution) -> dict[int, int]:
        return self._values(solution, list(self._equations))

    def _values(self, solution: Solution, terms: list[int]) -> dict[int, int]:
        individuals, equations = self._individuals, self._equations
        values = {one: one for one in individuals}
        values.update({term: individuals[list(map(solution.get, equations[term])).index(True)] for term in terms})
        return values

    def _define(self, node: int) -> None:
        if node in self._met:
            return None
        self._met.add(node)
        op, arguments = self._graph.nodes[node]
        if isinstance(op, int):
            return None
        if op == EQUALITY:
            return self._define_equation(node, *arguments)
        if is_coinciding(op):
            return self._define_coincidence(node, arguments)
        is_term = isinstance(op, Function) and op.result == INDIVIDUAL
        if is_term:
            self._define_term(node)
        options = [self._options[argument] for argument in arguments]
        if not any(option[0][0] for option in options):
            return (self._terms if is_term else self._atoms).append(node)
        for chosen in product(*options):
            unless = [literal for literals, _ in chosen for literal in literals]
            cell = self._graph.node(op, *[one for _, one in chosen])
            self._define(cell)
            pairs = zip(self._equations[cell], self._equations[node], strict=True) if is_term else ()
            implications = list(pairs) or [(cell, node), (node, cell)]
            self._work.look_up(LOOKUPS_A_CLAUSE * (1 + len(implications)))
            for this, that in implications:
                self._add((*unless, -this, that))
        return None

    def _define_term(self, term: int) -> None:
        equations = self._equations[term] = [self._graph.node(EQUALITY, term, one) for one in self._individuals]
        self._options[term] = [((-equation,), one) for equation, one in zip(equations, self._individuals, strict=True)]
        self._met.update(equations)
        self._work.look_up(LOOKUPS_A_CLAUSE * len(equations) * (len(equations) + 3) // 2)
        self._add(tuple(equations))
        for place, equation in enumerate(equations):
            for other in equations[:place]:
                self._add((-equation, -other))

    def _define_coincidence(self, coincidence: int, names: Sequence[int]) -> None:
        self._work.look_up(LOOKUPS_A_CLAUSE * len(names) ** 2 // 2)
        equations = [self._graph.node(EQUALITY, *pair) for pair in combinations(names, 2)]
        for equation in equations:
            self._define(equation)
            self._add((coincidence, -equation))
        self._add((-coincidence, *equations))

    def _define_equation(self, equation: int, left: int, right: int) -> None:
        self._work.look_up(LOOKUPS_A_CLAUSE * len(self._options[left]) * len(self._options[right]))
        for (unless, one), (nor, other) in product(self._options[left], self._options[right]):
            self._add((*unless, *nor, equation if one == other else -equation))
