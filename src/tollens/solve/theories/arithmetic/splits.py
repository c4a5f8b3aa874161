"""Which integer form to split on, where a point of the region is not whole.

Splitting on unknowns alone never ends on x = 2y ∧ x = 2z + 1. So the unknowns are changed, by steps that map whole
points to whole points, until each given form adds one new unknown to those before it (Hermite's normal form). A new
unknown that bounded forms bring in is bounded too, and one that equations bring in has a single value.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from math import gcd

from tollens.logic.formula import Rational
from tollens.solve.theories.arithmetic.ladders import Form

Row = dict[int, int]


def fractional_form(
    forms: Iterable[Form], point: Mapping[int, Rational], whole: Container[int], spend: Callable[[int], None]
) -> tuple[Form, Rational]:
    """An integer form that is not whole at the point, and its value there. Some unknown in `whole` must be such."""
    rows = list(_without_rationals(map(dict, forms), whole, spend))
    meanings = {unknown: {unknown: 1} for unknown in point if unknown in whole}
    values = {unknown: point[unknown] for unknown in meanings}
    settled: dict[int, None] = {}
    for index, row in enumerate(rows):
        while len(new := [unknown for unknown in row if unknown not in settled]) > 1:
            pivot = min(new, key=lambda unknown: abs(row[unknown]))
            new.remove(pivot)
            times = {unknown: (2 * row[unknown] + row[pivot]) // (2 * row[pivot]) for unknown in new}
            for unknown, multiple in times.items():
                _add(meanings[pivot], meanings[unknown], multiple)
                values[pivot] += multiple * values[unknown]
            for later in rows[index:]:
                _add(later, times, -later.get(pivot, 0))
            spend((len(rows) - index) * len(times))
        settled.update(dict.fromkeys(new))
        if new and values[new[0]].denominator != 1:
            break
    chosen = next(unknown for unknown in (*settled, *values) if values[unknown].denominator != 1)
    form = sorted(meanings[chosen].items())
    sign = 1 if form[0][1] > 0 else -1
    return tuple([(unknown, sign * times) for unknown, times in form]), sign * values[chosen]


def _without_rationals(rows: Iterable[Row], whole: Container[int], spend: Callable[[int], None]) -> Iterator[Row]:
    """Gaussian elimination. The first row with a rational unknown is used up in taking it out of the others."""
    used: dict[int, Row] = {}
    for row in rows:
        for unknown, other in used.items():
            if times := row.get(unknown):
                row = {column: entry * other[unknown] for column, entry in row.items()}
                _add(row, other, -times)
                common = gcd(*row.values())
                row = {column: entry // common for column, entry in row.items()}
                spend(len(row) + len(other))
        if rational := next((unknown for unknown in row if unknown not in whole), 0):
            used[rational] = row
        else:
            yield row


def _add(row: Row, other: Mapping[int, int], times: int) -> None:
    for column, entry in other.items() if times else ():
        if total := row.get(column, 0) + times * entry:
            row[column] = total
        else:
            row.pop(column, None)
