"""A time that is counted from another: "3 days before check-in", "a week ago"."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from tollens.logic.formula import Atom, Formula, Term
from tollens.readers.english.lexicon import Trait
from tollens.readers.english.lexicon.words import has_trait
from tollens.readers.english.meaning.context import Context, holds, quantify, truth
from tollens.readers.english.meaning.events import as_event
from tollens.readers.english.meaning.formulas import both
from tollens.readers.english.meaning.gauges import (
    TURNED,
    Bounded,
    Gauge,
    Unmeasured,
    converted,
    is_told,
    notes,
    sign_of,
)
from tollens.readers.english.meaning.moments import Event, is_literal, point_of, time_of
from tollens.readers.english.meaning.repetition import repeated
from tollens.readers.english.nouns import is_for_people, is_kind_of
from tollens.readers.english.phrasing import TENSES
from tollens.readers.english.predicate import Slot
from tollens.readers.english.quantities.events import ITSELF, NOW, event_named, time_scale
from tollens.readers.english.quantities.terms import compare, plus
from tollens.readers.english.quantities.units import (
    BUSINESS_DAY,
    DATE,
    DURATION,
    MINUTES_A_DAY,
    MOMENT,
    MONTH,
    MONTHS,
    POINTS_IN_TIME,
    Unit,
    unit_named,
)
from tollens.readers.english.tree import (
    Clause,
    Complement,
    Definite,
    Embedded,
    Extent,
    Name,
    Nominal,
    NounPhrase,
    Offset,
    Pronoun,
    Quantified,
    Relation,
    determiner_of,
    markers,
)

EARLIER_OR_LATER: Final = {"earlier than": "before", "sooner than": "before", "later than": "after"}


def is_timed_stuff(phrase: object, context: Context) -> bool:
    """As "lunch" is, after "lunch is at noon"."""
    words = (
        " ".join(phrase.nominal.words) if isinstance(phrase, Quantified) and isinstance(phrase.nominal, Nominal) else ""
    )
    timed = (one.bearer for one in notes(context.attempt, Bounded))
    return determiner_of(phrase) == "" and any(str(bearer[0]).lower() == words for bearer in timed if bearer)


def line_of(extent: Extent) -> Unit | None:
    """The scale of time that an offset is counted on, with the size of its steps."""
    units = [unit_named(one.unit) for one in extent.limits]
    dimensions = {one and one.dimension for one in units}
    if dimensions == {MONTHS}:
        return Unit("", MONTH)
    if dimensions == {f"{DURATION} in business days"}:
        return Unit("", BUSINESS_DAY)
    if dimensions != {DURATION}:
        return None
    is_daily = all(one and one.size >= MINUTES_A_DAY for one in units)
    return Unit("", DATE, MINUTES_A_DAY) if is_daily else Unit("", MOMENT)


def counted_from(offset: Offset, event: Event, terms: tuple[Term, ...], context: Context) -> Formula:
    line, previous = line_of(offset.extent), None
    if offset.side in ("earlier", "later"):
        previous, offset = _last_event(context), offset._replace(side=EARLIER_OR_LATER[f"{offset.side} than"])
    if line is None or offset.side not in ("before", "after", "near"):
        raise Unmeasured
    own, gauge = time_of(event, line.dimension, context), Gauge(time_scale(event.predicate, line.dimension), (terms,))

    def from_anchor(other: Term) -> Formula:
        parts, direction = [], -1 if offset.side == "before" else 1
        for at, limit in enumerate(offset.extent.limits):
            unit = unit_named(limit.unit)
            assert unit
            gap, sign = converted(limit.value, unit, line.size), sign_of(offset.extent, at, gauge, context)
            if line.dimension == DATE and not isinstance(gap, int):
                raise Unmeasured
            parts.append(compare(own, sign if direction > 0 else TURNED[sign], plus(other, direction * gap)))
            if sign[0] == "<" and len(offset.extent.limits) == 1:
                parts.append(compare(own, ">=" if direction > 0 else "<=", plus(other, -gap * (offset.side == "near"))))
            low, high = (None if sign[0] == one else (direction * gap, 0) for one in "<>"[::direction])
            name = context.attempt.symbols.scale(gauge.scale)
            context.attempt.noted.append(Bounded(name, terms, low, high, is_told(context), other))
        return both(*parts)

    anchor = offset.anchor
    if anchor is None:
        return from_anchor(time_of(previous or Event(NOW, ()), line.dimension, context))
    if is_literal(Complement("on", anchor)):
        return from_anchor(point_of(anchor, line.dimension, context))
    return with_anchor(
        anchor, event, terms, context, lambda other: from_anchor(time_of(other, line.dimension, context))
    )


def _last_event(context: Context) -> Event:
    """What "5 days later" is counted from."""
    scales = context.attempt.symbols.scales
    for one in (one for one in notes(context.attempt, Bounded) if one.is_told and not one.is_general):
        if (event := scales[one.scale].event) and scales[one.scale].dimension in POINTS_IN_TIME:
            return Event(event, one.bearer)
    raise Unmeasured


def with_anchor(
    anchor: NounPhrase | Embedded,
    event: Event,
    terms: tuple[Term, ...],
    context: Context,
    body: Callable[[Event], Formula],
) -> Formula:
    """ "Delivery" is that of the object, if there is one. "Before Bo" is before Bo did the same."""
    inner = context._replace(mood=(), negated=False, role="before", predicate=None)
    bearer = terms[1:2] if event.predicate.slots[:1] == (Slot(""),) or event.predicate == NOW else ()
    bearer = bearer or terms[:1]
    anchor = repeated(anchor, inner) if isinstance(anchor, Definite) else anchor
    match anchor:
        case Embedded(_, Clause(_, predicate) as clause) if TENSES.issuperset(markers(predicate)):
            match context.attempt.aside(lambda: truth(clause, inner)):
                case (Atom(name, others),) if name in context.attempt.symbols.predicates:
                    return body(Event(as_event(context.attempt.symbols.predicates[name]), others))
        case Embedded((word,), Relation()):
            return body(Event(event_named(word), bearer))
        case Embedded(_, Relation() as deed):  # "signing up"
            match context.attempt.aside(lambda: holds(deed, inner._replace(subject=terms[0]), terms[0])):
                case (Atom(name, others),) if name in context.attempt.symbols.predicates:
                    return body(Event(as_event(context.attempt.symbols.predicates[name]), others))
        case Quantified() if is_timed_stuff(anchor, context):
            return quantify(anchor, inner, lambda it: body(Event(ITSELF, (it,))))
        case Name(("today",)):
            return body(Event(NOW, ()))
        case Quantified("", Nominal(head, "sg", (), (), ())) if not has_trait(head, "noun", Trait.TIME):
            return body(Event(event_named(head), bearer))
        case Definite(_, Nominal("date" | "day" | "time", "sg", (modifier,), (), ())):
            return body(Event(event_named(modifier.text), bearer))
        case Definite(
            _, Nominal("date" | "day" | "time", "sg", (), (Complement("of", Quantified("", Nominal(head))),))
        ):
            return body(Event(event_named(head), bearer))
        case Name() | Pronoun() if event.predicate not in (ITSELF, NOW):
            return quantify(anchor, inner, lambda it: body(Event(event.predicate, (it, *terms[1:]))))
        case Definite(_, Nominal(head, "sg")):
            is_event = (
                event.predicate in (ITSELF, NOW) or is_kind_of(head, "event") or has_trait(head, "noun", Trait.TIME)
            )
            if is_event and not is_for_people(head) and event.predicate.word not in ("start", "end"):
                return quantify(anchor, inner, lambda it: body(Event(ITSELF, (it,))))
            return quantify(anchor, inner, lambda it: body(Event(event.predicate, (it, *terms[1:]))))
    raise Unmeasured
