"""An object that is denied in the place of another: "likes tea but not coffee", "lives in Leeds, not York"."""

from __future__ import annotations

from typing import Final

from tollens.readers.english.constituents import Phrase
from tollens.readers.english.cues import names_in
from tollens.readers.english.grammar import rule_forms  # noqa: F401
from tollens.readers.english.grammar.places import Place, objects_in
from tollens.readers.english.grammar.table import add, rule
from tollens.readers.english.lexicon import Trait
from tollens.readers.english.lexicon.function_words import AUXILIARY_VERBS
from tollens.readers.english.lexicon.words import commonest_use, has_trait
from tollens.readers.english.nouns import gender_of, is_for_people, may_be_person
from tollens.readers.english.tree import (
    Clause,
    ClauseTree,
    Closed,
    Complement,
    Definite,
    Junction,
    Marked,
    Name,
    Nominal,
    Not,
    NounPhrase,
    PredicateTree,
    Pronoun,
    Quantified,
    Relation,
    core,
    leaves,
    markers,
)

_DENIED_PLAINLY: Final = {"past", "perfect", "progressive", "can", "could", "will"}
"""With "must", the second half could be a ban or the lack of a duty."""

add("denied_object", "<prepositional>")


@rule("denied_object", "<=object>")
def _denied_object(phrase: Phrase[NounPhrase]) -> Complement | None:
    """In "the scan came today, not abnormal", the last word is no object."""
    is_adjective = len(phrase.words) == 1 and commonest_use(phrase.words[0]) == "adjective"
    return None if is_adjective else Complement("", phrase.tree)


@rule("unit", "<simple_clause> {,}? but|and not <denied_object> / <simple_clause> {,} not <denied_object>")
def _but_not(whole: ClauseTree, comma: str | None, denied: Complement) -> list[ClauseTree]:
    """ "Ann likes tea but not coffee". In "Ann likes tea, but not Bo", Bo may also stand for Ann."""
    if not isinstance(whole, Clause) or not (place := _sole_object(whole.predicate, denied.role)):
        return []
    subject, predicate, other = whole.subject, whole.predicate, denied.value
    if not isinstance(other, Name | Definite | Quantified | Junction) or getattr(other, "op", "or") != "or":
        return []
    if not _is_simple(place.phrase) or not _is_simple(other):
        return []
    as_object = Clause(subject, Junction("and", (predicate, _denied(place.filled(other))), "but", comma=True))
    is_parallel = not comma and _are_alike(other, place.phrase)
    if denied.role or is_parallel or not _may_stand_for(other, subject):
        return [as_object]
    return [as_object, Closed(Junction("and", (whole, Clause(other, _denied(predicate))), "both"))]


@rule("unit", "<subject*> <verb*:sg|pl> not <object> ,? but rather? <object>")
def _not_but(subject: NounPhrase, verb: str, denied: NounPhrase, meant: NounPhrase) -> ClauseTree | None:
    """ "Ann speaks not French but German"."""
    first, second = (Relation("verb", verb, (Complement("", one),)) for one in (denied, meant))
    is_plain = _is_simple(denied) and _is_simple(meant) and verb not in AUXILIARY_VERBS
    return Clause(subject, Junction("and", (Not(first), second), "but", comma=True)) if is_plain else None


@rule("unit", "it is|was not <individual> ,? but <individual> who|that <whole_verb_phrase>")
def _not_this_one(denied: NounPhrase, meant: NounPhrase, predicate: PredicateTree) -> ClauseTree | None:
    """ "It was not Ann but Bo who called"."""
    if not _DENIED_PLAINLY.issuperset(markers(predicate)):
        return None
    halves = (Clause(denied, Not(predicate)), Marked("cleft", Clause(meant, predicate)))
    return Closed(Junction("and", halves, "both"))


def _denied(predicate: PredicateTree) -> PredicateTree:
    """Who may use the pool but not the sauna may not use the sauna."""
    is_permitted = isinstance(predicate, Marked) and predicate.marker == "may"
    return predicate._replace(marker="may not") if is_permitted and isinstance(predicate, Marked) else Not(predicate)


def _sole_object(predicate: PredicateTree, role: str) -> Place | None:
    """With no other beside it, there is no doubt about what is replaced."""
    said, places = core(predicate), objects_in(predicate)
    if not places or not isinstance(said, Relation):
        return None
    if markers(predicate) != ["may"] and not _DENIED_PLAINLY.issuperset(markers(predicate)):
        return None
    return places[0] if len(said.complements) == 1 and role in ("", said.complements[0].role) else None


def _is_simple(phrase: NounPhrase) -> bool:
    """Whether it has no other noun phrase inside it, and is no rule that the denial could be an exception to."""
    for item in leaves(phrase):
        match item:
            case Quantified("" | "a", Nominal() as noun) | Definite(_, noun):
                if noun.relatives or any(one.role != "'s" for one in noun.complements):
                    return False
            case Name():
                pass
            case _:
                return False
    return True


def _may_stand_for(phrase: NounPhrase, subject: NounPhrase) -> bool:
    """A name that the lexicon does not have for a place may be anyone's."""
    first = leaves(phrase)[0]
    if isinstance(first, Name) and first.article and not getattr(subject, "article", True):
        return False  # "Ann may ride the carousel but not the Comet"
    is_anyone = isinstance(first, Name) and not has_trait(first.words[-1], "noun", Trait.PLACE)
    are_people = all(any(map(may_be_person, names_in(one))) for one in (phrase, subject))
    return is_anyone or (are_people and not isinstance(first, Name)) or _are_alike(phrase, subject)


def _are_alike(phrase: NounPhrase, other: NounPhrase) -> bool:
    first, second = leaves(phrase)[0], leaves(other)[0]
    return _is_someone(first) == _is_someone(second) and (_is_someone(first) or type(first) is type(second))


def _is_someone(phrase: NounPhrase) -> bool:
    match phrase:
        case Name(words):
            return bool(gender_of([*words]))
        case Pronoun(word):
            return word != "it"
        case Definite(_, Nominal(head)) | Quantified(_, Nominal(head)):
            return is_for_people(head)
    return False
