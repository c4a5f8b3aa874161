"""Kinds of noun phrase, and giving one wider scope than the place where it stands."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from types import NoneType
from typing import Final, Generic, TypeVar

from tollens.logic.formula import Term
from tollens.logic.records import NamedTuple
from tollens.readers.english.tree import (
    Counting,
    Embedded,
    Junction,
    Marked,
    Nominal,
    Not,
    NounPhrase,
    PredicateTree,
    Relation,
    Resolved,
    determiner_of,
)

UNIVERSAL: Final = ("all", "every", "each")
INDEFINITE: Final = ("a", "some", "one", "several", "many", "most")

Governor = TypeVar("Governor", covariant=True)
Word = TypeVar("Word", Relation, Nominal)
Wanted = Callable[[NounPhrase], bool]


class Raised(NamedTuple, Generic[Governor]):
    phrase: NounPhrase
    role: str
    rest: Callable[[Term], Governor]
    """The tree that it came from, with a term in its place."""


def is_universal(phrase: object) -> bool:
    return determiner_of(phrase) in UNIVERSAL


def is_indefinite(phrase: object) -> bool:
    return phrase.nominal is not None if isinstance(phrase, Counting) else determiner_of(phrase) in INDEFINITE


def is_none(phrase: object) -> bool:
    """ "No dog", or "neither Ann nor Bo"."""
    return determiner_of(phrase) == "no" or (isinstance(phrase, Junction) and phrase.op == "nor")


def outscopes_negation(phrase: NounPhrase) -> bool:
    """ "Does not like some dogs" and "does not like Ann and Bo" can each be taken two ways."""
    if isinstance(phrase, Junction):
        return phrase.op == "and" and not phrase.marker
    return determiner_of(phrase) in ("some", "several", "one", "each", "all")


def raise_complement(predicate: PredicateTree, wanted: Wanted) -> Raised[PredicateTree] | None:
    """The first complement that is of the wanted kind."""
    if isinstance(predicate, (Not, Marked)):
        inner = raise_complement(predicate.body, wanted)
        return inner and Raised(inner.phrase, inner.role, lambda term: predicate._replace(body=inner.rest(term)))
    if isinstance(predicate, Relation):
        return raise_from(predicate, wanted)
    return raise_from(predicate, wanted) if isinstance(predicate, Nominal) else None


def raise_from(word: Word, wanted: Wanted) -> Raised[Word] | None:
    for at, complement in enumerate(word.complements):
        phrase = complement.value
        if not isinstance(phrase, (str, Embedded, NoneType)) and wanted(phrase):
            return Raised(phrase, complement.role, partial(_filled, word, at))
    return None


def _filled(word: Word, at: int, term: Term) -> Word:
    complements = list(word.complements)
    complements[at] = complements[at]._replace(value=Resolved(term))
    return word._replace(complements=tuple(complements))
