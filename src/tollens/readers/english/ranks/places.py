"""What a phrase says about a place in an order: "second from the left", "two seats behind", "the third-newest"."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Final, Literal

from tollens.logic.records import NamedTuple
from tollens.logic.regexes import regex
from tollens.readers.english.lexicon.function_words import NUMBER_WORDS, word_set
from tollens.readers.english.lexicon.words import forms_of
from tollens.readers.english.quantities.scales import graded

Axis = Literal["", "across", "depth", "height", "time", "count", "label"]
"""Left to right, front to back, top to bottom, earlier to later, first to last, or by the numbers of the places."""

_NTH: Final = (
    *("first", "second", "third", "fourth", "fifth", "sixth"),
    *("seventh", "eighth", "ninth", "tenth", "eleventh", "twelfth", "thirteenth", "fourteenth"),
    *("fifteenth", "sixteenth", "seventeenth", "eighteenth", "nineteenth", "twentieth"),
)
ORDINALS: Final = {
    spelling: number
    for number, word in enumerate(_NTH, 1)
    for spelling in (word, f"{number}{word[-2:] if number < 4 else 'th'}")
}
ENDS: Final[dict[str, tuple[Axis, int]]] = {
    "left": ("across", 1),
    "right": ("across", -1),
    **dict.fromkeys(("front", "head"), ("depth", 1)),
    **dict.fromkeys(("back", "rear"), ("depth", -1)),
    "top": ("height", 1),
    "bottom": ("height", -1),
    **dict.fromkeys(("start", "beginning", "first"), ("count", 1)),
    **dict.fromkeys(("end", "last"), ("count", -1)),
}
"""Each with its axis, and 1 for where that starts."""
SIDES: Final[dict[str, tuple[Axis, int]]] = {
    "to the left of": ("across", 1),
    "to the right of": ("across", -1),
    **dict.fromkeys(("ahead of", "in front of"), ("depth", 1)),
    "behind": ("depth", -1),
    **dict.fromkeys(("above", "on top of", "higher than", "higher up than", "on a higher floor than"), ("height", 1)),
    **dict.fromkeys(
        ("below", "beneath", "under", "underneath", "lower than", "lower down than", "on a lower floor than"),
        ("height", -1),
    ),
    **dict.fromkeys(
        ("before", "earlier than", "prior to", "on an earlier day than", "earlier in the week than"), ("time", 1)
    ),
    **dict.fromkeys(("after", "later than", "on a later day than", "later in the week than"), ("time", -1)),
    "with a lower number than": ("label", 1),
    "with a higher number than": ("label", -1),
}
NEIGHBOURING: Final = ("next to", "beside", "adjacent to", "next door to")
FACING: Final = ("opposite", "across from")
AT_ONCE: Final = word_set("immediately directly just right straight")
SEATS: Final = word_set("place position spot slot seat chair stool space lane rank floor storey level day")
"""Nouns for a place in an order, and not for what is in it."""
FLOORS: Final = word_set("floor storey level")
SORTS: Final = word_set("kind type sort colour color flavour flavor brand make size shape style breed")
ANYONE: Final = word_set("person one thing")
LINES: Final = word_set(
    """row line queue shelf bench branch street race tournament contest competition ranking standings league table list
    stack pile building tower order sequence week"""
)

POSTURES: Final = word_set(
    """sit stand lie seat locate situate position park perch hang shelve stack live wait queue line stay put arrange
    rest place display keep plant moor"""
)
"""Verbs that only say where something is."""
FINISHES: Final = word_set("finish come rank place end beat outrank")
TURNS: Final = word_set(
    """arrive leave depart start begin speak perform present go land graduate sing play bat board enter vote hold give
    schedule serve interview see call visit show air deliver run happen occur bear build"""
)
"""Verbs for what each does once, in turn."""

_NTHS: Final = "|".join(ORDINALS)
_ENDS: Final = "|".join(ENDS)
_WITHIN: Final = regex(rf" (?:of|in|on) (?:the |a )?({'|'.join(sorted(LINES))})$")
_AMONG: Final = regex(r" (?:of|among|out of) (.+)$")
_SO_FAR: Final = regex(rf"((?:exactly )?(?:the|\d+|{'|'.join(NUMBER_WORDS)}) \w+|{'|'.join(sorted(AT_ONCE))}) (.+)")
_COUNTED: Final = regex(rf"(?:({_NTHS}|next) (?:(\w+) )??(?:(?:from|to|on) (?:the )?)?)({_ENDS})(?: ?most)?")
_EXTREME: Final = regex(
    rf"(?:(?:far|very|extreme|farthest|furthest) (?:(?:to|on) the )?({_ENDS})|({_ENDS})(?: ?most| hand end| end))"
    r"(?: (\w+))?"
)


class Spot(NamedTuple):
    """One place."""

    kind: Literal["nth", "half", "middle", "either end", "the end", "numbered", "parity", "graded"]
    """ "On the left" is a half, which may mean its very end."""
    axis: Axis = ""
    sign: int = 1
    """1 where it is counted from the start of its axis, or from the most on its scale."""
    number: int = 1
    noun: str = ""
    """What is counted, as in "the second seat"."""
    adjective: str = ""
    """Of a graded one, the superlative."""
    among: str = ""
    """The words after "of", in "the oldest of the three"."""
    within: str = ""
    """The noun of "in the queue"."""


class Side(NamedTuple):
    """A place relative to another."""

    kind: Literal["toward", "apart", "opposite", "between"]
    axis: Axis = ""
    sign: int = 1
    """1 where the subject is nearer the start of its axis."""
    steps: int | None = None
    """None for any number."""
    is_vague: bool = False
    """Whether it may also be meant as one step."""
    unit: str = ""
    """What the steps are counted in."""


def number_of(word: str) -> int | None:
    return int(word) if word.isascii() and word.isdigit() and len(word) < 5 else NUMBER_WORDS.get(word)


def is_superlative(words: str) -> bool:
    """ "Oldest", "least expensive"."""
    *degree, word = words.split()
    is_one = degree in (["most"], ["least"]) and "" in forms_of(word, "adjective")
    is_irregular = word in ("best", "worst", "eldest", "farthest", "furthest")
    return (is_one or (not degree and (is_irregular or "est" in forms_of(word, "adjective")))) and bool(graded(words))


@lru_cache(maxsize=4096)
def spot_in(phrase: str) -> Spot | None:
    """Of a phrase with or without its preposition and its article: "in the middle", "the second-oldest cousin"."""
    words = re.sub(r"^(?:(?:in|on|at|to) )?(?:the )?", "", phrase.lower().replace("-", " "))
    within = among = ""
    if " " in words and (match := _WITHIN.search(words)):
        words, within = words[: match.start()], match[1]
    elif " " in words and (match := _AMONG.search(words)):
        words, among = words[: match.start()], match[1]
    spot = _counted(words) or _graded(words) or _plain(words)
    return spot and spot._replace(within=within, among=among)


def _counted(words: str) -> Spot | None:
    """From an end that is named."""
    if not any(end in words for end in ENDS):
        return None
    match = _COUNTED.fullmatch(words)
    if match and match[3] != "first" and match[2] not in ("from", "to", "on", "the"):
        is_counted = match[1] != "next" or match[3] == "last"
        return Spot("nth", *ENDS[match[3]], ORDINALS.get(match[1], 2), match[2] or "") if is_counted else None
    if match := _EXTREME.fullmatch(words):
        return Spot("nth", *ENDS[match[1] or match[2]], noun=match[3] or "")
    if match := re.fullmatch(rf"(\w+) (?:on|at) the (far )?({_ENDS})", words):  # "the house on the left"
        return (spot := _counted(f"far {match[3]}") if match[2] else _plain(match[3])) and spot._replace(noun=match[1])
    rank, _, noun = words.rpartition(" ")
    counted = _COUNTED.fullmatch(rank) and noun not in ENDS and _counted(rank)
    return counted._replace(noun=noun) if counted else None


def _plain(words: str) -> Spot | None:
    if words in ("one end", "either end", "an end", "one of the ends", "end seat", "an end seat"):
        return Spot("either end")
    if match := re.fullmatch(r"(?:an )?(odd|even)(?: numbered)? (\w+)", words):
        return Spot("parity", "label", number=int(match[1] == "odd"), noun=match[2])
    first, _, noun = words.partition(" ")
    if (label := number_of(noun)) is not None and first.isalpha():
        return Spot("numbered", "label", number=label, noun=first)
    if " " in noun or noun in ENDS:
        return None
    if first in ORDINALS:
        return Spot("nth", "count", 1, ORDINALS[first], noun)
    if first in ("penultimate", "final"):
        return Spot("nth", "count", -1, 1 + (first == "penultimate"), noun)
    if first in ("middle", "centre", "center", "central"):
        return Spot("middle", noun=noun)
    if first == "end":
        return Spot("the end", noun=noun)
    if first in ENDS:
        return Spot("half" if ENDS[first][0] == "across" else "nth", *ENDS[first], noun=noun)
    return None


def _graded(words: str) -> Spot | None:
    first, _, rest = words.partition(" ")
    number, tokens = (ORDINALS[first], rest.split()) if first in ORDINALS else (1, words.split())
    length = 2 if tokens[:1] in (["most"], ["least"]) else 1
    adjective = " ".join(tokens[:length])
    if not 0 <= len(tokens) - length <= 1 or not is_superlative(adjective):
        return None
    return Spot("graded", number=number, noun=" ".join(tokens[length:]), adjective=adjective)


def side_of(role: str, degree: str = "") -> Side | None:
    """Of a preposition, with the words before it: "immediately", "two seats"."""
    if not degree and (match := _SO_FAR.fullmatch(role)):
        degree, role = match.groups()
    count, _, unit = degree.removeprefix("exactly ").partition(" ")
    steps = 1 if degree in AT_ONCE or count in ("the", "a") else number_of(count)
    unit = unit.removesuffix("s")
    if degree and degree != "somewhere" and not steps:
        return None
    if role in SIDES:
        return Side("toward", *SIDES[role], steps or None, role == "on top of" and not degree, unit)
    if role in ("on the left of", "on the right of"):
        return Side("toward", *ENDS[role.split()[2]], steps or None, not degree, unit)
    if role == "away from" and unit:
        return Side("apart", steps=steps, unit=unit)
    if unit:
        return None
    if role == "between":
        return Side("between", steps=steps or None, is_vague=not degree)
    if role in NEIGHBOURING:
        return Side("apart", steps=1)
    return Side("opposite") if role in FACING else None
