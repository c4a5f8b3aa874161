"""Numeric terms as sums of multiples of unknowns. An unknown is a function's value, or the count of one formula."""

from __future__ import annotations

import operator
from collections.abc import Mapping
from heapq import heappop, heappush
from typing import Final

from tollens.logic.formula import Numeral, Rational
from tollens.logic.graph import Graph
from tollens.logic.rationals import exact, quotient
from tollens.logic.records import NamedTuple
from tollens.logic.signature import OPERATIONS, Function, counting, is_count
from tollens.logic.verdict import Reason, Refusal

HOLDS: Final = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "=": operator.eq}

TURNED: Final = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "=": "="}
"""The sign that says the same once both sides are negated."""

Bound = tuple[Rational, bool]
"""Says that a sum is below a number, or else, with True, at most that number. A smaller bound says more."""

_SIGNS: Final[dict[object, tuple[int, ...]]] = {
    OPERATIONS["+", 2]: (1, 1),
    OPERATIONS["-", 2]: (1, -1),
    OPERATIONS["-", 1]: (-1,),
}
_TIMES: Final = OPERATIONS["*", 2]
_OVER: Final = OPERATIONS["/", 2]


class Sum(NamedTuple):
    multiples: dict[int, Rational]
    """By the node of each unknown. None is zero."""
    constant: Rational

    def value(self, unknowns: Mapping[int, Rational]) -> Rational:
        """An unknown that is not listed is zero."""
        return exact(sum((times * unknowns.get(node, 0) for node, times in self.multiples.items()), self.constant))


def rounded(limit: Rational, reached: bool) -> Bound:
    """The same bound on a whole number, as "at most" another."""
    return limit // 1 if reached else -(-limit // 1) - 1, True


class Sums:
    """Its methods raise Refusal at a term that is not linear."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._constants: dict[int, Rational | None] = {}

    def of(self, term: int, minus: int = 0) -> Sum:
        """Parents come before children, so a shared part is opened once."""
        nodes = self._graph.nodes
        weights: dict[int, Rational] = {}
        waiting: list[int] = []

        def weigh(node: int, weight: Rational) -> None:
            if node not in weights:
                heappush(waiting, -node)
            weights[node] = weights.get(node, 0) + weight

        weigh(term, 1)
        if minus:
            weigh(minus, -1)
        multiples: dict[int, Rational] = {}
        constant: Rational = 0
        while waiting:
            node = -heappop(waiting)
            weight, (op, children) = weights[node], nodes[node]
            if isinstance(op, Numeral):
                constant += weight * op.value
            elif op in _SIGNS:
                for child, sign in zip(children, _SIGNS[op], strict=True):
                    weigh(child, sign * weight)
            elif op in (_TIMES, _OVER):
                child, factor = self._scaled(node)
                weigh(child, weight * factor)
            else:
                assert isinstance(op, Function)
                for unknown in [self._graph.node(counting(1), one) for one in children] if is_count(op) else [node]:
                    multiples[unknown] = multiples.get(unknown, 0) + weight
        return Sum({unknown: times for unknown, times in multiples.items() if times}, constant)

    def _scaled(self, product: int) -> tuple[int, Rational]:
        op, (left, right) = self._graph.nodes[product]
        factor = self._constant(right)
        if op == _OVER and factor:
            return left, quotient(1, factor)
        if op == _TIMES and factor is not None:
            return left, factor
        if op == _TIMES and (factor := self._constant(left)) is not None:
            return right, factor
        raise Refusal(
            Reason.OUT_OF_REGIME, "One factor of a product, and each divisor, must be a number. No divisor is 0."
        )

    def _constant(self, term: int) -> Rational | None:
        """The value of a term that is made of numerals alone."""
        nodes, known, pending = self._graph.nodes, self._constants, [term]
        while pending:
            node = pending.pop()
            op, children = nodes[node]
            if op not in _SIGNS and op not in (_TIMES, _OVER):
                known[node] = op.value if isinstance(op, Numeral) else None
            elif unseen := [child for child in children if child not in known]:
                pending += node, *unseen
            else:
                values = [value for child in children if (value := known[child]) is not None]
                if len(values) < len(children):
                    known[node] = None
                elif op in _SIGNS:
                    known[node] = sum(sign * value for sign, value in zip(_SIGNS[op], values, strict=True))
                else:
                    known[node] = values[0] * values[1] if op == _TIMES else quotient(*values) if values[1] else None
        return known[term]
