"""Exact numbers of bounded size. Modules are imported late, since most certificates have no number."""

import operator
from collections.abc import Callable
from typing import Any

from tollens_check.shapes import InvalidCertificate, TooCostly, Work, name

MOST_BITS = 13_000  # in a numerator or a denominator: Python will not write out an integer of many more
COMPARISONS = {"equals": operator.eq, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
OPERATIONS: dict[str, Callable[..., Any]] = {"+": operator.add, "*": operator.mul, "/": operator.truediv}
OPERATIONS["-"] = lambda first, second=None: -first if second is None else first - second


def paid(value: Any, work: Work) -> Any:
    """Every number passes through here before it is calculated with."""
    if (bits := max(value.numerator.bit_length(), value.denominator.bit_length())) > MOST_BITS:
        raise TooCostly(f"a number has more than {MOST_BITS:,} binary digits")
    work.spend((1 if type(value) is int else 5) + (bits // 256) ** 2)
    return value


def numeral(written: object, work: Work, kind: str = "number") -> Any:
    """The Fraction that a number such as "-3", "49.99" or "1/3" stands for, or the day number of a date."""
    import re
    from datetime import date
    from fractions import Fraction

    if len(text := name(written, f"a {kind}")) > 4_000:
        raise TooCostly("a number is written with more than 4,000 characters")
    if kind == "number" and re.fullmatch(r"-?[0-9]+(\.[0-9]+|/[1-9][0-9]*)?", text):
        return paid(Fraction(text), work)
    try:
        if kind == "date" and re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
            return Fraction(date.fromisoformat(text).toordinal())
    except ValueError:
        pass
    raise InvalidCertificate(f"{text[:40]!a} is not a {kind}")
