"""Sorts, numerals and the values in a model, as a certificate writes them."""

from __future__ import annotations

from typing import Final

from tollens.logic.formula import Numeral
from tollens.logic.rationals import exact
from tollens.logic.sorts import INDIVIDUAL, INTEGER, NUMBER
from tollens.readers.formulas.numerals import spell
from tollens.solve.instantiation.model import Value

SORT_NAMES: Final = {INDIVIDUAL: "individual", NUMBER: "number", INTEGER: "integer"}


def write_numeral(numeral: Numeral) -> list[str]:
    """Its node."""
    text = spell(numeral)
    return ["date" if "-" in text[1:] else "number", text]


def write_value(value: Value) -> int | str:
    return spell(Numeral(value.value)) if isinstance(value, Numeral) else value


def read_value(written: int | str) -> Value:
    if isinstance(written, int):
        return written
    from fractions import Fraction

    return Numeral(exact(Fraction(written)))
