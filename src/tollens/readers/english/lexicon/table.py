"""The content words: a sorted table made from WordNet and lemminflect, searched in place so that loading is free.

A row is a key, a tab, and records separated by ";". A word's record is `pos,count,traits,senses,forms`, or
`>lemma` for an irregular form, or `=` with a part of speech and words from its definition.
 A sense's key starts with "#", and its record is `parents,opposites,kin`.
A key of several words has one letter for a record: see `Phrase`.
"""

from __future__ import annotations

from enum import StrEnum
from functools import lru_cache
from typing import Final

from tollens.logic.records import NamedTuple
from tollens.readers.english.lexicon.inflection import FORMS, regular
from tollens.readers.english.lexicon.sorted_file import sorted_file

PARTS_OF_SPEECH: Final = {"n": "noun", "v": "verb", "a": "adjective", "r": "adverb"}


class Trait(StrEnum):
    """What a word's commonest sense is, unless said otherwise."""

    PERSON = "p"
    ANIMAL = "a"
    PLANT = "l"
    PLACE = "w"
    TIME = "t"
    UNIT = "u"
    GROUP = "g"
    STUFF = "s"
    ABSTRACT = "b"
    SOMETIMES_PERSON = "P"
    ADJECTIVE_TOO = "A"
    """A noun for whoever the same word is true of as an adjective, like "vegetarian"."""
    PROPER = "N"
    TRANSITIVE = "T"
    """In any sense."""
    INTRANSITIVE = "I"
    """In any sense."""


class Phrase(StrEnum):
    KIND_OF_HEAD = "k"
    """A credit card is a card."""
    FIXED = "f"
    """A hot dog is no dog, and to kick the bucket is not to kick anything."""


class Lexeme(NamedTuple):
    lemma: str
    pos: str
    frequency: int = 0
    traits: str = ""
    senses: tuple[str, ...] = ()
    """The commonest first."""
    irregular: tuple[str, ...] = ()
    """For each of `FORMS[pos]`, its spellings joined by "/", or "" where the rule is right."""

    def spellings(self, form: str) -> list[str]:
        listed = self.irregular and self.irregular[FORMS[self.pos].index(form)]
        return listed.split("/") if listed else [regular(self.lemma, form)]


class Sense(NamedTuple):
    parents: list[str]
    opposites: list[str]
    kin: list[str]
    """Senses of words derived from it, like "die" and "death"."""


@lru_cache(maxsize=256)  # a new word is looked up as a form and then as a lemma
def _records(key: str) -> tuple[str, ...]:
    row = sorted_file("lexicon").get(key)
    return () if row is None else tuple(row.split(";"))


@lru_cache(maxsize=20_000)
def lexemes(lemma: str) -> tuple[Lexeme, ...]:
    found = []
    for record in _records(lemma) if lemma[:1] != "#" and " " not in lemma else ():
        if record[0] not in ">=":
            pos, frequency, traits, senses, *irregular = record.split(",")
            found.append(
                Lexeme(lemma, PARTS_OF_SPEECH[pos], int(frequency or 0), traits, (*senses.split(),), (*irregular,))
            )
    return tuple(found)


@lru_cache(maxsize=20_000)
def lexeme(lemma: str, pos: str) -> Lexeme:
    """The entry for a lemma, or a regular one that knows nothing about it."""
    return next((entry for entry in lexemes(lemma) if entry.pos == pos), None) or Lexeme(lemma, pos)


@lru_cache(maxsize=20_000)
def defining_words(lemma: str, pos: str) -> tuple[str, ...]:
    """A few words from the definition of its commonest sense."""
    records = (record for record in _records(lemma) if record[0] == "=" and PARTS_OF_SPEECH[record[1]] == pos)
    return tuple(word for record in records for word in record[2:].split())


def irregular_lemmas(word: str) -> list[str]:
    return [record[1:] for record in _records(word) if record[0] == ">"]


@lru_cache(maxsize=20_000)
def phrase(words: str) -> Phrase | None:
    return next(map(Phrase, _records(words)), None) if " " in words else None


@lru_cache(maxsize=20_000)
def sense(name: str) -> Sense:
    fields = (_records("#" + name) or ("",))[0].split(",")
    return Sense(*(field.split() for field in [*fields, "", ""][:3]))


@lru_cache(maxsize=5_000)
def ancestors(name: str) -> frozenset[str]:
    found: set[str] = set()
    pending = [name]
    while pending:
        fresh = set(sense(pending.pop()).parents) - found
        found |= fresh
        pending += fresh
    return frozenset(found)
