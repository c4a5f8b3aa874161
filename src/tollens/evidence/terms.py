"""Looking into the terms of formulas."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from typing import TypeVar

from tollens.logic.formula import (
    EQUALS,
    Atom,
    Call,
    Formula,
    Integers,
    Numeral,
    Part,
    Rational,
    Term,
    Variable,
    is_comparison,
    leaves,
    parts_of,
    term_of,
    with_parts,
)
from tollens.logic.problem import Addition, Statement
from tollens.logic.rationals import calculate
from tollens.logic.signature import OPERATIONS
from tollens.logic.sorts import INDIVIDUAL, NUMBER, Sort

T = TypeVar("T")


def atoms_in(formulas: Iterable[Formula]) -> list[Atom]:
    """Each once, those inside counts included."""
    return list(dict.fromkeys(leaf for formula in formulas for leaf in leaves(formula) if isinstance(leaf, Atom)))


def parts_in(found: Iterable[Atom]) -> Iterator[Part]:
    return (part for one in found for term in one.terms for part in parts_of(term))


def names_in(formula: Formula) -> Iterator[str]:
    """Of its sentence letters, predicates, functions and individuals, with repeats."""
    yield from (name for symbol in formula if isinstance(symbol, Integers) for name in symbol.functions)
    for leaf in leaves(formula):
        if isinstance(leaf, str):
            yield leaf
            continue
        if leaf.predicate != EQUALS and not is_comparison(leaf):
            yield leaf.predicate
        for part in parts_in([leaf]):
            if isinstance(part, str) or (isinstance(part, Call) and not is_operation(part)):
                yield part if isinstance(part, str) else part.function


def names_stated(statements: Iterable[Statement | Addition]) -> dict[str, None]:
    """On any reading, each once."""
    return dict.fromkeys(name for _, cases in statements for _, formula in cases for name in names_in(formula))


def is_simple(found: Atom) -> bool:
    """Whether its terms are all names and variables: it has no number and no function."""
    return all(isinstance(term, str | Variable) for term in found.terms)


def is_closed(found: Atom) -> bool:
    return not any(isinstance(part, Variable) for part in parts_in(atoms_in([Formula((found,))])))


def is_operation(part: Part) -> bool:
    return isinstance(part, Call) and part.sort != INDIVIDUAL and part[:2] in OPERATIONS


def substituted(formula: Formula, replacements: Mapping[Part, Part]) -> Formula:
    return with_parts(formula, lambda part: replacements.get(part, part))


def fold_term(term: Term, combine: Callable[[Part, list[T]], T]) -> T:
    """Compute a value from the leaves up: `combine` gets each part with the values of its arguments."""
    stack: list[T] = []
    for part in parts_of(term):
        first = len(stack) - (part.places if isinstance(part, Call) else 0)
        stack[first:] = [combine(part, stack[first:])]
    return stack[0]


def applied(part: Part, arguments: Iterable[Term]) -> Term:
    return term_of((*(inner for argument in arguments for inner in parts_of(argument)), part))


def function_terms(formulas: Iterable[Formula], sorts: Container[Sort]) -> list[Term]:
    """Each term of these sorts that is the value of a function or a named number, inner ones first."""
    found: dict[Term, None] = {}
    for parts in (parts_of(term) for one in atoms_in(formulas) for term in one.terms):
        starts: list[int] = []  # of the terms that wait to be arguments
        for end, part in enumerate(parts):
            first = len(starts) - (part.places if isinstance(part, Call) else 0)
            starts[first:] = starts[first : first + 1] or [end]
            if isinstance(part, Call) and part.sort in sorts and not is_operation(part):
                found[term_of(parts[starts[-1] : end + 1])] = None
    return list(found)


def as_numeral(term: Term) -> Numeral | None:
    """The numeral itself, or the value of a fraction such as 1/3."""
    match parts_of(term):
        case [Numeral() as numeral]:
            return numeral
        case [Numeral(dividend), Numeral(divisor), Call("/", 2)]:
            return Numeral(calculate("/", [dividend, divisor]))
    return None


def numeral_for(value: Rational, is_date: bool) -> Term:
    """A date that is no whole day is that day plus a fraction, and one outside the calendar is a plain number."""
    from datetime import date

    day = value // 1
    if not is_date or not 1 <= day <= date.max.toordinal():
        return Numeral(value)

    return (
        Numeral(day, True)
        if day == value
        else applied(Call("+", 2, NUMBER), [Numeral(day, True), Numeral(value - day)])
    )
