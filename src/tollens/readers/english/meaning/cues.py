"""What a text has already said a word of, which may tell what a pronoun beside that word stands for."""

from collections.abc import Iterable

from tollens.logic.formula import Term
from tollens.readers.english.discourse import Cue, Referent
from tollens.readers.english.tree import (
    Definite,
    Identity,
    Junction,
    Marked,
    Name,
    Nominal,
    Not,
    PredicateTree,
    Quantified,
    Relation,
    leaves,
)

_TOO_GENERAL = ("thing", "person")


def cues_of(predicate: PredicateTree | None, role: str) -> list[Cue]:
    """One for each verb, adjective or noun. For a subject, it has the object too: "is in the box", "has a key"."""
    while isinstance(predicate, Not | Marked):
        predicate = predicate.body
    match predicate:
        case Junction(_, items):
            return [cue for item in items for cue in cues_of(item, role)]
        case Relation(_, word, complements) if role == "subject":
            objects = next((names for one in complements if (names := _names(one.value))), [""])
            return [Cue(word, role, name) for name in objects]
        case Relation(_, word) | Nominal(word):
            return [Cue(word, role)]
        case Identity(other):
            return [Cue("", role, name) for name in _names(other)]
    return []


def _names(phrase: object) -> list[str]:
    match phrase:
        case Junction():
            return [name for item in leaves(phrase) for name in _names(item)]
        case Name(words):
            return [words[-1].lower()]
        case Definite(_, Nominal(head)) | Quantified(_, Nominal(head)):
            return [head]
    return []


def labels_of(term: Term | None, referents: Iterable[Referent]) -> set[str]:
    """The individual itself, or else the nouns that a rule has for it."""
    if isinstance(term, str):
        return {f"={term}"}
    return {noun for one in referents if one.term == term for noun in one.nouns if noun not in _TOO_GENERAL}


def bears(referent: Referent, labels: set[str]) -> bool:
    return f"={referent.term}" in labels or any(noun.lower() in labels for noun in referent.nouns)
