"""Whether the capitals of a sentence mark names, or are just how it is written."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum, auto
from itertools import pairwise
from typing import Final

from tollens.readers.english.lexicon.function_words import MODALS, NEVER_CONTENT, PREPOSITIONS, word_set
from tollens.readers.english.tree import Words

_MINOR_WORDS: Final = PREPOSITIONS | word_set("a an the and or nor but if than")
"""Those that a headline may leave in small letters."""
_AUXILIARIES: Final = MODALS | word_set("is are was were be been will not")


class Casing(Enum):
    ORDINARY = auto()
    HEADLINE = auto()
    """Title Case or ALL CAPS: "The Shop Is Open"."""
    DOUBTFUL = auto()
    """Only function words are in small letters: "The Shop is a Bakery", but also "The Hague is in Holland"."""


def is_code(word: str) -> bool:
    """Whether a token is a Markdown code span."""
    return word[0] == word[-1] == "`" and bool(word.strip("` "))


def casing_of(words: Words, is_predicate: Callable[[str], bool]) -> Casing:
    """`is_predicate` tells whether a word in small letters is mostly an adjective or a verb."""
    spelled = [word for word in words if word[0].isalpha() and word[1:]]
    small = {word for word in spelled if word[0].islower()}
    if len(spelled) - len(small) < 2 or not small <= NEVER_CONTENT:
        return Casing.ORDINARY
    # No name is written like "Open" in "The Shop is Open".
    has_capital_predicate = any(
        before in _AUXILIARIES and word[0].isupper() and is_predicate(word.lower()) and not after[:1].isupper()
        for before, word, after in zip(words, words[1:], (*words[2:], ""), strict=False)
    )
    # The tokens of "Isn't" are in small letters, whatever was written.
    contracted = {word for pair in pairwise(words) if pair[1] == "not" for word in pair}
    has_capital_article = any(word in ("A", "An", "AN", "THE") and after[1:] for word, after in pairwise(words[1:]))
    is_shouted = all(word.isupper() or word in small for word in spelled)
    major = small - _MINOR_WORDS - (contracted if has_capital_article or is_shouted else set())
    return Casing.HEADLINE if not major or has_capital_predicate else Casing.DOUBTFUL
