"""Subjects that stand for a value: "her score", "today", "Ann and Bo together"."""

from __future__ import annotations

from functools import partial
from typing import Final

from tollens.logic.formula import Formula, Term, negate
from tollens.readers.english.discourse import Predication
from tollens.readers.english.meaning.changes import check_unchanged
from tollens.readers.english.meaning.context import Context, Dead, holds, quantify, truth
from tollens.readers.english.meaning.formulas import both, equal
from tollens.readers.english.meaning.gauges import Unmeasured, is_told, undone_if_unmeasured
from tollens.readers.english.meaning.groups import with_terms
from tollens.readers.english.meaning.measured_phrases import dimension_of, measured_phrase
from tollens.readers.english.meaning.moments import Event, falls_on, is_literal, literal, time_of
from tollens.readers.english.meaning.owners import attribute_of, is_phrase, typical, with_owner
from tollens.readers.english.quantities.calendar import DAYS_AWAY, clock_of, period_of
from tollens.readers.english.quantities.events import NOW, event_named
from tollens.readers.english.quantities.terms import compare
from tollens.readers.english.quantities.units import WEEKDAY, family
from tollens.readers.english.quantities.wording import DAYS
from tollens.readers.english.quantities.words import Class
from tollens.readers.english.symbols import AMBIENT
from tollens.readers.english.tree import (
    IN_TOTAL,
    Amount,
    Clause,
    Complement,
    Core,
    Definite,
    Extent,
    Gauged,
    Identity,
    Junction,
    Limit,
    Modifier,
    Name,
    Nominal,
    NounPhrase,
    Offset,
    Pronoun,
    Quantified,
    Relation,
    core,
    cores,
    determiner_of,
    markers,
    replaced,
)

_DAYS_AS_NOUNS: Final = [Nominal(day, words=(day,)) for day in DAYS_AWAY]
_LATELY: Final = ("today", "yesterday", "this week", "last week", "last month")


def about_a_value(clause: Clause, context: Context) -> Formula | None:
    """None where the subject is an individual like any other."""
    check_unchanged(clause, context)
    if isinstance(clause.subject, Name | Definite | Quantified | Junction | Pronoun):
        with undone_if_unmeasured(context.attempt):
            inner = context._replace(mood=(), negated=False)
            return (
                _of_a_typical_one(clause, context)
                or _of_the_calendar(clause, inner)
                or _of_an_amount(clause, inner)
                or _at_another_age(clause, inner)
            )
    return None


def _of_a_typical_one(clause: Clause, context: Context) -> Formula | None:
    """ "A pen costs $3" is about the pen of a word problem, and may be about every pen."""
    attempt, said = context.attempt, clause.predicate
    tense = markers(said)
    subject = typical(clause.subject, context, may_be_new=not attempt.is_conclusion)
    is_plain = context.stance == "stated" and tense in ([], ["past"]) and not isinstance(said, Junction)
    phrase = measured_phrase(it) if subject and is_plain and isinstance(it := core(said), Relation) else None
    if subject is None or phrase is None or phrase.attribute or attribute_of(subject, ""):
        return None
    if phrase.rest.word not in Class.DESCRIBING and phrase.rest.kind != "place":
        return None
    if isinstance(subject, Junction) and IN_TOTAL not in phrase.rest.complements:
        return None
    particular = truth(Clause(subject, said), context)
    if (
        attempt.is_conclusion
        or tense
        or not isinstance(clause.subject, Quantified)
        or attempt.either("only that one", subject)
    ):
        return particular
    each = Clause(clause.subject._replace(determiner="each"), said)
    return both(particular, attempt.aside(lambda: truth(each, context)))


def _of_an_amount(clause: Clause, context: Context) -> Formula | None:
    subject, parts_said = clause.subject, cores(clause.predicate)
    said = [one for one in parts_said if isinstance(one, Relation) and one.complements]
    if len(said) < len(parts_said):
        return None
    is_summed = all(IN_TOTAL in one.complements or one.word in ("add", "total") for one in said)
    if (parts := _summed_up(subject)) is not None:
        subject, is_summed = parts, True
    if not (is_summed or isinstance(subject, Definite) or determiner_of(subject) == ""):
        return None
    phrases = [measured_phrase(one, of_attribute=True) for one in said]
    first = phrases[0]
    if first is None or not all(phrases):
        return None
    found = attribute_of(subject, family(dimension_of(first)))
    if found and not all(one and one.rest.kind == "place" and not one.attribute for one in phrases):
        return None
    owner = found.owner if found else subject
    is_list = isinstance(owner, Junction) and owner.op == "and" and is_summed
    if not (found or is_list):
        return None

    def of(first: Term, *others: Term) -> Formula:
        name = found.scale.name if found else ""
        gauged = replaced(clause.predicate, {one: Gauged(one, name, owner is not None, others) for one in said})
        context.attempt.predications.append(Predication(first, clause.predicate, False, context.stance == "stated"))
        return holds(gauged, context._replace(subject=first), first)

    if owner is None:
        return of(AMBIENT)
    if is_list and isinstance(owner, Junction):
        if not all(isinstance(item, Name | Definite | Pronoun) for item in owner.items):
            raise Unmeasured
        if parts and not found and any(attribute_of(item, "") for item in owner.items):
            raise Unmeasured
        if not found and attribute_of(owner.items[0], "") and isinstance(owner.items[-1], Name):
            raise Dead  # "the ages of Ann and Bo" are not some ages, and Bo
        return with_terms(owner.items, context._replace(role="subject", predicate=None), lambda terms: of(*terms))
    is_shared = isinstance(owner, Junction) and isinstance(subject, Definite) and subject.nominal.number == "sg"
    if is_summed or is_shared or determiner_of(owner) in ("", "a"):
        raise Unmeasured  # "the price of the hat and the coat", "the price of bread"
    return with_owner(owner, context, of)


def _summed_up(subject: NounPhrase) -> NounPhrase | None:
    """What is added up in "the sum of the ages of Ann and Bo" or "the total cost of the hat and the coat"."""
    match subject:
        case Definite(
            _, Nominal("sum" | "total", _, (), (Complement("of", Junction() | Definite(_, Nominal(_, "pl")) as parts),))
        ):
            return parts
        case Definite(
            _, Nominal(_, _, (Modifier(_, "total" | "combined"),), (Complement("of", Junction()),)) as nominal
        ):
            return subject._replace(nominal=nominal._replace(modifiers=()))
    return None


def _of_the_calendar(clause: Clause, context: Context) -> Formula | None:
    """ "Today is Monday", "tomorrow is 6 May", "2 March 2026 is a Monday", "her start date is 1 May"."""
    subject, said, signs = clause.subject, core(clause.predicate), markers(clause.predicate)
    if isinstance(clause.predicate, Junction) or not set(signs) <= {"not", "past", "will"}:
        return None
    if isinstance(subject, Quantified) and not subject.determiner and subject.nominal in _DAYS_AS_NOUNS:
        subject = Name(subject.nominal.words)
    when = _as_phrase(said)
    if when is None:
        return None
    inner = context._replace(negated="not" in signs)

    def signed(formula: Formula) -> Formula:
        return negate(formula) if signs.count("not") % 2 else formula

    weekday = (
        DAYS.index(when.value.words[0])
        if isinstance(when.value, Name) and when.value.words[0] in DAYS and not when.value.words[1:]
        else None
    )
    match subject:
        case Name((day,)) if day.lower() in DAYS_AWAY and weekday is not None:
            today = compare(time_of(Event(NOW, ()), WEEKDAY, context), "=", (weekday - DAYS_AWAY[day.lower()]) % 7)
            if not (is_told(inner) and isinstance(said, Identity)):
                return signed(today)
            # What holds on Monday then holds today.
            return both(today, quantify(subject, context, lambda it: quantify(said.other, context, partial(equal, it))))
        case Name(("today" | "Today",)) | Definite("the", Nominal("date" | "time", "sg", (), (), ())) if is_literal(
            when
        ):
            return signed(literal(when, Event(NOW, ()), inner))
        case Pronoun("it") if not when.role and isinstance(when.value, Amount) and clock_of(when.value.words):
            return signed(literal(when, Event(NOW, ()), inner))
        case Name(words) if weekday is not None and (period := period_of(words)) and period.day:
            return signed(falls_on(period, weekday, context))
        case Definite(_, Nominal("date" | "time", "sg", (modifier,), (Complement("'s" | "of", owner),), ())) if (
            is_literal(when)
        ):
            event = event_named(modifier.text)
            assert is_phrase(owner)
            return with_owner(owner, context, lambda it: signed(literal(when, Event(event, (it,)), inner)))
    return None


def _as_phrase(said: Core) -> Complement | None:
    match said:
        case Identity(Name() as name):
            return Complement("", name)
        case Nominal(day, "sg", (), (), ()) if day in DAYS:
            return Complement("", Name((day,)))
        case Relation("place", _, (phrase,)):
            return phrase
    return None


def _at_another_age(clause: Clause, context: Context) -> Formula | None:
    """ "Three years ago Ann was 27", "in 5 years she will be 21", "she has turned 18"."""
    said, signs = core(clause.predicate), markers(clause.predicate)
    match said:
        case Relation(
            "verb", "turn", (Complement("", Amount(words, None, Extent((Limit("", _, ""),)) as age)), *times)
        ):
            if signs not in (["past"], ["perfect"]) or any(one.value not in _LATELY for one in times):
                return None
            age = age._replace(limits=(age.limits[0]._replace(sign="=" if times else ">="),), adjective="old")
            return truth(
                Clause(clause.subject, Relation("place", "", (Complement("", Amount(words, None, age)),))), context
            )
        case Relation("place", _, (Complement("", Amount(words, _, Extent() as age)), when)) if signs in (
            ["past"],
            ["will"],
        ):
            pass
        case _:
            return None
    match when, signs:
        case Complement(_, Amount(measure=Offset(Extent((gap,)), "before", None))), ["past"]:
            years = gap.value
        case (
            (
                Complement("in", Amount(measure=Extent((gap,))))
                | Complement(_, Amount(measure=Offset(Extent((gap,)), "after", None)))
            ),
            ["will"],
        ):
            years = -gap.value
        case _:
            return None
    is_in_years = gap.unit[:4] == "year" and gap.sign in ("", "=") and age.unit[:4] in ("", "year")
    if not is_in_years or isinstance(clause.predicate, Junction) or not (age.adjective == "old" or not age.unit):
        return None
    limits = tuple(one._replace(value=one.value + years) for one in age.limits)
    now = Relation("place", "", (Complement("", Amount(words, None, age._replace(limits=limits, adjective="old"))),))
    return truth(Clause(clause.subject, now), context)
