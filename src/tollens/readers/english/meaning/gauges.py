"""What an amount says of a value on a scale: its bounds, in the scale's own unit."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import Any, Final, TypeVar, cast

from tollens.logic.formula import Formula, Rational, Term, Variable, disjoin
from tollens.logic.rationals import exact, quotient
from tollens.logic.records import NamedTuple
from tollens.readers.english.lexicon.words import is_known
from tollens.readers.english.meaning.context import Attempt, Context
from tollens.readers.english.meaning.formulas import both
from tollens.readers.english.quantities.scales import Scale
from tollens.readers.english.quantities.terms import compare, total
from tollens.readers.english.quantities.units import (
    AGE,
    COUNT,
    DATA,
    DURATION,
    MINUTES_A_DAY,
    PLAIN,
    POUNDS,
    Unit,
    family,
    unit_named,
)
from tollens.readers.english.quantities.words import Class
from tollens.readers.english.tree import Extent, Limit, Nominal

Note = TypeVar("Note")
End = tuple[Rational, int]
"""A value, and 1 or -1 if the range starts just above it or ends just below it."""

TURNED: Final = {"<": ">", "<=": ">=", "=": "=", ">=": "<=", ">": "<", "": "", "between": "between"}
_AGE_UNITS: Final = ("years", "months", "weeks", "days")
_NEXT_AGE_UNIT: Final = {"years": "months", "months": "years", "weeks": "days", "days": "weeks"}


class Unmeasured(Exception):
    """The phrase is left as it is written."""


class Gauge(NamedTuple):
    """The sum of the values of some bearers, of which there is mostly just one."""

    scale: Scale
    bearers: tuple[tuple[Term, ...], ...]
    is_subject: bool = False
    """Whether the subject names the scale, as "her score" does."""


class Value(NamedTuple):
    term: Term
    size: Rational
    """Of the unit that it is in."""


class Bounded(NamedTuple):
    """A note of the range that a sentence gives for a value."""

    scale: str
    bearer: tuple[Term, ...]
    low: End | None
    high: End | None
    is_told: bool
    """As against supposed, denied or asked."""
    origin: Term | None = None
    """The time that the range is counted from."""

    @property
    def is_general(self) -> bool:
        return any(isinstance(term, Variable) for term in self.bearer)

    @property
    def topic(self) -> Hashable:
        """The same for any two that may be rivals."""
        return self.scale, self.origin, None if self.is_general else self.bearer

    def excludes(self, other: Bounded) -> bool:
        pairs = ((self.high, other.low), (other.high, self.low))
        return any(high is not None and low is not None and high < low for high, low in pairs)


def notes(attempt: Attempt, kind: type[Note], topic: Hashable = None, until: int | None = None) -> list[Note]:
    """Those of this sentence and of the earlier ones, the latest first. With a `topic`, only those that have it."""
    return cast(list[Note], attempt.notes((kind, topic), until))


@contextmanager
def undone_if_unmeasured(attempt: Attempt) -> Iterator[None]:
    """The words are then read afresh, and must not have mentioned anyone twice."""
    lists: tuple[list[Any], ...] = (
        attempt.referents,
        attempt.noted,
        attempt.classes,
        attempt.presupposed,
        attempt.predications,
    )
    lengths = [len(one) for one in lists]
    try:
        yield
    except Unmeasured:
        for one, length in zip(lists, lengths, strict=True):
            del one[length:]


def is_told(context: Context) -> bool:
    return not (context.downward or context.negated or context.attempt.is_conclusion)


def unit_of(written: str, scale: Scale, counted: Nominal | None = None) -> Unit:
    """ "Pounds" are told apart by their scale. In "9 pages long", a noun serves as a unit."""
    unit, head = unit_named(written or "years" * (scale.name == "age")), scale.name.split()[-1]
    if unit and unit.dimension == POUNDS and (head == "weight" or head in Class.SUM_OF_MONEY):
        unit = unit_named("lb" if head == "weight" else "£")
    if unit is None:
        if counted and scale.event is None and not is_known(counted.head):  # a unit that the table lacks
            return Unit(counted.head, f"{PLAIN} in {counted.head}")
        is_unit = counted is not None and scale.event is None
        return Unit(f"{counted.head}s", f"{COUNT} of {counted.head}") if counted and is_unit else _bare(counted)
    if unit.dimension == DURATION and unit.size >= MINUTES_A_DAY and _has_short_days(scale):
        return unit._replace(dimension=f"{DURATION} in days")
    if scale.name != "age":
        return unit
    if unit.name not in _AGE_UNITS:
        raise Unmeasured
    return Unit(unit.name, f"{AGE} {unit.name}")


def _has_short_days(scale: Scale) -> bool:
    """A day of work or of leave is not 24 hours, unlike a day on loan."""
    if scale.event is None:
        return " per " in scale.name or scale.name.split()[-1] in Class.HAD_FOR_A_TIME
    return scale.event.kind == "verb" and scale.event.word not in Class.UNBROKEN and not scale.role


def _bare(counted: Nominal | None) -> Unit:
    return Unit("", COUNT if counted else PLAIN)


def in_unit(scale: Scale, unit: Unit) -> Scale:
    is_whole = unit.dimension.startswith((AGE, COUNT))
    return scale._replace(dimension=unit.dimension, unit=unit if unit.name else None, is_whole=is_whole)


def value_of(gauge: Gauge, context: Context) -> Value:
    symbols = context.attempt.symbols
    unit = symbols.scales[symbols.scale(gauge.scale)].unit
    return Value(total(symbols.measure(gauge.scale, *one) for one in gauge.bearers), unit.size if unit else 1)


def converted(value: Rational, unit: Unit, size: Rational) -> Rational:
    return exact(quotient(value * unit.size, size))


def within(gauge: Gauge, extent: Extent, counted: Nominal | None, context: Context) -> Formula:
    """That the value is in the range."""
    units = [unit_of(limit.unit, gauge.scale, counted) for limit in extent.limits]
    if len({family(one.dimension) if gauge.scale.name == "age" else one.dimension for one in units}) > 1:
        raise Unmeasured
    parts = []
    for at, (limit, unit) in enumerate(zip(extent.limits, units, strict=True)):
        own = gauge._replace(scale=in_unit(gauge.scale, unit))
        if own.scale.is_whole and not isinstance(limit.value, int):
            raise Unmeasured
        term, size = value_of(own, context)
        sign, value = sign_of(extent, at, own, context), converted(limit.value, unit, size)
        if unit.dimension == DATA and unit.size != size and context.attempt.either("binary units"):
            value = exact(quotient(limit.value * _in_binary(unit.size), _in_binary(size)))
        if unit.dimension.startswith(AGE):
            _check_age(own, limit._replace(sign=sign), context)
        if not extent.is_either:
            note_bound(own, sign, value, context)
        parts.append(compare(term, sign, value))
    return disjoin(parts) if extent.is_either else both(*parts)


def _in_binary(size: Rational) -> int:
    """A megabyte may be 1,024 kilobytes."""
    return 1 << 10 * (len(str(size)) // 3)


def note_bound(gauge: Gauge, sign: str, value: Rational, context: Context) -> None:
    low = None if sign[0] == "<" else (value, int(sign == ">"))
    high = None if sign[0] == ">" else (value, -int(sign == "<"))
    name, bearer = context.attempt.symbols.scale(gauge.scale), sum(gauge.bearers, ())
    context.attempt.noted.append(Bounded(name, bearer, low, high, is_told(context)))


def sign_of(extent: Extent, at: int, gauge: Gauge, context: Context) -> str:
    """ "Between" may leave out its ends, and the "3" of "if you have 3 strikes" may be "at least 3"."""
    limit, attempt, scale = extent.limits[at], context.attempt, gauge.scale
    if limit.sign == "between":
        return "><"[at] + "=" * (not attempt.either("between leaves out its ends", extent.limits))
    is_claimed = attempt.is_conclusion or (is_told(context) and all(isinstance(one, str) for one in gauge.bearers[0]))
    if extent.is_capacity and limit.sign == "<=" and is_claimed and attempt.either("up to is reached"):
        return "="
    if limit.sign:
        return limit.sign
    is_general = any(isinstance(term, Variable) for term in gauge.bearers[0][:1]) or context.stance == "embedded"
    is_tally = scale.dimension == COUNT or (scale.event is not None and family(scale.dimension) == "time")
    if attempt.is_conclusion or (context.negated and not is_general):
        is_open = is_tally and len(gauge.bearers) == 1 and not extent.per
    else:
        is_required = is_tally or bool(extent.adjective or extent.of) or scale.dimension.startswith((AGE, PLAIN))
        is_open = context.downward or (is_general and is_required)
    key = scale.key, limit.value, limit.unit
    if not is_open or not attempt.either("a bound", key):
        return "="
    if scale.role == "in":  # "finishes in 3 hours"
        return "<="
    may_be_most = context.downward and not is_tally and not scale.dimension.startswith(AGE)
    return "<=" if may_be_most and attempt.either("an upper bound", key) else ">="


class _Aged(NamedTuple):
    unit: str
    limit: Limit

    @property
    def topic(self) -> str:
        return self.unit


def _check_age(gauge: Gauge, limit: Limit, context: Context) -> None:
    """What is 30 months old is 2 years old, and also over 2 years old."""
    assert gauge.scale.unit
    new = _Aged(gauge.scale.unit.name, limit)
    for old in notes(context.attempt, _Aged, _NEXT_AGE_UNIT.get(new.unit, "")):
        coarse, fine = sorted((old, new), key=lambda one: _AGE_UNITS.index(one.unit))
        ratio = {("years", "months"): 12, ("weeks", "days"): 7}.get((coarse.unit, fine.unit))
        is_inside = ratio and fine.limit.value // ratio == coarse.limit.value and fine.limit.value % ratio
        if is_inside and coarse.limit.sign in (">", "<="):
            raise Unmeasured
    context.attempt.noted.append(new)


def either_one(formula: Formula, written: Callable[[], Formula], context: Context) -> Formula:
    return disjoin([formula, context.attempt.twin(written)])
