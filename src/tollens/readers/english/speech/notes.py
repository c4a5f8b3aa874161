"""Finding what sentences have noted."""

from collections.abc import Iterator
from typing import TypeVar

from tollens.logic.formula import Formula
from tollens.readers.english.choices import outcomes
from tollens.readers.english.discourse import Discourse, Sense
from tollens.readers.english.meaning.context import Attempt

Note = TypeVar("Note")


def senses_in(discourse: Discourse) -> Iterator[Sense]:
    return (sense for said in [*discourse.latest_first()][::-1] for sense in outcomes(said.senses))


def formulas_in(discourse: Discourse) -> list[Formula]:
    """On any reading, in the order of the text."""
    return list(dict.fromkeys(sense.formula for sense in senses_in(discourse)))


def notes_in(discourse: Discourse, kind: type[Note]) -> list[Note]:
    """On any reading, in the order of the text."""
    return list(dict.fromkeys(note for sense in senses_in(discourse) for note in sense.noted if isinstance(note, kind)))


def notes_so_far(attempt: Attempt, kind: type[Note]) -> list[Note]:
    """On the reading at hand, in the order of the text."""
    earlier = [
        found for _, found in attempt.look_back(lambda sense: [it for it in sense.noted if isinstance(it, kind)])
    ]
    own = [note for note in attempt.noted if isinstance(note, kind)]
    return list(dict.fromkeys(note for found in (*earlier[::-1], own) for note in found))
