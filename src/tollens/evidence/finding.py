"""What the pipeline found, before any evidence is made for it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from tollens.logic.limits import Limits
from tollens.logic.problem import Problem
from tollens.logic.reading import Claim, Voice
from tollens.logic.records import NamedTuple
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal, Verdict


class Alternative(NamedTuple):
    """One side of an ambiguity."""

    english: str
    """The ambiguous statement, reworded so that it has this reading only."""
    verdict: Verdict
    """What the argument gets with those words in the place of the statement."""


class Provisional(NamedTuple):
    """The verdict that a declined argument would get, given some guesses."""

    verdict: Verdict
    provided: tuple[str, ...]
    """Each guess as a sentence."""
    finding: Finding | None = None
    """With those guesses made."""


class Finding(NamedTuple):
    """The callables cost further solving, so they are called only when someone looks."""

    verdict: Verdict
    engine: str
    limits: Limits
    refusal: Refusal | None = None
    """Set exactly when the verdict is `declined`."""
    problem: Problem | None = None
    """With a verdict or inconsistent premises, all its readings agree on that."""
    read_so_far: tuple[tuple[Claim, Voice], ...] = ()
    """Where there is no problem, the statements that were read."""
    unread: tuple[tuple[Span, Refusal], ...] = ()
    """Each statement that could not be read, with the cause."""
    alternatives: Iterable[Alternative] = ()
    """Found and checked when they are first gone through."""
    conventions: Callable[[], Sequence[str]] = tuple
    """Assumptions that shaped the formulas and are not premises, such as the switches in force."""
    guesses: tuple[str, ...] = ()
    """What the lenient switches took for granted, each as a clause."""
    notes: Callable[[], Sequence[str]] = tuple
    provisional: Callable[[], Provisional | None] = lambda: None

    @property
    def reason(self) -> Reason | None:
        return self.refusal.reason if self.refusal else None
