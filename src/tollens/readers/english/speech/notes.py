"""Finding what sentences have noted."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TypeVar

from tollens.logic.formula import Formula
from tollens.readers.english.choices import outcomes
from tollens.readers.english.discourse import Discourse, Sense

Note = TypeVar("Note")


def senses_in(discourse: Discourse) -> Iterator[Sense]:
    return (sense for said in [*discourse.latest_first()][::-1] for sense in outcomes(said.senses))


def formulas_in(discourse: Discourse) -> list[Formula]:
    """On any reading, in the order of the text."""
    return list(dict.fromkeys(sense.formula for sense in senses_in(discourse)))


def notes_in(discourse: Discourse, kind: type[Note]) -> list[Note]:
    """On any reading, in the order of the text."""
    return list(dict.fromkeys(note for sense in senses_in(discourse) for note in sense.noted if isinstance(note, kind)))
