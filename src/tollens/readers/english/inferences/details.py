"""Adverbs and phrases that only add detail: who paid the fee by card paid the fee."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Final

from tollens.logic.formula import Term
from tollens.readers.english.inferences.said import Part, Said, Thing, is_actual, is_idle
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.function_words import word_set
from tollens.readers.english.lexicon.words import has_trait
from tollens.readers.english.meaning.licences import is_made_up, is_privative, keeps_its_noun, may_be_depicted
from tollens.readers.english.nouns import gender_of, is_for_people
from tollens.readers.english.phrasing import modal_of
from tollens.readers.english.predicate import Predicate, Slot
from tollens.readers.english.tree import Definite, Name, Node, Nominal, Quantified

ThingsAt = Callable[[Term], Sequence[Thing]]
"""All that the text puts where a term stands."""

_WHERE: Final = word_set("in inside at on near behind beside under outside aboard") | {"next to", "in front of"}
_PLAIN_DETERMINERS: Final = ("", "a", "some", "several")


def without_details(said: Said, fillers: Mapping[str, Node], things_at: ThingsAt) -> Iterator[Said]:
    """Each way of saying one thing less.

    Under "must" and "always" a detail is the point: who must pay by card need not pay. Under "can", so is a place.
    """
    predicate, parts = said.predicate, said.parts
    is_told = is_actual(predicate.mood)
    is_ability = modal_of(predicate.mood) in ("can", "could") and "always" not in predicate.mood
    is_plain = all(_is_plain(one.slot, fillers) for one in parts)
    for part in parts:
        slot = part.slot
        is_affirming = slot.role == "adverb" and slot.filler in Mark.AFFIRMING
        is_cause = slot.role == "because of" and predicate.kind != "noun" and (bool(predicate.word) or len(parts) > 1)
        if is_idle(slot, predicate) or (is_told and (is_affirming or is_cause)):
            yield said.recast(said.others(part))
        elif not is_plain or slot.filler == "":
            continue
        elif _is_manner(slot):
            if (is_told or (is_ability and slot.role == "adverb")) and _is_deed(said):
                yield said.recast(said.others(part))
        elif is_told and (slot.role or predicate.word in Mark.SPARE_OBJECT):
            things = things_at(part.term) if part.term is not None else [_thing(fillers.get(slot.filler or ""))]
            is_relative = slot.role in _WHERE and _holds_only_there(said, things_at)
            if things and not is_relative and all(_is_detail(said, slot, thing) for thing in things):
                yield said.recast(said.others(part))
    if is_told and is_plain and predicate.kind == "verb" and predicate.word in Mark.ONE_EACH:
        yield from _with_wider_object(said, fillers)


def _holds_only_there(said: Said, things_at: ThingsAt) -> bool:
    predicate = said.predicate
    if predicate.kind == "passive":
        return predicate.word in Mark.OF_STANDING and "past" not in predicate.mood
    if predicate.word not in Mark.OF_MACHINES or predicate.subject or _has_object(said):
        return False
    return not all(map(is_person, things_at(said.terms[0])))


def _is_plain(slot: Slot, fillers: Mapping[str, Node]) -> bool:
    """Whether a slot leaves the rest as it is. Who ate at most two pears in the hall may have eaten more."""
    if slot.role == "adverb":
        marks = (Mark.IDLE, Mark.AFFIRMING, Mark.PLACE, Mark.TIME)
        return _is_manner(slot) or any(slot.filler in mark for mark in marks)
    if slot.role.endswith(("than", "as", "like")):
        return False
    tree = fillers.get(slot.filler or "")
    is_indefinite = isinstance(tree, Quantified) and tree.determiner in _PLAIN_DETERMINERS
    return not slot.filler or is_indefinite or isinstance(tree, Definite | Name)


def _is_manner(slot: Slot) -> bool:
    if slot.role != "adverb":
        return f"{slot.role} {slot.filler}" in Mark.MANNER
    *degree, word = (slot.filler or "").split() or [""]
    return word in Mark.MANNER and all(one in Mark.AFFIRMING for one in degree)


def _has_object(said: Said) -> bool:
    return said.predicate.kind == "passive" or said.part("") is not None


def _is_deed(said: Said) -> bool:
    """A particle makes another verb of it, which nobody has judged."""
    predicate = said.predicate
    if predicate.kind not in ("verb", "passive") or any(slot.filler == "" for slot in predicate.slots):
        return False
    return predicate.word in (Mark.DEED if _has_object(said) else Mark.BARE_DEED) or is_made_up(predicate.word)


def _thing(tree: Node | None) -> Thing:
    match tree:
        case Name(words):
            return Thing(name=" ".join(words))
        case Definite(_, Nominal() as noun) | Quantified(_, Nominal() as noun):
            if not any(map(is_privative, noun.modifiers)):
                return Thing((noun.head,), is_particular=isinstance(tree, Definite))
    return Thing()


def _is_detail(said: Said, slot: Slot, thing: Thing) -> bool:
    predicate, role = said.predicate, slot.role
    if predicate.kind not in ("verb", "passive"):
        return False
    word, is_deed = predicate.word, _is_deed(said)
    if role == "adverb":
        return is_deed and slot.filler in Mark.PLACE
    if predicate.kind == "passive" and word in Mark.SELF_STANDING and role in ("to", "with", "in", "at", "against"):
        return role not in _WHERE or _is_place(thing)
    if role in ("from", "out of", "to"):
        # "Drove Ann to despair" is no drive.
        is_marked = word in (Mark.WITH_GOAL if role == "to" else Mark.WITH_SOURCE)
        is_real = not any(_is_abstract(noun) and noun not in Mark.SETTING for noun in thing.nouns)
        return is_marked and is_real and all(one.filler != "" for one in predicate.slots)
    if role == "by" and predicate.kind == "passive" and word in Mark.REAL_OBJECT:
        return True
    if not is_deed:
        return False
    if role in _WHERE:
        # "The bell rings in a storm" says when it would ring.
        return _is_place(thing) and (thing.is_particular or _is_on_one_occasion(predicate))
    if role in ("by", "via"):
        return bool(thing.nouns) and all(noun in Mark.MEANS for noun in thing.nouns)
    if role == "with":
        return _is_company(said) if is_person(thing) else _has_object(said) and _is_tool(thing)
    if role == "for":
        return is_person(thing) and _has_object(said) and (word in Mark.CREATING or word in Mark.WITH_SOURCE)
    is_spare = not role and predicate.kind == "verb" and word in Mark.SPARE_OBJECT and len(predicate.slots) == 1
    return is_spare and not is_person(thing) and not any(map(_is_abstract, thing.nouns))


def _is_on_one_occasion(predicate: Predicate) -> bool:
    return bool({"past", "perfect", "progressive"} & set(predicate.mood))


def _is_abstract(noun: str) -> bool:
    return has_trait(noun, "noun", Trait.ABSTRACT)


def _is_place(thing: Thing) -> bool:
    """A real one, unlike "the play" and "Hamlet"."""
    if not thing.name:
        return bool(thing.nouns) and all(noun in Mark.SETTING for noun in thing.nouns)
    words = thing.name.removeprefix("the ").split()
    is_listed = has_trait(thing.name, "noun", Trait.PLACE) and not gender_of(words)
    return is_listed or (len(words) > 1 and any(word.lower() in Mark.SETTING for word in (words[0], words[-1])))


def is_person(thing: Thing) -> bool:
    is_speaker = thing.name in ("I", "we", "you", "he", "she")
    return is_speaker or bool(gender_of(thing.name.split())) or any(map(is_for_people, thing.nouns))


def _is_company(said: Said) -> bool:
    """Who lifted the piano with Bo may not have lifted it."""
    word = said.predicate.word
    return said.predicate.kind == "verb" and word in (Mark.SEPARATELY if _has_object(said) else Mark.ALONE)


def _is_tool(thing: Thing) -> bool:
    """Unlike the "kindness" that one is killed with."""
    return bool(thing.nouns) and not any(map(_is_abstract, thing.nouns))


def _with_wider_object(said: Said, fillers: Mapping[str, Node]) -> Iterator[Said]:
    """Who grows red tomatoes in the yard grows tomatoes."""
    part = said.part("")
    tree = fillers.get(part.slot.filler or "") if part else None
    if not part or not isinstance(tree, Quantified) or tree.determiner or not isinstance(noun := tree.nominal, Nominal):
        return
    words, modifiers = (part.slot.filler or "").split(), noun.modifiers
    if noun.number != "pl" or any(one.role == "of" or may_be_depicted(noun.head, one) for one in noun.complements):
        return
    start, end = 0, sum(len(one.text.split()) for one in modifiers) + 1
    if [word for one in modifiers for word in one.text.split()] != words[: end - 1]:
        return
    for at in range(len(modifiers) + 1):
        if (start, end) != (0, len(words)):
            yield said.recast([*said.others(part), Part(Slot("", " ".join(words[start:end])))])
        if at == len(modifiers) or not keeps_its_noun(modifiers[at:], noun.head):
            return
        start += len(modifiers[at].text.split())
