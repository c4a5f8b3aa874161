"""The values that an assignment allows, and a Farkas lemma wherever it allows none.

Bounds are counted in a unit so small that they are all whole, and "below" is taken as "at least one unit below". That
loses no lemma, as each conflict is checked without it, and the unit shrinks if the conflict was its fault.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Mapping
from itertools import islice
from typing import Final

from tollens.logic.clause import Axiom
from tollens.logic.formula import Rational
from tollens.logic.linear import Bound
from tollens.logic.rationals import quotient
from tollens.solve.theories.arithmetic.ladders import Ladder, Ladders
from tollens.solve.theories.arithmetic.simplex import Conflict, Simplex
from tollens.solve.theories.theory import Assignment

_FIRST_UNITS: Final = 1_000
_MOST_LEMMAS: Final = 200

Point = dict[int, Rational]
"""A value for each unknown."""


class Region:
    """Each ladder is the simplex's variable of the same number."""

    def __init__(self, ladders: Ladders, spend: Callable[[int], None]) -> None:
        self._ladders = ladders
        self._simplex = Simplex(spend)
        self._listed: list[Ladder] = []
        self._places: list[int | None] = []  # None where the simplex's bounds are out of date
        self._ends: list[tuple[int | None, int | None]] = []
        self._denominator = 1
        self._units = _FIRST_UNITS  # in 1

    def update(self) -> None:
        """Take in the ladders' changes."""
        ladders = self._ladders
        if len(self._listed) < len(ladders.by_form):
            for ladder in list(ladders.by_form.values())[len(self._listed) :]:
                parts = ladder.form if len(ladder.form) > 1 else ()
                self._simplex.add_variable([(ladders.of_unknown(unknown).number, times) for unknown, times in parts])
                self._listed.append(ladder)
                self._places.append(None)
                self._ends.append((None, None))
        for ladder in ladders.changed:
            self._places[ladder.number] = None
        if self._denominator != ladders.denominator:
            self._magnify(ladders.denominator // self._denominator)
            self._denominator = ladders.denominator

    def check(self, assignment: Assignment) -> list[Axiom]:
        """With no lemma, `point` is in the region."""
        while True:
            self._set_bounds(assignment)
            found = list(map(self._lemma, islice(self._simplex.conflicts(), _MOST_LEMMAS)))
            if None in found:
                self._magnify(self._units // self._denominator)
            if any(found) or not found:
                return list(filter(None, found))

    def value(self, ladder: Ladder) -> Rational:
        simplex = self._simplex
        return quotient(simplex.numerators[ladder.number], simplex.denominators[ladder.number] * self._units)

    def point(self) -> Point:
        return {ladder.form[0][0]: self.value(ladder) for ladder in self._listed if len(ladder.form) == 1}

    def nearest_point(self, stated: Mapping[Ladder, Rational]) -> tuple[Point, list[int]]:
        """One that gives each unknown its stated value, or else one within its last bounds, and the rungs round it."""
        point: Point = {}
        literals: list[int] = []
        for ladder in self._listed:
            if len(ladder.form) > 1:
                value = sum([times * point[unknown] for unknown, times in ladder.form])
            else:
                value = point[ladder.form[0][0]] = stated[ladder] if ladder in stated else self._clamped(ladder)
            literals += ladder.around(value)
        return point, literals

    def is_fixed(self, ladder: Ladder) -> bool:
        lower = self._simplex.lower[ladder.number]
        return lower is not None and lower == self._simplex.upper[ladder.number]

    def _clamped(self, ladder: Ladder) -> Rational:
        """Whole if that is possible, as sums of fractions are slow."""
        (lower, upper), units = self._ends[ladder.number], self._units
        value = self._simplex.numerators[ladder.number] // (self._simplex.denominators[ladder.number] * units) * units
        if lower is not None and value < lower:
            value = -(-lower // units) * units
        if upper is not None and value > upper:
            value = upper // units * units
        return quotient(value if lower is None else max(value, lower), units)

    def _magnify(self, factor: int) -> None:
        self._units *= factor
        self._simplex.magnify(factor)
        self._ends = [(None, None)] * len(self._ends)
        self._places = [None] * len(self._places)

    def _set_bounds(self, assignment: Assignment) -> None:
        places, units = self._places, self._units
        for variable, ladder in enumerate(self._listed):
            place = ladder.place(assignment)
            if place != places[variable]:
                places[variable], bounds = place, ladder.bounds
                lower = lowest_beyond(bounds[place - 1], ladder.is_whole, units) if place else None
                upper = highest_within(bounds[place], units) if place < len(bounds) else None
                self._ends[variable] = lower, upper
                self._simplex.bound(variable, lower, upper)

    def _lemma(self, conflict: Conflict) -> Axiom | None:
        """None if the bounds clash only because the unit is too large."""
        simplex, (basic, too_low) = self._simplex, conflict
        clause, factors = [], []
        extreme, slack = 0, 0  # of the row's sum, and how much of that is the unit's doing
        for column, entry in simplex.rows[basic].items():
            ladder, place = self._listed[column], self._places[column]
            assert place is not None
            at_upper = (entry > 0) == too_low
            rung = place if at_upper else place - 1
            clause.append(-ladder.literals[rung] if at_upper else ladder.literals[rung])
            factors.append(abs(entry))
            extreme += entry * simplex.numerators[column]
            if not ladder.is_whole and ladder.bounds[rung][1] != at_upper:
                slack += abs(entry)
        extreme += slack if too_low else -slack
        # The lemma cites the loosest bound of the basic variable that the row rules out.
        ladder, place = self._listed[basic], self._places[basic]
        assert place is not None
        self._places[basic] = None
        limit = quotient(extreme, simplex.denominators[basic] * self._units)
        if too_low:
            rung = bisect_left(ladder.bounds, ladder.rounded(limit, not slack))
        else:
            rung = bisect_right(ladder.bounds, ladder.rounded(limit, bool(slack))) - 1
        if (rung >= place) == too_low:
            return None
        clause.append(ladder.literals[rung] if too_low else -ladder.literals[rung])
        return Axiom("farkas", tuple(clause), 0, (*factors, simplex.denominators[basic]))


def highest_within(bound: Bound, units: int) -> int:
    limit, reached = bound
    return int(limit * units) - (not reached)


def lowest_beyond(bound: Bound, is_whole: bool, units: int) -> int:
    limit, reached = bound
    return int(limit * units) + (units if is_whole else reached)
