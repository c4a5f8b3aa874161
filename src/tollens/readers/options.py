"""How a text is to be read and decided."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from tollens.logic.limits import Limits
from tollens.logic.records import NamedTuple

if TYPE_CHECKING:
    from tollens.readers.english.lexicon.vocabulary import Vocabulary

CONVENTIONS: Final = {
    "exclusive-or": '"either ... or" excludes both',
    "nonempty": "each class that a quantifier ranges over has a member",
    "all-persons": 'every individual counts for "someone" and "everyone"',
    "ignore-tense": '"rains", "is raining", "rained" and "will rain" are one statement',
}
LENIENCIES: Final = {
    "skip-unread": "a premise that cannot be read is left out",
    "likeliest": "the likeliest reading is taken, and the likely links between words are granted",
}
SWITCHES: Final = CONVENTIONS | LENIENCIES
"""What `assume` can switch on."""


class Options(NamedTuple):
    assume: frozenset[str] = frozenset()
    syntax: str | None = None
    vocabulary: Vocabulary | None = None
    limits: Limits = Limits()
    engine: str = "auto"
