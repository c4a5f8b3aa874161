"""The one table of units. Those of one dimension convert exactly, and no others convert at all."""

from __future__ import annotations

from functools import cache
from typing import Final

from tollens.logic.formula import Rational
from tollens.logic.rationals import quotient
from tollens.logic.records import NamedTuple
from tollens.readers.english.lexicon.marks import rows

DATE: Final = "date"
"""A dimension whose values are day numbers."""
CLOCK: Final = "time of day"
"""In minutes after midnight."""
MOMENT: Final = "moment"
"""In minutes, on a line that runs through all the days."""
MONTH: Final = "month"
"""In months, on such a line."""
WEEKDAY: Final = "weekday"
"""From 0 for Monday."""
COUNT: Final = "count"
PLAIN: Final = "number"
"""Of a score, or of anything else that has figures and no unit."""
DURATION: Final = "duration"
MONTHS: Final = "duration in months"
AGE: Final = "age in"
"""With a unit after it. Each has a scale of its own, since an age is whole in its unit."""
POUNDS: Final = "pounds"
"""Of weight or of money."""
DATA: Final = "data"
PERCENT: Final = "percent"
BUSINESS_DAY: Final = "business day"
"""On a line of its own, as nobody says which days those are."""
POINTS_IN_TIME: Final = (DATE, CLOCK, MOMENT, MONTH, WEEKDAY, BUSINESS_DAY)
CURRENCY_SIGNS: Final = "$£€¥₹"
MINUTES_A_DAY: Final = 24 * 60


class Unit(NamedTuple):
    name: str
    """As it is written after a number other than 1, or before it if it is a currency's sign."""
    dimension: str
    size: Rational = 1


@cache
def _table() -> dict[str, Unit]:
    found: dict[str, Unit] = {}
    for dimension, size, spellings in rows("units"):
        numerator, _, denominator = size.partition("/")
        names = spellings.split(", ")
        unit = Unit(names[0], dimension, quotient(int(numerator), int(denominator or 1)))
        found |= dict.fromkeys(names, unit)
    return found


def unit_named(words: str) -> Unit | None:
    return _table().get(words) if is_unit(words) else None


@cache
def spellings() -> dict[str, None]:
    """Without the sizes, as fractions are slow to import."""
    return dict.fromkeys(name for *_, names in rows("units") for name in names.split(", "))


def is_unit(words: str) -> bool:
    return words in spellings()


def family(dimension: str) -> str:
    """What a reader might compare, though Tollens may not: all kinds of money, or of time."""
    return (
        "time" if dimension in POINTS_IN_TIME or dimension.startswith((DURATION, AGE)) else dimension.partition(" ")[0]
    )
