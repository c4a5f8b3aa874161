"""Sorts for statements that the short cuts read. They hold no function and no variable, so sets of names will do."""

from collections.abc import Sequence
from itertools import chain
from typing import Any, Final

from tollens.logic.formula import Application, Atom, Call, Formula, Integers, Numeral, Term
from tollens.logic.regexes import regex
from tollens.logic.sorts import INTEGER, NUMBER
from tollens.readers.formulas.draft import Draft, Word
from tollens.readers.formulas.lexer import NAME

_SHORT_NAME: Final = regex(r" [a-z][0-9]* ")
_CAPITALISED: Final = regex(r" [A-Z][a-z]")
_MOST_VALUES: Final = 16
_new: Final = tuple.__new__  # skips the Python frame of a named tuple's constructor


class Evident:
    """The names of some such statements, which stand beside those of `under`."""

    def __init__(self, drafts: Sequence[Formula], under: "Evident | None") -> None:
        self._letters: set[str] = set()
        self._numbers: set[str] = set()
        self._individuals: set[str] = set()
        self._integers: set[str] = under._integers if under else set()
        self._enums: set[str] = under._enums if under else set()
        self._has_short_term: bool = bool(under and under._has_short_term)
        self._has_capital: bool = bool(under and under._has_capital)  # with both, 'Fa' may be F(a)
        self.formulas: Sequence[Formula] | None = None
        """With their sorts. None if that takes a survey."""
        if Draft in map(type, drafts):
            if under or not all(map(self._note_enum, drafts)):
                return
            from tollens.readers.formulas.inference import Sorts
            from tollens.readers.formulas.sorting import Sorter

            drafts = [Sorter(Sorts()).formula(draft) if isinstance(draft, Draft) else draft for draft in drafts]
        terms, equated, declared = self._collect(drafts)
        if declared and under:
            return
        self._integers = self._integers | declared if declared else self._integers
        self._numbers |= declared
        if self._settle(equated, under) and self._is_plain(under):
            is_sorted = not (self._integers or equated)
            self.formulas = drafts if is_sorted else self._sorted(drafts, terms, under)

    def absorb(self, above: "Evident") -> None:
        self._letters |= above._letters
        self._numbers |= above._numbers
        self._individuals |= above._individuals
        self._has_short_term, self._has_capital = above._has_short_term, above._has_capital

    def _note_enum(self, draft: Formula) -> bool:
        """Whether it came from a short cut, or is a short enum of bare names."""
        if not isinstance(draft, Draft):
            return True
        if draft.enumeration is None or len(draft.enumeration.values) > _MOST_VALUES:
            return False
        names = (*draft.enumeration.functions, *draft.enumeration.values)
        self._enums.update(draft.enumeration.functions)
        self._individuals.update(name for name in names if isinstance(name, str))
        return all(isinstance(name, Word) and name.token.kind == NAME for name in names)

    def _collect(self, drafts: Sequence[Formula]) -> tuple[set[Term], list[Any], set[str]]:
        """Notes letters and numbers. Gives the terms but numerals, the pairs in 'a = b', and the names after 'int'."""
        terms: set[Term] = set()
        equated = []
        declared: set[str] = set()
        for symbol in chain.from_iterable(drafts):
            if type(symbol) is Atom:
                for term in symbol[1]:
                    if type(term) is not Numeral:
                        terms.add(term)
                if type(symbol[1][0]) is str:
                    equated.append(symbol[1])
            elif type(symbol) is str:
                self._letters.add(symbol)
            elif type(symbol) is Integers:
                declared.update(symbol.functions)
        for term in terms:
            for part in term[0] if type(term) is Application else (term,):
                if type(part) is Call and not part[1]:
                    self._numbers.add(part[0])
        return terms, equated, declared

    def _settle(self, equated: list[Any], under: "Evident | None") -> bool:
        """Whether both sides of each 'a = b' are numbers already, or neither is."""
        for pair in [pair for pair in equated if not self._numbers.issuperset(pair)]:
            left, right = (self._is_number(name, under) for name in pair)
            if left != right:
                return False
            if not left:
                self._individuals.update(pair)
        return True

    def _is_number(self, name: str, under: "Evident | None") -> bool:
        return name in self._numbers or bool(under and name in under._numbers)

    def _is_plain(self, under: "Evident | None") -> bool:
        """Whether no name could be anything but what it was taken for."""
        letters, numbers = self._letters, self._numbers
        self._has_short_term |= bool(_SHORT_NAME.search(f" {' '.join(numbers | self._individuals)} "))
        self._has_capital |= bool(_CAPITALISED.search(f" {' '.join(letters)}"))
        if under and not (
            numbers.isdisjoint(under._letters)
            and numbers.isdisjoint(under._individuals)
            and letters.isdisjoint(under._numbers)
        ):
            return False
        is_clear = (
            numbers.isdisjoint(letters) and numbers.isdisjoint(self._individuals) and letters.isdisjoint(self._enums)
        )
        return is_clear and not (self._has_short_term and self._has_capital)

    def _sorted(self, drafts: Sequence[Formula], terms: set[Term], under: "Evident | None") -> list[Formula]:
        changes: dict[Any, Any] = {
            Call(name, 0, NUMBER): Call(name, 0, INTEGER) for name in self._numbers if name in self._integers
        }
        for term in terms:
            if type(term) is Application:
                parts = tuple([changes.get(part, part) for part in term[0]])
                if parts != term[0]:
                    changes[term] = _new(Application, (parts,))
            elif type(term) is str and self._is_number(term, under):
                changes[term] = Call(term, 0, INTEGER if term in self._integers else NUMBER)
        formulas: list[Any] = []
        for draft in drafts:
            symbols = list(draft)
            for at, symbol in enumerate(draft):
                if type(symbol) is Atom:
                    left, right = symbol[1]
                    new_left = changes.get(left, left)
                    new_right = right if type(right) is Numeral else changes.get(right, right)
                    if new_left is not left or new_right is not right:
                        symbols[at] = _new(Atom, (symbol[0], (new_left, new_right)))
            formulas.append(tuple(symbols))
        return formulas
