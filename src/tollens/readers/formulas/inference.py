"""Which terms are numbers. Terms that are equated, or that stand in the same place, form a class with one sort.

A class is numeric if arithmetic is done on it. It is also numeric if it is equated with a numeral, unless it holds an
argument place or a variable: then its numerals stay individuals, so that 'Age(ann, 30)' gives '∃x Age(ann, x)'.
A numeral that a variable is equated with, as in '∀x (x = 1 | x = 2)', is an individual, and makes no class numeric.
"""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Iterable, MutableMapping
from typing import Any, Final

from tollens.logic.formula import (
    EQUALS,
    Atom,
    Call,
    Count,
    Formula,
    Integers,
    Numeral,
    Part,
    Rational,
    Term,
    Variable,
    atoms,
    leaves,
    parts_of,
)
from tollens.logic.records import NamedTuple
from tollens.logic.sorts import NUMBER
from tollens.readers.formulas.conflicts import Clash, Use
from tollens.readers.formulas.draft import Word, is_quoted
from tollens.readers.formulas.numerals import is_spelled_numeral

Slot = tuple[str, int, int]
"""A name, how many places it has, and one of those places counted from 1, or 0 for its result."""


_NO_NUMBERS: Final = (Use.VARIABLE, Use.VALUE, Use.LABEL, Use.LETTER)
_KEEP_INDIVIDUALS: Final = (Use.ARGUMENT, Use.VARIABLE, Use.VALUE, Use.LABEL)


class _Class(NamedTuple):
    size: int
    uses: dict[Use, str]


class _Value(NamedTuple):
    """A term, as far as its sort goes: a slot, or else the use that it gives to whatever it meets."""

    slot: Slot | None
    use: Use | None
    name: str


_NUMERAL: Final = _Value(None, Use.NUMERAL, "")
_MEMBER: Final = _Value(None, None, "")
_CALCULATED: Final = _Value(None, Use.ARITHMETIC, "")
_ALONE: Final = _Class(1, {})


def is_operation(call: Call) -> bool:
    return call.places > 0 and call.sort == NUMBER


def is_sign(predicate: str) -> bool:
    """Whether a draft's predicate is a comparison. One that the user wrote is a word, or a capital from 'Fa'."""
    return not isinstance(predicate, Word) and not predicate.isalpha()


class Sorts:
    """Its methods raise Clash. With `under` it lies over that of further statements, which it leaves as it is."""

    def __init__(self, under: Sorts | None = None) -> None:
        self._under = under
        self._parents: MutableMapping[Slot, Slot] = ChainMap({}, under._parents) if under else {}
        self._classes: MutableMapping[Slot, _Class] = ChainMap({}, under._classes) if under else {}
        self.letters: MutableMapping[str, str] = ChainMap({}, under.letters) if under else {}
        self.predicates: MutableMapping[tuple[str, int], str] = ChainMap({}, under.predicates) if under else {}
        self.functions: MutableMapping[tuple[str, int], str] = ChainMap({}, under.functions) if under else {}
        """With constants and named numbers. These tables give the first use of each name."""
        self.integers: dict[str, str] = under.integers if under else {}
        self.enums: dict[str, str] = under.enums if under else {}
        self._members: set[Rational] = set(under._members if under else ())
        """The values of the numerals that a variable is equated with."""

    def declare(self, formulas: Iterable[Formula], enums: Iterable[str]) -> None:
        """Before anything is added."""
        self.enums.update((name, name) for name in enums)
        for formula in formulas:
            if isinstance(formula[0], Integers):
                self.integers.update((name, name) for name in formula[0].functions)
            for found in atoms(formula):
                if found.predicate == EQUALS and Variable in map(type, found.terms):
                    self._members.update(term.value for term in found.terms if isinstance(term, Numeral))

    def add(self, formula: Formula) -> None:
        for leaf in leaves(formula):
            if isinstance(leaf, Atom):
                self._atom(leaf)
            elif leaf not in self.letters:
                self.letters[leaf] = leaf
                self._check_undeclared(leaf, Use.LETTER)
                if (leaf, 0) in self.functions:
                    self._mark((leaf, 0, 0), Use.LETTER, leaf)

    def add_value(self, name: str) -> None:
        self._mark((name, 0, 0), Use.VALUE, name)

    def knows(self, name: str, places: int) -> bool:
        return (name, places) in self.functions or (name, places) in self.predicates

    def is_numeric(self, slot: Slot) -> bool:
        uses = self._classes.get(self._root(slot), _ALONE).uses
        return Use.ARITHMETIC in uses or (Use.NUMERAL in uses and uses.keys().isdisjoint(_KEEP_INDIVIDUALS))

    @property
    def changes_under(self) -> bool:
        """Whether the statements underneath would now get other sorts."""
        under = self._under
        assert under
        if self._members != under._members or any(name in self.enums for name, _ in _own(self.functions)):
            return True
        touched = (*_own(self._parents), *_own(self._classes))
        known = (slot for slot in touched if under.knows(*slot[:2]))
        return any(under.is_numeric(slot) != self.is_numeric(slot) for slot in known)

    def absorb(self, above: Sorts) -> None:
        self._parents.update(_own(above._parents))
        self._classes.update(_own(above._classes))
        self.letters.update(_own(above.letters))
        self.predicates.update(_own(above.predicates))
        self.functions.update(_own(above.functions))

    def _atom(self, atom: Atom) -> None:
        name, values = atom.predicate, [self._value(term) for term in atom.terms]
        if not is_sign(name):
            self._register(name, len(values), Use.PREDICATE)
            self._fill(name, values)
        elif name == EQUALS:
            for value in values[1:]:
                self._equate(values[0], value)
        else:
            for value in values:
                self._equate(value, _CALCULATED)

    def _value(self, term: Term) -> _Value:
        stack: list[_Value] = []
        for part in parts_of(term):
            first = len(stack) - (part.places if isinstance(part, Call) else 0)
            stack[first:] = [self._part(part, stack[first:])]
        return stack[0]

    def _part(self, part: Part, arguments: list[_Value]) -> _Value:
        if isinstance(part, Numeral):
            return _MEMBER if part.value in self._members else _NUMERAL
        if isinstance(part, Count):
            return _CALCULATED
        if isinstance(part, Variable):
            return _Value(None, Use.VARIABLE, part.name)
        if isinstance(part, Call) and is_operation(part):
            for argument in arguments:
                self._equate(argument, _CALCULATED)
            return _CALCULATED
        name = part if isinstance(part, str) else part.function
        self._register(name, len(arguments), Use.FUNCTION)
        self._fill(name, arguments)
        return _Value((name, len(arguments), 0), None, name)

    def _register(self, name: str, places: int, use: Use) -> None:
        own, other = (self.functions, self.predicates) if use is Use.FUNCTION else (self.predicates, self.functions)
        key, result = (name, places), (name, places, 0)
        if key in own:
            return
        if key in other:
            raise Clash((Use.PREDICATE if use is Use.FUNCTION else Use.FUNCTION, other[key]), (use, name))
        own[key] = name
        for place in range(1, places + 1):
            self._mark((name, places, place), Use.ARGUMENT, name)
        if use is Use.PREDICATE:
            self._check_undeclared(name, use)
            return
        if name in self.integers:
            self._mark(result, Use.ARITHMETIC, self.integers[name])
        if not places and name in self.letters:
            self._mark(result, Use.LETTER, self.letters[name])
        if is_spelled_numeral(name) or (name[0].isdigit() and not is_quoted(name)):
            self._mark(result, Use.LABEL, name)

    def _check_undeclared(self, name: str, use: Use) -> None:
        if name in self.integers:
            raise Clash((Use.ARITHMETIC, self.integers[name]), (use, name))
        if name in self.enums:
            raise Clash((Use.ENUM, self.enums[name]), (use, name))

    def _fill(self, name: str, arguments: list[_Value]) -> None:
        for place, argument in enumerate(arguments, 1):
            if argument is not _NUMERAL:
                self._equate(_Value((name, len(arguments), place), None, name), argument)

    def _equate(self, left: _Value, right: _Value) -> None:
        if left.slot and right.slot:
            self._join(self._root(left.slot), self._root(right.slot))
        elif left.slot and right.use:
            self._mark(left.slot, right.use, right.name or left.name)
        elif right.slot:
            self._equate(right, left)
        elif {left.use, right.use} == {Use.VARIABLE, Use.ARITHMETIC}:
            name = left.name or right.name
            raise Clash((Use.ARITHMETIC, name), (Use.VARIABLE, name))

    def _root(self, slot: Slot) -> Slot:
        parents = self._parents
        while slot in parents:
            slot = parents[slot]
        return slot

    def _mark(self, slot: Slot, use: Use, name: str) -> None:
        root = self._root(slot)
        size, uses = self._classes.get(root, _ALONE)
        if use not in uses:
            self._store(root, _Class(size, {**uses, use: name}))

    def _join(self, first: Slot, second: Slot) -> None:
        if first == second:
            return
        large, small = self._classes.get(first, _ALONE), self._classes.get(second, _ALONE)
        if large.size < small.size:
            first, second = second, first
        self._parents[second] = first
        self._store(first, _Class(large.size + small.size, small.uses | large.uses))

    def _store(self, root: Slot, found: _Class) -> None:
        uses = found.uses
        for use in _NO_NUMBERS if Use.ARITHMETIC in uses else ():
            if use in uses:
                raise Clash((Use.ARITHMETIC, uses[Use.ARITHMETIC]), (use, uses[use]))
        self._classes[root] = found


def _own(table: MutableMapping[Any, Any]) -> MutableMapping[Any, Any]:
    return table.maps[0] if isinstance(table, ChainMap) else table
