"""A permission that holds for a time: "you can return it within 30 days of delivery"."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from tollens.logic.formula import Formula, Term
from tollens.logic.records import NamedTuple
from tollens.readers.english.meaning.context import Context
from tollens.readers.english.meaning.events import Plainly, with_event
from tollens.readers.english.meaning.formulas import both, implies
from tollens.readers.english.meaning.gauges import (
    Unmeasured,
    either_one,
    is_told,
    notes,
)
from tollens.readers.english.meaning.moments import TODAY, Event
from tollens.readers.english.meaning.offsets import counted_from
from tollens.readers.english.meaning.repetition import singular
from tollens.readers.english.predicate import Predicate, Slot
from tollens.readers.english.quantities.events import NOW
from tollens.readers.english.tree import (
    Amount,
    Complement,
    Definite,
    Embedded,
    Nominal,
    Offset,
    Quantified,
    Relation,
)

OF_PERMISSION: Final = ("can", "may", "may not", "must not", "shall not")


class _Window(NamedTuple):
    """A note that a permission holds for a time, so that a question about it is about today."""

    verb: str


def permitted(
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
        if phrases or TODAY not in said.complements or _Window(said.word) not in notes(attempt, _Window):
            raise Unmeasured
        return plainly(said._replace(complements=tuple(one for one in said.complements if one != TODAY)), context, term)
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
        is_now = counted_from(offset, Event(NOW, ()), terms[: 1 + (predicate.slots[:1] == (Slot(""),))], context)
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
