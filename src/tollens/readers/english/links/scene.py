"""The part of an argument that could bear on its conclusion, as each kind of link looks at it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import chain
from typing import Any, Final, TypeVar

from tollens.logic.formula import Formula
from tollens.readers.english.assumptions import predicates_in
from tollens.readers.english.discourse import Discourse
from tollens.readers.english.links.sketches import Formulas, Readings, Sketch, Sketches
from tollens.readers.english.speech.notes import notes_in
from tollens.readers.english.whole.ranks.triggers import may_rank

_MOST_IN_A_SHORT_TEXT: Final = 7

T = TypeVar("T")


class Scene:
    """Some statements on all their readings. It has its own copy of the symbols, to which links add more."""

    def __init__(
        self,
        discourse: Discourse,
        premises: Sequence[Readings],
        conclusion: Readings,
        additions: Sequence[Readings],
        sketched: Sketches,
    ) -> None:
        self._text, self.symbols, self.known = discourse, discourse.symbols.copy(), discourse.known
        self._sketched, self._found = sketched, dict[object, Any]()
        self.sketches = [*premises, conclusion]
        """Of the readings of each statement. The conclusion is the last."""
        told = dict.fromkeys(chain.from_iterable(premises))
        added = dict.fromkeys(chain.from_iterable(additions))
        self.premises, self.asked = Formulas(told, self.symbols), Formulas(self.sketches[-1], self.symbols)
        self.written = Formulas((*told, *self.asked.sketches), self.symbols)
        self.stated = Formulas((*told, *added, *self.asked.sketches), self.symbols) if added else self.written
        self.assumed = Formulas(
            (one for one in added if one not in told and one not in self.sketches[-1]), self.symbols
        )
        """What is stated and not written."""

    @cached_property
    def discourse(self) -> Discourse:
        """Reading a phrase adds to what is known, and to the symbols."""
        own = self._text.continued()._replace(symbols=self.symbols)
        self.known = own.known
        return own

    @cached_property
    def statements(self) -> list[list[Formula]]:
        return [[one.formula for one in readings] for readings in self.sketches]

    @cached_property
    def described(self) -> Formulas:
        """What the descriptions say, where that is not stated already."""
        said = self.formulas(self.stated.descriptions.values()).sketches
        stated = set(self.stated.sketches if said else ())
        return Formulas((one for one in said if one not in stated), self.symbols)

    @cached_property
    def mentioned(self) -> Formulas:
        """What is stated or described."""
        return Formulas(self.stated.sketches + self.described.sketches, self.symbols) if self.described else self.stated

    @cached_property
    def holders(self) -> dict[str, list[Readings]]:
        """The statements that have each name, on some reading."""
        found = defaultdict(list)
        for readings in self.sketches:
            for name in readings[0].names if len(readings) == 1 else {name for one in readings for name in one.names}:
                found[name].append(readings)
        return found

    @property
    def is_short(self) -> bool:
        """In a longer text, two loose ends are seldom meant to meet."""
        return len(self.sketches) <= _MOST_IN_A_SHORT_TEXT

    @cached_property
    def may_rank(self) -> bool:
        """False only if the text has no group, row, rank or grid."""
        return may_rank(self._text)

    def notes_of(self, kind: type[T]) -> list[T]:
        """Of the whole text."""
        return notes_in(self._text, kind) if any(issubclass(one, kind) for one in self.known.noted) else []

    def sketch(self, formula: Formula) -> Sketch:
        return self._sketched[formula]

    def formulas(self, some: Iterable[Formula]) -> Formulas:
        return Formulas(map(self._sketched.__getitem__, some), self.symbols)

    def predicates(self, formulas: Iterable[Formula]) -> list[str]:
        """Only those that stand for words."""
        return [name for name in predicates_in(formulas) if name in self.symbols.predicates]

    def once(self, work_out: Callable[[Scene], T]) -> T:
        """What several kinds of link need."""
        if work_out not in self._found:
            self._found[work_out] = work_out(self)
        found: T = self._found[work_out]
        return found

    def forget(self) -> None:
        """All that `once` has worked out, for when a symbol has changed."""
        self._found.clear()
