"""The shape of a list: its lead-in, its items, and the word that joins them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Final, Literal, TypeAlias

from tollens.logic.records import NamedTuple
from tollens.readers.english.item_marks import ALL_MARKS, MARKS, RUN_ON, TAIL

STATUSES: Final = frozenset(
    {"accepted", "acceptable", "allowed", "approved", "banned", "covered", "eligible", "excluded", "exempt"}
    | {
        "forbidden",
        "ineligible",
        "permitted",
        "prohibited",
        "qualifying",
        "required",
        "restricted",
        "supported",
        "valid",
    }
)
"""Before a plural noun, these name a kind whose members a list gives: "Prohibited items"."""

_JOINERS: Final[dict[str, Joiner]] = {"and": "and", "plus": "and", "or": "or", "and/or": "or"}
_PUNCTUATION: Final = (",", ";", ".", ":")

Joiner: TypeAlias = Literal["", "and", "or"]


class Listing(NamedTuple):
    """A lead-in or an item. An item may lead in a list of its own."""

    words: tuple[str, ...]
    start: int
    """Where its words stand in the sentence."""
    items: tuple[Listing, ...] = ()
    joiner: Joiner = ""
    runs_on: bool = False
    tail: tuple[str, ...] = ()


class Unclear(Exception):
    """The list stops short, or it is open how its "and" and "or" group."""


def has_list(words: Iterable[str]) -> bool:
    return not ALL_MARKS.isdisjoint(words)


def longest_part(words: Iterable[str]) -> int:
    """How many words the parser has to take at once: those of the sentence, or of one item of its list."""
    longest = count = 0
    for word in words:
        count = 0 if word in ALL_MARKS else count + word[0].isalnum()
        longest = max(longest, count)
    return longest


def listing_of(words: Sequence[str]) -> Listing:
    """Raises Unclear."""
    end = words.index(TAIL) if TAIL in words else len(words)
    tail = tuple(words[end + 1 :])
    if RUN_ON in words:
        at = words.index(RUN_ON)
        items = (_trimmed(words, at + 1, end),)
        return _trimmed(words, 0, at)._replace(items=items, runs_on=True, tail=tail)
    return _listing(words, 0, end, 0)._replace(tail=tail)


def _listing(words: Sequence[str], start: int, end: int, depth: int) -> Listing:
    marks = [at for at in range(start, end) if words[at] in MARKS[depth : depth + 1]]
    if not marks:
        return _trimmed(words, start, end)
    items: list[Listing] = []
    between: list[set[Joiner]] = [set()]
    for mark, stop in pairwise([*marks, end]):
        first, last = mark + 1, stop
        if items and first < last and words[first].lower() in _JOINERS:
            between[-1].add(_JOINERS[words[first].lower()])
            first += 1
        after: set[Joiner] = set()
        while first < last and (words[last - 1] in _PUNCTUATION or words[last - 1].lower() in _JOINERS):
            last -= 1
            after |= {_JOINERS[words[last].lower()]} if words[last].lower() in _JOINERS else set()
        if after and any(word in MARKS for word in words[first:last]) and not _is_joined(words[first:last]):
            raise Unclear  # the word after a nested list may be meant for either list
        if first < last:
            items.append(_listing(words, first, last, depth + 1))
            between.append(after)
        elif not (after or between[-1]):
            raise Unclear  # "..." stands for items that are left out
    return _trimmed(words, start, marks[0])._replace(items=tuple(items), joiner=_joiner(between[1:]))


def _is_joined(words: Sequence[str]) -> bool:
    """Whether an item says how its own list is joined."""
    lead = words[: next(at for at, word in enumerate(words) if word in MARKS)]
    is_counted = not {"either", "both", "following", "these"}.isdisjoint(word.lower() for word in lead)
    return is_counted or any(
        mark in MARKS and not _JOINERS.keys().isdisjoint((before.lower(), after.lower()))
        for before, mark, after in zip(words, words[1:], words[2:], strict=False)
    )


def _joiner(after_each: list[set[Joiner]]) -> Joiner:
    """ "A, B; or C" is a choice of three. "A or; B; C" may be a choice of two."""
    used = set().union(*after_each)
    if not after_each or after_each[-1] or len(used) > 1 or (used and len(after_each) > 1 and not after_each[-2]):
        raise Unclear
    return used.pop() if used else ""


def _trimmed(words: Sequence[str], start: int, end: int) -> Listing:
    while start < end and words[end - 1] in _PUNCTUATION:
        end -= 1
    if start == end or has_list(words[start:end]):
        raise Unclear
    return Listing(tuple(words[start:end]), start)
