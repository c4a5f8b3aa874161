"""The order encoding, for comparisons of two integers that have few values, as in an ordering or a zebra puzzle.

Every lemma that such a comparison could call for is stated at the start, so the engines search alone. A range is
guessed from the ends of a ladder. The lemmas hold whatever it is, and the simplex sees to values outside it.
"""

from collections.abc import Iterable, Iterator
from typing import Final, NamedTuple

from tollens.logic.clause import Axiom
from tollens.solve.theories.arithmetic.ladders import Ladder, Ladders

_MOST_VALUES: Final = 24
_MOST_LEMMAS: Final = 200_000


class _Range(NamedTuple):
    start: int
    at_most: list[int]
    """The literal that says so, of `start` and of each later number. The values lie after the first."""


class SmallRanges:
    def __init__(self, ladders: Ladders) -> None:
        self._ladders = ladders
        self._ranges: dict[int, _Range] = {}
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
            first, second, lemmas = self._range(x), self._range(y), list[Axiom]()
            for (limit, _), literal in zip(ladder.bounds, ladder.literals, strict=True):
                if literal not in self._encoded:
                    self._encoded.add(literal)
                    lemmas += _consequences(literal, a, first, b, second, int(limit))
                    lemmas += _consequences(-literal, -a, first, -b, second, -int(limit) - 1)
            self._lemmas_left -= len(lemmas)
            self._ladders.lemmas += lemmas

    def _is_small(self, unknown: int) -> bool:
        bounds = self._ladders.of_unknown(unknown).bounds
        return unknown in self._ranges or (len(bounds) > 1 and 1 < bounds[-1][0] - bounds[0][0] <= _MOST_VALUES)

    def _range(self, unknown: int) -> _Range:
        if unknown not in self._ranges:
            ladder = self._ladders.of_unknown(unknown)
            stated = {int(limit): literal for (limit, _), literal in zip(ladder.bounds, ladder.literals, strict=True)}
            limits = range(min(stated), max(stated) + 1)
            at_most = [stated.get(limit) or self._ladders.compare(ladder.form, "<=", limit) for limit in limits]
            self._ranges[unknown] = _Range(limits.start, at_most)
        return self._ranges[unknown]


def _consequences(literal: int, a: int, x: _Range, b: int, y: _Range, limit: int) -> Iterator[Axiom]:
    """Of a literal that says ax + by ≤ limit: for each value that x reaches, the bound that this puts on y."""
    factors, last = (1, abs(a), abs(b)), len(y.at_most) - 1
    for place in range(1, len(x.at_most)) if a > 0 else range(len(x.at_most) - 1, 0, -1):
        unreached = x.at_most[place - 1] if a > 0 else -x.at_most[place]
        room = limit - a * (x.start + place)
        if b > 0:
            rung = room // b - y.start
            if rung < last:
                yield Axiom("farkas", (-literal, unreached, y.at_most[max(rung, 0)]), 0, factors)
            if rung <= 0:
                return
        else:
            rung = -(room // -b) - 1 - y.start
            if rung > 0:
                yield Axiom("farkas", (-literal, unreached, -y.at_most[min(rung, last)]), 0, factors)
            if rung >= last:
                return
