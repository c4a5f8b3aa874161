"""The order encoding, for comparisons of two integers that have few values, as in an ordering or a zebra puzzle.

Every lemma that such a comparison could call for is stated at the start, so the engines search alone. A range is
guessed from the ends of a ladder. The lemmas hold whatever it is, and the simplex sees to values outside it.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

from tollens.logic.clause import Axiom, Clause
from tollens.solve.order_encoding import MOST_VALUES, Range, consequences
from tollens.solve.theories.arithmetic.ladders import Ladder, Ladders

_MOST_LEMMAS: Final = 200_000


class SmallRanges:
    def __init__(self, ladders: Ladders) -> None:
        self._ladders = ladders
        self._ranges: dict[int, Range] = {}
        self._encoded: set[int] = set()
        self._lemmas_left = _MOST_LEMMAS

    def encode(self, changed: Iterable[Ladder]) -> None:
        """Adds to the ladders' lemmas."""
        for ladder in changed:
            if len(ladder.form) != 2 or not ladder.is_whole or self._lemmas_left <= 0:
                continue
            (x, a), (y, b) = ladder.form
            if not (self._is_small(x) and self._is_small(y)):
                continue
            first, second, clauses = self._range(x), self._range(y), list[Clause]()
            for (limit, _), literal in zip(ladder.bounds, ladder.literals, strict=True):
                if literal not in self._encoded:
                    self._encoded.add(literal)
                    clauses += consequences(literal, a, first, b, second, int(limit))
                    clauses += consequences(-literal, -a, first, -b, second, -int(limit) - 1)
            self._lemmas_left -= len(clauses)
            factors = 1, abs(a), abs(b)
            self._ladders.lemmas += [Axiom("farkas", clause, 0, factors) for clause in clauses]

    def _is_small(self, unknown: int) -> bool:
        bounds = self._ladders.of_unknown(unknown).bounds
        return unknown in self._ranges or (len(bounds) > 1 and 1 < bounds[-1][0] - bounds[0][0] <= MOST_VALUES)

    def _range(self, unknown: int) -> Range:
        if unknown not in self._ranges:
            ladder = self._ladders.of_unknown(unknown)
            stated = {int(limit): literal for (limit, _), literal in zip(ladder.bounds, ladder.literals, strict=True)}
            limits = range(min(stated), max(stated) + 1)
            at_most = [stated.get(limit) or self._ladders.compare(ladder.form, "<=", limit) for limit in limits]
            self._ranges[unknown] = Range(limits.start, at_most)
        return self._ranges[unknown]
