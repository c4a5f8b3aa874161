"""How modals bear on each other: "need not" denies "must", and "may not" denies "may"."""

from collections.abc import Iterable, Iterator
from typing import Final

from tollens.logic.formula import Formula, negate
from tollens.readers.english.lexicon import Mark
from tollens.readers.english.meaning.formulas import for_all, implies, renamed, same
from tollens.readers.english.mentions import mentions_in
from tollens.readers.english.phrasing import modal_of
from tollens.readers.english.predicate import Predicate
from tollens.readers.english.symbols import Symbols, arguments

Mood = tuple[str, ...]

_ALWAYS: Final[tuple[tuple[Mood, Mood, bool, bool], ...]] = (
    # A mood, another, whether the first denies the second, and whether that goes both ways.
    (("shall",), ("must",), False, True),
    (("shall not",), ("must not",), False, True),
    (("need not",), ("must",), True, True),
    (("need not",), ("shall",), True, True),
    (("must not",), ("must",), True, False),
    (("should not",), ("should",), True, False),
    (("can", "perfect"), ("could", "perfect"), False, True),
    (("past",), ("could", "perfect"), False, False),
    (("perfect",), ("could", "perfect"), False, False),
)
_OF_PERMISSION: Final[tuple[tuple[Mood, Mood, bool, bool], ...]] = (
    (("may",), ("can",), False, True),
    (("may not",), ("may",), True, True),
    (("must not",), ("may",), True, True),
    (("may not",), ("must not",), False, True),
    (("may not",), ("can",), True, False),
    (("must not",), ("can",), True, False),
)


def modal_links(symbols: Symbols, premises: Iterable[Formula], asked: Iterable[Formula]) -> Iterator[Formula]:
    has_modal = any(modal_of(one.mood) for one in symbols.predicates.values())
    mentions = mentions_in(premises, asked, symbols) if has_modal else []
    stated = dict.fromkeys(one.predicate for one in mentions)
    ruled = {one.predicate._replace(mood=()) for one in mentions if one.place == "rule" and not one.is_asked}
    for predicate in (one for one in stated if one.mood):
        is_permission = predicate._replace(mood=()) in ruled and _may_be_forbidden(predicate)
        for mood, other_mood, denies, both_ways in (*_ALWAYS, *(_OF_PERMISSION if is_permission else ())):
            if predicate.mood == mood and (other := predicate._replace(mood=other_mood)) in stated:
                places = arguments(predicate)
                first, second = symbols.atom(predicate, *places), symbols.atom(other, *places)
                yield renamed(
                    for_all(places, (same if both_ways else implies)(first, negate(second) if denies else second))
                )


def _may_be_forbidden(predicate: Predicate) -> bool:
    """ "The drug may not work" and "it may not rain" withhold no permission."""
    is_deed = predicate.kind == "verb" and (predicate.word not in Mark.STATE or predicate.word in Mark.EVENT)
    return not predicate.subject and (is_deed or predicate.kind == "passive")
