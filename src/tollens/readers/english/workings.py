"""The work behind a long text's assumptions, kept for the next text for as long as its symbols mean the same."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import islice
from typing import Any, Final, TypeVar

from tollens.logic.records import NamedTuple
from tollens.readers.english.predicate import Predicate
from tollens.readers.english.symbols import Symbols
from tollens.readers.reuse import Each, Total, is_long

T = TypeVar("T")
U = TypeVar("U")

_WAYS_KEPT: Final = 2
"""One question with a new word should not cost the next one anything."""
_SPARE_NAMES: Final = 1_000


class _Pass(NamedTuple):
    inputs: object
    results: list[Any]
    added: list[tuple[str, Predicate]]
    """The symbols that it brought in."""


class Workings:
    """What it gives may not be changed. For a short text it keeps nothing."""

    def __init__(self, is_kept: bool = False) -> None:
        self._is_kept = is_kept
        self._kept: dict[Hashable, Any] = {}
        self._tables: tuple[object, ...] = ()
        self._names: dict[object, object] = {}  # all that it has seen, with what each stood for

    def for_text(self, symbols: Symbols, sentences: Sequence[object]) -> Workings:
        """Itself, or new ones if a name now stands for something else. Nothing may change these symbols."""
        if not is_long(sentences):
            return Workings()
        tables = symbols.predicates, symbols.consequences, symbols.fillers, symbols.scales, symbols.individuals
        if tables == self._tables:
            return self
        names = _meanings_of_names(symbols)
        both = self._names | names
        is_valid = self._is_kept and both == names | self._names and len(both) < 2 * len(names) + _SPARE_NAMES
        workings = self if is_valid else Workings(is_kept=True)
        workings._tables, workings._names = tables, both if is_valid else names
        return workings

    def kept(self, key: Hashable, make: Callable[[], T]) -> T:
        """What was made for this key, the first time."""
        if key not in self._kept:
            self._kept[key] = make()
        found: T = self._kept[key]
        return found

    def each(self, function: Callable[..., U], items: Sequence[Any], *context: object, key: str = "") -> list[U]:
        """As `Each`. The function may look up the names that its item has."""
        if not self._is_kept:
            return [function(item, *context) for item in items]
        return self.kept((function, key), lambda: Each(function))(items, *context)

    def total(
        self, function: Callable[..., U], joined: Callable[[Sequence[U]], U], items: Sequence[Any], *context: object
    ) -> U:
        """As `Total`. The function may look up the names that its items have."""
        return self.kept(function, lambda: Total(function, joined))(items, *context)

    def once(self, key: Hashable, symbols: Symbols, inputs: object, make: Callable[[], Iterable[T]]) -> list[T]:
        """For what depends only on the inputs and on the predicates that there are, and may bring in more of those."""
        if not self._is_kept:
            return list(make())
        earlier: deque[_Pass] = self.kept(key, lambda: deque(maxlen=_WAYS_KEPT))
        count, inputs = len(symbols.predicates), (list(symbols.predicates), inputs)
        for at, one in enumerate(earlier):
            if one.inputs == inputs and all(symbols.name(predicate) == name for name, predicate in one.added):
                earlier.rotate(-at)
                return one.results
        results = list(make())
        earlier.appendleft(_Pass(inputs, results, list(islice(symbols.predicates.items(), count, None))))
        return results


def _meanings_of_names(symbols: Symbols) -> dict[object, object]:
    consequences, fillers = symbols.consequences, symbols.fillers
    found: dict[object, object] = {
        name: (one, consequences.get(name), one.slots and [fillers.get(slot.filler or "") for slot in one.slots])
        for name, one in symbols.predicates.items()
    }
    return found | symbols.scales | {(name,): one for name, one in symbols.individuals.items()}
