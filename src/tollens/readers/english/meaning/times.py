"""A predicate with a date or a time: when something happens, by the calendar or beside something else."""

from collections.abc import Callable
from functools import partial
from typing import Final, NamedTuple

from tollens.logic.formula import TOP, Atom, Formula, Term, atoms
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.words import has_trait
from tollens.readers.english.meaning.context import Context, quantify, truth
from tollens.readers.english.meaning.formulas import both, free_variables, implies, renamed
from tollens.readers.english.meaning.gauges import (
    TURNED,
    Bounded,
    Gauge,
    Unmeasured,
    converted,
    either_one,
    is_told,
    notes,
    sign_of,
)
from tollens.readers.english.meaning.moments import SIDES, Event, dated, is_literal, literal, point_of, time_of
from tollens.readers.english.meaning.repeats import once
from tollens.readers.english.meaning.repetition import repeated, singular
from tollens.readers.english.nouns import is_for_people, is_kind_of
from tollens.readers.english.phrasing import TENSES, modal_of
from tollens.readers.english.predicate import Predicate, Slot
from tollens.readers.english.quantities.calendar import DAYS_AWAY
from tollens.readers.english.quantities.events import END, ITSELF, NOW, START, event_named, time_scale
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
from tollens.readers.english.quantities.words import Class
from tollens.readers.english.symbols import AMBIENT
from tollens.readers.english.tree import (
    Amount,
    Clause,
    Comparison,
    Complement,
    Definite,
    Embedded,
    Extent,
    Interval,
    Limit,
    Modifier,
    Name,
    Nominal,
    NounPhrase,
    Offset,
    Pronoun,
    Quantified,
    Relation,
    Sum,
    determiner_of,
    head_word,
    markers,
)

Plainly = Callable[[Relation, Context, Term], Formula]
OfEvent = Callable[[Predicate, tuple[Term, ...], Formula], Formula]
"""Gets a predicate, its terms, and its atom."""

_TODAY: Final = Complement("adverb", "today")
_SAME_DAY: Final = ("the same", "that")
_HAPPENING: Final = ("happen", "occur", "hold", "schedule")
_PERMITTING: Final = ("can", "may", "may not", "must not", "shall not")
_COMPARING: Final = {"earlier than": "before", "sooner than": "before", "later than": "after"}


class _Window(NamedTuple):
    """A note that a permission holds for a time, so that a question about it is about today."""

    verb: str


def with_event(said: Relation, context: Context, term: Term, plainly: Plainly, body: OfEvent) -> Formula:
    """The meaning of a predicate, with what `body` makes of its own atom in that atom's place."""
    symbols = context.attempt.symbols
    if not said.complements:
        event = Predicate(said.kind, said.word, context.mood)
        return body(event, (term,), symbols.atom(event, term))

    def is_own(found: Atom) -> bool:
        predicate = symbols.predicates.get(found.predicate)
        return predicate is not None and predicate.word == said.word and term in found.terms

    whole = plainly(said, context, term)
    own = {one.predicate for one in atoms(whole) if is_own(one)}
    if len(own) != 1:
        raise Unmeasured
    event = symbols.predicates[own.pop()]
    parts = (body(event, one.terms, Formula((one,))) if type(one) is Atom and is_own(one) else (one,) for one in whole)
    return Formula(tuple(symbol for part in parts for symbol in part))


def timed(relation: Relation, context: Context, term: Term, plainly: Plainly) -> Formula:
    """Raises Unmeasured if it gives no time that can be compared."""
    attempt, modal = context.attempt, modal_of(context.mood)
    whole = _with_days_counted(_with_plain_roles(relation), context)
    phrases = [one for one in whole.complements if _gives_time(one, whole, context)]
    rest = whole._replace(complements=tuple(one for one in whole.complements if one not in phrases))
    written = partial(plainly, relation, context, term)
    if modal in _PERMITTING:
        return _permitted(phrases, rest, context, term, plainly, written)
    if not phrases or not TENSES.issuperset(context.mood):
        raise Unmeasured
    is_alone = not attempt.usage.compares_times and all(one.role in ("on", "at", "in", "during") for one in phrases)
    if is_alone and all(map(is_literal, phrases)) and not _is_own_time(rest) and rest.word not in ("start", "begin"):
        raise Unmeasured
    is_today = _TODAY in rest.complements
    rest = rest._replace(complements=tuple(one for one in rest.complements if not _is_same_day(one)))
    if rest.kind == "passive" and rest.word in Class.OF_ITSELF and rest.word != "close" and not rest.complements:
        rest = rest._replace(kind="verb") if rest.word in ("start", "begin", "end", "commence") else rest
    is_own_time, is_state = _is_own_time(rest), _is_state(rest, context)

    def of(predicate: Predicate, terms: tuple[Term, ...], done: Formula) -> Formula:
        event = (
            Event(NOW, ())
            if terms == (AMBIENT,)
            else Event(ITSELF, (term,))
            if is_own_time
            else Event(_as_event(predicate), terms)
        )
        said = [_when(one, event, predicate, rest, context) for one in phrases]
        if is_today and event.predicate != NOW:
            said.append(compare(time_of(event, DATE, context), "=", time_of(Event(NOW, ()), DATE, context)))
        if attempt.is_conclusion and event.predicate == END and _has_start(context):
            done = TOP
        if not is_told(context) and not free_variables(done) and done != TOP:
            attempt.presupposed.append(renamed(done))
        return both(done, *said)

    def measured() -> Formula:
        if rest == Relation("place", ""):
            return of(ITSELF, (term,), TOP)
        return with_event(rest, context, term, plainly, of)

    if not is_state:
        return once(measured, context, is_repeatable=not is_own_time and rest.word not in Class.ONCE)
    # What is open after six may be so at some such time, or at all of them.
    if context.downward and not attempt.is_conclusion and all(map(is_literal, phrases)):
        return either_one(measured(), written, context)
    if is_told(context) and all(one.role in ("at", "on") and is_literal(one) for one in phrases):
        return both(attempt.twin(written), once(measured, context))
    raise Unmeasured


def _has_start(context: Context) -> bool:
    """What starts at one time and lasts so long also ends."""
    scales = context.attempt.symbols.scales.values()
    return any(one.event == START for one in scales) and any(one.name == "length" for one in scales)


def _with_plain_roles(relation: Relation) -> Relation:
    """ "Is earlier than" as "is before"."""
    match relation:
        case Relation("adjective", "earlier" | "later" as word, (Complement("than", other),)):
            return Relation("place", "", (Complement(_COMPARING[f"{word} than"], other),))
        case Relation(
            complements=(*others, Complement(role, Quantified("", Nominal("today", _, (Modifier(_, "noon"),)))))
        ):
            return relation._replace(complements=(*others, Complement(role, Amount(("noon",))), _TODAY))
        case Relation(
            complements=(
                *others,
                Complement("", Amount(words, _, Comparison(">", "earlier" | "later" as word, other, margin))),
            )
        ):
            side = _COMPARING[f"{word} than"]
            assert not isinstance(other, Sum)
            when = (
                Complement("adverb", Amount(words, None, Offset(margin, side, other)))
                if margin
                else Complement(side, other)
            )
            return relation._replace(complements=(*others, when))
    roles = _COMPARING | {"prior to": "before"}
    return relation._replace(
        complements=tuple(one._replace(role=roles.get(one.role, one.role)) for one in relation.complements)
    )


def _with_days_counted(relation: Relation, context: Context) -> Relation:
    """ "Yesterday" as "1 day ago", where the text has a date for the same verb."""
    days = [one for one in relation.complements if one.role == "adverb" and one.value in DAYS_AWAY]
    scales = context.attempt.symbols.scales.values() if days and not modal_of(context.mood) else ()
    is_dated = any(one.dimension == DATE and one.event and one.event.word == relation.word for one in scales)
    if not is_dated or any(map(is_literal, relation.complements)):
        return relation
    away = DAYS_AWAY[str(days[0].value)]
    offset = Offset(Extent((Limit("=", abs(away), "days"),)), "after" if away > 0 else "before")
    counted = Complement("adverb", Amount((str(days[0].value),), None, offset))
    return relation._replace(complements=tuple(counted if one is days[0] else one for one in relation.complements))


def _is_same_day(phrase: Complement) -> bool:
    words = phrase.value if phrase.role == "adverb" and isinstance(phrase.value, str) else ""
    determiner, _, noun = words.rpartition(" ")
    return words == "today" or (determiner in _SAME_DAY and noun in ("day", "morning", "afternoon", "evening"))


def _is_own_time(said: Relation) -> bool:
    """ "Is on", "takes place on", "is held on"."""
    match said:
        case Relation("verb", "take", (Complement("", Quantified("", Nominal("place"))),)):
            return True
    is_happening = said.word in _HAPPENING and (said.kind == "passive") == (said.word in ("hold", "schedule"))
    return not said.complements and (said.kind == "place" or is_happening)


def _is_state(said: Relation, context: Context) -> bool:
    word = said.word
    if _is_own_time(said) or word == "due":
        return False
    if said.kind == "passive":
        return word == "close" or not (word in Class.ONCE or word in Mark.DONE or word in Mark.LASTING)
    is_lasting = (word in Mark.STATE or word in Mark.ACTIVITY) and word not in Mark.EVENT and word not in Class.ONCE
    return said.kind != "verb" or (is_lasting and word != "run") or "progressive" in context.mood


def _as_event(predicate: Predicate) -> Predicate:
    word = {"begin": "start", "commence": "start"}.get(predicate.word, predicate.word)
    return predicate._replace(word=word, mood=())


def _gives_time(phrase: Complement, said: Relation, context: Context) -> bool:
    role, value = phrase.role, phrase.value
    match value:
        case Amount(measure=Offset(anchor=anchor)):
            is_lasting = said.kind == "verb" and (said.word in Mark.ACTIVITY or said.word in ("wait", "last", "take"))
            return not is_lasting or anchor is None
        case Amount(measure=Extent() as extent) if role == "in" and (
            "will" in context.mood or _is_ahead(said, context)
        ):
            if _line_of(extent):
                return True
    if is_literal(phrase):
        return bool(role) or said.kind == "place"
    if dated(phrase, said, context):
        return True
    return role in SIDES and role != "by" and _is_anchor(value, said, context)


def _is_ahead(said: Relation, context: Context) -> bool:
    """ "The exam is in 3 days", "it expires in a week"."""
    return not context.mood and len(said.complements) == 1 and said.word in ("", "due", "expire", "start", "begin")


def _is_anchor(phrase: object, said: Relation, context: Context) -> bool:
    """Whether "before Bo" can be compared. For "before the merger", the text must have given some time."""
    if isinstance(phrase, Pronoun | Name) and said.kind in ("verb", "passive"):
        is_time = isinstance(phrase, Name) and (
            len(phrase.words) > 2
            or any(has_trait(word, "noun", Trait.TIME) or word in Mark.TIME for word in phrase.words)
        )
        is_its_own = said.word in ("look", "take", "name", "go", "run", "chase", "appear", "stand", "kneel", "bring")
        return not is_time and not is_its_own and getattr(phrase, "word", "") not in ("this", "that", "it")
    symbols = context.attempt.symbols
    events = [one.event for one in symbols.scales.values() if one.dimension in POINTS_IN_TIME]
    if isinstance(phrase, Embedded):
        return isinstance(phrase.body, Clause) and any(
            one and one.word == head_word(phrase.body.predicate) for one in events
        )
    is_own = ITSELF in events and _is_own_time(
        said._replace(complements=tuple(one for one in said.complements if one.value != phrase))
    )
    return (isinstance(phrase, Definite) or (is_own and _is_timed_stuff(phrase, context))) and (
        is_own or any(one and one.word == said.word for one in events)
    )


def _is_timed_stuff(phrase: object, context: Context) -> bool:
    """As "lunch" is, after "lunch is at noon"."""
    words = (
        " ".join(phrase.nominal.words) if isinstance(phrase, Quantified) and isinstance(phrase.nominal, Nominal) else ""
    )
    timed = (one.bearer for one in notes(context.attempt, Bounded))
    return determiner_of(phrase) == "" and any(str(bearer[0]).lower() == words for bearer in timed if bearer)


def _line_of(extent: Extent) -> Unit | None:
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


def _when(phrase: Complement, event: Event, predicate: Predicate, said: Relation, context: Context) -> Formula:
    value = phrase.value
    if isinstance(value, Amount) and isinstance(value.measure, Offset):
        return _offset(value.measure, event, event.terms, context)
    if isinstance(value, Amount) and isinstance(value.measure, Extent) and value.measure.unit:
        return _offset(Offset(value.measure, "after"), event, event.terms, context)
    if isinstance(value, Amount) and isinstance(value.measure, Interval) and phrase.role == "from":
        if said.word not in ("", "run", "last", "go") or said.complements:
            raise Unmeasured
        ends = zip((START, END), (value.measure.first, value.measure.last), strict=True)
        return both(
            *(literal(Complement("at", Amount(words)), Event(one, event.terms), context) for one, words in ends)
        )
    if is_literal(phrase) or dated(phrase, said, context):
        return literal(phrase, event, context)
    own = time_of(event, MOMENT, context)

    def beside(other: Event) -> Formula:
        is_parallel = other.predicate == event.predicate != ITSELF and "will" not in context.mood
        also = context.attempt.symbols.atom(predicate, *other.terms) if is_parallel and predicate.mood else TOP
        return both(also, compare(own, SIDES[phrase.role], time_of(other, MOMENT, context)))

    assert value is not None and not isinstance(value, str)
    return _with_anchor(value, event, event.terms, context, beside)


def _offset(offset: Offset, event: Event, terms: tuple[Term, ...], context: Context) -> Formula:
    line, previous = _line_of(offset.extent), None
    if offset.side in ("earlier", "later"):
        previous, offset = _last_event(context), offset._replace(side=_COMPARING[f"{offset.side} than"])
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
    return _with_anchor(
        anchor, event, terms, context, lambda other: from_anchor(time_of(other, line.dimension, context))
    )


def _last_event(context: Context) -> Event:
    """What "5 days later" is counted from."""
    scales = context.attempt.symbols.scales
    for one in (one for one in notes(context.attempt, Bounded) if one.is_told and not one.is_general):
        if (event := scales[one.scale].event) and scales[one.scale].dimension in POINTS_IN_TIME:
            return Event(event, one.bearer)
    raise Unmeasured


def _with_anchor(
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
                    return body(Event(_as_event(context.attempt.symbols.predicates[name]), others))
        case Quantified() if _is_timed_stuff(anchor, context):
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


def _permitted(
    phrases: list[Complement],
    said: Relation,
    context: Context,
    term: Term,
    plainly: Plainly,
    written: Callable[[], Formula],
) -> Formula:
    """ "Can return it within 30 days of delivery": it can be returned, if today is within that time."""
    attempt = context.attempt
    if attempt.is_conclusion:
        if phrases or _TODAY not in said.complements or _Window(said.word) not in notes(attempt, _Window):
            raise Unmeasured
        return plainly(
            said._replace(complements=tuple(one for one in said.complements if one != _TODAY)), context, term
        )
    match phrases:
        case [Complement(_, Amount(measure=Offset(anchor=Quantified() | Definite() | Embedded()) as offset))]:
            pass
        case _:
            raise Unmeasured
    if any(one.role == "" for one in said.complements) and said.kind != "verb":
        raise Unmeasured

    def of(predicate: Predicate, terms: tuple[Term, ...], allowed: Formula) -> Formula:
        if predicate.slots[:1] and not predicate.slots[0].role and predicate.slots[0].filler:
            raise Unmeasured
        is_now = _offset(offset, Event(NOW, ()), terms[: 1 + (predicate.slots[:1] == (Slot(""),))], context)
        return implies(is_now, allowed) if is_told(context) else both(is_now, allowed)

    formula = with_event(_of_any(said), context, term, plainly, of)
    attempt.noted.append(_Window(said.word))
    attempt.assume(f"whether one may {said.word} something is asked of today")
    if _of_any(said) != said:
        return formula
    return both(formula, attempt.twin(written)) if is_told(context) else either_one(formula, written, context)


def _of_any(said: Relation) -> Relation:
    """Each item has its own date of delivery, so "an item" is any."""
    match said.complements:
        case (
            Complement("", Quantified("a", Nominal() as nominal) | Quantified("", Nominal(_, "pl") as nominal)),
            *rest,
        ):
            return said._replace(complements=(Complement("", Quantified("any", singular(nominal))), *rest))
    return said
