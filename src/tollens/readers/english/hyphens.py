"""Compounds that are written with a hyphen or without: "gluten free" is "gluten-free"."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.function_words import NEVER_CONTENT, NUMBER_WORDS, word_set
from tollens.readers.english.lexicon.words import commonest_use, forms_of, has_trait, is_known
from tollens.readers.english.runs import BE
from tollens.readers.english.spelling import Place

_SUFFIXES: Final = word_set("free proof resistant compliant exempt friendly positive negative dependent sensitive")
"""Adjectives that take a noun in front."""
_BEFORE_MODIFIER: Final = word_set("a an the every each any no my your his its our their")
_PARTICLES: Final = word_set("up off out in")
_NUMBERS: Final = {str(value): word for word, value in NUMBER_WORDS.items()}
_SECOND_WORDS: Final = _SUFFIXES | _PARTICLES | {"time", "new"}
COMPOUNDING: Final = _SECOND_WORDS | {"self", "plus", *NUMBER_WORDS}
"""Every compound has one of these, or a figure."""


def with_hyphens(words: Sequence[str]) -> list[tuple[str, ...]]:
    """For each word, those that it stands for. The first half of a compound stands for both."""
    lower = [word.lower() for word in words]
    spelled: list[tuple[str, ...]] = [(word,) for word in words]
    has_figure = any(word[0].isdigit() for word in words)
    if not has_figure and COMPOUNDING.isdisjoint(lower):
        return spelled
    for at in range(len(words) - 1):
        first, second = words[at], words[at + 1]
        is_written_plainly = second.islower() and (first == lower[at] or first.isupper() or not at)
        if spelled[at] and is_written_plainly and _is_compound(Place(lower, at)):
            spelled[at : at + 2] = [(f"{first}-{second}",), ()]
    return [tuple(map(_with_number_in_words, one)) for one in spelled]


def _with_number_in_words(word: str) -> str:
    """ "2-year" is "two-year"."""
    figure, _, rest = word.partition("-")
    return f"{_NUMBERS[figure]}-{rest}" if figure in _NUMBERS and rest[:2].isalpha() and rest.islower() else word


def _is_compound(place: Place) -> bool:
    first, second = place(0), place(1)
    if first == "self":
        return second not in NEVER_CONTENT and place(-1) not in _BEFORE_MODIFIER - {"a", "every"} and place.at > 0
    if (first, second) == ("plus", "one"):
        return place(-1) in _BEFORE_MODIFIER
    if first in NUMBER_WORDS or (first.isdigit() and len(first) < 3):  # "a two year warranty"
        is_measure = forms_of(second, "noun") == {""} and second not in NEVER_CONTENT and _is_noun(second)
        is_article = place(-1) in ("a", "an") or (first not in ("one", "1") and place(-1) in _BEFORE_MODIFIER)
        return is_article and is_measure and _is_noun(place(2)) and "plural" not in forms_of(place(2), "noun")
    if second not in _SECOND_WORDS or first in NEVER_CONTENT or not first.isalpha() or not first[1:]:
        return False
    if (first, second) == ("brand", "new"):
        return place(-1) not in _BEFORE_MODIFIER - {"a"} or _is_noun(place(2))
    if second == "time":
        return first in ("full", "part") and (_is_noun(place(2)) or place(-1) not in _BEFORE_MODIFIER | {"at"})
    if second in _PARTICLES:  # "the sign up form"
        is_event = first in ("check", "log", "sign", "opt") or (second != "in" and is_known(f"{first}-{second}"))
        return is_event and place(-1) in _BEFORE_MODIFIER and _is_noun(place(2)) and place(2) != "question"
    if second not in _SUFFIXES or not _is_noun(first) or forms_of(first, "adjective"):
        return False
    if place(-1) == "not" and place(-2) not in BE:  # "do not ship free"
        return False
    if place(-1) in BE:  # not in the question "is parking free"
        return place.at > 1 and place(-2) not in ("there", "so", "then", ",") and place(2) not in ("of", "from")
    is_stuff = has_trait(first, "noun", Trait.STUFF) or first in ("tax", "duty", "interest", "nut", "dairy")
    return is_stuff and _is_noun(place(2)) and (not place.at or place(-1) in _BEFORE_MODIFIER | {"all", "some"})


def _is_noun(word: str) -> bool:
    is_content = word.isalpha() and word not in NEVER_CONTENT and word not in Mark.TIME
    return is_content and commonest_use(word) in ("noun", "")
