"""Times given by bounds, or by their distance from another: "on or after 1 May", "within 30 days of delivery"."""

from __future__ import annotations

from tollens.readers.english.attachment import attach
from tollens.readers.english.constituents import Phrase
from tollens.readers.english.grammar.table import add, rule, words
from tollens.readers.english.quantities.units import family, unit_named
from tollens.readers.english.tree import (
    Amount,
    Clause,
    ClauseTree,
    Complement,
    Embedded,
    Extent,
    Interval,
    Marked,
    Nominal,
    NounPhrase,
    Offset,
    Relation,
    markers,
)

for _role, _wording in {
    "on or before": "on|at|in or before / no|not later than",
    "on or after": "on|at|in or after / no|not earlier than",
}.items():
    words("preposition", _wording, _role)

words("point", "<numeral> / <date> / <month> <numeral>? / noon|midday|midnight / <numeral> o'clock")
add("amount", "<=numeral> o'clock", lambda hour: Amount((*hour.words, "o'clock")))


@rule("prepositional", "{between} <=point> {and} <=point> / {from} <=point> {to|until|till|through} <=point>")
def _between(role: str, first: Phrase[bool], joiner: str, last: Phrase[bool]) -> Complement | None:
    """ "Between 9 am and 5 pm", "from 1 May to 9 June". Two plain numbers have the rule of any other range."""
    if all(len(one.words) == 1 and ":" not in one.words[0] and one.words[0][-1].isdigit() for one in (first, last)):
        return None
    return Complement(role, Amount((*first.words, joiner, *last.words), None, Interval(first.words, last.words)))


def _is_time(extent: Extent) -> bool:
    unit = unit_named(extent.unit)
    return unit is not None and not extent.is_either and family(unit.dimension) == "time"


def _is_event(clause: ClauseTree) -> bool:
    return isinstance(clause, Clause) and set(markers(clause.predicate)) <= {"past", "perfect"}


add("time_span", "<=extent>", lambda it: it.tree._replace(length=len(it.words)) if _is_time(it.tree) else None)
add("time_span", "<one_unit>", lambda limit: Extent((limit,)) if _is_time(Extent((limit,))) else None)
add("anchor", "<object>")
add("anchor", "<=simple_clause>", lambda it: Embedded(it.words, it.tree) if _is_event(it.tree) else None)
add("anchor", "<=verb_part:ing>", lambda deed: Embedded(deed.words, deed.tree))
words("side", "before / prior to / ahead of / in advance of", "before")
words("side", "after|following|past", "after")

add("offset", "<time_span> <side> <anchor>", Offset)
add("offset", "<time_span> ago", lambda extent: Offset(extent, "before"))
add("offset", "<time_span> from now|today", lambda extent: Offset(extent, "after"))
add("offset", "<time_span> {earlier|later} / <time_span> afterwards", lambda it, word="later": Offset(it, word))
add("offset", "<time_span> {early|late|overdue}", Offset)
add(
    "offset", "<time_span> in advance / <time_span> ahead / <time_span> beforehand", lambda it: Offset(it, "in advance")
)


def _at_most(extent: Extent) -> Extent | None:
    (limit, *others) = extent.limits
    return None if others or limit.sign else extent._replace(limits=(limit._replace(sign="<="),))


@rule("offset", "within <time_span> {of|from|after|before|following} <anchor>")
def _within(extent: Extent, side: str, anchor: NounPhrase | Embedded) -> Offset | None:
    """ "Within 30 days of delivery"."""
    bounded = _at_most(extent)
    return None if bounded is None else Offset(bounded, {"of": "near", "before": "before"}.get(side, "after"), anchor)


@rule("offset", "in|within|during the last|past|previous|preceding <time_span>")
def _lately(extent: Extent) -> Offset | None:
    """ "In the last 30 days"."""
    bounded = _at_most(extent)
    return None if bounded is None else Offset(bounded, "before")


add("when", "<=offset>", lambda it: Complement("adverb", Amount(it.words, Nominal("day", "pl"), it.tree)))
add("adjunct", "<when>")
add("setting", "<when> ,?")
add("predicate_part", "<when>", lambda when: Relation("place", "", (when,)))


add("adjuncts", "<within_reach>")


@rule("within_reach", "within <=extent> of <object>")
def _within_reach(extent: Phrase[Extent], place: NounPhrase) -> tuple[Complement, Complement] | None:
    """ "Ann lives within 5 km of the school" is "lives at most 5 km from the school"."""
    unit, bounded = unit_named(extent.tree.unit), _at_most(extent.tree)
    if not unit or unit.dimension != "length" or not bounded:
        return None
    amount = Amount(("at", "most", *extent.words), None, bounded._replace(length=len(extent.words) + 2))
    return Complement("", amount), Complement("from", place)


# Ann last donated in May.
add("verb_part:sg|pl", "last <action:past>", lambda it: Marked("past", attach(it, Complement("adverb", "last"))))
# The train arrived at 11:10 the same morning.
add("adjunct", "on? the same {day|morning|afternoon|evening}", lambda part: Complement("adverb", f"the same {part}"))
