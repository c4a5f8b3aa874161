"""Nouns with a measured phrase: "an order over $50", "a 12-year-old visitor"."""

from __future__ import annotations

from typing import Final

from tollens.logic.regexes import regex
from tollens.readers.english.lexicon import Trait
from tollens.readers.english.lexicon.words import has_trait
from tollens.readers.english.meaning.measured_phrases import extent_in
from tollens.readers.english.meaning.owners import attribute_of
from tollens.readers.english.nouns import is_for_people
from tollens.readers.english.phrasing import with_article
from tollens.readers.english.quantities.calendar import period_of
from tollens.readers.english.quantities.numbers import value_of
from tollens.readers.english.quantities.units import family, unit_named
from tollens.readers.english.quantities.words import Class
from tollens.readers.english.tree import (
    GAP,
    Amount,
    Clause,
    Complement,
    Definite,
    Extent,
    Limit,
    Nominal,
    PredicateTree,
    Quantified,
    Relation,
)

_AGED: Final = regex(r"(.+)-(year|month|week|day)-old")


def with_measures_apart(nominal: Nominal) -> Nominal:
    """ "An order over $50" is an order that is over $50, and "a 12-year-old visitor" one who is 12."""
    said: list[PredicateTree] = []
    kept = []
    for complement in nominal.complements:
        found = _as_predicate(complement, nominal)
        said += [found] if found else []
        kept += [] if found else [complement]
    modifiers = tuple(one for one in nominal.modifiers if not _aged(one.text))
    said += filter(None, map(_aged, (*(one.text for one in nominal.modifiers), nominal.head)))
    if not said:
        return nominal
    relatives = (*nominal.relatives, *(Clause(GAP, one) for one in said))
    head = "thing" if _aged(nominal.head) else nominal.head
    return nominal._replace(head=head, modifiers=modifiers, complements=tuple(kept), relatives=relatives)


def _aged(word: str) -> Relation | None:
    match = _AGED.fullmatch(word)
    value = value_of([match[1]]) if match else None
    if not match or value is None:
        return None
    age = Amount((match[1], f"{match[2]}s", "old"), None, Extent((Limit("", value, match[2]),), "old"))
    return Relation("place", "", (Complement("", age),))


def _is_duration(extent: Extent) -> bool:
    unit = unit_named(extent.unit)
    return unit is not None and family(unit.dimension) == "time"


def _as_predicate(complement: Complement, nominal: Nominal) -> PredicateTree | None:
    role, value = complement.role, complement.value
    if role in ("over", "under", "above", "below") and isinstance(value, Definite) and attribute_of(value, ""):
        return Relation("place", "", (complement,))  # "a bid below the reserve price"
    found = extent_in(value) if isinstance(value, Amount) else None
    if found is None:
        return None
    extent, counted = found
    if role == "for" and is_for_people(nominal.head) and len(nominal.complements) == 1 and _is_duration(extent):
        noun = with_article(" ".join([*(one.text for one in nominal.modifiers), nominal.head]))
        return Relation("adjective", noun, (complement,))  # "a member for 8 months"
    if role == "with":
        return Relation("verb", "have", (Complement("", value),))
    unit = unit_named(extent.unit)
    is_own = role in ("", "of", "over", "under", "above", "below") or (
        role == "for" and unit and family(unit.dimension) == "money"
    )
    if not unit and not counted and role == "of" and nominal.head in Class.GATHERING:  # "a party of 8"
        size = Nominal("size", complements=(Complement("of", value),), words=("size",))
        return Relation("verb", "have", (Complement("", Quantified("a", size)),))
    is_year = not unit and role == "of" and isinstance(value, Amount) and period_of(value.words)
    if counted:  # "a booking for 8 guests", "a group of 8 people"
        is_group = has_trait(nominal.head, "noun", Trait.GROUP) or nominal.head in Class.GATHERING
        is_own = (role == "for" and not is_for_people(nominal.head)) or (is_own and (role != "of" or is_group))
        is_plain = is_own and not counted.complements and not counted.relatives and role in ("", "of", "for")
        return Relation("verb", "have", (Complement("", value),)) if is_plain else None
    if not is_own or is_year or extent.of:
        return None
    return Relation("place", "", (complement._replace(role="") if role == "of" else complement,))
