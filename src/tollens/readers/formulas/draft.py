"""One statement as parsed, before the other statements have settled its sorts and its notation."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import IntEnum

from tollens.logic.formula import Atom, Call, Count, Formula, Integers, Part, Symbol, Term, leaves, parts_of, term_of
from tollens.logic.records import NamedTuple
from tollens.logic.span import Span
from tollens.readers.formulas.lexer import QUOTED, Token


class Word(str):
    """A name that knows where and how it was written. No finished formula holds one."""

    statement: Span
    token: Token
    bound: frozenset[str] = frozenset()
    """For a sentence letter such as 'Rxa': those of its small letters that a quantifier binds here."""
    loose: frozenset[str] = frozenset()
    """Those that a quantifier binds elsewhere in the statement."""

    @property
    def place(self) -> Span:
        return self.statement.at(self.token.start, self.token.end)


def word(name: str, statement: Span, token: Token) -> Word:
    made = Word(name)
    made.statement, made.token = statement, token
    return made


def is_quoted(name: str) -> bool:
    return isinstance(name, Word) and name.token.kind == QUOTED


class Doubt(IntEnum):
    """What another tool's user would mean otherwise. All statements of a problem are read alike."""

    FREE_VARIABLE = 0
    DOT = 1
    MINUS = 2
    RUN_TOGETHER = 3
    WORD = 4


class Enumeration(NamedTuple):
    functions: tuple[Word, ...]
    values: tuple[Term, ...]


class Draft(tuple[Symbol, ...]):
    """A formula whose names are words, and whose terms have no sorts yet.

    A statement that the short cuts read is a plain formula, with the sorts that it has on its own.
    """

    rivals: Sequence[tuple[frozenset[Doubt], Formula]] = ()
    """The other readings, each with the doubts that it answers the other way."""
    enumeration: Enumeration | None = None
    hyphened: Sequence[tuple[Word, Word]] = ()
    """Names on both sides of a minus with no spaces, as in 'start-date'."""
    doubled: Sequence[Word] = ()
    """Names beside '==', which may not be sentence letters too."""
    called: Sequence[Word] = ()
    """Names in 'And(p, q)' and its like, which may not be terms too."""
    is_prover9: bool = False
    """Whether it has 'all x' or '-P'."""
    is_nltk: bool = False
    """Whether it has 'all x.P'."""
    growth: int = 0
    """How many symbols its shorthand added."""


def declares(draft: Formula) -> bool:
    return isinstance(draft[0], Integers) or (isinstance(draft, Draft) and draft.enumeration is not None)


def with_leaves(formula: Iterable[Symbol], replace: Callable[[str | Atom], Sequence[Symbol]]) -> Formula:
    """With each sentence letter and atom replaced, inside counts too."""

    def counted(part: Part) -> Part:
        return Count(tuple(with_leaves(one, replace) for one in part.formulas)) if isinstance(part, Count) else part

    symbols: list[Symbol] = []
    for symbol in formula:
        if isinstance(symbol, Atom) and any(Count in map(type, parts_of(term)) for term in symbol.terms):
            terms = (term_of(tuple(map(counted, parts_of(term)))) for term in symbol.terms)
            symbol = Atom(symbol.predicate, tuple(terms))
        symbols += replace(symbol) if isinstance(symbol, str | Atom) else (symbol,)
    return Formula(tuple(symbols))


def parts_in(formula: Formula) -> Iterator[Part]:
    """Of every term, with repeats."""
    found = (leaf for leaf in leaves(formula) if isinstance(leaf, Atom))
    return (part for atom in found for term in atom.terms for part in parts_of(term))


def without_words(formula: Iterable[Symbol]) -> Formula:
    """With plain strings for its sentence letters."""
    return Formula(tuple([str(symbol) if isinstance(symbol, str) else symbol for symbol in formula]))


def name_of(part: Part) -> str:
    """Of a constant or a named number. Empty for any other part."""
    if isinstance(part, Call):
        return "" if part.places else part.function
    return part if isinstance(part, str) else ""
