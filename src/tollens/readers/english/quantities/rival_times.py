"""Whether a text has times to compare. One date alone is better left to the convention of one occasion."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Final

from tollens.logic.regexes import regex
from tollens.readers.english.quantities.calendar import clock_of, period_of
from tollens.readers.english.quantities.wording import DAYS, MONTH_NAMES
from tollens.readers.english.tree import Amount, ClauseTree, Complement, Extent, Name, Offset, Words, subtrees

_HINT: Final = regex(rf"\d|\b(?:ago|noon|midday|before|after|within|earlier|later|{'|'.join(MONTH_NAMES + DAYS)})\b")


def may_give_time(sentence: str) -> bool:
    return bool(_HINT.search(sentence))


def has_rival_times(trees: Iterable[ClauseTree]) -> bool:
    return len({one for tree in trees for one in _times_in(tree)}) > 1


def counts_days(trees: Iterable[ClauseTree]) -> bool:
    """Whether something is so many days or weeks from another, so that a weekday is a place in the calendar."""
    offsets = (node for tree in trees for node in subtrees(tree) if type(node) is Offset)
    return any(
        one.extent.unit.startswith(("day", "week")) and one.extent.limits[0].sign in ("", "=") for one in offsets
    )


def _times_in(tree: ClauseTree) -> Iterator[Words]:
    for node in subtrees(tree):
        match node:
            case Complement("before" | "after" | "earlier than" | "later than" | "than" as role, _):
                yield (role,)
            case Amount(words, measure=measure) if measure and not isinstance(measure, Extent):
                yield words
            case Name(words) | Amount(words) if period_of(words) or clock_of(words):
                yield words
