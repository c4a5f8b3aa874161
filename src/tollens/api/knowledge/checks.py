"""Faults in one reading of a base. Each is given as the indices of premises that are enough to show it."""

from collections.abc import Container, Iterator
from functools import reduce
from math import isqrt
from typing import Final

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
from tollens.logic.limits import Limits
from tollens.logic.problem import certain
from tollens.logic.reading import Reading
from tollens.logic.table import Table
from tollens.logic.verdict import Verdict
from tollens.solve.engines import Budget, ClauseSolver
from tollens.solve.engines.clauses import as_clause
from tollens.solve.search import Search
from tollens.solve.session import Session

_MOST_NESTED_RULES: Final = 8


class Inspection:
    def __init__(self, problem: Reading, engine: str, limits: Limits) -> None:
        self._engine, self._limits = engine, limits
        self._formulas = problem.givens
        self._count = len(problem.premises)
        self._propositional = all(map(is_propositional, self._formulas))
        self._search: tuple[Search, Table, list[int]] | None = None

    def clash(self, without: Container[int], further: Formula = TOP) -> set[int] | None:
        """Premises that have no model with the assumptions and a further formula, or None if together all have one."""
        # Grounding is only for the formulas in hand, so a first-order search cannot serve the next question.
        if self._search is None or not self._propositional:
            table = Table()
            nodes = [table.add(formula) for formula in self._formulas]
            self._search = Search(table, [*nodes, table.add(further)], self._engine, self._limits), table, nodes
        search, table, nodes = self._search
        kept = {node: index for index, node in enumerate(nodes) if index not in without}
        if search.solve([table.add(further), *kept]) is not None:
            return None
        return {kept[node] for node in search.core() if kept.get(node, self._count) < self._count}

    def idle_rules(self) -> Iterator[tuple[int, Formula, set[int]]]:
        """Each rule whose condition is false in every model of the base, with the statement that it is false."""
        session = Session(self._engine, self._limits)
        session.hold(map(certain, self._formulas))
        for index in range(self._count):
            condition = _condition(self._formulas[index])
            if condition and (not self._propositional or session.ask(certain(condition)).verdict is Verdict.REFUTED):
                core = self.clash((), condition)
                if core is not None:
                    yield index, negate(condition), core

    def redundant_premises(self) -> Iterator[tuple[int, Formula, set[int]]]:
        """Each premise that follows from the others, with its formula."""
        for index in self._implied() if self._propositional else range(self._count):
            core = self.clash((index,), negate(self._formulas[index]))
            if core is not None:
                yield index, self._formulas[index], core

    def _implied(self) -> Iterator[int]:
        """Assuming every premise makes each solve slow, so only a block of them is assumed and the rest are clauses."""
        size = 4 * isqrt(self._count) + 1
        table = Table()
        for start in range(0, self._count, size):
            end = min(start + size, self._count)
            solver = ClauseSolver(table, self._engine, Budget(self._limits))
            for formula in self._formulas[:start] + self._formulas[end:]:
                solver.add_formula(formula)
            block = [table.add(formula) for formula in self._formulas[start:end]]
            for offset, node in enumerate(block):
                if not solver.satisfiable([-node, *block[offset + 1 :]]):
                    yield start + offset
                solver.add((node,))


def _condition(formula: Formula) -> Formula | None:
    """What must hold for a rule to apply: A for 'A → B' and for the clause '¬A ∨ B', and '∃x A' for '∀x (A → B)'."""
    if formula[-1] == OR:
        table = Table()
        clause = as_clause(table, formula) or ()
        denied = [table.formula(-literal) for literal in reversed(clause) if literal < 0]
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
