"""The parts of a rule that has been read: whom it is about, on what conditions, and what it says of them."""

from __future__ import annotations

from collections.abc import Callable

from tollens.logic.formula import AND, IMPLIES, Formula, Quantifier, Term, Variable, operands
from tollens.logic.records import NamedTuple
from tollens.readers.english.meaning.formulas import both, for_all, implies, substitute


class Parts(NamedTuple):
    variables: tuple[Variable, ...]
    conditions: tuple[Formula, ...]
    """The outermost first. "Members pay if they are late" has two."""
    consequence: Formula

    def joined(self) -> Formula:
        return for_all(self.variables, implies(both(*self.conditions), self.consequence))


def parts_of_rule(formula: Formula) -> Parts:
    variables, conditions = [], []
    while True:
        last = formula[-1]
        if type(last) is Quantifier and last.universal:
            variables.append(last.variable)
            (formula,) = operands(formula)
        elif last == IMPLIES:
            condition, formula = operands(formula)
            conditions.append(condition)
        else:
            return Parts(tuple(variables), tuple(conditions), formula)


def conjuncts(formula: Formula) -> list[Formula]:
    return [one for part in operands(formula) for one in conjuncts(part)] if formula[-1] == AND else [formula]


def rebound(formula: Formula, fresh: Callable[[], Variable], free: dict[Term, Term]) -> Formula:
    """A part of one sentence, for use in another: with variables of its own, and other terms for the `free` ones."""
    bound = {one.variable: fresh() for one in formula if type(one) is Quantifier}
    symbols = (one._replace(variable=bound[one.variable]) if type(one) is Quantifier else one for one in formula)
    return substitute(Formula(tuple(symbols)), {**free, **dict[Term, Term](bound.items())})
