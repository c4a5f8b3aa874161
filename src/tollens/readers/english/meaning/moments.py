"""Dates, weekdays and clock times as values."""

from __future__ import annotations

from datetime import date
from typing import Final

from tollens.logic.formula import Formula, Numeral, Term, disjoin
from tollens.logic.records import NamedTuple
from tollens.readers.english.meaning.context import Context
from tollens.readers.english.meaning.formulas import both
from tollens.readers.english.meaning.gauges import Gauge, Unmeasured, note_bound, notes
from tollens.readers.english.predicate import Predicate
from tollens.readers.english.quantities.calendar import Period, clock_of, in_months, period_of, weekday_of
from tollens.readers.english.quantities.events import time_scale
from tollens.readers.english.quantities.terms import compare
from tollens.readers.english.quantities.units import CLOCK, DATE, MINUTES_A_DAY, MONTH, WEEKDAY
from tollens.readers.english.quantities.wording import DAYS, LAST_UNSTATED_YEAR
from tollens.readers.english.quantities.words import Class
from tollens.readers.english.tree import (
    Amount,
    Complement,
    Definite,
    Extent,
    Interval,
    Name,
    Nominal,
    Quantified,
    Relation,
    Words,
)

SIDES: Final = {"before": "<", "after": ">", "by": "<=", "on or before": "<=", "on or after": ">="}
TODAY: Final = Complement("adverb", "today")
_AT: Final = ("", "on", "at", "in", "during")
_SOME_YEAR, _SOME_LEAP_YEAR = 6, 12
_NEW_YEAR: Final = Predicate("noun", "1 January", subject="it")
_SMALL_HOURS: Final = 6 * 60
_EVENING: Final = 17 * 60


class Event(NamedTuple):
    predicate: Predicate
    terms: tuple[Term, ...]


class Day(NamedTuple):
    """A note of a date that the text names."""

    period: Period
    first: int


class Hour(NamedTuple):
    minutes: int
    has_half: bool
    """Whether it is written with "am" or "pm"."""


def time_of(event: Event, dimension: str, context: Context) -> Term:
    return context.attempt.symbols.measure(time_scale(event.predicate, dimension), *event.terms)


def _points(phrase: object) -> list[Words]:
    """The words of a time, or of the two ends of a range."""
    match phrase:
        case Amount(measure=Interval(first, last)):
            return [first, last]
        case Amount(("between", first, "and", last), None, Extent()):
            return [(first,), (last,)]
        case Amount(words, None) | Name(words, False) | Quantified("", Nominal("noon" | "midday", words=words)):
            return [words]
    return []


def is_literal(phrase: Complement) -> bool:
    """Whether it is like "on 5 May", "before noon" or "between 1990 and 1995". A bare "1990" may be any number."""
    points = _points(phrase.value)
    if not points or not (len(points) > 1 or phrase.role in SIDES or phrase.role in _AT):
        return False
    if all(map(clock_of, points)):
        return phrase.role not in ("on", "in", "during")
    periods = [period_of(words) for words in points]
    is_misfit = len(points) == 1 and phrase.role in ("", "on", "at") and not (periods[0] and periods[0].day)
    return all(periods) and not is_misfit


def _weekday_in(phrase: object) -> int | None:
    match phrase:
        case Name((day,), False) | Quantified("a", Nominal(day, "sg", (), (), ())) if day in DAYS:
            return DAYS.index(day)
    return None


def dated(phrase: Complement, said: Relation, context: Context) -> bool:
    """Whether it is "that date", or the weekday of something that the text places in the calendar."""
    attempt = context.attempt
    if phrase.value == Definite("that", Nominal("date", words=("date",))):
        return (phrase.role in SIDES or phrase.role == "on") and bool(notes(attempt, Day))
    if phrase.role != "on" or _weekday_in(phrase.value) is None:
        return False
    if attempt.usage.counts_days and (said.kind == "place" or said.word in Class.ONCE):
        return True
    if not attempt.is_conclusion:
        return False
    scales = attempt.symbols.scales.values()
    return any(one.dimension == DATE and one.event and one.event.word == said.word for one in scales)


def literal(phrase: Complement, event: Event, context: Context) -> Formula:
    """That the event is at that time."""
    attempt, points, role = context.attempt, _points(phrase.value), phrase.role
    if (weekday := _weekday_in(phrase.value)) is not None:
        return compare(time_of(event, WEEKDAY, context), "=", weekday)
    if not points:
        dimension, ranges = DATE, [_days(notes(attempt, Day)[0].period, context)]
    elif clock_of(points[0]):
        dimension, ranges = CLOCK, [(minutes := _minutes(words, context), minutes) for words in points]
    else:
        periods = [period for words in points if (period := period_of(words))]
        periods[0] = periods[0]._replace(year=periods[0].year or periods[-1].year)
        dimension, ranges = DATE, [_days(period, context) for period in periods]
    first, last = ranges[0][0], ranges[-1][1]
    if len(ranges) > 1 and attempt.either("between leaves out its ends", phrase.value):
        bounds = [(">", ranges[0][1]), ("<", ranges[1][0])]
    elif role in SIDES:
        bounds = [(SIDES[role], first if SIDES[role] in ("<", ">=") else last)]
    else:
        bounds = [("=", first)] if first == last else [(">=", first), ("<=", last)]
    term, gauge = time_of(event, dimension, context), Gauge(time_scale(event.predicate, dimension), (event.terms,))
    parts = [compare(term, sign, Numeral(value, dimension == DATE)) for sign, value in bounds]
    if first > last and dimension == DATE:
        raise Unmeasured
    for sign, value in bounds if first <= last else ():
        note_bound(gauge, sign, value, context)
    return both(*parts) if first <= last else disjoin(parts)  # "between 10 pm and 6 am"


def point_of(phrase: object, dimension: str, context: Context) -> Term:
    """A date that an offset is counted from."""
    points = _points(phrase)
    period = period_of(points[0]) if len(points) == 1 else None
    if not period or not period.day or dimension not in (DATE, MONTH):
        raise Unmeasured
    day = _days(period, context)[0]
    return Numeral(day, True) if dimension == DATE else Numeral(in_months(day))


def falls_on(period: Period, weekday: int, context: Context) -> Formula:
    """With no year, a date says only which weekday its year starts on."""
    day = _days(period, context)[0]
    year = date.fromordinal(day).year
    if year > LAST_UNSTATED_YEAR:
        return compare(weekday_of(day), "=", weekday)
    start = date(_SOME_LEAP_YEAR if year > _SOME_YEAR + 1 else _SOME_YEAR, 1, 1).toordinal()
    return compare(time_of(Event(_NEW_YEAR, ()), WEEKDAY, context), "=", (weekday - (day - start)) % len(DAYS))


def _days(period: Period, context: Context) -> tuple[int, int]:
    """A date with no year is in that of the others. Around the new year, it may be in the next or the last."""
    attempt = context.attempt
    earlier = notes(attempt, Day)
    years = {date.fromordinal(one.first).year for one in earlier}
    stated = {year for year in years if year > LAST_UNSTATED_YEAR}
    if period.year:
        year = period.year
        if stated != years:
            raise Unmeasured
    else:
        if len(stated) > 1:
            raise Unmeasured
        is_leap = not stated and attempt.either("a leap year")
        year = min(stated, default=_SOME_LEAP_YEAR if is_leap else _SOME_YEAR)
        months = {one.period.month for one in earlier if one.period.month}
        assert period.month
        if period.month <= 3 and max(months, default=0) >= 10:
            year += attempt.either("past the new year")
        elif period.month >= 10 and min(months, default=12) <= 3:
            year -= attempt.either("past the new year")
        if earlier:
            attempt.assume("a date with no year is in the year of the others")
    days = period.days(year)
    if days is None:
        raise Unmeasured
    attempt.noted.append(Day(period, days[0]))
    return days


def _minutes(words: Words, context: Context) -> int:
    """ "2:30" may be in the afternoon, and 1 am may come after the 11 pm of another sentence."""
    attempt, clock = context.attempt, clock_of(words)
    assert clock
    earlier, minutes = notes(attempt, Hour), clock.minutes
    is_open = clock.is_open and (minutes < 7 * 60 or any(one.has_half for one in earlier))
    if is_open and attempt.either("the other half of the day", minutes < 7 * 60) != (minutes < 7 * 60):
        minutes += MINUTES_A_DAY // 2
    attempt.noted.append(Hour(minutes, words[0].endswith("m")))
    if minutes < _SMALL_HOURS and any(one.minutes >= _EVENING for one in earlier):
        return minutes + MINUTES_A_DAY * attempt.either("past midnight")
    if minutes >= _EVENING and any(one.minutes < _SMALL_HOURS for one in earlier):
        return minutes - MINUTES_A_DAY * attempt.either("before midnight")
    return minutes
