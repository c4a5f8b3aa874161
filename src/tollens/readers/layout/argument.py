"""What the layout finds in a text."""

from __future__ import annotations

from collections.abc import Sequence

from tollens.logic.records import NamedTuple
from tollens.logic.span import Span


class Argument(NamedTuple):
    premises: tuple[Span, ...]
    conclusion: Span | None
    """None where only the premises are to be read."""
    position: int
    """How many premises stand before the conclusion, which matters to pronouns."""
    steps: tuple[int, ...] = ()
    """The premises that the text itself concludes on the way."""

    @classmethod
    def of(cls, premises: Sequence[Span], conclusion: Span | None = None) -> Argument:
        return cls(tuple(premises), conclusion, len(premises))


class GuessedArgument(Argument):
    """One in which nothing marks the conclusion, so that `likeliest` took the last sentence."""
