"""A predicate with a date or a time: when something happens, by the calendar or beside something else."""

from __future__ import annotations

from functools import partial
from typing import Final

from tollens.logic.formula import TOP, Formula, Term
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.words import has_trait
from tollens.readers.english.meaning.context import Context
from tollens.readers.english.meaning.events import Plainly, as_event, with_event
from tollens.readers.english.meaning.formulas import both, free_variables, renamed
from tollens.readers.english.meaning.gauges import (
    Unmeasured,
    either_one,
    is_told,
)
from tollens.readers.english.meaning.moments import SIDES, TODAY, Event, dated, is_literal, literal, time_of
from tollens.readers.english.meaning.offsets import EARLIER_OR_LATER, counted_from, is_timed_stuff, line_of, with_anchor
from tollens.readers.english.meaning.repeats import once
from tollens.readers.english.meaning.windows import OF_PERMISSION, permitted
from tollens.readers.english.phrasing import TENSES, modal_of
from tollens.readers.english.predicate import Predicate
from tollens.readers.english.quantities.calendar import DAYS_AWAY
from tollens.readers.english.quantities.events import END, ITSELF, NOW, START
from tollens.readers.english.quantities.terms import compare
from tollens.readers.english.quantities.units import (
    DATE,
    MOMENT,
    POINTS_IN_TIME,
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
    Offset,
    Pronoun,
    Quantified,
    Relation,
    Sum,
    head_word,
)

_SAME_DAY: Final = ("the same", "that")
_HAPPENING: Final = ("happen", "occur", "hold", "schedule")


def timed(relation: Relation, context: Context, term: Term, plainly: Plainly) -> Formula:
    """Raises Unmeasured if it gives no time that can be compared."""
    attempt, modal = context.attempt, modal_of(context.mood)
    whole = _with_days_counted(_with_plain_roles(relation), context)
    phrases = [one for one in whole.complements if _gives_time(one, whole, context)]
    rest = whole._replace(complements=tuple(one for one in whole.complements if one not in phrases))
    written = partial(plainly, relation, context, term)
    if modal in OF_PERMISSION:
        return permitted(phrases, rest, context, term, plainly, written)
    if not phrases or not TENSES.issuperset(context.mood):
        raise Unmeasured
    is_alone = not attempt.usage.compares_times and all(one.role in ("on", "at", "in", "during") for one in phrases)
    if is_alone and all(map(is_literal, phrases)) and not _is_own_time(rest) and rest.word not in ("start", "begin"):
        raise Unmeasured
    is_today = TODAY in rest.complements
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
            else Event(as_event(predicate), terms)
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
            return Relation("place", "", (Complement(EARLIER_OR_LATER[f"{word} than"], other),))
        case Relation(
            complements=(*others, Complement(role, Quantified("", Nominal("today", _, (Modifier(_, "noon"),)))))
        ):
            return relation._replace(complements=(*others, Complement(role, Amount(("noon",))), TODAY))
        case Relation(
            complements=(
                *others,
                Complement("", Amount(words, _, Comparison(">", "earlier" | "later" as word, other, margin))),
            )
        ):
            side = EARLIER_OR_LATER[f"{word} than"]
            assert not isinstance(other, Sum)
            when = (
                Complement("adverb", Amount(words, None, Offset(margin, side, other)))
                if margin
                else Complement(side, other)
            )
            return relation._replace(complements=(*others, when))
    roles = EARLIER_OR_LATER | {"prior to": "before"}
    if not any(one.role in roles for one in relation.complements):
        return relation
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


def _gives_time(phrase: Complement, said: Relation, context: Context) -> bool:
    role, value = phrase.role, phrase.value
    match value:
        case Amount(measure=Offset(anchor=anchor)):
            is_lasting = said.kind == "verb" and (said.word in Mark.ACTIVITY or said.word in ("wait", "last", "take"))
            return not is_lasting or anchor is None
        case Amount(measure=Extent() as extent) if role == "in" and (
            "will" in context.mood or _is_ahead(said, context)
        ):
            if line_of(extent):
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
    return (isinstance(phrase, Definite) or (is_own and is_timed_stuff(phrase, context))) and (
        is_own or any(one and one.word == said.word for one in events)
    )


def _when(phrase: Complement, event: Event, predicate: Predicate, said: Relation, context: Context) -> Formula:
    value = phrase.value
    if isinstance(value, Amount) and isinstance(value.measure, Offset):
        return counted_from(value.measure, event, event.terms, context)
    if isinstance(value, Amount) and isinstance(value.measure, Extent) and value.measure.unit:
        return counted_from(Offset(value.measure, "after"), event, event.terms, context)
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
    return with_anchor(value, event, event.terms, context, beside)
