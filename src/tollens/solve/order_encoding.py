"""The order encoding: an integer with few values is a row of literals that say "at most", and bounds are clauses."""

from __future__ import annotations

from itertools import repeat
from operator import neg
from typing import Final

from tollens.logic.clause import Clause
from tollens.logic.records import NamedTuple

MOST_VALUES: Final = 24


class Range(NamedTuple):
    start: int
    at_most: list[int]
    """The literal that says so, of `start` and of each later number. The values lie after the first."""


def consequences(literal: int, a: int, x: Range, b: int, y: Range, limit: int) -> list[Clause]:
    """Of a literal that says ax + by ≤ limit: for each value that x reaches, the bound that this puts on y."""
    clauses: list[Clause] = []
    last = len(y.at_most) - 1
    for place in range(1, len(x.at_most)) if a > 0 else range(len(x.at_most) - 1, 0, -1):
        unreached = x.at_most[place - 1] if a > 0 else -x.at_most[place]
        room = limit - a * (x.start + place)
        # How many of y's values this leaves.
        left = room // b - y.start if b > 0 else last + y.start + 1 + room // -b
        if left < last:
            left = max(left, 0)
            clauses.append((-literal, unreached, y.at_most[left] if b > 0 else -y.at_most[last - left]))
            if not left:
                break
    return clauses


def differences(literal: int, a: int, x: Range, b: int, y: Range, total: int) -> list[Clause]:
    """Of a literal that says ax + by ≠ total: each pair of values that this rules out."""
    xs, ys, rest = x.at_most, y.at_most, total - a * x.start - b * y.start
    if a == -b and not rest:  # as for `distinct`, where the rows line up
        return list(zip(repeat(-literal), xs, map(neg, xs[1:]), ys, map(neg, ys[1:]), strict=False))
    return [
        (-literal, xs[place - 1], -xs[place], ys[other - 1], -ys[other])
        for place in range(1, len(xs))
        if 0 < (other := (rest - a * place) // b) < len(ys) and a * place + b * other == rest
    ]
