"""The part of an argument that could bear on its conclusion, as each kind of link looks at it."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cached_property
from itertools import chain
from typing import Any, Final, TypeVar

from tollens.logic.formula import Formula
from tollens.logic.problem import Cases
from tollens.readers.english.assumptions import predicates_in
from tollens.readers.english.discourse import Discourse
from tollens.readers.english.links.keys import Use, uses_of
from tollens.readers.english.links.memory import Memory
from tollens.readers.english.links.sketches import Formulas, Readings, Sketch
from tollens.readers.english.predicate import Predicate

_MOST_IN_A_SHORT_TEXT: Final = 7

T = TypeVar("T")


class Scene:
    """Some statements on all their readings. It has its own copy of the discourse, to which links add symbols."""

    def __init__(
        self,
        discourse: Discourse,
        premises: Sequence[Cases],
        conclusion: Cases,
        additions: Sequence[Cases],
        memory: Memory,
    ) -> None:
        self.discourse = discourse.continued()
        self.symbols, self.known = self.discourse.symbols, self.discourse.known
        self._memory, self._found = memory, dict[object, Any]()
        self._uses: dict[Predicate, tuple[Use, ...]] = {}
        self.sketches = list(map(memory.readings.__getitem__, (*premises, conclusion)))
        """Of the readings of each statement. The conclusion is the last."""
        told = dict.fromkeys(chain.from_iterable(self.sketches[:-1]))
        added = dict.fromkeys(chain.from_iterable(map(memory.readings.__getitem__, additions)))
        self.premises, self.asked = Formulas(told, self.symbols), Formulas(self.sketches[-1], self.symbols)
        self.written = Formulas((*told, *self.asked.sketches), self.symbols)
        self.stated = Formulas((*told, *added, *self.asked.sketches), self.symbols) if added else self.written
        self.assumed = Formulas(
            (one for one in added if one not in told and one not in self.sketches[-1]), self.symbols
        )
        """What is stated and not written."""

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
    def notes(self) -> list[Hashable]:
        """What the sentences of the whole text have noted, on any reading."""
        return self._memory.notes_of(self.discourse)

    def notes_of(self, kind: type[T]) -> list[T]:
        return list(dict.fromkeys(one for one in self.notes if isinstance(one, kind)))

    def sketch(self, formula: Formula) -> Sketch:
        return self._memory.sketches[formula]

    def formulas(self, some: Iterable[Formula]) -> Formulas:
        return Formulas(map(self._memory.sketches.__getitem__, some), self.symbols)

    def predicates(self, formulas: Iterable[Formula]) -> list[str]:
        """Only those that stand for words."""
        return [name for name in predicates_in(formulas) if name in self.symbols.predicates]

    def uses(self, predicate: Predicate) -> tuple[Use, ...]:
        if predicate not in self._uses:
            self._uses[predicate] = tuple(uses_of(predicate, self.symbols))
        return self._uses[predicate]

    def once(self, work_out: Callable[["Scene"], T]) -> T:
        """What several kinds of link need."""
        if work_out not in self._found:
            self._found[work_out] = work_out(self)
        found: T = self._found[work_out]
        return found

    def forget(self) -> None:
        """All that `once` has worked out, for when a symbol has changed."""
        self._found.clear()
