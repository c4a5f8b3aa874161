"""What is assumed about the times of a text as a whole: how an event's date, time and weekday fit together."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Final

from tollens.logic.formula import Formula, Numeral, Rational, Term, atoms, parts_of
from tollens.logic.problem import ONE_OCCASION
from tollens.logic.reading import Assumption
from tollens.readers.english.meaning.formulas import both, for_all, implies, same
from tollens.readers.english.meaning.moments import Day, Hour
from tollens.readers.english.predicate import Predicate, Slot
from tollens.readers.english.quantities.calendar import in_months
from tollens.readers.english.quantities.events import END, START, time_scale
from tollens.readers.english.quantities.scales import Scale
from tollens.readers.english.quantities.terms import compare, functions_in, plus, times
from tollens.readers.english.quantities.units import (
    CLOCK,
    DATE,
    DURATION,
    MINUTES_A_DAY,
    MOMENT,
    MONTH,
    POINTS_IN_TIME,
    WEEKDAY,
)
from tollens.readers.english.symbols import Symbols, arguments
from tollens.readers.english.whole.amounts import size_of

_CALENDAR: Final = "calendar"
_LATE, _EARLY = 20 * 60, 9 * 60


class Timeline:
    def __init__(
        self, symbols: Symbols, scales: Sequence[Scale], formulas: Sequence[Formula], noted: Sequence[object]
    ) -> None:
        self._symbols, self._formulas = symbols, formulas
        self._days = [one for one in noted if type(one) is Day]
        self._hours = [one.minutes for one in noted if type(one) is Hour]
        self._lengths = [one for one in scales if (one.name, one.dimension, one.places) == ("length", DURATION, 1)]
        self._events: dict[Predicate, set[str]] = defaultdict(set)
        for scale in scales:
            if scale.event and scale.dimension in POINTS_IN_TIME:
                self._events[scale.event].add(scale.dimension)

    def assumptions(self) -> Iterator[Assumption]:
        yield from (Assumption("wording", one) for one in (*self._voices(), *self._lasting()))
        used = set().union(*self._events.values())
        is_one_day = DATE not in used and not self._may_cross_midnight()
        for event, dimensions in self._events.items():
            terms = arguments(event)
            if MOMENT in dimensions and is_one_day and CLOCK in dimensions:
                yield Assumption(
                    ONE_OCCASION, for_all(terms, compare(self._at(event, MOMENT), "=", self._at(event, CLOCK)))
                )
            elif MOMENT in dimensions and not dimensions.isdisjoint((DATE, CLOCK)):
                clock = self._at(event, CLOCK)
                moment = compare(self._at(event, MOMENT), "=", plus(times(MINUTES_A_DAY, self._at(event, DATE)), clock))
                yield Assumption(
                    _CALENDAR, for_all(terms, both(moment, compare(clock, ">=", 0), compare(clock, "<", MINUTES_A_DAY)))
                )
            if WEEKDAY in dimensions:
                yield Assumption(_CALENDAR, for_all(terms, self._weekday(event, DATE in dimensions)))
            for day in dict.fromkeys(self._dates()) if {DATE, MONTH} <= dimensions else ():
                date, month = self._at(event, DATE), self._at(event, MONTH)
                sides = (
                    same(compare(date, sign, Numeral(day, True)), compare(month, sign, in_months(day)))
                    for sign in ("<=", ">=")
                )
                yield Assumption(_CALENDAR, for_all(terms, both(*sides)))

    def _at(self, event: Predicate, dimension: str, terms: Sequence[Term] = ()) -> Term:
        return self._symbols.measure(time_scale(event, dimension), *(terms or arguments(event)))

    def _dates(self) -> Iterator[int]:
        parts = (
            part
            for formula in self._formulas
            for one in atoms(formula)
            for term in one.terms
            for part in parts_of(term)
        )
        return (int(part.value) for part in parts if type(part) is Numeral and part.is_date)

    def _weekday(self, event: Predicate, has_date: bool) -> Formula:
        """A date with no year may fall on any weekday."""
        weekday = self._at(event, WEEKDAY)
        bounds = both(compare(weekday, ">=", 0), compare(weekday, "<=", 6))
        if not has_date or not all(one.period.year for one in self._days):
            return bounds
        return both(
            bounds, compare(self._at(event, DATE), "=", plus(plus(times(7, self._at(event, "week")), weekday), 1))
        )

    def _voices(self) -> Iterator[Formula]:
        """When Ann sent the form, the form was sent."""
        for event in [one for one in self._events if one.kind == "verb" and one.slots == (Slot(""),)]:
            passive = Predicate("passive", event.word)
            if passive not in self._events:
                continue
            dimensions = self._events[event] | self._events[passive]
            self._events[event] = self._events[passive] = dimensions
            terms = arguments(event)
            done = [
                one
                for one in self._symbols.predicates.values()
                if one._replace(mood=()) == event and set(one.mood) <= {"past", "perfect"}
            ]
            for dimension in sorted(dimensions):
                alike = compare(self._at(event, dimension), "=", self._at(passive, dimension, terms[1:]))
                yield from (for_all(terms, implies(self._symbols.atom(one, *terms), alike)) for one in done)

    def _lasting(self) -> Iterator[Formula]:
        """What starts at 2 and lasts an hour ends at 3."""
        if len(self._lengths) != 1 or START not in self._events or END not in self._events:
            return
        is_timed = not self._events[START].isdisjoint((CLOCK, MOMENT)) or size_of(self._lengths[0]) < MINUTES_A_DAY
        if is_timed:  # in days, it is open whether both ends count
            it = arguments(START)
            self._events[START].add(MOMENT)
            self._events[END].add(MOMENT)
            length = times(size_of(self._lengths[0]), self._symbols.measure(self._lengths[0], *it))
            yield for_all(it, compare(self._at(END, MOMENT), "=", plus(self._at(START, MOMENT), length)))

    def _may_cross_midnight(self) -> bool:
        """Whether the stretches of the text could lead from one of its times to another by way of midnight."""
        if not self._hours:
            return False
        first, last, stretches = min(self._hours), max(self._hours), set[Rational]()
        for one in (one for formula in self._formulas for one in atoms(formula)):
            scales = [
                self._symbols.scales[name] for name in functions_in([Formula((one,))]) if name in self._symbols.scales
            ]
            if scales and scales[0].dimension in (DURATION, MOMENT):
                values = (part.value for term in one.terms for part in parts_of(term) if type(part) is Numeral)
                stretches |= {max(value, -value) * size_of(scales[0]) for value in values}
        return (last >= _LATE and first <= _EARLY) or last - first + sum(stretches) >= MINUTES_A_DAY
