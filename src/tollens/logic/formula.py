"""Formulas as flat postfix tuples, so that comparing, hashing and walking one never recurses."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Final, NewType, TypeAlias, TypeVar, Union

from tollens.logic.records import NamedTuple
from tollens.logic.sorts import INDIVIDUAL, INTEGER, NUMBER, Sort

if TYPE_CHECKING:
    from fractions import Fraction

Rational: TypeAlias = Union[int, "Fraction"]

FALSE: Final = 0
TRUE: Final = 1
NOT: Final = 2
AND: Final = 3
OR: Final = 4
XOR: Final = 5
IMPLIES: Final = 6
IFF: Final = 7

EQUALS: Final = "="
"""Of two terms, or of more: see `distinct.py`."""
ORDERS: Final = ("<", "<=", ">", ">=")
"""These predicates compare, and the functions + - * / calculate, where their terms are numbers."""


class Variable(NamedTuple):
    name: str


class Call(NamedTuple):
    """Applies a function to the terms before it. With no places it is a term by itself: a number with a name."""

    function: str
    places: int
    sort: Sort = INDIVIDUAL


class Numeral(NamedTuple):
    value: Rational
    """An int wherever it is whole."""
    is_date: bool = False
    """Whether to write it as the date that has this ordinal."""


class Count(NamedTuple):
    """How many of some formulas are true. There is at least one, and none holds a quantifier or another count."""

    formulas: tuple[Formula, ...]


Part = str | Variable | Call | Numeral | Count


class Application(NamedTuple):
    """A function of one term or more, in postfix, and so as flat as a formula is."""

    parts: tuple[Part, ...]


Term = Part | Application
"""A plain string names an individual, and variables range over individuals."""


class Atom(NamedTuple):
    """A predicate applied to one term or more. The same name with another arity is another predicate."""

    predicate: str
    terms: tuple[Term, ...]


class Quantifier(NamedTuple):
    """Binds a variable in the operand before it."""

    universal: bool
    variable: Variable


class Integers(NamedTuple):
    """The statement `int age`. It is true by the sort that each call of these functions then has."""

    functions: tuple[str, ...]


Symbol = int | str | Atom | Quantifier | Integers
"""An integer is a connective or a truth value, and a plain string is a sentence letter."""

Formula = NewType("Formula", tuple[Symbol, ...])

TOP: Final = Formula((TRUE,))
BOTTOM: Final = Formula((FALSE,))

_PROPOSITIONAL_SYMBOLS: Final = frozenset({int, str})

T = TypeVar("T")


def letter(name: str) -> Formula:
    return Formula((name,))


def atom(predicate: str, *terms: Term) -> Formula:
    return Formula((Atom(predicate, terms),))


def apply(function: str, first: Term, *others: Term, sort: Sort = INDIVIDUAL) -> Application:
    terms = (first, *others)
    parts = (part for term in terms for part in parts_of(term))
    return Application((*parts, Call(function, len(terms), sort)))


def parts_of(term: Term) -> tuple[Part, ...]:
    return term.parts if isinstance(term, Application) else (term,)


def term_of(parts: tuple[Part, ...]) -> Term:
    return Application(parts) if len(parts) > 1 else parts[0]


def sort_of(term: Term) -> Sort:
    main = parts_of(term)[-1]
    if isinstance(main, Call):
        return main.sort
    return NUMBER if isinstance(main, Numeral) else INTEGER if isinstance(main, Count) else INDIVIDUAL


def is_comparison(found: Atom) -> bool:
    """Whether it is an equation or an inequality between numbers."""
    return (found.predicate == EQUALS or found.predicate in ORDERS) and sort_of(found.terms[0]) != INDIVIDUAL


def switch(name: str) -> Atom:
    """A sentence letter for the solver's own use. It is in no user's formula, whose predicates all have terms."""
    return Atom(name, ())


def negate(formula: Formula) -> Formula:
    return Formula((*formula, NOT))


def connect(connective: int, left: Formula, right: Formula) -> Formula:
    return Formula((*left, *right, connective))


def conjoin(formulas: Iterable[Formula]) -> Formula:
    return _chain(AND, formulas) or TOP


def disjoin(formulas: Iterable[Formula]) -> Formula:
    return _chain(OR, formulas) or BOTTOM


def forall(variable: Variable, body: Formula) -> Formula:
    return Formula((*body, Quantifier(True, variable)))


def exists(variable: Variable, body: Formula) -> Formula:
    return Formula((*body, Quantifier(False, variable)))


def _chain(connective: int, formulas: Iterable[Formula]) -> Formula:
    symbols: list[Symbol] = []
    for index, formula in enumerate(formulas):
        symbols += formula
        if index:
            symbols.append(connective)
    return Formula(tuple(symbols))


def arity(symbol: Symbol) -> int:
    """How many operands a symbol takes."""
    if isinstance(symbol, int):
        return 0 if symbol < NOT else 1 if symbol == NOT else 2
    return int(isinstance(symbol, Quantifier))


def fold(formula: Formula, combine: Callable[[Symbol, list[T]], T]) -> T:
    """Compute a value from the leaves up: `combine` gets each symbol with the values of its operands."""
    stack: list[T] = []
    for symbol in formula:
        first = len(stack) - arity(symbol)
        stack[first:] = [combine(symbol, stack[first:])]
    return stack[0]


def operands(formula: Formula) -> tuple[Formula, ...]:
    """The formulas under the main symbol, which is `formula[-1]`. Takes time linear in the formula."""
    count = arity(formula[-1])
    if count < 2:
        return (Formula(formula[:-1]),) * count
    start, missing = len(formula) - 1, 1
    while missing:
        start -= 1
        missing += arity(formula[start]) - 1
    return Formula(formula[:start]), Formula(formula[start:-1])


def is_propositional(formula: Formula) -> bool:
    return _PROPOSITIONAL_SYMBOLS.issuperset(map(type, formula))


def atoms(formula: Formula) -> Iterator[Atom]:
    """Every application of a predicate, with repeats."""
    return (symbol for symbol in formula if isinstance(symbol, Atom))


def leaves(formula: Formula) -> Iterator[str | Atom]:
    """Every sentence letter and atom, with repeats, those inside counts included."""
    for symbol in formula:
        if isinstance(symbol, str | Atom):
            yield symbol
        for term in symbol.terms if isinstance(symbol, Atom) else ():
            for part in parts_of(term):
                for counted in part.formulas if isinstance(part, Count) else ():
                    yield from leaves(counted)


def with_parts(formula: Formula, replace: Callable[[Part], Part]) -> Formula:
    """With each part of each term replaced, inside counts too."""

    def replaced(part: Part) -> Part:
        if isinstance(part, Count):
            return Count(tuple(with_parts(counted, replace) for counted in part.formulas))
        return replace(part)

    def rebuilt(found: Atom) -> Atom:
        return Atom(found.predicate, tuple(term_of(tuple(map(replaced, parts_of(term)))) for term in found.terms))

    return Formula(tuple(rebuilt(symbol) if isinstance(symbol, Atom) else symbol for symbol in formula))
