"""The values of terms in a model, and which of them are worth showing."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Final

from tollens.evidence.terms import atoms_in, fold_term, is_closed, is_operation
from tollens.logic.formula import (
    EQUALS,
    Atom,
    Call,
    Count,
    Formula,
    Numeral,
    Part,
    Symbol,
    Term,
    Variable,
    is_comparison,
    leaves,
    parts_of,
)
from tollens.logic.rationals import calculate
from tollens.logic.records import NamedTuple
from tollens.logic.signature import Function
from tollens.logic.sorts import INDIVIDUAL
from tollens.solve.engines.truth_table import rows_where
from tollens.solve.instantiation.model import Fact, Model, Table, Value

FEW_ROWS: Final = 12
"""Up to this many values of one function are listed, though they may all be the same."""

Arguments = tuple[Value, ...]


class Row(NamedTuple):
    function: Function
    arguments: Arguments | None
    """None stands for all that no other row has."""
    value: Value


class Valuation:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._functions = {(function.name, len(function.arguments)): function for function in model.functions}

    def value(self, term: Term) -> Value:
        """Of a term with no variable."""
        return fold_term(term, self._value)

    def fact(self, leaf: str | Atom) -> Fact:
        return (leaf, ()) if isinstance(leaf, str) else (leaf.predicate, tuple(map(self.value, leaf.terms)))

    def holds(self, leaf: str | Atom) -> bool:
        predicate, values = fact = self.fact(leaf)
        if isinstance(leaf, Atom) and is_comparison(leaf):
            from tollens.logic.linear import HOLDS

            return bool(HOLDS[predicate](*(value.value for value in values if isinstance(value, Numeral))))
        return values[0] == values[1] if values and predicate == EQUALS else fact in self._model.facts

    def rows(self, formulas: Sequence[Formula]) -> Iterator[Row]:
        """Enough of each function's table to work out the formulas by hand, in order of first mention."""
        found = atoms_in(formulas)
        mentioned: dict[Function, dict[Arguments | None, None]] = {}
        for call, arguments in (one for atom in found for term in atom.terms for one in self._calls(term)):
            mentioned.setdefault(self._functions[call[:2]], {})[arguments] = None
        outcomes = self._mere_outcomes(found)
        for function, places in mentioned.items():
            table = self._model.functions[function]
            stated = [arguments for arguments in places if arguments is not None]
            yield from (Row(function, one, table.entries.get(one, table.otherwise)) for one in stated)
            if None in places:
                yield from self._other_rows(function, table, set(stated), outcomes)

    def _other_rows(self, function: Function, table: Table, shown: set[Arguments], idle: set[int]) -> Iterator[Row]:
        size, places = self._model.size, len(function.arguments)
        if set(function.arguments) != {INDIVIDUAL} or size**places > FEW_ROWS + len(table.entries):
            entries = {one: value for one, value in table.entries.items() if one not in shown}
            yield from (Row(function, one, value) for one, value in entries.items() if value != table.otherwise)
            yield Row(function, None, table.otherwise)
            return
        rest: dict[Arguments, Value] = {}
        for arguments in (one for one in product(range(size), repeat=places) if one not in shown):
            value = table.entries.get(arguments, table.otherwise)
            if idle.isdisjoint(arguments) and size**places <= FEW_ROWS:
                yield Row(function, arguments, value)
            else:
                rest[arguments] = value
        for usual, _ in Counter(rest.values()).most_common(1):
            yield from (Row(function, one, value) for one, value in rest.items() if value != usual)
            yield Row(function, None, usual)

    def _mere_outcomes(self, found: list[Atom]) -> set[int]:
        """Those who are only ever a function's value, as the values of an enum are. Nobody asks for their age."""
        named: dict[bool, set[int]] = {True: set(), False: set()}
        for predicate, terms in found:
            for term in terms:
                names = (part for part in parts_of(term) if isinstance(part, str))
                named[predicate == EQUALS and isinstance(term, str)].update(
                    map(self._model.constants.__getitem__, names)
                )
        return named[True] - named[False]

    def _calls(self, term: Term) -> list[tuple[Call, Arguments | None]]:
        """Each call of a function in a term, with the values of its arguments if it has no variable."""
        calls: list[tuple[Call, Arguments | None]] = []

        def note(part: Part, values: list[Value | None]) -> Value | None:
            known = [value for value in values if value is not None]
            is_open = len(known) < len(values) or isinstance(part, Variable)
            if isinstance(part, Call) and not is_operation(part):
                calls.append((part, None if is_open else tuple(known)))
            if isinstance(part, Count):
                is_open = not all(map(is_closed, atoms_in(part.formulas)))
            return None if is_open else self._value(part, known)

        fold_term(term, note)
        return calls

    def _value(self, part: Part, values: list[Value]) -> Value:
        assert not isinstance(part, Variable)
        if isinstance(part, str):
            return self._model.constants[part]
        if isinstance(part, Numeral):
            return Numeral(part.value)
        if isinstance(part, Count):
            truth: dict[Symbol, int] = {leaf: self.holds(leaf) for one in part.formulas for leaf in leaves(one)}
            return Numeral(sum(rows_where([formula], truth, 1) for formula in part.formulas))
        if is_operation(part):
            return Numeral(calculate(part.function, [value.value for value in values if isinstance(value, Numeral)]))
        table = self._model.functions[self._functions[part[:2]]]
        return table.entries.get(tuple(values), table.otherwise)
