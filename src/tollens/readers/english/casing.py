"""Whether the capitals of a sentence mark names, or are just how it is written."""

from enum import Enum, auto
from typing import Final

from tollens.readers.english.lexicon.function_words import NEVER_CONTENT, PREPOSITIONS, word_set
from tollens.readers.english.tree import Words

_MINOR_WORDS: Final = PREPOSITIONS | word_set("a an the and or nor but if than not")
"""Those that a headline may leave in small letters. "Not" is also what is left of "Isn't"."""


class Casing(Enum):
    ORDINARY = auto()
    HEADLINE = auto()
    """Title Case or ALL CAPS: "The Shop Is Open"."""
    DOUBTFUL = auto()
    """Only function words are in small letters: "The Shop is Open", but also "The Hague is in Holland"."""


def is_code(word: str) -> bool:
    """Whether a token is a Markdown code span."""
    return word[0] == word[-1] == "`" and bool(word.strip("` "))


def casing_of(words: Words) -> Casing:
    spelled = [word for word in words if word[0].isalpha() and word[1:]]
    small = {word for word in spelled if word[0].islower()}
    if len(spelled) - len(small) < 2 or not small <= NEVER_CONTENT:
        return Casing.ORDINARY
    # "Can" and "will" are also what is left of "Can't" and "Won't".
    major = {
        word for word, following in zip(words, (*words[1:], ""), strict=True) if word in small and following != "not"
    }
    is_shouted = all(word.isupper() or word in small for word in spelled)
    is_headline = small <= _MINOR_WORDS or (major <= _MINOR_WORDS and _has_capital_function_word(spelled, is_shouted))
    return Casing.HEADLINE if is_headline else Casing.DOUBTFUL


def _has_capital_function_word(spelled: list[str], is_shouted: bool) -> bool:
    return is_shouted or any(word[0].isupper() and word.lower() in NEVER_CONTENT for word in spelled[1:])
