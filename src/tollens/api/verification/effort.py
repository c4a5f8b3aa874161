"""The bound on comparing a certificate with a problem."""

from typing import Final

from tollens.logic.problem import Problem
from tollens_check import InvalidCertificate

LEAST_WORK: Final = 1_000_000
WORK_PER_SYMBOL: Final = 20


class Effort:
    """A small table of shared nodes can stand for a vast formula, and similar names can be paired in many ways."""

    def __init__(self, problem: Problem) -> None:
        size = sum(len(guard) + len(formula) for cases in problem.givens for guard, formula in cases)
        size += sum(len(guard) + len(formula) for guard, formula in problem.conclusion.cases)
        self._left = LEAST_WORK + WORK_PER_SYMBOL * size

    def spend(self, units: int) -> None:
        self._left -= units
        if self._left < 0:
            raise InvalidCertificate("it takes too much work to tell whether it is about this problem")
