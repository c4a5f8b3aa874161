"""Putting a predicate back into words, with agreement, tense and negation."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Final

from tollens.readers.english import lexicon
from tollens.readers.english.lexicon import Mark
from tollens.readers.english.predicate import Predicate, Slot

PLAIN_NEGATION: Final = frozenset({"", "past", "will", "would", "can", "could"})
"""After any other auxiliary, "not" does not deny it: "must not" is no denial of "must"."""
TENSES: Final = frozenset({"past", "will", "perfect", "progressive"})
FREQUENCIES: Final = frozenset({"always", "ever"})

_WITH_A_TENSE: Final = {"must": ("verb", "have"), "may": ("passive", "allow"), "can": ("adjective", "able")}
_BE: Final = {
    "sg": ("is", "was"),
    "pl": ("are", "were"),
    "first": ("am", "was"),
    "base": ("be", "be"),
    "participle": ("been", "been"),
    "ing": ("being", "being"),
}


def modal_of(mood: Sequence[str]) -> str:
    for marker in mood:
        if marker not in TENSES and marker not in FREQUENCIES:
            return marker
    return ""


def with_article(noun: str) -> str:
    is_vowel = re.match(r"(?i:[aeio]|u(?!ni[^dmn]|[rst][aeiou])|h(?:our|onest|eir))|[FHLMNRSX](?![a-z])", noun)
    return f"an {noun}" if is_vowel and not re.match(r"(?i)eu|one\b", noun) else f"a {noun}"


def noun_phrase(predicate: Predicate, objects: Sequence[str], number: str = "sg") -> str:
    """A noun with its modifiers and complements, and no article."""
    head = predicate.word
    if number == "pl":
        head = "people" if head == "person" else lexicon.lexeme(head, "noun").spellings("plural")[0]
    return " ".join([*(modifier.text for modifier in predicate.modifiers), head, *_complements(predicate, objects)])


def verb_phrase(predicate: Predicate, objects: Sequence[str], number: str = "sg", negated: bool = False) -> str | None:
    """All that follows the subject. None if "not" would not deny it."""
    mood = predicate.mood
    modal = modal_of(mood)
    if modal in _WITH_A_TENSE and (mood[0] != modal or (negated and modal == "must")):
        kind, word = _WITH_A_TENSE[modal]
        at = mood.index(modal)
        infinitive = verb_phrase(predicate._replace(mood=mood[at + 1 :]), objects, "base")
        return verb_phrase(Predicate(kind, word, mood[:at], (Slot("to", infinitive),)), [], number, negated)
    if negated and modal not in PLAIN_NEGATION:
        return None
    often = [marker for marker in mood if marker in FREQUENCIES]
    if negated and often == ["ever"] and not modal_of(mood):
        often, negated = ["never"], False
    verbs, form, is_past = [], number, "past" in mood
    for marker in mood:
        if marker in ("perfect", "progressive"):
            verbs.append(_inflected("have" if marker == "perfect" else "be", form, is_past))
            form = "participle" if marker == "perfect" else "ing"
        elif marker != "past" and marker not in FREQUENCIES:
            verbs.append(marker)
            form = "base"
    if predicate.kind != "verb":
        verbs.append(_inflected("be", form, is_past))
        rest = _after_be(predicate, objects, number)
    else:
        if negated and not verbs:
            verbs.append(_inflected("do", form, is_past))
            form = "base"
        rest = [_inflected(predicate.word, form, is_past), *_complements(predicate, objects)]
    words = " ".join(filter(None, [*verbs[:1], "not" * negated, *often, *verbs[1:], *rest]))
    return re.sub("^can not ", "cannot ", words)


def _inflected(lemma: str, form: str, is_past: bool) -> str:
    if lemma == "be":
        return _BE[form][is_past]
    if form == "base" or (form in ("pl", "first") and not is_past):
        return lemma
    form = form if form in ("participle", "ing") else "past" if is_past else "third"
    return lexicon.lexeme(lemma, "verb").spellings(form)[0]


def _after_be(predicate: Predicate, objects: Sequence[str], number: str) -> list[str]:
    if predicate.kind == "noun":
        noun = noun_phrase(predicate, objects, number)
        return [noun if number == "pl" else with_article(noun)]
    word = _inflected(predicate.word, "participle", False) if predicate.kind == "passive" else predicate.word
    degrees = [
        slot
        for slot in predicate.slots
        if slot.role == "adverb"
        and slot.filler not in Mark.PLACE
        and slot.filler not in Mark.TIME
        and " " not in (slot.filler or "")
    ]
    others = predicate._replace(slots=tuple(slot for slot in predicate.slots if slot not in degrees))
    return [*(slot.filler or "" for slot in degrees), word, *_complements(others, objects)]


def _complements(predicate: Predicate, objects: Sequence[str]) -> list[str]:
    remaining = iter(objects)
    words = []
    for role, filler in predicate.slots:
        words += [role if role != "adverb" else "", next(remaining) if filler is None else filler]
    return list(filter(None, words))
