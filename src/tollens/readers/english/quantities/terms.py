"""Building numeric terms and comparisons."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import reduce

from tollens.logic.formula import Call, Formula, Numeral, Rational, Term, apply, atom, leaves, parts_of
from tollens.logic.rationals import exact
from tollens.logic.sorts import NUMBER


def _term(value: Term | Rational) -> Term:
    return value if isinstance(value, str | tuple) else Numeral(exact(value))


def compare(first: Term | Rational, sign: str, second: Term | Rational) -> Formula:
    """`sign` is one of < <= = >= >."""
    return atom(sign, _term(first), _term(second))


def plus(first: Term | Rational, second: Term | Rational) -> Term:
    if not isinstance(second, str | tuple) and second <= 0:
        return minus(first, -second)
    return apply("+", _term(first), _term(second), sort=NUMBER)


def minus(first: Term | Rational, second: Term | Rational) -> Term:
    return _term(first) if second == 0 else apply("-", _term(first), _term(second), sort=NUMBER)


def times(factor: Rational, term: Term) -> Term:
    return term if factor == 1 else apply("*", _term(factor), term, sort=NUMBER)


def total(terms: Iterable[Term]) -> Term:
    return reduce(plus, terms)


def functions_in(formulas: Iterable[Formula]) -> Iterator[str]:
    """With repeats, and without the signs of arithmetic."""
    for leaf in (leaf for formula in formulas for leaf in leaves(formula) if not isinstance(leaf, str)):
        parts = (part for term in leaf.terms for part in parts_of(term))
        yield from (part.function for part in parts if type(part) is Call and part.function not in "+-*/")
