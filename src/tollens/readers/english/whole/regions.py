"""The regions of the Venn diagram of some classes, found by a truth table over their smallest parts."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Final

from tollens.logic.formula import AND, FALSE, IFF, IMPLIES, NOT, OR, TRUE, XOR, Formula, negate, operands
from tollens.logic.records import NamedTuple
from tollens.readers.english.meaning.formulas import both, renamed

MOST_REGIONS: Final = 40
_MOST_CELLS: Final = 12
_CONNECTIVES: Final = (NOT, AND, OR, XOR, IMPLIES, IFF, TRUE, FALSE)

Rows = int
"""A set of rows of the truth table, one bit each."""


class Region(NamedTuple):
    members: Formula
    within: frozenset[Formula]
    """The classes that it is a part of."""


def cells_of(formula: Formula) -> Iterator[Formula]:
    """Its parts that have no connective at their top."""
    pending = [formula]
    while pending:
        part = pending.pop()
        if type(part[-1]) is int and part[-1] in _CONNECTIVES:
            pending += operands(part)[::-1]
        else:
            yield renamed(part)


def regions_of(classes: Sequence[Formula], finer: Sequence[Formula] = ()) -> list[Region] | None:
    """Those inside some class, divided further by `finer`. None if there are too many."""
    dividers = list(dict.fromkeys([*classes, *finer]))
    cells = list(dict.fromkeys(cell for one in dividers for cell in cells_of(one)))
    if len(cells) > _MOST_CELLS:
        return None
    table = _Table(cells)
    rows = {one: table.rows(one) for one in dividers}
    counted = 0
    for one in classes:
        counted |= rows[one]
    parts = [counted] if counted else []
    for one in dividers:
        parts = [piece for part in parts for piece in (part & rows[one], part & ~rows[one]) if piece]
        if len(parts) > MOST_REGIONS:
            return None
    return [Region(table.formula(part, rows), frozenset(one for one in classes if part & rows[one])) for part in parts]


class _Table:
    def __init__(self, cells: Sequence[Formula]) -> None:
        self._all: Rows = (1 << 2 ** len(cells)) - 1
        self._cells: dict[Formula, Rows] = {cell: self._all // (2**2**at + 1) for at, cell in enumerate(cells)}

    def rows(self, formula: Formula) -> Rows:
        main = formula[-1]
        if type(main) is not int:
            return self._cells[renamed(formula)]
        rows: list[Rows] = [*map(self.rows, operands(formula)), 0, 0]
        first, second = rows[:2]
        found = {TRUE: -1, FALSE: 0, NOT: ~first, AND: first & second, OR: first | second, XOR: first ^ second}
        return self._all & (found | {IMPLIES: ~first | second, IFF: ~(first ^ second)})[main]

    def formula(self, region: Rows, classes: dict[Formula, Rows]) -> Formula:
        """What holds throughout it: of the cells, and then of as many classes as it takes to mark it off."""
        parts, covered = [], self._all
        for formula, rows in (*self._cells.items(), *classes.items()):
            for side, its_rows in ((formula, rows), (negate(formula), self._all & ~rows)):
                if not region & ~its_rows and covered & ~its_rows:
                    parts.append(side)
                    covered &= its_rows
        return both(*sorted(parts, key=lambda part: part[-1] == NOT))
