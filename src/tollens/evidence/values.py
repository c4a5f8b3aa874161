"""Sorts, numerals and the values in a model, as a certificate writes them."""

from typing import Final

from tollens.logic.formula import Numeral, Rational
from tollens.logic.sorts import INDIVIDUAL, INTEGER, NUMBER
from tollens.logic.verdict import Reason, Refusal
from tollens.solve.instantiation.model import Value
from tollens_check.numerals import MOST_BITS

SORT_NAMES: Final = {INDIVIDUAL: "individual", NUMBER: "number", INTEGER: "integer"}

_MOST_DECIMALS: Final = 20


def write_numeral(numeral: Numeral) -> list[str]:
    """Its node."""
    if numeral.is_date:
        from datetime import date

        if 1 <= numeral.value <= date.max.toordinal() and numeral.value.denominator == 1:
            return ["date", date.fromordinal(int(numeral.value)).isoformat()]
    return ["number", _write_number(numeral.value)]


def write_value(value: Value) -> int | str:
    return _write_number(value.value) if isinstance(value, Numeral) else value


def read_value(written: int | str) -> Value:
    if isinstance(written, int):
        return written
    from fractions import Fraction

    from tollens.logic.linear import exact

    return Numeral(exact(Fraction(written)))


def _write_number(value: Rational) -> str:
    """With a decimal point where that is exact and short, as 49.99 is."""
    if value.numerator.bit_length() + value.denominator.bit_length() > MOST_BITS:
        raise Refusal(Reason.OVER_BUDGET, "A number is too long for a certificate.")
    if value.denominator == 1 or 10**_MOST_DECIMALS % value.denominator:
        return str(value)
    whole, decimals = divmod(abs(value.numerator) * 10**_MOST_DECIMALS // value.denominator, 10**_MOST_DECIMALS)
    return f"{'-' if value < 0 else ''}{whole}.{decimals:0{_MOST_DECIMALS}}".rstrip("0")
