"""The objects of a predicate, for words such as "except" that bear on one from elsewhere in the clause."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from tollens.logic.records import NamedTuple
from tollens.readers.english.tree import Embedded, Marked, Nominal, Not, NounPhrase, PredicateTree, Relation


class Place(NamedTuple):
    phrase: NounPhrase
    filled: Callable[[NounPhrase], PredicateTree]
    """The predicate with another phrase in this place."""


def objects_in(predicate: PredicateTree) -> list[Place]:
    """Those of its verb, adjective or noun. A list of predicates has none of its own."""
    if isinstance(predicate, Not | Marked):
        return [Place(one.phrase, partial(_under, predicate, one)) for one in objects_in(predicate.body)]
    if not isinstance(predicate, Relation | Nominal):
        return []
    return [
        Place(one.value, partial(_with, predicate, at))
        for at, one in enumerate(predicate.complements)
        if not isinstance(one.value, str | Embedded | None)
    ]


def _under(outer: Not[PredicateTree] | Marked[PredicateTree], place: Place, phrase: NounPhrase) -> PredicateTree:
    return outer._replace(body=place.filled(phrase))


def _with(word: Relation | Nominal, at: int, phrase: NounPhrase) -> PredicateTree:
    complements = list(word.complements)
    complements[at] = complements[at]._replace(value=phrase)
    if isinstance(word, Nominal):
        word = word._replace(words=())  # they no longer spell it
    return word._replace(complements=tuple(complements))
