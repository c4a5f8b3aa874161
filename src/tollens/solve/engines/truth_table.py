"""Truth tables on big integers: bit `i` of a column is its value in row `i`. Nothing is faster on a few atoms."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import chain
from typing import Final

from tollens.logic.formula import AND, IFF, IMPLIES, NOT, OR, TRUE, XOR, Formula, Symbol
from tollens.solve.engines import word_table

_SIZES: Final = (8, 14)
"""The numbers of atoms tried in turn, which is quicker than counting them first."""
_LONGEST_FORMULA: Final = 10_000
"""Bounds the memory that waiting operands take."""


def possible_values(premises: Sequence[Formula], query: Formula) -> tuple[bool, bool] | None:
    """Whether the query can be true, and whether it can be false, given the premises. None if they are not tiny."""
    if word_table.IS_COMPILED and (values := word_table.possible_values(premises, query, _SIZES[-1])):
        return values
    for atoms in _SIZES:
        all_rows, patterns = _patterns(atoms)
        columns: Mapping[Symbol, int] = defaultdict(iter(patterns).__next__)
        try:
            models = rows_where(premises, columns, all_rows)
            examples = models & rows_where((query,), columns, all_rows)
        except StopIteration:  # more atoms than patterns
            if atoms == _SIZES[-1] or max(map(len, chain([query], premises))) > _LONGEST_FORMULA:
                break
        else:
            return examples != 0, examples != models
    return None


def rows_where(formulas: Iterable[Formula], columns: Mapping[Symbol, int], all_rows: int) -> int:
    """The rows in which all the formulas are true."""
    rows = all_rows
    stack: list[int] = []
    for formula in formulas:
        top = 0
        for symbol in formula:
            if type(symbol) is not int:
                stack.append(top)
                top = columns[symbol]
            elif symbol == NOT:
                top ^= all_rows
            elif symbol == IMPLIES:
                top |= stack.pop() ^ all_rows
            elif symbol == AND:
                top &= stack.pop()
            elif symbol == OR:
                top |= stack.pop()
            elif symbol == XOR:
                top ^= stack.pop()
            elif symbol == IFF:
                top ^= stack.pop() ^ all_rows
            else:
                stack.append(top)
                top = all_rows if symbol == TRUE else 0
        rows &= top
    return rows


@cache
def _patterns(atoms: int) -> tuple[int, list[int]]:
    all_rows = (1 << (1 << atoms)) - 1
    return all_rows, [all_rows // ((1 << (1 << index)) + 1) for index in range(atoms)]
