"""The bound on comparing a certificate with a problem."""

from __future__ import annotations

from typing import Final

from tollens.logic.formula import Atom, Formula, leaves, parts_of
from tollens.logic.problem import Problem
from tollens_check import InvalidCertificate

LEAST_WORK: Final = 1_000_000
WORK_PER_SYMBOL: Final = 20


class Effort:
    """A small table of shared nodes can stand for a vast formula, and similar names can be paired in many ways."""

    def __init__(self, problem: Problem) -> None:
        statements = *problem.givens, problem.conclusion.cases
        size = sum(len(guard) + _size(formula) for cases in statements for guard, formula in cases)
        self._left = LEAST_WORK + WORK_PER_SYMBOL * size

    def spend(self, units: int) -> None:
        self._left -= units
        if self._left < 0:
            raise InvalidCertificate("it takes too much work to tell whether it is about this problem")


def _size(formula: Formula) -> int:
    return len(formula) + sum(
        sum(len(parts_of(term)) for term in leaf.terms) if isinstance(leaf, Atom) else 1 for leaf in leaves(formula)
    )
