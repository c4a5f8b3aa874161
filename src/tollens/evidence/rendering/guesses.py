"""The guesses that an answer rests on, in words."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from tollens.evidence.rendering.terminal import plain

MOST_IN_A_SENTENCE: Final = 2


def provided_that(guesses: Sequence[str]) -> str:
    """One clause, which only counts the guesses where they would not fit."""
    if len(guesses) > MOST_IN_A_SENTENCE:
        return f"provided that {len(guesses):,} guesses are right"
    return "provided that " + ", and that ".join(map(plain, guesses))


def with_proviso(line: str, guesses: Sequence[str]) -> str:
    """For a short answer, which must not look surer than it is."""
    return f"{line} ({provided_that(guesses)})" if guesses else line
