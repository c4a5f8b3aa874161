"""What the gate has worked out about a text, kept for the next question. It changes only what that one costs."""

from collections.abc import Hashable, Sequence
from itertools import chain
from typing import Final

from tollens.logic.problem import Cases
from tollens.readers.english.choices import outcomes
from tollens.readers.english.discourse import Discourse, Said
from tollens.readers.english.links.reach import Reach
from tollens.readers.english.links.sketches import Readings, Sketches
from tollens.readers.english.symbols import Symbols

_SPARE_STATEMENTS: Final = 1_000
"""How many it keeps of past questions and of retracted premises, beyond as many as are in force."""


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
        self._reach: Reach | None = None  # taken out while in use, so that an interrupt discards it
        self._sentences: list[tuple[Said, list[Hashable]]] = []

    def is_worn_out(self, statements: int) -> bool:
        return len(self.readings) > 2 * statements + _SPARE_STATEMENTS

    def within_reach(self, conclusion: Readings, statements: Sequence[Readings], symbols: Symbols) -> list[int]:
        """The places of the statements that a chain of shared or linked words joins to it, and of those with none."""
        reach, self._reach = self._reach, None
        reach = reach if reach and reach.holds_for(symbols) else Reach()
        found = reach.joined_to(conclusion, statements, symbols)
        self._reach = reach
        return found

    def notes_of(self, discourse: Discourse) -> list[Hashable]:
        """On any reading, in the order of the text."""
        known, fresh = self._sentences, []
        for said in discourse.latest_first():
            if said.number < len(known) and known[said.number][0] is said:
                break
            fresh.append((said, [note for sense in outcomes(said.senses) for note in sense.noted]))
        known[discourse.length - len(fresh) :] = reversed(fresh)
        return list(chain.from_iterable(notes for _, notes in known if notes))
