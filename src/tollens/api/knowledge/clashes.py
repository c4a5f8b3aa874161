"""Pairs of rules that clash in some scenario: their conditions can hold together, and their consequences cannot.

The base is consistent all the same, as it only implies that the scenario never arises. Its author seldom meant that.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations, islice
from math import inf
from typing import Final

from tollens.api.knowledge.scenarios import Asker, described
from tollens.evidence.rules import (
    Rule,
    both_ways,
    matched,
    required,
    rules_in,
    topics_in,
    units_in,
    values_in,
    with_value,
)
from tollens.evidence.terms import atoms_in, is_closed, names_in
from tollens.evidence.wording import Wording, speaker_of
from tollens.logic.formula import (
    EQUALS,
    IFF,
    NOT,
    ORDERS,
    TOP,
    Atom,
    Formula,
    Numeral,
    Part,
    Rational,
    Term,
    atom,
    conjoin,
    is_comparison,
    leaves,
    negate,
)
from tollens.logic.problem import Statement, certain
from tollens.logic.records import NamedTuple
from tollens.logic.regexes import regex
from tollens.logic.verdict import Refusal, Verdict
from tollens.readers.options import Options
from tollens.readers.projector import Projection
from tollens.solve.session import Answer, Session

MOST_CLASHES: Final = 200
_MOST_PAIRS: Final = 200_000
_MOST_SOLVED: Final = 3_000
_ONLY: Final = regex(r"\bonly\b", re.IGNORECASE)


class Clash(NamedTuple):
    first: int
    second: int
    """The indices of the two premises."""
    scenario: str
    """A clause, such as "a guest aged 17 who has a pass both may and may not enter"."""


_Bounds = tuple[tuple[float | Rational, int], tuple[float | Rational, int]]
"""The least and the greatest value. Each has 1 or -1 beside it if it is just above or below that number."""


class _Ruling(NamedTuple):
    """A rule whose consequence is one fact or its denial."""

    premise: int
    rule: Rule
    name: str
    bounds: dict[Term, _Bounds]


class Clashes(NamedTuple):
    found: list[Clash]
    is_complete: bool


def clashes(projection: Projection, session: Session, options: Options) -> Clashes:
    """Each pair of statements once. The session holds the base, which is consistent."""
    formulas = [formula for cases in projection.problem.givens for _, formula in cases]
    found: list[Clash] = []
    try:
        if projection.english or any(map(is_comparison, atoms_in(formulas))):
            found.extend(islice(_Search(projection, session, options).clashes(), MOST_CLASHES + 1))
    except Refusal:
        return Clashes(found, False)
    return Clashes(found[:MOST_CLASHES], len(found) <= MOST_CLASHES)


class _Search:
    def __init__(self, projection: Projection, session: Session, options: Options) -> None:
        self._projection, self._session, self._options = projection, session, options
        self._reading = reading = projection.problem.reading()
        self._speaker = speaker_of(reading.say)
        self._assumed = [one.formula for one in reading.assumptions]
        self._plainly = Asker(self._assumed, options)
        self._rules = [(at, rule) for at, one in enumerate(reading.premises) for rule in rules_in(one.formula)]
        self._inputs = {topic[0] for _, rule in self._rules for topic in _topics(rule.condition)}
        self._backgrounds: dict[frozenset[str], tuple[list[Formula], Asker]] = {}
        self._rulings: dict[str, list[_Ruling]] = defaultdict(list)
        for at, rule in self._rules:
            for one in self._ways_round(rule, reading.premises[at].span.plain):
                if one.condition != TOP and (unit := _unit_of(one.consequence)) and (topics := topics_in(unit)):
                    name = topics[0 if values_in(unit) else -1][0]
                    self._rulings[name].append(_Ruling(at, one, name, _bounds(one)))

    def _ways_round(self, rule: Rule, words: str) -> Iterator[Rule]:
        """ "Only adults may enter" also rules that others may not, and a definition rules both ways."""
        variables, condition, consequence = rule
        if consequence[-1] == IFF:
            yield from both_ways(rule)
            return
        yield rule
        speaker = self._speaker
        if speaker is None or any(map(speaker.is_duty, leaves(consequence))):
            return
        for unit, sign in units_in(condition):
            is_granted = len(unit) == 1 and sign and not values_in(unit) and not any(map(speaker.is_kind, leaves(unit)))
            if is_granted and (any(map(speaker.is_duty, leaves(unit))) or _ONLY.search(words)):
                yield Rule(variables, conjoin([with_value(condition, unit, True), negate(consequence)]), negate(unit))

    def clashes(self) -> Iterator[Clash]:
        reported: set[tuple[int, int]] = set()
        solved = 0
        for count, pair in enumerate(self._pairs()):
            first, second = sorted(pair, key=lambda one: one.premise)
            if count > _MOST_PAIRS or solved > _MOST_SOLVED:
                raise self._options.limits.exceeded("solver_work")
            if _are_plainly_apart(first, second):
                continue
            solved += 1
            if (first.premise, second.premise) not in reported and (scenario := self._scenario(first, second)):
                reported.add((first.premise, second.premise))
                yield Clash(first.premise, second.premise, scenario)

    def _pairs(self) -> Iterator[tuple[_Ruling, _Ruling]]:
        """Those about one thing, or about two that an assumption ties, as it does "must" and "may not"."""
        for rulings in self._rulings.values():
            for first, second in combinations(rulings, 2):
                if values_in(_stated(first)) or _is_denial(first) != _is_denial(second):
                    yield first, second
        tied: dict[str, set[str]] = defaultdict(set)
        for names in ({topic[0] for topic in _topics(formula)} for formula in self._assumed):
            for name in names:
                tied[name] |= names
        for name, rulings in self._rulings.items():
            reached = {further for near in tied[name] for further in tied[near]}
            for other in sorted(one for one in reached if one > name and one in self._rulings):
                yield from ((first, second) for first in rulings for second in self._rulings[other])

    def _scenario(self, first: _Ruling, second: _Ruling) -> str | None:
        if not (self._is_of_note(first, second) and (met := self._about_the_same(first, second))):
            return None
        one, other, things = met
        conditions, outcomes = [one.condition, other.condition], [one.consequence, other.consequence]
        conditions += _differing(*outcomes)
        possible = self._plainly.can_hold
        if possible(*conditions, *outcomes) or not all(possible(*conditions, outcome) for outcome in outcomes):
            return None
        others, background = self._background(frozenset((first.name, second.name)))
        wanted = conjoin(conditions)
        if not background.can_hold(wanted) or self._session.ask(certain(wanted)) != Answer(Verdict.REFUTED):
            return None
        if self._goes_against_the_words(conditions, things, others):
            return None
        return described(wanted, outcomes, things, self._reading, background, self._plainly)

    def _is_of_note(self, first: _Ruling, second: _Ruling) -> bool:
        """Rules that only sort things, as "cats are mammals" does, are meant to keep their conditions apart."""
        speaker, rules = self._speaker, (first.rule, second.rule)
        if values_in(_stated(first)):
            is_set = any(found.predicate == EQUALS for found in atoms_in(one.consequence for one in rules))
            if not is_set and (first.name in self._inputs or first.name == "age"):
                return False
        if any(map(is_comparison, atoms_in(one.body for one in rules))):
            return True
        return speaker is not None and not any(map(speaker.is_kind, leaves(_stated(first))))

    def _about_the_same(self, first: _Ruling, second: _Ruling) -> tuple[Rule, Rule, list[str]] | None:
        """Both rules said of new things, so that their consequences meet, with the names of those things."""
        places = [next(args for name, args in topics_in(_stated(one)) if name == one.name) for one in (first, second)]
        shortest, names, new = min(map(len, places)), Wording(self._reading).new_names(), list[str]()
        own, theirs = (("", args[:shortest]) for args in places)

        def completed(rule: Rule, things: dict[Part, Part]) -> dict[Part, Part]:
            for variable in (one for one in rule.variables if one not in things):
                new.append(next(names))
                things[variable] = new[-1]
            return things

        named: dict[Part, Part] = {
            a: b for a, b in zip(own[1], theirs[1], strict=True) if a in first.rule.variables and type(b) is str
        }
        mine = completed(first.rule, named)
        yours = matched(theirs, ("", tuple(mine.get(part, part) for part in own[1])), second.rule.variables)
        if yours is None:
            return None
        return first.rule.about(mine), second.rule.about(completed(second.rule, yours)), new

    def _background(self, names: frozenset[str]) -> tuple[list[Formula], Asker]:
        """The base without its rulings on the matter, of which a third might hide the clash of two."""
        if names not in self._backgrounds:
            rulings = [one for name in names for one in self._rulings[name]]
            ruling = {one.premise for one in rulings}
            kept = [one.formula for at, one in enumerate(self._reading.premises) if at not in ruling]
            beside = (rule for at, rule in self._rules if at in ruling and names.isdisjoint(names_in(rule.body)))
            kept += [rule.closed for rule in beside]
            self._backgrounds[names] = kept, Asker([*kept, *self._assumed], self._options)
        return self._backgrounds[names]

    def _goes_against_the_words(self, conditions: list[Formula], things: list[str], others: list[Formula]) -> bool:
        """As "a dog that is a cat" does, though no statement says so."""
        english, problem = self._projection.english, self._projection.problem
        if english is None:
            return False
        from tollens.api.gate import Gate
        from tollens.readers.english.portraits import are_rival_kinds
        from tollens.readers.english.symbols import Individual

        if are_rival_kinds(english.discourse.symbols, *(required(one) for one in conditions[:2])):
            return True
        english.discourse.symbols.individuals |= {thing: Individual("witness", thing) for thing in things}
        first, second = (Statement(problem.conclusion.span, certain(one)) for one in conditions[:2])
        held = (*(first._replace(cases=certain(one)) for one in others), first)
        with suppress(Refusal):
            found = Gate(problem._replace(premises=held, conclusion=second), english, self._options).settling(False)
            links = [link.formula for link in found.links] if found else []
            return bool(links) and not Asker([*others, *self._assumed, *links], self._options).can_hold(*conditions)
        return False


def _bounds(rule: Rule) -> dict[Term, _Bounds]:
    """What its condition requires of each number that has no variable."""
    found: dict[Term, _Bounds] = {}
    for sign, (term, *others) in required(rule.condition):
        if (
            (sign == EQUALS or sign in ORDERS)
            and isinstance(limit := others[0], Numeral)
            and is_closed(Atom("", (term,)))
        ):
            low, high = found.get(term, ((-inf, 0), (inf, 0)))
            low = low if sign in ("<", "<=") else max(low, (limit.value, int(sign == ">")))
            found[term] = low, high if sign in (">", ">=") else min(high, (limit.value, -int(sign == "<")))
    return found


def _are_plainly_apart(first: _Ruling, second: _Ruling) -> bool:
    """As the bands of a tariff are, which saves solving for each pair of them."""
    shared = ((first.bounds[term], second.bounds[term]) for term in first.bounds.keys() & second.bounds.keys())
    return any(max(own[0], theirs[0]) > min(own[1], theirs[1]) for own, theirs in shared)


def _unit_of(literal: Formula) -> Formula | None:
    units = [unit for unit, _ in units_in(literal)]
    return units[0] if len(units) == 1 else None


def _stated(ruling: _Ruling) -> Formula:
    return next(unit for unit, _ in units_in(ruling.rule.consequence))


def _is_denial(ruling: _Ruling) -> bool:
    return not next(sign for _, sign in units_in(ruling.rule.consequence))


def _topics(formula: Formula) -> Iterator[tuple[str, tuple[Part, ...]]]:
    return (topic for unit, _ in units_in(formula) for topic in topics_in(unit))


def _differing(first: Formula, second: Formula) -> list[Formula]:
    """A fee of 10 and a fee of twice the weight clash only where those differ."""
    match first, second:
        case [Atom("=", (own, value))], [Atom("=", (theirs, other))] if own == theirs:
            differ = Formula((*atom(EQUALS, value, other), NOT))
            return [differ] if values_in(Formula(differ[:1])) else []
    return []
