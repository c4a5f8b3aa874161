"""Putting a phrase into a predicate that is already built: an adverb, or the missing object of a relative clause."""

from __future__ import annotations

from collections.abc import Callable

from tollens.readers.english.lexicon import Mark
from tollens.readers.english.lexicon.function_words import AUXILIARY_VERBS, PARTICLES
from tollens.readers.english.lexicon.words import may_take_object
from tollens.readers.english.tree import (
    GAP,
    Complement,
    Core,
    Junction,
    Marked,
    Nominal,
    Not,
    NounPhrase,
    PredicateTree,
    Relation,
)


def change_cores(predicate: PredicateTree, change: Callable[[Core], Core | None]) -> PredicateTree | None:
    """Change each verb, adjective or noun under the negations, tenses and lists. None if one cannot be changed."""
    if isinstance(predicate, Junction):
        items = tuple(change_cores(item, change) for item in predicate.items)
        return None if None in items else predicate._replace(items=items)
    if isinstance(predicate, Not | Marked):
        body = change_cores(predicate.body, change)
        return None if body is None else predicate._replace(body=body)
    return change(predicate)


def attach(predicate: PredicateTree, *added: Complement) -> PredicateTree | None:
    """Add complements to each verb or adjective of a predicate."""

    def extended(said: Core) -> Core | None:
        return said._replace(complements=(*said.complements, *added)) if isinstance(said, Relation) else None

    return change_cores(predicate, extended)


def with_object(predicate: PredicateTree, phrase: NounPhrase = GAP) -> PredicateTree | None:
    """Put the missing object into "recommends" or "depends on". None if there is no room for it."""

    def filled(said: Core) -> Core | None:
        if not isinstance(said, Relation | Nominal):
            return None
        complements = said.complements
        verb = said.word if isinstance(said, Relation) and said.kind == "verb" and not has_object(said) else ""
        for at, one in enumerate(complements):
            if one.value is None and (one.role not in PARTICLES or not verb or at == len(complements) - 1):
                return said._replace(
                    complements=(*complements[:at], Complement(one.role, phrase), *complements[at + 1 :])
                )
        if verb and may_take_object(verb):
            return said._replace(complements=(Complement("", phrase), *complements))
        return None

    return change_cores(predicate, filled)


def has_object(relation: Relation) -> bool:
    return any(not complement.role for complement in relation.complements)


def needs_object(verb: str) -> bool:
    """Whether it is seldom used without one."""
    alone = (Mark.OBJECTLESS, Mark.SPARE_OBJECT, Mark.BARE_DEED)
    return verb in Mark.REAL_OBJECT and not any(verb in mark for mark in alone)


def lacks_object(predicate: PredicateTree) -> bool:
    """Whether "have" or "do" stands with no object. Then it is an auxiliary, unless a relative clause supplies one."""
    while isinstance(predicate, Not | Marked):
        predicate = predicate.body
    if isinstance(predicate, Junction):
        return any(map(lacks_object, predicate.items))
    if not isinstance(predicate, Relation) or predicate.kind != "verb" or predicate.word not in AUXILIARY_VERBS:
        return False
    # "Has to go" and "has a hat on" are complete.
    roles = {"", "to", *PARTICLES} if predicate.word == "have" else {""}
    return not any(one.role in roles and one.value is not None for one in predicate.complements)
