"""What a name says of its bearer: Lake Orrin is a lake, and sample B12 a sample."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from typing import Final

from tollens.logic.formula import EQUALS, NOT, TOP, Atom, Formula, atom, atoms
from tollens.readers.english.lexicon import Mark, Trait, lexeme
from tollens.readers.english.lexicon.function_words import NEVER_CONTENT, word_set
from tollens.readers.english.lexicon.words import has_trait, is_known
from tollens.readers.english.nouns import gender_of, is_for_people
from tollens.readers.english.predicate import Predicate
from tollens.readers.english.symbols import Symbols

_NAMED_PLACES: Final = word_set("city town village borough township municipality hamlet suburb island isle province")
_ACTS: Final = word_set("treaty battle siege synod edict statute charter declaration")
"""The Treaty of Halm is a treaty."""
_NAMED_WITH_OF: Final = _NAMED_PLACES | word_set(
    """council congress university college academy institute
    museum cathedral abbey bank ministry department kingdom republic duchy principality county diocese port gulf bay
    strait king queen prince princess duke duchess earl count countess baron bishop archbishop mayor"""
)
"""Likewise, but only before a place: the King of Spades is no king."""


def kinds_in_names(
    symbols: Symbols, stated: Sequence[str], constants: Collection[str], premises: Sequence[Formula]
) -> Iterator[Formula]:
    """Only for nouns that the text uses, and not against what it says: Lake Orrin may be a reservoir."""
    yield from _places_by_name(symbols, stated, constants)
    nouns: dict[str, str] | None = None
    for constant in constants:
        individual = symbols.individuals.get(constant)
        if not individual or individual.kind != "name" or individual.description != TOP or " " not in individual.text:
            continue
        if nouns is None:
            predicates = ((name, symbols.predicates[name]) for name in stated)
            nouns = {one.word: name for name, one in predicates if one == Predicate("noun", one.word)}
        words = individual.text.removeprefix("the ").split()
        is_label = len(words) == 2 and any(map(str.isdigit, words[1])) and not gender_of(words)
        name = nouns.get(words[0].lower() if is_label else _noun_in(words))
        if name and not any(_gainsays(one, name, constant, () if is_label else nouns.values()) for one in premises):
            yield atom(name, constant)


def _places_by_name(symbols: Symbols, stated: Sequence[str], constants: Collection[str]) -> Iterator[Formula]:
    """The city of Norwood is Norwood. The city of Dickens is not Dickens, nor is Ann's city Ann."""
    names = {one.text: name for name in constants if (one := symbols.individuals.get(name)) and one.kind == "name"}
    for constant in (name for name in constants if name in symbols.individuals):
        noun, _, name = symbols.individuals[constant].text.removeprefix("the ").partition(" of ")
        if noun.lower() in _NAMED_PLACES and name in names and _may_be_a_place(name):
            yield atom(EQUALS, constant, names[name])
            kind = Predicate("noun", noun.lower())
            yield from (atom(one, constant) for one in stated if symbols.predicates[one] == kind)


def _may_be_a_place(name: str) -> bool:
    """It is listed as one, or its last word is in no dictionary."""
    last = name.rpartition(" ")[2]
    is_new = not is_known(last) and not is_known(last.lower()) and not gender_of(name.split())
    return is_new or has_trait(name, "noun", Trait.PLACE)


def _noun_in(words: list[str]) -> str:
    first, last = words[0].lower(), words[-1].lower()
    if words[1:2] == ["of"] and (first in _ACTS or (first in _NAMED_WITH_OF and _may_be_a_place(" ".join(words[2:])))):
        return first
    if len(words) < 2 or not all(word[0].isupper() for word in words):
        return ""
    if last in Mark.NAME_LAST:
        return last if first not in Mark.NAME_FIRST and not gender_of(words[:1]) else ""
    # The Lake District is no lake, nor the Project Manager a project.
    is_word = lexeme(last, "noun").frequency or last in NEVER_CONTENT
    is_alias = is_for_people(first) and has_trait(words[-1], "noun", Trait.PLACE)  # "Captain America"
    return first if first in Mark.NAME_FIRST and len(words) == 2 and not is_word and not is_alias else ""


def _gainsays(premise: Formula, noun: str, constant: str, others: Collection[str]) -> bool:
    is_denied = NOT in premise and Atom(noun, (constant,)) in premise
    return is_denied or any(one.terms == (constant,) and one.predicate in others for one in atoms(premise))
