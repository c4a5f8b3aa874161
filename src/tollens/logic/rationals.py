"""Exact numbers that stay ints wherever they are whole."""

from __future__ import annotations

from tollens.logic.formula import Rational


def exact(value: Rational) -> Rational:
    return value.numerator if value.denominator == 1 else value


def quotient(dividend: Rational, divisor: Rational) -> Rational:
    if dividend % divisor == 0:
        return dividend // divisor
    from fractions import Fraction  # slow to import, and most problems have whole numbers only

    return Fraction(dividend, divisor)


def calculate(operation: str, values: list[Rational]) -> Rational:
    first, second = values if len(values) == 2 else (0, values[0])
    if operation == "/":
        return quotient(first, second)
    return exact(first + second if operation == "+" else first - second if operation == "-" else first * second)
