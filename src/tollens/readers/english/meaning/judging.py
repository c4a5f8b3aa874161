"""What a measured phrase says of a value, once its scale is known."""

from __future__ import annotations

from typing import Final

from tollens.logic.formula import Formula
from tollens.readers.english.meaning.comparisons import compared
from tollens.readers.english.meaning.context import Context
from tollens.readers.english.meaning.gauges import (
    Gauge,
    Unmeasured,
    within,
)
from tollens.readers.english.meaning.measured_phrases import Phrase
from tollens.readers.english.quantities.scales import Scale, graded, positive_of
from tollens.readers.english.quantities.words import Class
from tollens.readers.english.tree import (
    Comparison,
    Extent,
)

AMOUNTING: Final = ("", "more", "much", "many", "less", "fewer")


def adjective_of(phrase: Phrase) -> str:
    return phrase.measure.adjective if isinstance(phrase.measure, Extent) else phrase.measure.word


def direction_of(phrase: Phrase, scale: Scale) -> int:
    word = adjective_of(phrase)
    if word in AMOUNTING:
        return -1 if word in ("less", "fewer") else 1
    found = graded(word)
    if found is None:
        raise Unmeasured
    is_own = found[0].name.split()[0] == scale.name.split()[-1] or found[0].name == scale.name
    if not (is_own or scale.event or positive_of(word) in Class.DEGREE):
        raise Unmeasured  # "her salary is older than his"
    return found[1]


def judged(gauge: Gauge, phrase: Phrase, direction: int, context: Context) -> Formula:
    if isinstance(phrase.measure, Comparison):
        return compared(gauge, phrase.measure, direction, context)
    return within(gauge, phrase.measure, phrase.counted, context)
