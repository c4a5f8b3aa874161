"""What the gate has worked out about a text, kept for the next question. It changes only what that one costs."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import compress, count
from operator import ne

from tollens.logic.problem import Cases, Statement
from tollens.readers.english.links.reach import Reach
from tollens.readers.english.links.sketches import Readings, Sketches
from tollens.readers.english.symbols import Symbols


class _Statements(dict[Cases, Readings]):
    def __init__(self, sketches: Sketches) -> None:
        self._sketches = sketches

    def __missing__(self, cases: Cases) -> Readings:
        self[cases] = readings = tuple(dict.fromkeys([self._sketches[formula] for _, formula in cases]))
        return readings


class Memory:
    """For one thread at a time."""

    def __init__(self) -> None:
        self.sketches = Sketches()
        self.readings = _Statements(self.sketches)
        self._premises: tuple[Sequence[Statement], list[Readings]] = (), []
        self._reach: Reach | None = None  # taken out while in use, so that an interrupt discards it

    def readings_of_all(self, premises: Sequence[Statement]) -> list[Readings]:
        """Those of the last question mostly start alike, and comparing them is quicker than looking each up."""
        before, known = self._premises
        alike = next(compress(count(), map(ne, before, premises)), min(len(before), len(premises)))
        found = known[:alike] + [self.readings[one.cases] for one in premises[alike:]]
        self._premises = premises, found
        return found

    def within_reach(self, conclusion: Readings, statements: Sequence[Readings], symbols: Symbols) -> list[int]:
        """The places of the statements that a chain of shared or linked words joins to it, and of those with none."""
        reach, self._reach = self._reach, None
        reach = reach if reach and reach.holds_for([*statements, conclusion], symbols) else Reach()
        found = reach.joined_to(conclusion, statements, symbols)
        self._reach = reach
        return found
