"""What kind of thing a noun is for."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from tollens.readers.english import lexicon
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.words import has_trait, is_known

PERSON_NOUNS: Final = ("person", "individual")
THING_NOUNS: Final = ("thing", "entity")
_NAMED: Final = (
    *("film", "movie", "novel", "poem", "song", "opera", "play", "painting", "album", "magazine", "newspaper"),
    *("ship", "boat", "yacht", "planet", "spacecraft", "hurricane", "band"),
)
_PLACES: Final = ("location", "structure", "facility", "container", "vehicle", "furniture", "organization")


def _last_part(noun: str) -> str:
    """An "ex-wife" and a "great-grandson" are what their last parts are."""
    return noun if is_known(noun) else noun.rpartition("-")[2]


@lru_cache(maxsize=5_000)
def is_for_people(noun: str) -> bool:
    if noun in Mark.MACHINE:
        return False
    return noun in PERSON_NOUNS or noun in Mark.HUMAN or has_trait(_last_part(noun), "noun", Trait.PERSON)


@lru_cache(maxsize=5_000)
def may_be_person(noun: str) -> bool:
    if noun in Mark.MACHINE:
        return False
    if is_for_people(noun) or not is_known(_last_part(noun)) or len(noun) == 1:
        return True
    return has_trait(_last_part(noun), "noun", Trait.SOMETIMES_PERSON) and not is_animal(noun)


def is_kind_of(noun: str, kind: str, in_any_sense: bool = False) -> bool:
    """By default in the commonest sense of the noun. Any sense of the kind will do."""
    senses = lexicon.lexeme(noun, "noun").senses[: None if in_any_sense else 1]
    return any(not lexicon.ancestors(sense).isdisjoint(lexicon.lexeme(kind, "noun").senses) for sense in senses)


@lru_cache(maxsize=5_000)
def is_real_place(noun: str) -> bool:
    """A place, a container or a body that things really are in, unlike a story or a picture."""
    return noun in Mark.SETTING or any(is_kind_of(noun, kind) for kind in _PLACES)


@lru_cache(maxsize=5_000)
def bears_name(noun: str) -> bool:
    """Whether each such thing has a name, which can follow the noun: "the film Driftwood", "the ship Aurora"."""
    return noun in _NAMED or any(is_kind_of(noun, kind) for kind in _NAMED)


def is_animal(noun: str) -> bool:
    return noun == "animal" or has_trait(noun, "noun", Trait.ANIMAL)


def gender_of(words: list[str]) -> str:
    """ "he", "she", or "" if the nouns or the parts of a name do not tell."""
    is_male = any(word in Mark.MALE for word in words)
    is_female = any(word in Mark.FEMALE for word in words)
    return "" if is_male == is_female else "he" if is_male else "she"
