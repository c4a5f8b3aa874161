"""What the rules for set phrases about classes share. A set phrase is preferred to its literal parse."""

from __future__ import annotations

from typing import Final

from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.words import has_trait
from tollens.readers.english.nouns import is_for_people, is_kind_of
from tollens.readers.english.tree import (
    GAP,
    PERSON,
    THING,
    Clause,
    ClauseTree,
    Closed,
    Determiner,
    Marked,
    Nominal,
    Nominals,
    NounPhrase,
    Number,
    PredicateTree,
    Quantified,
    core,
    cores,
    markers,
)

CARRIERS: Final = ("thing", "entity", "object", "item", "creature", "being")
"""Nouns that may only carry what follows them, as in "every object known as a lamp"."""


def things(predicate: PredicateTree, determiner: Determiner = "each") -> Quantified:
    """Whatever a predicate is true of. "Not being a cousin of Ann" is said of people."""
    if isinstance(predicate, Nominal):
        return Quantified(determiner, predicate)
    said = core(predicate)
    sort = PERSON if isinstance(said, Nominal) and is_for_people(said.head) and "not" in markers(predicate) else THING
    return Quantified(determiner, sort._replace(relatives=(Clause(GAP, predicate),), words=()))


def about_classes(subject: NounPhrase, predicate: PredicateTree) -> Closed:
    """Preferred twice, since a rival may have one set phrase in its predicate."""
    return set_phrase(Marked("preferred", Clause(subject, predicate)))


def set_phrase(whole: ClauseTree) -> Closed:
    return Closed(Marked("preferred", whole))


def overlap(determiner: Determiner, first: Nominals, second: Nominals) -> Closed | None:
    if not isinstance(first, Nominal) or not isinstance(second, Nominal):
        return None
    return about_classes(things(first, determiner), second)


def is_described(nominal: Nominals) -> bool:
    return isinstance(nominal, Nominal) and bool(nominal.relatives)


def preferred_noun(kind: Nominal, number: Number, weight: int = 1) -> Nominal:
    """A noun phrase has no place for a mark, so the preference stands in clauses that say nothing."""
    return kind._replace(
        number=number, relatives=(*kind.relatives, *[Clause(GAP, Marked("preferred", THING))] * weight)
    )


def is_noun(predicate: PredicateTree) -> bool:
    return all(isinstance(said, Nominal) for said in cores(predicate))


def is_classifying(kind: Nominal) -> bool:
    """Whether to call a thing this is to say what it is, and no judgement as "a genius", "a threat" or "a fake" is."""
    head = kind.head
    is_judgement = is_for_people(head) or has_trait(head, "noun", Trait.ABSTRACT) or head in Mark.PRIVATIVE
    return not is_judgement and not any(is_kind_of(head, one) for one in ("copy", "work"))
