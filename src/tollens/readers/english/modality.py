"""Modals in a tree, whether written as "must" or as "has to"."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final, cast

from tollens.readers.english.phrasing import modal_of
from tollens.readers.english.tree import (
    Amount,
    Complement,
    Embedded,
    Junction,
    Marked,
    Nominal,
    Not,
    PredicateTree,
    Pronoun,
    Quantified,
    Relation,
    head_word,
    subtrees,
)

_PERIPHRASES: Final = {
    ("verb", "have"): "must",
    ("verb", "need"): "must",
    ("passive", "require"): "must",
    ("passive", "oblige"): "must",
    ("passive", "allow"): "may",
    ("passive", "permit"): "may",
    ("passive", "obligate"): "must",
    ("passive", "authorize"): "may",
    ("passive", "authorise"): "may",
    ("passive", "entitle"): "may",
    ("adjective", "entitled"): "may",
    ("passive", "forbid"): "may not",
    ("adjective", "forbidden"): "may not",
    ("adjective", "eligible"): "may",
    ("adjective", "ineligible"): "may not",
    ("adjective", "able"): "can",
    ("adjective", "unable"): "can",
}
_BANNING: Final = ("prohibit", "forbid", "ban", "bar")
_WORDS: Final = frozenset({*(word for _, word in _PERIPHRASES), *_BANNING})
AIMED_AT: Final = "to"
WITH_PRONOUN: Final = "with a pronoun"
"""Counts as a wording of its own, since an infinitive with a pronoun, a list or an amount in it has to be analysed."""


def is_periphrasis(relation: Relation) -> bool:
    return (relation.kind, relation.word) in _PERIPHRASES


def is_bare(predicate: object) -> bool:
    """Whether it is one noun, verb or adjective that words no modal, with its complements and nothing above it."""
    return type(predicate) is Nominal or (type(predicate) is Relation and predicate.word not in _WORDS)


def as_modal(predicate: PredicateTree) -> PredicateTree | None:
    """ "Has to go" as "must go"."""
    if is_bare(predicate):
        return None
    match predicate:
        case Relation(kind, word, (Complement("to", Embedded(_, body)),)) if (kind, word) in _PERIPHRASES:
            modal: PredicateTree = Marked(_PERIPHRASES[kind, word], body)  # type: ignore[arg-type]
            return Not(modal) if word == "unable" else modal
        case Relation("passive", word, (Complement("from", Embedded(_, Relation() | Junction() as body)),)):
            return Marked("may not", cast(PredicateTree, body)) if word in _BANNING else None
    return None


def modals_in(predicate: PredicateTree) -> Iterator[tuple[str, str]]:
    """Each verb, adjective or noun that stands under a modal, with the wording of that modal."""
    match predicate:
        case Marked(marker, body) if is_modal(marker):
            yield from ((word, marker.removesuffix(" not")) for word in _heads(body))
        case Marked("aimed at", body):
            yield head_word(body), AIMED_AT
        case Not(body) | Marked(_, body):
            yield from modals_in(body)
        case Junction(_, items):
            yield from (pair for item in items for pair in modals_in(item))
        case Relation(_, wording) if modal := as_modal(predicate):
            yield head_word(modal), f"{wording} to"
            if any(type(node) in (Pronoun, Junction, Amount) for node in subtrees(modal)):
                yield head_word(modal), WITH_PRONOUN


def lacked_in(phrase: Complement) -> PredicateTree | None:
    """ "Has a key" for "without a key", and "pays" for "without paying"."""
    match phrase:
        case Complement("without", Embedded(_, Relation() as deed)):
            return deed
        case Complement("without", Quantified("" | "a" | "any") as it):
            return Relation("verb", "have", (Complement("", it),))
    return None


def is_modal(marker: str) -> bool:
    return modal_of([marker]) not in (
        "",
        "surely",
        "preferred",
        "reduced",
        "only",
        "sometimes",
        "now and then",
        "aimed at",
    )


def _heads(predicate: PredicateTree) -> list[str]:
    while isinstance(predicate, Not | Marked):
        predicate = predicate.body
    return (
        [word for item in predicate.items for word in _heads(item)]
        if isinstance(predicate, Junction)
        else [head_word(predicate)]
    )
