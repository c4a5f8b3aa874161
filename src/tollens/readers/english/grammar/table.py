"""The table that every rule is added to, and the scale of costs."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

from tollens.readers.english.patterns import Grammar

GRAMMAR: Final = Grammar()
add, rule, words = GRAMMAR.add, GRAMMAR.rule, GRAMMAR.words

UNUSUAL: Final = 1
"""Of a shape that is meant only where the words have no plainer one."""
UNLIKELY: Final = 2
"""Of one that is seldom meant, though other sentences can still bear it out."""
FAR_FETCHED: Final = 3
"""Of one that is merely grammatical."""


def any_of(options: Iterable[str]) -> str:
    """A pattern element that passes on whichever of the words it matches."""
    return "{" + "|".join(sorted(options)) + "}"
