"""The convention of one occasion: a rule in the present or with "will" is met by a fact in any tense.

Each tense stays a predicate of its own, and an assumption ties it to the one in the rule.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Final, Literal

from tollens.logic.formula import Formula, Term, Variable
from tollens.logic.records import NamedTuple
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.function_words import word_set
from tollens.readers.english.lexicon.words import has_trait
from tollens.readers.english.meaning.formulas import for_all, implies, renamed, same
from tollens.readers.english.meaning.licences import is_made_up
from tollens.readers.english.mentions import Mention, Time, mentions_in
from tollens.readers.english.phrasing import TENSES, modal_of
from tollens.readers.english.predicate import Predicate, Slot
from tollens.readers.english.quantities.units import POINTS_IN_TIME
from tollens.readers.english.symbols import Symbols, arguments
from tollens.readers.english.workings import Workings
from tollens.readers.reuse import united

Tense = Literal["past", "present", "future"]

_SHIFTING: Final = ("past", "perfect", "will")
_OF_TIME: Final = frozenset({*_SHIFTING, *TENSES, "progressive", "ever"})
_SANCTIONS: Final = word_set("ban charge confiscate disqualify expel fine penalise penalize revoke suspend terminate")
_WAYS_OF_LIFE: Final = word_set("attend belong live reside serve stay study teach work")


class _Meeting(NamedTuple):
    """A mention, and the words of a rule that it may meet."""

    mention: Mention
    ruled: Mention
    dropped: tuple[Time, ...]
    """The phrases of time that the rule does not have."""


class _Mentioned(NamedTuple):
    mentions: dict[Mention, None]
    timed: set[str]
    """The words that stand in some tense or aspect, or with a phrase of time."""


def occasion_links(
    symbols: Symbols,
    told: Sequence[Formula],
    asked: Sequence[Formula],
    workings: Workings,
    more: Sequence[Formula] = (),
) -> list[Formula]:
    """`more` are further premises, which the text does not state."""
    parts = (
        workings.total(_mentioned, united, told, symbols),
        _mentioned(more, symbols),
        _mentioned(asked, symbols, True),
    )
    # Two mentions meet only if they have one word, and one of them is timed. Of the others only the conclusion's count.
    if not (timed := set[str]().union(*(part.timed for part in parts))):
        return []
    mentions = [one for one in united(parts).mentions if one.predicate.word in timed or one.is_asked]
    links = [*_undated(mentions, symbols), *_Occasion(mentions, symbols).links()]
    return list(dict.fromkeys(map(renamed, links)))


def _mentioned(formulas: Sequence[Formula], symbols: Symbols, is_asked: bool = False) -> _Mentioned:
    every = mentions_in(formulas, symbols, is_asked)
    mentions = {one: None for one in every if modal_of(one.predicate.mood) in ("", "must", "may", "can")}
    timed = (one for one in mentions if one.times or not _OF_TIME.isdisjoint(one.predicate.mood))
    return _Mentioned(mentions, {one.predicate.word for one in timed})


def _tense(mention: Mention) -> Tense:
    mood = mention.predicate.mood
    return "future" if "will" in mood else "past" if "past" in mood or "perfect" in mood else "present"


def _without(predicate: Predicate, markers: Sequence[str] = (), times: Sequence[Time] = ()) -> Predicate:
    for time in reversed(times):
        predicate = predicate.without_slot(time.at)
    return predicate._replace(mood=tuple(marker for marker in predicate.mood if marker not in markers))


def _undated(mentions: Sequence[Mention], symbols: Symbols) -> Iterator[Formula]:
    """What happened on Monday happened."""
    stated = {one.predicate for one in mentions}
    dated = (one for one in mentions if one.times and not modal_of(one.predicate.mood))
    for mention in (one for one in dated if _tense(one) == "past" or _happens(one.predicate)):
        for times in dict.fromkeys([mention.times, *((time,) for time in mention.times)]):
            if (plain := _without(mention.predicate, times=times)) in stated:
                yield _link(symbols, mention.predicate, plain, times, both_ways=False)


def _link(symbols: Symbols, told: Predicate, plain: Predicate, times: Sequence[Time], both_ways: bool) -> Formula:
    dated = {told.place_of(time.at): time.term for time in times if time.term is not None}
    terms: list[Term] = [dated.get(at, place) for at, place in enumerate(arguments(told))]
    open_places = [term for term in terms if isinstance(term, Variable)]
    connective = same if both_ways else implies
    return for_all(open_places, connective(symbols.atom(told, *terms), symbols.atom(plain, *open_places)))


def _happens(predicate: Predicate) -> bool:
    """Whether it is an event, which once past stays so, and no state that may have ended."""
    if predicate.kind not in ("verb", "passive") or "progressive" in predicate.mood or modal_of(predicate.mood):
        return False
    return predicate.word in (Mark.EVENT if predicate.kind == "verb" else Mark.DONE) or is_made_up(predicate.word)


def _was_done(mention: Mention, ruled: Mention, symbols: Symbols) -> bool:
    """A ticket that "was opened at night", or "has been reopened", is one of those that a rule so describes."""
    said = mention.predicate
    is_dated = any(slot.role in ("at", "on", "before", "after") and _is_a_time(slot.filler) for slot in said.slots)
    is_timed = any(
        one.event == said._replace(mood=()) and one.dimension in POINTS_IN_TIME for one in symbols.scales.values()
    )
    subject = symbols.individuals.get(str(mention.terms[0])) if mention.terms else None
    is_a_case = subject is not None and subject.text.startswith(("my ", "our "))
    is_done = is_timed or is_a_case or bool(ruled.times) or is_dated or "perfect" in said.mood
    return said.kind == "passive" and said.word in Mark.EVENT and is_done and ruled.is_general


def _is_a_deed(verb: str) -> bool:
    return verb not in _WAYS_OF_LIFE and (verb not in Mark.STATE or verb in Mark.DEED)


def _is_a_time(words: str | None) -> bool:
    return words is not None and has_trait(words.rpartition(" ")[2], "noun", Trait.TIME)


def _goes_on(mention: Mention, symbols: Symbols) -> bool:
    """Whether to be doing it is to do it. Who is eating rice eats rice, unlike who is eating the cake."""
    predicate = mention.predicate
    has_object = predicate.slots[:1] == (Slot(""),)
    if has_object and (it := symbols.individuals.get(str(mention.terms[predicate.place_of(0)]))):
        has_object = it.kind != "stuff"
    marks = (Mark.ONGOING,) if has_object else (Mark.ACTIVITY, *[Mark.ONGOING] * bool(predicate.slots))
    return predicate.kind == "verb" and (any(predicate.word in mark for mark in marks) or is_made_up(predicate.word))


class _Occasion:
    def __init__(self, mentions: Sequence[Mention], symbols: Symbols) -> None:
        self._symbols = symbols
        self._ruled: dict[Predicate, list[Mention]] = defaultdict(list)
        for one in mentions:
            if one.place != "fact" and not one.is_asked:
                self._ruled[_without(one.predicate, _SHIFTING)].append(one)
        self._meetings = [meeting for one in mentions for meeting in self._meetings_of(one)]
        self._progressives = [one for one in mentions if one.predicate.mood == ("progressive",)]
        self._asked = {_tense(one) for one in mentions if one.is_asked}
        # What is charged or suspended for a deed is so once the deed is done.
        self._is_a_sanction = any(one.is_asked and one.predicate.word in _SANCTIONS for one in mentions)
        ruled = self._ruled
        met = {one.mention for one in self._meetings}
        self._facts = [
            one
            for one in mentions
            if one.place != "rule" and (one in met or _without(one.predicate, _SHIFTING) in ruled)
        ]
        self._dates = [
            (time.words, one.mention.is_asked) for one in self._meetings for time in one.dropped if time.is_date
        ]

    def links(self) -> Iterator[Formula]:
        dates = {words for words, _ in self._dates}
        if len({words for words in dates if not _goes_back(words)} or dates) > 1 or self._has_changed():
            return
        # One symbol may stand in several places, and is tied only as far as all of them allow.
        ways: dict[tuple[Predicate, Predicate, tuple[Time, ...]], int] = {}
        for meeting in self._meetings:
            key = meeting.mention.predicate, meeting.ruled.predicate, meeting.dropped
            ways[key] = min(ways.get(key, 2), self._ways(meeting))
        for (told, ruled, dropped), count in ways.items():
            if count and ways.get((ruled, told, dropped), 2):
                yield _link(self._symbols, told, ruled, dropped, both_ways=count == 2)
        yield from self._under_way()

    def _under_way(self) -> Iterator[Formula]:
        """Who goes to the gym on this occasion is going there, though who is going there may never arrive."""
        met = {one.mention for one in self._meetings}
        for one in self._progressives:
            ruled = self._ruled.get(_without(one.predicate, ("progressive",)), ())
            if one not in met and ruled and not any(rule.is_general or _tense(rule) == "past" for rule in ruled):
                yield from (_link(self._symbols, rule.predicate, one.predicate, (), False) for rule in ruled)

    def _meetings_of(self, mention: Mention) -> Iterator[_Meeting]:
        told = mention.predicate
        aspects = [_SHIFTING, (*_SHIFTING, "progressive")][
            : 1 + ("progressive" in told.mood and ("will" in told.mood or _goes_on(mention, self._symbols)))
        ]
        for dropped in dict.fromkeys([(), mention.times if mention.place != "rule" or mention.is_asked else ()]):
            plain = [_without(told, markers, dropped) for markers in aspects]
            plain += [one._replace(mood=("ever",)) for one in plain if not one.mood and _tense(mention) != "future"]
            is_once = mention.is_asked and _tense(mention) == "past"  # "so it never ran"
            plain += [_without(one, ("ever",)) for one in plain if is_once and one.mood == ("ever",)]
            ruled = [one for key in plain for one in self._ruled.get(key, ()) if _may_meet(mention, one)]
            yield from (_Meeting(mention, one, dropped) for one in ruled if one.predicate != told)
            if any(one.place == "rule" or one.predicate != told for one in ruled):
                return

    def _has_changed(self) -> bool:
        """Whether the text says of one thing both how it was and how it is."""
        told: dict[tuple[Predicate, tuple[Term, ...]], list[Mention]] = defaultdict(list)
        for one in (one for one in self._facts if one.place == "fact" and not one.times):
            told[_without(one.predicate, tuple(TENSES)), one.terms].append(one)
        # "Has not appealed and will not" tells of no change.
        varied = (found for found in told.values() if not all(one.is_denied and not one.is_asked for one in found))
        return any(len(set(map(_tense, found))) > 1 for found in varied)

    def _ways(self, meeting: _Meeting) -> int:
        """2 if the two are the same on this occasion, 1 if the mention only implies the rule's words, or else 0."""
        mention, ruled, dropped = meeting
        told, tense = mention.predicate, _tense(mention)
        if tense == "future" and mention.place != "rule" and self._asked != {"future"} and not mention.is_asked:
            return 0
        is_ended = (
            tense == "past" != _tense(ruled) and not _happens(told) and not _was_done(mention, ruled, self._symbols)
        )
        is_ended &= not (self._is_a_sanction and ruled.is_general and told.kind == "verb" and _is_a_deed(told.word))
        if is_ended and not mention.is_asked and "past" not in self._asked:
            return 0
        if _tense(ruled) == "future" and self._has_future_fact(ruled) and self._asked != {"future"}:
            return 0
        if dropped and not self._is_the_occasion(meeting):
            return 1
        if "ever" in ruled.predicate.mood and "ever" not in told.mood:
            return 1
        if "ever" in told.mood and "ever" not in ruled.predicate.mood:
            return 2 * (_tense(ruled) == "past" and not ruled.is_general and not self._dates)
        # That all birds fly does not show that this one is flying, or has flown.
        if ruled.is_general and "progressive" in told.mood and "progressive" not in ruled.predicate.mood:
            return 1
        if mention.is_asked and tense == "past" != _tense(ruled) and (ruled.is_general or is_ended):
            has_past = any(_tense(one) == "past" and not one.is_asked for one in self._facts)
            return 2 if has_past and not (ruled.is_general and _tense(ruled) == "future") else int(not is_ended)
        return 2

    def _has_future_fact(self, ruled: Mention) -> bool:
        return any(one.predicate == ruled.predicate and not one.is_asked for one in self._facts)

    def _is_the_occasion(self, meeting: _Meeting) -> bool:
        """Whether what did not happen then did not happen at all, as far as this text goes."""
        told = {words for words, is_asked in self._dates if not is_asked}
        if not all(
            time.is_date and (time.words in told or (told and _goes_back(time.words))) for time in meeting.dropped
        ):
            return False
        return not meeting.ruled.is_general or any(is_asked for _, is_asked in self._dates)


def _goes_back(time: str) -> bool:
    """As "that year" does. "That night" is only a part of a day."""
    determiner, _, noun = time.partition(" ")
    return determiner == "that" and noun not in ("night", "morning", "afternoon", "evening")


def _may_meet(mention: Mention, ruled: Mention) -> bool:
    """A rule about the past is met only by the past, and alternatives tell nothing of the future."""
    if _tense(ruled) == "past":
        return _tense(mention) == "past"
    return ruled.place == "rule" or "future" not in (_tense(ruled), _tense(mention)) or ruled == mention
