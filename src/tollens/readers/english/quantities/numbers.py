"""The exact values of numbers, in figures or in words."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from tollens.logic.formula import Rational
from tollens.logic.rationals import exact, quotient
from tollens.logic.regexes import regex
from tollens.readers.english.lexicon.function_words import NUMBER_WORDS
from tollens.readers.english.quantities.units import CURRENCY_SIGNS, is_unit

_TENS: Final = ("thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_SMALL: Final = NUMBER_WORDS | {word: 10 * at for at, word in enumerate(_TENS, 3)}
_LARGE: Final = {"thousand": 10**3, "million": 10**6, "billion": 10**9}
_FIGURES: Final = regex(r"(0|[1-9][0-9]{0,29}|[1-9][0-9]{0,2}(?:,[0-9]{3}){1,9})(?:\.([0-9]{1,30}))?")
"""Not "007", which is a label, nor "1,5", whose comma may be a decimal one."""
_JOINED: Final = regex(r"([0-9][0-9.,]*)([A-Za-zµμ/]+)")
_SHORT_FOR: Final = {"k": "thousand", "m": "million", "bn": "billion"}


def value_of(words: Sequence[str]) -> Rational | None:
    """Of "1,200.50", "2.5 million" or "a hundred and twenty-five". None if they are no one number."""
    if match := _FIGURES.fullmatch(words[0]):
        decimals = match[2] or ""
        value = quotient(int(match[1].replace(",", "") + decimals), 10 ** len(decimals))
        factor = 1 if len(words) == 1 else (_LARGE | {"dozen": 12}).get(" ".join(words[1:]).lower())
        return None if factor is None else exact(value * factor)
    return _spelled([part for word in words for part in word.lower().split("-") if part != "and"])


def figure_of(words: Sequence[str]) -> tuple[Rational, str] | None:
    """With the sign of a currency, or "%", if it is written as part of the number."""
    first, *rest = words
    unit = first[0] if first[0] in CURRENCY_SIGNS else "%" if first[-1] == "%" else ""
    value = value_of([first.strip(unit), *rest])
    return None if value is None else (value, unit)


def _spelled(words: list[str]) -> int | None:
    total, group, last_large = 0, None, None
    for at, word in enumerate(words):
        small = 1 if word == "a" and not at else _SMALL.get(word)
        if small is not None and (group is None or (group and not group % (10 if small < 10 and group > 10 else 100))):
            group = (group or 0) + small
        elif word in ("hundred", "dozen") and group and group < 100:
            group *= 100 if word == "hundred" else 12
        elif word in _LARGE and group and (last_large is None or _LARGE[word] < last_large):
            total, group, last_large = total + group * _LARGE[word], None, _LARGE[word]
        else:
            return None
    return total + (group or 0)


def with_units_apart(words: Sequence[str]) -> list[tuple[str, ...]]:
    """For each word, those that it stands for: "24kg" is "24 kg", and "$50k" is "$ 50 thousand"."""
    spelled: list[tuple[str, ...]] = [(word,) for word in words]
    for at, word in enumerate(words):
        if word[0].isdigit() and (match := _JOINED.fullmatch(word)):
            if at and words[at - 1] in CURRENCY_SIGNS:
                spelled[at] = (match[1], _SHORT_FOR[match[2].lower()]) if match[2].lower() in _SHORT_FOR else (word,)
            elif is_unit(match[2]):
                spelled[at] = match[1], match[2]
    return spelled
