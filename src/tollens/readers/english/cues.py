"""What a text has already said a word of, which may tell what a pronoun beside that word stands for."""

from __future__ import annotations

from tollens.logic.records import NamedTuple
from tollens.readers.english.nouns import is_animal, is_for_people
from tollens.readers.english.tree import (
    ONE,
    Clause,
    Complement,
    Definite,
    Embedded,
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


class Cue(NamedTuple):
    """A place beside a word, such as the subject of "has a key"."""

    word: str
    role: str
    other: str = ""


def cues_of(predicate: PredicateTree | None, role: str) -> list[Cue]:
    """One for each verb, adjective or noun. For a subject, it has the object too: "is in the box", "has a key"."""
    while isinstance(predicate, (Not, Marked)):
        predicate = predicate.body
    if isinstance(predicate, Relation):
        for one in predicate.complements if role == "subject" else ():
            if names := names_in(one.value):
                return [Cue(predicate.word, role, name) for name in names]
        return [Cue(predicate.word, role)]
    match predicate:
        case Nominal():
            return [Cue(predicate.head, role)]
        case Junction():
            return [cue for item in predicate.items for cue in cues_of(item, role)]
        case Identity():
            return [Cue("", role, name) for name in names_in(predicate.other)]
    return []


def told_cues(predicate: PredicateTree, role: str) -> list[Cue]:
    """Also those by which "has one" finds who has a key."""
    cues = cues_of(predicate, role)
    return cues + [Cue(cue.word, role, ONE.head) for cue in cues if cue.other and cue.word]


def name_given(phrase: object) -> Name | None:
    """Rex, in "a dog named Rex". Only the name of a person or an animal picks one out: many pubs are the Crown."""
    match phrase:
        case Quantified("a", Nominal(head, relatives=(Clause(_, Marked("reduced", Relation() as said)),))):
            match said:
                case Relation("passive", "name" | "call", (Complement("", Embedded(_, Identity(Name() as name))),)):
                    return name if not name.article and (is_for_people(head) or is_animal(head)) else None
    return None


def names_in(phrase: object) -> list[str]:
    if isinstance(phrase, (Definite, Quantified)):
        return [phrase.nominal.head] if isinstance(phrase.nominal, Nominal) else []
    if isinstance(phrase, Name):
        return [phrase.words[-1].lower()]
    return [name for item in leaves(phrase) for name in names_in(item)] if isinstance(phrase, Junction) else []
