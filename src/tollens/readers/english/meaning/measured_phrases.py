"""Finding the measured phrase in a predicate, however it is worded."""

from __future__ import annotations

from typing import Final

from tollens.logic.records import NamedTuple
from tollens.readers.english.meaning.comparisons import is_standard
from tollens.readers.english.meaning.gauges import TURNED
from tollens.readers.english.meaning.measure_words import AMOUNTS_TO, SIGNS
from tollens.readers.english.meaning.owners import attribute_of
from tollens.readers.english.quantities.calendar import period_of
from tollens.readers.english.quantities.numbers import figure_of
from tollens.readers.english.quantities.scales import graded, positive_of
from tollens.readers.english.quantities.units import COUNT, PLAIN, family, is_unit, unit_named
from tollens.readers.english.quantities.words import Class
from tollens.readers.english.tree import (
    Amount,
    Comparison,
    Complement,
    Definite,
    Extent,
    Limit,
    Nominal,
    Offset,
    Quantified,
    Relation,
)

_ROLES: Final = ("", "for", "at", "in", "with", "by", "to", "on", "of")


class Phrase(NamedTuple):
    measure: Extent | Comparison
    role: str
    rest: Relation
    """The predicate without it. After "is" with nothing else, that is a place with no word."""
    counted: Nominal | None = None
    attribute: Nominal | None = None
    """The "score" of "has a score of 50"."""


_IS: Final = Relation("place", "")


def dimension_of(phrase: Phrase) -> str:
    """Empty for a comparison with no margin."""
    extent = phrase.measure if isinstance(phrase.measure, Extent) else phrase.measure.margin
    if extent is None:
        return ""
    unit = unit_named(extent.unit)
    return unit.dimension if unit else COUNT if phrase.counted else PLAIN


def measured_phrase(relation: Relation, of_attribute: bool = False) -> Phrase | None:
    """None unless there is just one. Of an attribute, "is above the limit" is one too."""
    if found := _by_so_much(relation) or _comparative(relation) or _amounting(relation, of_attribute) or _had(relation):
        return found
    phrases = [(one, measured) for one in relation.complements if (measured := _in_complement(one, relation))]
    if len(phrases) != 1:
        return None
    ((complement, phrase),) = phrases
    rest = [one for one in relation.complements if one is not complement]
    if any(isinstance(one.value, Amount) and isinstance(one.value.measure, Offset) for one in rest):
        return None
    counted = phrase.counted
    if counted and not counted.relatives and all(one.role not in ("of", "'s") for one in counted.complements):
        # "Has 3 cats in the house" is the same, whichever word "in the house" goes with.
        rest += counted.complements
        phrase = phrase._replace(counted=counted._replace(complements=()))
    if counted and relation.kind == "place" and phrase.role == "for" and not rest:
        return phrase._replace(role="", rest=Relation("verb", "have"))  # "the booking is for 8 guests"
    is_time = family(dimension_of(phrase)) == "time"
    if is_time and any(one.role in ("before", "after") for one in rest):
        return None  # "waited 2 hours before leaving"
    has_object = relation.kind != "verb" or any(not one.role for one in rest)
    if is_time and has_object and not phrase.role and relation.kind != "place" and isinstance(phrase.measure, Extent):
        return None  # "is paid over 3 years"
    if family(dimension_of(phrase)) == "speed" and isinstance(phrase.measure, Extent) and relation.kind != "place":
        phrase = phrase._replace(role="at", measure=phrase.measure._replace(adjective=""))  # also "faster than 50 mph"
    return phrase._replace(rest=relation._replace(complements=tuple(rest)))


def extent_in(phrase: object) -> tuple[Extent, Nominal | None] | None:
    """With the noun that it counts. "At least two cats" and "one year" have other parses than an amount."""
    match phrase:
        case Amount(_, nominal, Extent() as extent):
            return extent, None if extent.unit else nominal
        case Amount((written,), None, None) if (figure := figure_of([written])) and figure[1]:  # "a $5 fee"
            return Extent((Limit("", *figure),)), None
        case Quantified("one" | "a" as word, Nominal(head, "sg", (), (), ())) if is_unit(head):
            is_time = (unit := unit_named(head)) is not None and family(unit.dimension) == "time"
            return (Extent((Limit("", 1, head),)), None) if word == "one" or is_time else None
    return None


def _in_complement(complement: Complement, relation: Relation) -> Phrase | None:
    role, value = complement.role, complement.value
    if isinstance(value, Amount) and isinstance(value.measure, Comparison) and role in ("", "for"):
        if positive_of(value.measure.word) in ("early", "late"):
            return None
        return Phrase(value.measure, role, relation, value.measure.counted)
    if role.endswith(" than") and is_standard(value):  # "ran farther than Bo"
        word = role.removesuffix(" than")
        is_timing = positive_of(word) in ("early", "late", "soon")
        return None if is_timing else Phrase(Comparison(">", word, value), "", relation)
    if role.endswith(" than") and (found := _beyond(role.removesuffix(" than"), value)):
        return found._replace(rest=relation)
    found_extent = extent_in(value)
    if found_extent is None or (role not in _ROLES and role not in SIGNS):
        return None
    extent, counted = found_extent
    if isinstance(value, Quantified) and value.determiner == "a":
        is_lasting = role == "for" or (not role and relation.word in ("last", "take"))
        if not is_lasting or any(isinstance(one.value, Amount) for one in relation.complements):
            return None
    if isinstance(value, Amount) and role and (period_of(value.words) or _is_years(extent, counted)):
        return None
    if role in SIGNS:
        if extent.limits[0].sign:
            return None
        extent, role = _with_sign(extent, SIGNS[role]), "in" if role == "within" else ""
    phrase = Phrase(extent, role, relation, counted)
    dimension = dimension_of(phrase)
    if role and dimension == PLAIN and (relation.kind != "place" or role not in ("of", "at")):
        return None  # "left at 9", "lives at 12"
    if role == "at" and dimension == PLAIN:
        return None
    is_ahead = role == "in" and family(dimension) == "time" and extent.limits[0].sign in ("", "=")
    is_taken = relation.word in Class.TIMED
    return None if (is_ahead and not is_taken) or (role == "in" and relation.kind == "place") else phrase


def _is_years(extent: Extent, counted: Nominal | None) -> bool:
    return not extent.unit and not counted and all(period_of((str(one.value),)) for one in extent.limits)


def _with_sign(extent: Extent, sign: str) -> Extent:
    return extent._replace(limits=(extent.limits[0]._replace(sign=sign),))


def _beyond(word: str, value: object) -> Phrase | None:
    """ "Taller than 2 metres"."""
    found, scale = extent_in(value), graded(word)
    if found is None or scale is None or found[0].limits[0].sign or positive_of(word) in ("early", "late"):
        return None
    extent = _with_sign(found[0], ">" if scale[1] > 0 else TURNED[">"])._replace(adjective=word)
    return Phrase(extent, "", _IS, found[1])


def _by_so_much(relation: Relation) -> Phrase | None:
    """ "Is 8 days late" is "is late by 8 days"."""
    for at, one in enumerate(relation.complements):
        match one.value:
            case Amount(measure=Offset(extent, side)) if side in ("early", "late", "overdue", "in advance"):
                rest = (*relation.complements[:at], *relation.complements[at + 1 :])
                if relation.kind == "place":
                    return None if rest else Phrase(extent, "by", Relation("adjective", side))
                return Phrase(extent, "by", relation._replace(complements=(*rest, Complement("adverb", side))))
    return None


def _comparative(relation: Relation) -> Phrase | None:
    """ "Is taller than Bo", "is as tall as Bo"."""
    match relation:
        case Relation("adjective", word, (Complement("than", other),)):
            if positive_of(word) in ("early", "late"):
                return None
            return Phrase(Comparison(">", word, other), "", _IS) if is_standard(other) else _beyond(word, other)
        case Relation("adjective", word, (Complement("as", other),)) if word.startswith("as ") and is_standard(other):
            return Phrase(Comparison("", word[3:], other), "", _IS)
    return None


def is_bare_limit(phrase: Phrase) -> bool:
    """ "Exceeds the speed limit", which says nothing of what is measured."""
    measure = phrase.measure
    return phrase.rest is _IS and isinstance(measure, Comparison) and not measure.word and not phrase.attribute


def _amounting(relation: Relation, of_attribute: bool) -> Phrase | None:
    """ "Exceeds $1,000", "adds up to 50"."""
    match relation:
        case Relation("verb", "add", (Complement("", Amount(("up", "to", *_), None | Nominal(), Extent() as extent)),)):
            return Phrase(_with_sign(extent, "="), "", _IS)
        case Relation("verb", word, (Complement("", Amount(("above" | "below" | "over" | "under", *_)) as value),)) if (
            word in Class.CROSSING
        ):
            sign = ""
        case Relation("verb", word, (Complement(role, value),)) if (word, role) in AMOUNTS_TO:
            sign = AMOUNTS_TO[word, role]
        case Relation("place", _, (Complement(role, value),)) if role in SIGNS and role != "within":
            sign = SIGNS[role]
        case _:
            return None
    of_attribute = of_attribute or (isinstance(value, Definite) and bool(attribute_of(value, "")))
    if (found := extent_in(value)) and not (sign and found[0].limits[0].sign):
        return Phrase(_with_sign(found[0], sign) if sign else found[0], "", _IS, found[1])
    return Phrase(Comparison(sign or "=", "", value), "", _IS) if of_attribute and isinstance(value, Definite) else None


def _had(relation: Relation) -> Phrase | None:
    """ "Has a score of 50", "has a score below 50"."""
    if (relation.kind, relation.word) != ("verb", "have") or relation.complements[0].role:
        return None
    first, *others = relation.complements
    match first.value:
        case Quantified("a" | "", Nominal(relatives=()) as nominal) if len(others) + len(nominal.complements) == 1:
            (only,) = (*nominal.complements, *others)
            found = _in_complement(only._replace(role="") if only.role == "of" else only, _IS)
            return found._replace(attribute=nominal._replace(complements=())) if found and not found.role else None
    return None
