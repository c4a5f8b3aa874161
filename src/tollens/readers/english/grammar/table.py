"""The table that every rule is added to."""

from typing import Final

from tollens.readers.english.chart import Grammar

GRAMMAR: Final = Grammar()
add, rule, words = GRAMMAR.add, GRAMMAR.rule, GRAMMAR.words

NUMBERS: Final = ("sg", "pl")


def any_of(options: frozenset[str]) -> str:
    """A pattern element that passes on whichever of the words it matches."""
    return "{" + "|".join(sorted(options)) + "}"
