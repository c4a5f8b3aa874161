"""What a text must have for there to be anything to say of its groups, rows and ranks."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from tollens.readers.english.discourse import Discourse
from tollens.readers.english.lexicon.function_words import word_set
from tollens.readers.english.lexicon.words import analyses
from tollens.readers.english.predicate import Predicate
from tollens.readers.english.quantities.units import MOMENT
from tollens.readers.english.ranks.notes import NOTES
from tollens.readers.english.ranks.places import ENDS, FACING, NEIGHBOURING, ORDINALS, SIDES, number_of

_OF_A_SIDE: Final = word_set(" ".join([*SIDES, *NEIGHBOURING, *FACING, "away between"])) - word_set(
    "a an day door down floor from in number of on than the to up week with"
)
"""Each phrase for a side has one of these."""
_OF_A_SPOT: Final = word_set("center central centre ends even final middle odd penultimate winner").union(
    ENDS, ORDINALS
)
_WORDS: Final = _OF_A_SIDE | _OF_A_SPOT | word_set("beat follow outrank precede win")
_IRREGULAR: Final = tuple(word_set("best eldest farthest fewest first furthest last least most penultimate worst"))


def may_rank(discourse: Discourse) -> bool:
    """False only where the account is empty: that takes a list, a scale of height or time, or a word of rank."""
    symbols = discourse.symbols
    return (
        any(one.dimension == MOMENT or one.name.startswith("elevation") for one in symbols.scales.values())
        or not discourse.known.noted.isdisjoint(NOTES)
        or any(map(_may_place, symbols.predicates.values()))
        or any(_has_such_word(one.text) for one in symbols.individuals.values())
    )


@lru_cache(maxsize=20_000)
def _may_place(predicate: Predicate) -> bool:
    phrases = (f"{role} {filler or ''}" for role, filler in predicate.slots)
    return _has_such_word(" ".join([predicate.word, *(one.text for one in predicate.modifiers), *phrases]))


@lru_cache(maxsize=20_000)
def _has_such_word(text: str) -> bool:
    words = text.lower().replace("-", " ").split()
    return any(word in _WORDS or _may_be_superlative(word) or number_of(word) is not None for word in words)


def _may_be_superlative(word: str) -> bool:
    """Each ends in "st", but so do "guest" and "honest"."""
    if not word.endswith(("st", "penultimate")):
        return False
    return word.endswith(_IRREGULAR) or not analyses(word) or any(one.form == "est" for one in analyses(word))
