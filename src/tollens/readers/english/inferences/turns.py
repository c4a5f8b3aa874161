"""The same fact from another side: in the other voice, with a converse, or with a noun for whoever does it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final

from tollens.readers.english.inferences.details import ThingsAt, is_person
from tollens.readers.english.inferences.said import Part, Said, Thing, is_actual
from tollens.readers.english.lexicon import Mark
from tollens.readers.english.lexicon.function_words import PARTICLES
from tollens.readers.english.lexicon.pairs import Pairing
from tollens.readers.english.lexicon.words import is_known
from tollens.readers.english.meaning.licences import may_act
from tollens.readers.english.nouns import is_kind_of
from tollens.readers.english.phrasing import modal_of
from tollens.readers.english.predicate import Predicate, Slot

_OBJECT: Final = Slot("")
_DONE: Final = (("past",), ("perfect",), ("past", "perfect"))


def in_other_voice(said: Said, things_at: ThingsAt) -> Iterator[Said]:
    predicate = said.predicate
    if predicate.subject or modal_of(predicate.mood) not in ("", "can", "could", "would") or "always" in predicate.mood:
        return
    subject, direct, receiver = said.terms[0], said.part(""), said.part("to")
    is_given = predicate.word in Mark.TWO_OBJECTS
    if predicate.kind == "verb":
        if direct and direct.term is not None:
            yield said.recast(said.others(direct), direct.term, "passive")
        if is_given and direct and receiver and receiver.term is not None:  # "Bo was given money"
            yield said.recast(said.others(receiver), receiver.term, "passive")
        yield from _with_particle_moved(said, direct)
    elif predicate.kind == "passive" and not direct and (agent := said.part("by")) and _has_stranded_word(said):
        stranded = next(one for one in said.parts if one.slot.filler == "")  # "it was paid for by the abbey"
        if agent.term is not None and all(
            _acts(one, predicate.word, stranded.slot.role) for one in things_at(agent.term)
        ):
            rest = [*said.others(agent, stranded), Part(Slot(stranded.slot.role), subject)]
            yield said.recast(rest, agent.term, "verb")
    elif predicate.kind == "passive" and is_given:
        if direct and direct.term is not None and not receiver:  # "Bo was given the key"
            yield said.recast([*said.others(direct), Part(Slot("to"), subject)], direct.term)
        elif receiver and receiver.term is not None and not direct:
            yield said.recast([*said.others(receiver), Part(_OBJECT, subject)], receiver.term)


def _has_stranded_word(said: Said) -> bool:
    return any(slot.filler == "" for slot in said.predicate.slots)


def _acts(thing: Thing, verb: str, word: str) -> bool:
    """Unlike what is paid for by Friday, by card or by the door."""
    if thing.name:
        return is_person(thing) or not any(is_known(word) or is_known(word.lower()) for word in thing.name.split())
    # Where a thing was paid for is seldom told, so "by the abbey" says who paid.
    bodies = {noun for noun in thing.nouns if word == "for" and is_kind_of(noun, "organization", in_any_sense=True)}
    acting = (noun not in Mark.MEANS and (may_act(noun, verb) or noun in bodies) for noun in thing.nouns)
    return bool(thing.nouns) and all(acting)


def _with_particle_moved(said: Said, direct: Part | None) -> Iterator[Said]:
    """ "Ann turned on the lamp" and "the lamp was turned on by Ann"."""
    for part in said.parts:
        role, filler = part.slot
        if not direct and filler is None and (role in PARTICLES or len(said.predicate.slots) == 1):
            yield said.recast([*said.others(part), Part(Slot(role, "")), Part(_OBJECT, part.term)])
        elif direct and direct.term is not None and filler == "":
            yield said.recast([*said.others(part, direct), Part(Slot(role), direct.term)])


def spelled(predicate: Predicate) -> str:
    """A relation of two as the pairs have it: "parent_of". Empty for any other predicate."""
    if len(predicate.slots) != 1 or predicate.arity != 2 or predicate.modifiers:
        return ""
    return "_".join(f"{predicate.word} {predicate.slots[0].role}".split())


def related(said: Said) -> Iterator[tuple[str, bool]]:
    """The relations that this one gives, each with whether it is turned round."""
    words = spelled(said.predicate)
    if words and is_actual(said.predicate.mood):
        turned = Pairing.INVERSE.partners(words) | Pairing.REVERSED.partners(words)
        yield from ((other, True) for other in sorted(turned))
        yield from ((other, False) for other in sorted(Pairing.NARROWER.partners(words)))
        if Pairing.MUTUAL.partners(words):
            yield words, True


def traded(said: Said) -> Iterator[Said]:
    """ "Ann sold it to Bo" and "Bo bought it from Ann"."""
    predicate = said.predicate
    if predicate.kind not in ("verb", "passive") or predicate.subject or not is_actual(predicate.mood):
        return
    takers = Pairing.TRADE.partners(predicate.word) | Pairing.HANDOVER.partners(predicate.word)
    for verbs, role, back in ((takers, "to", "from"), (Pairing.TRADE.sources(predicate.word), "from", "to")):
        other, goods = said.part(role) if verbs else None, said.part("")
        # Who sold it gladly may have found no glad buyer.
        if not other or other.term is None or len(predicate.slots) != 1 + (predicate.kind == "verb"):
            continue
        first = said.terms[0]
        rest = [goods, Part(Slot(back), first)] if goods else [Part(_OBJECT, first)]
        if goods or predicate.kind == "passive":
            yield from (said.recast(rest, other.term, "verb", verb) for verb in sorted(verbs))


def as_noun_or_verb(said: Said, things_at: ThingsAt) -> Iterator[Said]:
    """ "Is an owner of the mill" and "owns the mill", "is an author of the book" and "wrote the book"."""
    predicate, mood = said.predicate, said.predicate.mood
    word, parts = predicate.word, said.parts
    if predicate.subject or predicate.modifiers or len(parts) > 1 or not is_actual(mood) or "progressive" in mood:
        return
    if not parts:
        if predicate.kind == "noun" and not mood:
            yield from (said.recast([], kind="verb", word=verb) for verb in sorted(Pairing.HABIT.partners(word)))
        elif predicate.kind == "verb" and not mood:
            yield from (said.recast([], kind="noun", word=noun) for noun in sorted(Pairing.HABIT.sources(word)))
        return
    (role, filler), term = parts[0]
    if predicate.kind == "noun" and role == "of":
        rest = [Part(Slot("", filler), term)]
        yield from (said.recast(rest, kind="verb", word=verb) for verb in sorted(Pairing.DOER.partners(word)))
        if term is None or mood not in ((), ("past",)):
            return
        for verb in sorted(Pairing.MAKER.partners(word)):
            # "Ann's builder" did not build Ann.
            if verb not in Mark.CREATING or not any(map(is_person, things_at(term))):
                yield from (said.recast(rest, kind="verb", word=verb).in_mood(done) for done in _DONE[:2])
    elif predicate.kind == "verb" and not role and term is not None:
        rest = [Part(Slot("of"), term)]
        yield from (said.recast(rest, kind="noun", word=noun) for noun in sorted(Pairing.DOER.sources(word)))
        for noun in sorted(Pairing.MAKER.sources(word)) if mood in _DONE else ():
            yield from (said.recast(rest, kind="noun", word=noun).in_mood(then) for then in ((), ("past",)))
