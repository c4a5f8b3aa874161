"""Giving the terms of a draft the sorts that were inferred, and keeping apart the numerals that stay individuals."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import count
from typing import Final

from tollens.logic.distinct import is_coincidence
from tollens.logic.formula import (
    EQUALS,
    Atom,
    Call,
    Count,
    Formula,
    Integers,
    Numeral,
    Part,
    Quantifier,
    Symbol,
    Term,
    Variable,
    apply,
    atom,
    conjoin,
    parts_of,
    sort_of,
    term_of,
)
from tollens.logic.problem import DISTINCT_NUMERALS, Addition, certain
from tollens.logic.sorts import INDIVIDUAL, INTEGER, NUMBER
from tollens.readers.formulas.inference import Sorts, is_operation, is_sign
from tollens.readers.formulas.numerals import spell
from tollens.readers.formulas.operands import all_differ, flat

_MOST_IN_PAIRS: Final = 30


class Sorter:
    def __init__(self, sorts: Sorts) -> None:
        self._sorts = sorts
        self.numerals: dict[str, Numeral] = {}
        """Those that are individuals, by their names."""
        self.has_equality = False
        """Between individuals."""
        self.has_coincidence = False

    def formula(self, draft: Sequence[Symbol]) -> Formula:
        return Formula(tuple([symbol if type(symbol) is int else self._symbol(symbol) for symbol in draft]))

    def _symbol(self, symbol: Symbol) -> Symbol:
        if isinstance(symbol, Atom):
            return self._atom(symbol)
        if isinstance(symbol, Integers):
            return Integers(tuple(map(str, symbol.functions)))
        assert isinstance(symbol, str | Quantifier)
        return str(symbol) if isinstance(symbol, str) else symbol

    def _atom(self, found: Atom) -> Atom:
        name, terms = found.predicate, [self._term(term) for term in found.terms]
        self.has_coincidence |= is_coincidence(found)
        if not is_sign(name):
            terms = [self._argument(term, name, len(terms), place) for place, term in enumerate(terms, 1)]
        elif name == EQUALS and INDIVIDUAL in map(sort_of, terms):
            self.has_equality = True
            terms = [self._individual(term) if isinstance(term, Numeral) else term for term in terms]
        return Atom(str(name), tuple(terms))

    def _term(self, term: Term) -> Term:
        parts: list[Part] = []
        ends: list[int] = []  # where each term that awaits its function ends
        for part in parts_of(term):
            places = part.places if isinstance(part, Call) else 0
            if isinstance(part, Call) and places and not is_operation(part):
                for place, end in enumerate(ends[-places:], 1):
                    if isinstance(last := parts[end], Numeral):
                        parts[end] = parts_of(self._argument(last, part.function, places, place))[0]
            ends[len(ends) - places :] = [len(parts)]
            parts.append(self._part(part))
        return term_of(tuple(parts))

    def _part(self, part: Part) -> Part:
        if isinstance(part, Count):
            return Count(tuple(map(self.formula, part.formulas)))
        if isinstance(part, Variable):
            return Variable(str(part.name))
        if isinstance(part, Numeral) or (isinstance(part, Call) and is_operation(part)):
            return part
        name, places = (str(part), 0) if isinstance(part, str) else (str(part.function), part.places)
        if self._sorts.is_numeric((name, places, 0)):
            return Call(name, places, INTEGER if name in self._sorts.integers else NUMBER)
        return Call(name, places) if places else name

    def _argument(self, term: Term, name: str, places: int, place: int) -> Term:
        is_individual = isinstance(term, Numeral) and not self._sorts.is_numeric((name, places, place))
        return self._individual(term) if is_individual and isinstance(term, Numeral) else term

    def _individual(self, numeral: Numeral) -> str:
        name = spell(numeral)
        self.numerals[name] = numeral
        return name


def numerals_apart(numerals: dict[str, Numeral], sorts: Sorts) -> tuple[Addition, ...]:
    """That they differ. Many are given their values instead, which says as much with no pair for each two."""
    if len(numerals) < 2:
        return ()
    if len(numerals) <= _MOST_IN_PAIRS:
        return (Addition(DISTINCT_NUMERALS, certain(Formula(flat(all_differ(list(numerals)))))),)
    names = (f"value{number or ''}" for number in count())
    value = next(name for name in names if not sorts.knows(name, 1))
    equations = (atom(EQUALS, apply(value, name, sort=NUMBER), numeral) for name, numeral in numerals.items())
    return (Addition(DISTINCT_NUMERALS, certain(conjoin(equations))),)
