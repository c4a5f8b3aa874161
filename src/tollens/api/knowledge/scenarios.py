"""One plain case in which some conditions hold, and how to say it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import pairwise

from tollens.evidence.dates import dated_functions
from tollens.evidence.rules import topic_of, units_in, values_in
from tollens.evidence.terms import atoms_in, numeral_for, parts_in
from tollens.evidence.wording import listed, speaker_of
from tollens.logic.formula import EQUALS, TOP, Formula, Numeral, Rational, Term, atom, conjoin, negate, sort_of
from tollens.logic.problem import certain
from tollens.logic.rationals import quotient
from tollens.logic.reading import Reading
from tollens.logic.sorts import INDIVIDUAL
from tollens.logic.verdict import Verdict
from tollens.readers.options import Options
from tollens.solve.session import Session


class Asker:
    """What can hold beside some formulas."""

    def __init__(self, held: Iterable[Formula], options: Options) -> None:
        self._session = Session(options.engine, options.limits)
        self._session.hold(map(certain, held))

    def can_hold(self, *formulas: Formula) -> bool:
        return self._session.ask(certain(conjoin(formulas))).verdict in (Verdict.ENTAILED, Verdict.UNKNOWN)


def described(
    conditions: Formula, outcomes: list[Formula], things: list[str], reading: Reading, base: Asker, plainly: Asker
) -> str:
    """A case that the base allows, in which the conditions hold, and then both outcomes. `things` are new names."""
    facts = _facts(conditions, base, dated_functions(reading.givens))
    for fact in facts[::-1]:
        fewer = [one for one in facts if one != fact]
        if not plainly.can_hold(*fewer, negate(conditions)):
            facts = fewer
    if speaker := speaker_of(reading.say):
        from tollens.readers.english.portraits import portrait

        if said := portrait(speaker, things, facts, outcomes):
            return said
    *held, first, second = (reading.say(one).replace(" is exactly ", " is ") for one in (*(facts or [TOP]), *outcomes))
    return f"where {listed(held)}, both {first} and {second}"


def _facts(conditions: Formula, base: Asker, dated: set[str]) -> list[Formula]:
    """A value for each number where one near a threshold will do, and then each part of the conditions."""
    units = dict(units_in(conditions))
    facts: list[Formula] = []
    for term in dict.fromkeys(term for unit in units for term in values_in(unit) if sort_of(term) != INDIVIDUAL):
        values = (numeral_for(value, topic_of(term)[0] in dated) for value in _near_thresholds(term, units))
        equations = (atom(EQUALS, term, value) for value in values)
        facts += next(([one] for one in equations if base.can_hold(conditions, *facts, one)), [])
    for unit, sign in units.items():
        wanted, other = (negate(unit), unit) if sign is False else (unit, negate(unit))
        facts.append(wanted if base.can_hold(conditions, *facts, wanted) else other)
    return list(dict.fromkeys(facts))


def _near_thresholds(term: Term, units: Iterable[Formula]) -> Iterator[Rational]:
    about = atoms_in(unit for unit in units if term in values_in(unit))
    thresholds = sorted({part.value for part in parts_in(about) if isinstance(part, Numeral)})
    yield from thresholds
    yield from (value + step for step in (-1, 1) for value in thresholds if value + step >= 0 or value < 0)
    yield from (quotient(low + high, 2) for low, high in pairwise(thresholds))
