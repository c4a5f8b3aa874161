"""A statement split into its form and its names, so that two can be compared up to a renaming."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping
from typing import Final

from tollens.logic.formula import (
    EQUALS,
    TRUE,
    Atom,
    Call,
    Count,
    Formula,
    Integers,
    Numeral,
    Part,
    Quantifier,
    Symbol,
    Variable,
    is_comparison,
    parts_of,
    term_of,
)
from tollens.logic.problem import Case, Cases
from tollens.logic.records import NamedTuple
from tollens.logic.signature import OPERATIONS
from tollens.logic.sorts import Sort

CONSTANT: Final = -1
CHOICE: Final = -2


class Name(NamedTuple):
    kind: int
    """CONSTANT, CHOICE, or the arity of a predicate or a function."""
    text: str
    sort: Sort | None = None
    """What a function gives."""


Key = Callable[[str], str]
"""Two predicates, functions or constants may be exchanged if their keys are equal."""


class Pattern(NamedTuple):
    form: Hashable
    """Equal for two statements that differ only in bound variables, choices, and names with one key."""
    names: tuple[Name, ...]
    """In order, with repeats."""


def family(name: Name, key: Key) -> Name:
    """Equal for names that may be exchanged."""
    return name._replace(text="" if name.kind == CHOICE else key(name.text))


def pattern(cases: Cases, key: Key) -> Pattern:
    form: list[Hashable] = []
    names: list[Name] = []
    for guard, formula in cases:
        form.append(tuple(answer for _, answer in guard))
        names += [Name(CHOICE, str(choice)) for choice, _ in guard]
        variables: dict[Variable, int] = {}
        for piece in _pieces(formula):
            if isinstance(piece, Name):
                names.append(piece)
                piece = family(piece, key)
            elif isinstance(piece, Variable):
                piece = "variable", variables.setdefault(piece, len(variables))
            form.append(piece)
    return Pattern(tuple(form), tuple(names))


def _pieces(formula: Formula) -> Iterator[Hashable]:
    """Names, variables, and marks for all else, from which the formula could be built again."""
    for symbol in formula:
        if isinstance(symbol, Atom):
            yield "atom", len(symbol.terms)
            yield _predicate(symbol) or symbol.predicate
            for part in (part for term in symbol.terms for part in parts_of(term)):
                yield from _pieces_of_part(part)
            yield "end of atom"
        elif isinstance(symbol, Quantifier):
            yield "forall" if symbol.universal else "exists"
            yield symbol.variable
        else:
            # A certificate states `int age` as ⊤, and shows its force in the sort of `age`.
            yield Name(0, symbol) if isinstance(symbol, str) else TRUE if isinstance(symbol, Integers) else symbol


def _pieces_of_part(part: Part) -> Iterator[Hashable]:
    if isinstance(part, Count):
        yield "count", len(part.formulas)
        for counted in part.formulas:
            yield from _pieces(counted)
            yield "counted"
    elif isinstance(part, Numeral):
        yield "numeral", part.value
    else:
        yield _function(part) or part


def _predicate(found: Atom) -> Name | None:
    """None if it is built in."""
    return None if found.predicate == EQUALS or is_comparison(found) else Name(len(found.terms), found.predicate)


def _function(part: Part) -> Name | None:
    """The name of a constant, or of a function that is not built in."""
    if isinstance(part, Call) and (part.function, part.places) not in OPERATIONS:
        return Name(part.places, part.function, part.sort)
    return Name(CONSTANT, part) if isinstance(part, str) else None


def renamed(cases: Cases, renaming: Mapping[Name, Name]) -> Cases:
    def part(old: Part) -> Part:
        if isinstance(old, Count):
            return Count(tuple(map(formula, old.formulas)))
        if name := _function(old):
            return old._replace(function=renaming[name].text) if isinstance(old, Call) else renaming[name].text
        return old

    def symbol(old: Symbol) -> Symbol:
        if isinstance(old, Atom):
            predicate = renaming[name].text if (name := _predicate(old)) else old.predicate
            return Atom(predicate, tuple(term_of(tuple(map(part, parts_of(term)))) for term in old.terms))
        return renaming[Name(0, old)].text if isinstance(old, str) else old

    def formula(old: Formula) -> Formula:
        return Formula(tuple(map(symbol, old)))

    return tuple(
        Case(tuple((int(renaming[Name(CHOICE, str(choice))].text), answer) for choice, answer in guard), formula(said))
        for guard, said in cases
    )
