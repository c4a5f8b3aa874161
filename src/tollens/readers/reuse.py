"""Work on a list that is much like the last one, as the text of a base is from one question to the next.

Items are compared place by place, which takes next to no time where they are the very same objects.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import compress, count
from operator import is_, is_not
from typing import Any, Final, Generic, TypeVar

T = TypeVar("T")
U = TypeVar("U")
H = TypeVar("H", bound=Hashable)
Sets = TypeVar("Sets", bound=tuple[Any, ...])

_RUN: Final = 24


def is_long(items: Sequence[object]) -> bool:
    """Whether it pays to keep what is worked out for them."""
    return len(items) > 2 * _RUN


def changed_places(before: Sequence[T], now: Sequence[T]) -> list[int]:
    """Where `now` has another item than `before`, or one more."""
    unlike = compress(count(), map(is_not, before, now))
    return [*(at for at in unlike if before[at] != now[at]), *range(len(before), len(now))]


def renewed(before: Sequence[T], length: int, places: Iterable[int], make: Callable[[int], T]) -> list[T]:
    """A list of that length, with a new item at each of those places. They include all that `before` lacks."""
    items: list[Any] = [*before[:length], *[None] * (length - len(before))]
    for at in places:
        items[at] = make(at)
    return items


def places_with(keys: set[H] | frozenset[H], holders: Sequence[set[H] | frozenset[H]]) -> list[int]:
    """Those of the sets that have any of the keys."""
    return [at for at, own in enumerate(holders) if not keys.isdisjoint(own)] if keys else []


class Each(Generic[U]):
    """A pure function, applied to each item. What the last list had, in any place, is not worked out again."""

    def __init__(self, function: Callable[..., U]) -> None:
        self._function = function
        self._last: tuple[Sequence[Hashable], list[U]] = (), []

    def __call__(self, items: Sequence[Hashable], *context: object) -> list[U]:
        """The context is passed on after each item, and is not compared. The caller may not change the result."""
        before, results = self._last
        if before:
            places = changed_places(before, items)
            left = (*(at for at in places if at < len(before)), *range(len(items), len(before)))
            moved = {before[at]: results[at] for at in left}

            def result_at(at: int) -> U:
                return moved[items[at]] if items[at] in moved else self._function(items[at], *context)

            results = renewed(results, len(items), places, result_at)
        else:
            results = [self._function(item, *context) for item in items]
        self._last = list(items), results
        return results


class Total(Generic[U]):
    """A pure function of a list, which can be joined from its values for the parts of the list.

    It is worked out for short runs of items, and then only for the runs that change.
    """

    def __init__(self, function: Callable[..., U], joined: Callable[[Sequence[U]], U]) -> None:
        self._function, self._joined = function, joined
        self._runs: list[tuple[Sequence[object], U]] = []
        self._start: tuple[list[U], U] | None = None  # all runs but the last two, which change the most
        self._last: U | None = None

    def __call__(self, items: Sequence[object], *context: object) -> U:
        """The context is passed on after the items, and is not compared. The caller may not change the result."""
        if not is_long(items):
            return self._function(items, *context)
        runs, before = [], iter(self._runs)
        for start in range(0, len(items), _RUN):
            run, known = items[start : start + _RUN], next(before, None)
            runs.append(known if known and known[0] == run else (run, self._function(run, *context)))
        if self._last is not None and len(runs) == len(self._runs) and all(map(is_, runs, self._runs)):
            return self._last
        *first, last_but_one, last = (value for _, value in runs)
        if self._start is None or first != self._start[0]:
            self._start = first, self._joined(first)
        self._runs, self._last = runs, self._joined([self._start[1], last_but_one, last])
        return self._last


def united(records: Sequence[Sets]) -> Sets:
    """Of records whose fields are sets, dicts that serve as ordered sets, or flags that hold if any part's does."""
    return type(records[0])(*map(union, zip(*records, strict=True)))


def union(parts: Sequence[Any]) -> Any:
    if type(parts[0]) is bool:
        return any(parts)
    whole = parts[0].copy()
    for part in parts[1:]:
        whole.update(part)
    return whole


class Last(Generic[U]):
    """A pure function that keeps its last result, for as long as it is given equal arguments."""

    def __init__(self, function: Callable[..., U]) -> None:
        self._function = function
        self._last: tuple[tuple[object, ...], U] | None = None

    def __call__(self, *arguments: object) -> U:
        if self._last is None or self._last[0] != arguments:
            self._last = arguments, self._function(*arguments)
        return self._last[1]
