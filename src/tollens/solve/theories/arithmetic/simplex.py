"""Dutertre and de Moura's simplex method, which moves variables into their bounds, in integers alone.

A basic variable is its row's sum over its denominator. Any other sits at 0 or at a bound that it once had, so with
whole bounds no fraction is ever needed.
"""

from collections.abc import Callable, Iterable, Iterator
from math import gcd
from typing import Final

from tollens.logic.records import NamedTuple

_FREE_PIVOTS: Final = 20
"""After this many more pivots than there are rows, Bland's rule takes over, which cannot cycle."""
_STEPS_AN_ENTRY: Final = 2
_STEPS_A_NEW_ENTRY: Final = 50
"""Rows fill up as a long chain of sums is pivoted. Charging for growth makes the budget bound memory too."""


class Conflict(NamedTuple):
    """A basic variable whose row keeps it from its bound."""

    basic: int
    too_low: bool


class Simplex:
    def __init__(self, spend: Callable[[int], None]) -> None:
        """`spend` is told the cost of each pivot."""
        self.lower: list[int | None] = []
        self.upper: list[int | None] = []
        self.numerators: list[int] = []
        self.denominators: list[int] = []
        self.rows: dict[int, dict[int, int]] = {}
        self._columns: list[set[int]] = []  # for each variable, the rows that it is in
        self._suspects: set[int] = set()  # basic variables that may be out of bounds
        self._spend = spend
        self._room = 0  # entries that have been paid for, and are not in use

    def add_variable(self, definition: Iterable[tuple[int, int]] = ()) -> None:
        """The next variable: a free one, or else a sum of multiples of earlier ones."""
        variable = len(self.numerators)
        row: dict[int, int] = {}
        denominator = 1
        for other, times in definition:
            scale = self.denominators[other]
            if scale != 1:
                row = {column: entry * scale for column, entry in row.items()}
            for column, entry in self.rows.get(other, {other: 1}).items():
                row[column] = row.get(column, 0) + times * entry * denominator
            denominator *= scale
        self.lower.append(None)
        self.upper.append(None)
        self._columns.append(set())
        self.denominators.append(denominator)
        self.numerators.append(sum(entry * self.numerators[column] for column, entry in row.items()))
        if row:
            self.rows[variable] = {column: entry for column, entry in row.items() if entry}
            for column in self.rows[variable]:
                self._columns[column].add(variable)

    def magnify(self, factor: int) -> None:
        """Multiply every value. All bounds must then be set again."""
        self.numerators = [numerator * factor for numerator in self.numerators]

    def bound(self, variable: int, lower: int | None, upper: int | None) -> None:
        self.lower[variable], self.upper[variable] = lower, upper
        if variable in self.rows:
            self._suspects.add(variable)
        elif lower is not None and self.numerators[variable] < lower:
            self.move(variable, lower)
        elif upper is not None and self.numerators[variable] > upper:
            self.move(variable, upper)

    def move(self, variable: int, value: int) -> None:
        """For one that is not basic."""
        numerators, rows = self.numerators, self.rows
        change = value - numerators[variable]
        numerators[variable] = value
        for basic in self._columns[variable]:
            numerators[basic] += rows[basic][variable] * change
        self._suspects |= self._columns[variable]

    def conflicts(self) -> Iterator[Conflict]:
        """Brings all within bounds, but for each conflict's basic variable, which loses its bounds to let it go on."""
        suspects, numerators, denominators = self._suspects, self.numerators, self.denominators
        free_pivots = _FREE_PIVOTS + len(self.rows)
        while suspects:
            basic = suspects.pop() if free_pivots > 0 else min(suspects)
            suspects.discard(basic)
            lower, upper = self.lower[basic], self.upper[basic]
            if lower is not None and numerators[basic] < lower * denominators[basic]:
                target, too_low = lower, True
            elif upper is not None and numerators[basic] > upper * denominators[basic]:
                target, too_low = upper, False
            else:
                continue
            movable = self._movable(self.rows[basic], too_low)
            if not movable:
                yield Conflict(basic, too_low)
                self.lower[basic] = self.upper[basic] = None
                continue
            free_pivots -= 1
            self._pivot(basic, min(movable, key=self._crowding) if free_pivots > 0 else min(movable), target)

    def _movable(self, row: dict[int, int], raise_sum: bool) -> list[int]:
        values, lower, upper = self.numerators, self.lower, self.upper
        return [
            column
            for column, entry in row.items()
            if values[column] != (upper[column] if (entry > 0) == raise_sum else lower[column])
        ]

    def _crowding(self, variable: int) -> int:
        return len(self._columns[variable])

    def _pivot(self, leaving: int, entering: int, target: int) -> None:
        """Swap the two in every row, and move the one that leaves to the target."""
        rows, columns, numerators, denominators = self.rows, self._columns, self.numerators, self.denominators
        old = rows.pop(leaving)
        pivot = old.pop(entering)
        sign = 1 if pivot > 0 else -1
        solved = {column: -sign * entry for column, entry in old.items()}
        solved[leaving] = sign * denominators[leaving]
        shift = sign * (target * denominators[leaving] - numerators[leaving])  # of the entering one, times the pivot
        pivot, numerators[leaving], denominators[leaving] = abs(pivot), target, 1
        for column in old:
            columns[column].remove(leaving)
        users, columns[entering] = columns[entering] - {leaving}, set()
        growth = -sum([len(rows[basic]) for basic in users]) - self._room
        for basic in users:
            row = rows[basic]
            times = row.pop(entering)
            numerators[basic] = numerators[basic] * pivot + times * shift
            if pivot != 1:
                row = rows[basic] = {column: entry * pivot for column, entry in row.items()}
                denominators[basic] *= pivot
            for column, entry in solved.items():
                if column not in row:
                    row[column] = times * entry
                    columns[column].add(basic)
                elif total := row[column] + times * entry:
                    row[column] = total
                else:
                    del row[column]
                    columns[column].remove(basic)
            if denominators[basic] != 1 and (common := gcd(denominators[basic], *row.values())) != 1:
                rows[basic] = {column: entry // common for column, entry in row.items()}
                numerators[basic] //= common
                denominators[basic] //= common
        rows[entering], denominators[entering] = solved, pivot
        numerators[entering] = numerators[entering] * pivot + shift
        for column in solved:
            columns[column].add(entering)
        self._suspects |= columns[leaving]
        growth += sum([len(rows[basic]) for basic in users])
        self._room = max(0, -growth)
        touched = (len(users) + 1) * (len(solved) + 4) * (1 + pivot.bit_length() // 64)
        self._spend(_STEPS_AN_ENTRY * touched + _STEPS_A_NEW_ENTRY * max(0, growth))
