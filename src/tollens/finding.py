"""What the pipeline found, before any evidence is made for it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tollens.logic.limits import Limits
from tollens.logic.problem import Problem, Statement, Voice
from tollens.logic.verdict import Refusal, Verdict


class Alternative(NamedTuple):
    """One side of an ambiguity."""

    english: str
    """The ambiguous statement, reworded so that it has this reading only."""
    verdict: Verdict


class Finding(NamedTuple):
    verdict: Verdict
    engine: str
    limits: Limits
    refusal: Refusal | None = None
    """Set exactly when the verdict is `declined`."""
    readings: tuple[Problem, ...] = ()
    """Every reading, the likeliest first. With a verdict or inconsistent premises, all of them agree on it."""
    read_so_far: tuple[tuple[Statement, Voice], ...] = ()
    """Where there is no whole reading, the statements that were read."""
    alternatives: tuple[Alternative, ...] = ()
    conventions: tuple[str, ...] = ()
    """Assumptions that shaped the formulas and are not premises, such as the switches in force."""
    notes: Callable[[], Sequence[str]] = tuple
    """Costs further solving, so it is called only when someone looks."""
