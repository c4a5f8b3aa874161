""" "There" and "that day", which stand for a place or a time that the text has given."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Final

from tollens.readers.english.dates import WEEKDAYS
from tollens.readers.english.discourse import Referent
from tollens.readers.english.lexicon import Trait
from tollens.readers.english.lexicon.function_words import LOCATIVE_PREPOSITIONS, word_set
from tollens.readers.english.lexicon.words import has_trait
from tollens.readers.english.meaning.context import Context, Unreadable
from tollens.readers.english.nouns import gender_of, is_for_people, is_real_place
from tollens.readers.english.tree import Complement, Nominal, Relation, Resolved, head_word

_OF_MOTION: Final = word_set("go come walk drive fly move travel return run ride sail send take bring")
_TIMING: Final = ("on", "in", "at", "during")


def with_setting(phrase: Complement, governor: Relation | Nominal, context: Context) -> Complement:
    """The phrase that it stands for. With none in the text, it stands for itself."""
    if phrase.role != "adverb" or not isinstance(phrase.value, str):
        return phrase
    if phrase.value == "there":
        return _place(head_word(governor), context) or phrase
    determiner, _, noun = phrase.value.partition(" ")
    return (determiner == "that" and _time(noun, context)) or phrase


def _latest(wanted: Callable[[Referent], bool], context: Context) -> list[Referent]:
    """The individuals of the last sentence that has any such."""

    def among(referents: Iterable[Referent]) -> list[Referent]:
        return list({one.term: one for one in referents if isinstance(one.term, str) and wanted(one)}.values())

    earlier = (found for _, found in context.attempt.look_back(lambda sense: among(sense.referents)))
    return among(context.attempt.referents) or next(filter(None, earlier), [])


def _mentioned(context: Context) -> list[Referent]:
    earlier = context.attempt.look_back(lambda sense: sense.referents)
    return [*context.attempt.referents, *(one for _, found in earlier for one in found)]


def _may_be_place(referent: Referent) -> bool:
    return referent.force != "pronoun" and not any(map(is_for_people, referent.nouns)) and not gender_of(referent.nouns)


def _is_time(referent: Referent) -> bool:
    return any(has_trait(noun, "noun", Trait.TIME) or noun.isdigit() for noun in referent.nouns)


def _place(verb: str, context: Context) -> Complement | None:
    def is_place(one: Referent) -> bool:
        is_where = one.role in (*LOCATIVE_PREPOSITIONS, "to") or (one.role == "subject" and is_real_place(one.nouns[0]))
        return is_where and one.term != context.subject and not _is_time(one) and not gender_of(one.nouns)

    places = _latest(is_place, context)
    if not places:
        if any(_may_be_place(one) for one in _mentioned(context)):
            raise Unreadable("there", "Name the place.")
        return None
    place = context.attempt.pick(places)
    assert place.term is not None
    role = "to" if verb in _OF_MOTION else place.role if place.role in ("at", "on") else "in"
    return Complement(role, Resolved(place.term))


def _time(noun: str, context: Context) -> Complement | None:
    """After "on Tuesday", "that day" is Tuesday, but "that night" is only a part of it."""

    def is_one(one: Referent) -> bool:
        is_kind = noun in one.nouns or (noun == "day" and not WEEKDAYS.isdisjoint(one.nouns))
        return one.role in _TIMING and _is_time(one) and is_kind

    times = _latest(is_one, context)
    if len(times) != 1 or times[0].term is None:
        return None
    context.attempt.assume(f'"that {noun}" is {context.attempt.symbols.individuals[str(times[0].term)].text}')
    return Complement(times[0].role, Resolved(times[0].term))
