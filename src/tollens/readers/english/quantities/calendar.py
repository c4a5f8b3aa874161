"""The values of dates and clock times. Most texts have none, so the library's calendar is imported late."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Final

from tollens.logic.formula import Rational
from tollens.logic.rationals import quotient
from tollens.logic.records import NamedTuple
from tollens.logic.regexes import regex
from tollens.readers.english.quantities.wording import DAYS, MONTH_NAMES

DAYS_AWAY: Final = {"yesterday": -1, "today": 0, "tomorrow": 1}
_CLOCK: Final = regex(r"([0-9]{1,2})(?::([0-5][0-9]))?(am|pm)?")
_YEAR: Final = regex(r"1[0-9]{3}|2[01][0-9]{2}")
_ISO: Final = regex(r"([12][0-9]{3})-([01][0-9])-([0-3][0-9])")


class Period(NamedTuple):
    """A day, a month or a year, as it is written."""

    year: int | None
    month: int | None = None
    day: int | None = None

    def days(self, year: int) -> tuple[int, int] | None:
        """The numbers of its first and last day in that year. None if there is no such day."""
        from calendar import monthrange
        from datetime import date

        first, last = self.month or 1, self.month or 12
        try:
            ends = date(year, first, self.day or 1), date(year, last, self.day or monthrange(year, last)[1])
        except ValueError:
            return None
        return ends[0].toordinal(), ends[1].toordinal()


def period_of(words: Sequence[str]) -> Period | None:
    """Of a date in its plain spelling. "03/04/2026" may be in March or in April, and is none."""
    if len(words) == 1 and (match := _ISO.fullmatch(words[0])):
        year, month, day = map(int, match.groups())
        return Period(year, month, day) if month and day else None
    rest = list(words[words[0] in DAYS :])
    stated = int(rest.pop()) if rest and _YEAR.fullmatch(rest[-1]) else None
    match rest:
        case [] if stated and len(words) == 1:
            return Period(stated)
        case [name] if name in MONTH_NAMES:
            return Period(stated, MONTH_NAMES.index(name) + 1)
        case [number, name] if name in MONTH_NAMES and re.fullmatch(r"[1-3]?[0-9]", number) and int(number):
            return Period(stated, MONTH_NAMES.index(name) + 1, int(number))
    return None


class Clock(NamedTuple):
    minutes: int
    is_open: bool
    """Whether it may as well be twelve hours later, as "2:30" may."""


def clock_of(words: Sequence[str]) -> Clock | None:
    """Of "9am", "14:30", "noon" or "9 o'clock". Midnight may start or end its day, and is none."""
    text = " ".join(words).lower()
    if text in ("noon", "midday", "12 noon"):
        return Clock(12 * 60, False)
    match = _CLOCK.fullmatch(text.replace(" o'clock", ":00"))
    if not match or not (match[2] or match[3]):
        return None
    hour, minute, half = int(match[1]), int(match[2] or 0), match[3]
    if hour > (12 if half else 23) or (half and not hour) or (half, hour, minute) == ("am", 12, 0):
        return None
    is_open = not half and hour < 12 and match[1][0] != "0"
    return Clock((hour % 12 + 12 * (half == "pm") if half else hour) * 60 + minute, is_open)


def in_months(day: int) -> Rational:
    """A day's place on a line of months, so that 5 May is just two months after 5 March."""
    from datetime import date

    it = date.fromordinal(day)
    return quotient((12 * it.year + it.month) * 31 + it.day, 31)


def weekday_of(day: int) -> int:
    return (day - 1) % 7  # day 1 was a Monday
