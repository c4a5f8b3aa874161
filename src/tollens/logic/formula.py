"""Formulas as flat postfix tuples, so that comparing, hashing and walking one never recurses."""

from collections.abc import Callable, Iterable, Iterator
from typing import Final, NamedTuple, NewType, TypeVar

FALSE: Final = 0
TRUE: Final = 1
NOT: Final = 2
AND: Final = 3
OR: Final = 4
XOR: Final = 5
IMPLIES: Final = 6
IFF: Final = 7

EQUALS: Final = "="


class Variable(NamedTuple):
    name: str


class Call(NamedTuple):
    """Applies a function to the terms before it."""

    function: str
    places: int


class Application(NamedTuple):
    """A function of one term or more, in postfix, and so as flat as a formula is."""

    parts: tuple[str | Variable | Call, ...]


Term = str | Variable | Application
"""A plain string is a constant."""


class Atom(NamedTuple):
    """A predicate applied to one term or more. The same name with another arity is another predicate."""

    predicate: str
    terms: tuple[Term, ...]


class Quantifier(NamedTuple):
    """Binds a variable in the operand before it."""

    universal: bool
    variable: Variable


Symbol = int | str | Atom | Quantifier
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


def apply(function: str, first: Term, *others: Term) -> Application:
    terms = (first, *others)
    parts = (part for term in terms for part in parts_of(term))
    return Application((*parts, Call(function, len(terms))))


def parts_of(term: Term) -> tuple[str | Variable | Call, ...]:
    return term.parts if isinstance(term, Application) else (term,)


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
