"""Faults that a base has on every reading. Each is given as the indices of premises that are enough to show it."""

from collections.abc import Container, Iterator
from functools import reduce
from math import isqrt
from typing import Final

from tollens.evidence.integers import declarations, undeclared, with_sort
from tollens.logic.formula import (
    IMPLIES,
    OR,
    TOP,
    Formula,
    Quantifier,
    Variable,
    conjoin,
    exists,
    is_propositional,
    negate,
    operands,
)
from tollens.logic.graph import Graph
from tollens.logic.limits import Limits
from tollens.logic.problem import Case, Cases, Problem
from tollens.logic.sorts import NUMBER
from tollens.logic.verdict import Verdict
from tollens.solve.choices import merged
from tollens.solve.engines import Budget, ClauseSolver
from tollens.solve.engines.clauses import as_clause
from tollens.solve.search import Search
from tollens.solve.session import Session

_MOST_NESTED_RULES: Final = 8


Fault = tuple[int, Cases, set[int]]
"""The index of a premise, a statement about it, and the indices of premises from which that follows."""


class Inspection:
    """Its formulas are the merged statements, so whatever follows from them follows on every reading."""

    def __init__(self, problem: Problem, engine: str, limits: Limits) -> None:
        self._engine, self._limits = engine, limits
        self._premises = [premise.cases for premise in problem.premises]
        self._formulas = list(map(merged, problem.givens))
        self._count = len(problem.premises)
        self._propositional = all(is_propositional(formula) for cases in problem.givens for _, formula in cases)
        self._quantified = any(isinstance(symbol, Quantifier) for formula in self._formulas for symbol in formula)
        self._declared = declarations(problem.premises)
        self._loosened: set[str] = set()  # what the search does not take to be whole, as its `int` is left out
        self._search: tuple[Search, Graph, list[int]] | None = None

    def clash(self, without: Container[int], further: Formula = TOP) -> set[int] | None:
        """Premises that have no model with the assumptions and a further formula, or None if together all have one.

        An `int` statement is in no core, so all of those that are in force are given.
        """
        in_force = {index for index in self._declared if index not in without}
        loosened = undeclared(self._declared, in_force)
        # The witnesses of each further formula would slow all later questions, so a first-order search serves one.
        if self._search is None or self._quantified or loosened != self._loosened:
            graph, self._loosened = Graph(), loosened
            nodes = [graph.add(with_sort(formula, loosened, NUMBER)) for formula in self._formulas]
            self._search = Search(graph, [*nodes, graph.add(further)], self._engine, self._limits), graph, nodes
        search, graph, nodes = self._search
        kept = {node: index for index, node in enumerate(nodes) if index not in without}
        if not (self._propositional or self._quantified):
            search.admit([graph.add(further)])
        if search.solve([graph.add(further), *kept]) is not None:
            return None
        return in_force | {kept[node] for node in search.core() if kept.get(node, self._count) < self._count}

    def idle_rules(self, session: Session) -> Iterator[Fault]:
        """Each rule whose condition is false in every model of the base, which the session holds."""
        for index, cases in enumerate(self._premises):
            conditions = tuple(Case(guard, found) for guard, formula in cases if (found := _condition(formula)))
            if len(conditions) < len(cases):
                continue
            if self._propositional and session.ask(conditions).verdict is not Verdict.REFUTED:
                continue
            core = self.clash((), merged(conditions))
            if core is not None:
                yield index, tuple(Case(guard, negate(formula)) for guard, formula in conditions), core

    def redundant_premises(self) -> Iterator[Fault]:
        """Each premise that follows from the others."""
        for index in self._implied() if self._propositional else range(self._count):
            core = None if index in self._declared else self.clash((index,), negate(self._formulas[index]))
            if core is not None:
                yield index, self._premises[index], core

    def repeated_declarations(self) -> Iterator[tuple[int, list[int]]]:
        """Each `int` statement that declares nothing that others do not, with the fewest of those."""
        for index, functions in self._declared.items():
            others = [other for other in self._declared if other != index]
            if undeclared(self._declared, others).isdisjoint(functions):
                for other in others[::-1]:
                    if undeclared(self._declared, fewer := [one for one in others if one != other]).isdisjoint(
                        functions
                    ):
                        others = fewer
                yield index, others

    def _implied(self) -> Iterator[int]:
        """Assuming every premise makes each solve slow, so only a block of them is assumed and the rest are clauses."""
        size = 4 * isqrt(self._count) + 1
        graph = Graph()
        for start in range(0, self._count, size):
            end = min(start + size, self._count)
            solver = ClauseSolver(graph, self._engine, Budget(self._limits))
            for formula in self._formulas[:start] + self._formulas[end:]:
                solver.add_formula(formula)
            block = [graph.add(formula) for formula in self._formulas[start:end]]
            for offset, node in enumerate(block):
                if not solver.satisfiable([-node, *block[offset + 1 :]]):
                    yield start + offset
                solver.add((node,))


def _condition(formula: Formula) -> Formula | None:
    """What must hold for a rule to apply: A for 'A → B' and for the clause '¬A ∨ B', and '∃x A' for '∀x (A → B)'."""
    if formula[-1] == OR and is_propositional(formula):
        graph = Graph()
        clause = as_clause(graph, formula) or ()
        denied = [graph.formula(-literal) for literal in reversed(clause) if literal < 0]
        return conjoin(denied) if 0 < len(denied) < len(clause) else None
    variables: list[Variable] = []
    conditions: list[Formula] = []
    while len(conditions) < _MOST_NESTED_RULES > len(variables):
        main = formula[-1]
        if isinstance(main, Quantifier) and main.universal and main.variable not in variables:
            variables.append(main.variable)
            (formula,) = operands(formula)
        elif main == IMPLIES:
            condition, formula = operands(formula)
            conditions.append(condition)
        else:
            break
    return reduce(lambda body, variable: exists(variable, body), variables, conjoin(conditions)) if conditions else None
