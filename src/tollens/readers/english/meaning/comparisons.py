"""What a comparison says of a value: "5 more than Bo", "twice as old as Bo", "15% of the bill"."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeGuard

from tollens.logic.formula import Formula, Term
from tollens.logic.rationals import quotient
from tollens.readers.english.meaning.context import Context, quantify
from tollens.readers.english.meaning.formulas import both
from tollens.readers.english.meaning.gauges import (
    TURNED,
    Gauge,
    Unmeasured,
    Value,
    converted,
    in_unit,
    is_told,
    unit_of,
    value_of,
)
from tollens.readers.english.meaning.owners import attribute_of, is_phrase, typical, with_owner
from tollens.readers.english.meaning.repetition import repeated
from tollens.readers.english.quantities.scales import UNNAMED, Scale, attribute
from tollens.readers.english.quantities.terms import compare, minus, plus, times, total
from tollens.readers.english.quantities.units import AGE, COUNT, DATA, PERCENT, PLAIN, Unit
from tollens.readers.english.tree import (
    ONE,
    Amount,
    Comparison,
    Complement,
    Counting,
    Definite,
    Embedded,
    Extent,
    Junction,
    Nominal,
    NounPhrase,
    Quantified,
    Sum,
    Unanalysed,
)


def is_standard(phrase: object) -> TypeGuard[NounPhrase]:
    """Whether it stands for individuals that have values. "Smaller than a dog" and "than dogs" name none."""
    if isinstance(phrase, Junction):
        return all(map(is_standard, phrase.items))
    if isinstance(phrase, Quantified):
        is_stuff = not phrase.determiner and isinstance(phrase.nominal, Nominal) and phrase.nominal.number == "sg"
        return is_stuff or phrase.determiner in ("all", "every", "each", "any", "some")
    return phrase is not None and not isinstance(phrase, str | Amount | Embedded | Unanalysed | Counting)


def compared(gauge: Gauge, comparison: Comparison, direction: int, context: Context) -> Formula:
    """`direction` is -1 where the word means less of the scale."""
    if (direction < 0 and comparison.factor != 1) or (comparison.margin and comparison.margin.is_either):
        raise Unmeasured  # "twice as young"
    margin = comparison.margin
    is_share = margin is not None and unit_of(margin.unit, attribute(UNNAMED)).dimension == PERCENT
    gauge = gauge._replace(scale=_with_dimension(gauge.scale, comparison, is_share, context))
    if is_share and gauge.scale.dimension == PERCENT:
        raise Unmeasured  # "2% higher" may be in points
    own = value_of(gauge, context)

    def against(other: Value) -> Formula:
        theirs = times(quotient(comparison.factor * other.size, own.size), other.term)
        if margin is None:
            sign = comparison.sign or (">=" if context.attempt.either("as much is at least", comparison) else "=")
            return compare(own.term, sign if direction > 0 else TURNED[sign], theirs)
        parts = [compare(own.term, ">" if direction > 0 else "<", theirs)] * (margin.limits[0].sign[:1] == "<")
        for at, limit in enumerate(margin.limits):
            sign = (">=", "<=")[at] if limit.sign == "between" else limit.sign or "="
            if is_share:
                shifted = times(1 + direction * quotient(limit.value, 100), theirs)
            else:
                unit = unit_of(limit.unit, gauge.scale, comparison.counted)
                if unit.dimension == DATA and unit.size != own.size:
                    raise Unmeasured
                shifted = plus(theirs, direction * converted(limit.value, unit, own.size))
            parts.append(compare(own.term, sign if direction > 0 else TURNED[sign], shifted))
        return both(*parts)

    if isinstance(comparison.other, Sum):
        added, taken = comparison.other.added, comparison.other.taken

        def summed(values: list[Value]) -> Formula:
            terms = [times(quotient(one.size, own.size), one.term) for one in values]
            rest = minus(total(terms[: len(added)]), total(terms[len(added) :]) if taken else 0)
            return against(Value(rest, own.size))

        return _with_values([*added, *taken], gauge, context, summed)
    return _with_value(comparison.other, gauge, bool(comparison.word), context, against)


def _with_dimension(scale: Scale, comparison: Comparison, is_share: bool, context: Context) -> Scale:
    """That of the margin, or else the one that the text has given the scale. "Older" compares a finer scale."""
    if comparison.margin and not is_share:
        return in_unit(scale, unit_of(comparison.margin.unit, scale, comparison.counted))
    if comparison.counted and comparison.counted.number == "pl":
        return in_unit(scale, Unit("", COUNT))
    if scale.name == "age":
        return in_unit(scale, unit_of("", scale)) if is_share or comparison.factor != 1 else scale
    other = None if isinstance(comparison.other, Sum) else attribute_of(comparison.other, "")
    known = _known(scale, context) or (other and _known(other.scale, context))
    return in_unit(scale, known.unit or Unit("", known.dimension)) if known else scale


def _known(scale: Scale, context: Context) -> Scale | None:
    """As the text has measured it, if it has in just one way."""
    scales = context.attempt.symbols.scales.values()
    found = [one for one in scales if (one.name, one.places) == (scale.name, scale.places) and one.dimension]
    return found[0] if len(found) == 1 and not found[0].dimension.startswith(AGE) else None


def _with_values(
    phrases: Sequence[NounPhrase], gauge: Gauge, context: Context, finish: Callable[[list[Value]], Formula]
) -> Formula:
    if not phrases:
        return finish([])

    def with_first(first: Value) -> Formula:
        return _with_values(phrases[1:], gauge, context, lambda rest: finish([first, *rest]))

    return _with_value(phrases[0], gauge, False, context, with_first)


def _with_value(
    phrase: NounPhrase, gauge: Gauge, is_parallel: bool, context: Context, body: Callable[[Value], Formula]
) -> Formula:
    """In "earns more than Bo", the phrase is parallel to the subject. In "saves half of his pay", it is an amount."""
    scale, inner = gauge.scale, context._replace(role="than", force="")

    def alike(other: Scale, *bearer: Term) -> Formula:
        if other.key != scale.key and scale.dimension.startswith((AGE, COUNT)):
            raise Unmeasured
        other = other._replace(dimension=scale.dimension, unit=scale.unit, is_whole=scale.is_whole)
        return body(value_of(Gauge(other, (bearer,)), context))

    match phrase:
        case Amount(measure=Extent((limit,))):
            unit = unit_of(limit.unit, scale)
            if limit.sign or unit.dimension not in (scale.dimension, PLAIN):
                raise Unmeasured
            return body(Value(plus(limit.value, 0), unit.size))
        case Definite(_, Nominal(ONE.head, complements=(Complement("'s", owner),), implicit=True)):
            if gauge.is_subject and is_phrase(owner):
                return with_owner(owner, context, lambda it: alike(scale, it))
    is_exact = scale.name in ("price", "weight") and is_told(context)
    phrase = typical(phrase, context, may_be_new=is_exact) or phrase
    if not is_standard(phrase):
        raise Unmeasured
    phrase = repeated(phrase, inner)
    if found := attribute_of(phrase, ""):
        known = _known(found.scale, context) if found.scale.name != scale.name else None
        other = found.scale._replace(mood=(known or scale).mood)
        return with_owner(found.owner, context, lambda it: alike(other, it)) if found.owner else alike(other)
    if is_parallel and scale.places and len(gauge.bearers) == 1:
        return quantify(phrase, inner, lambda it: alike(scale, it, *gauge.bearers[0][1:]))
    return quantify(phrase, inner, lambda it: alike(attribute(UNNAMED), it))
