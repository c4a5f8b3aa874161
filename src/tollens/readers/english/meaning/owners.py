"""Nouns that name a scale, as "her credit score" does, as against those for things that have an amount."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeGuard

from tollens.logic.formula import Formula, Term
from tollens.logic.records import NamedTuple
from tollens.readers.english.lexicon import Trait
from tollens.readers.english.lexicon.words import has_trait, is_known
from tollens.readers.english.meaning.context import Context, quantify
from tollens.readers.english.quantities.scales import Scale, attribute, named_scales
from tollens.readers.english.quantities.units import PERCENT, PLAIN
from tollens.readers.english.quantities.words import Class
from tollens.readers.english.tree import Complement, Definite, Embedded, Junction, Nominal, NounPhrase, Quantified


class Owned(NamedTuple):
    scale: Scale
    owner: NounPhrase | None


def is_phrase(value: NounPhrase | Embedded | str | None) -> TypeGuard[NounPhrase]:
    return value is not None and not isinstance(value, str | Embedded)


def is_attribute(nominal: Nominal, dimension: str) -> bool:
    """Any abstract noun is one where it has a bare number or a percentage, unless that may be a label."""
    head = nominal.head
    if (
        head in Class.SUM_OF_MONEY
        or head in Class.ATTRIBUTE
        or any(head in one.nouns for one in named_scales().values())
    ):
        return True
    if head in Class.LABEL or nominal.implicit or not head[1:]:
        return False
    is_abstract = not is_known(head) or has_trait(head, "noun", Trait.ABSTRACT)
    return (not head[1:].islower() and dimension != "money") or (is_abstract and dimension in (PLAIN, PERCENT))


def owned_scale(name: str, is_owned: bool) -> Scale:
    scale = attribute(name)
    return scale if is_owned else scale._replace(phrase=f"the {scale.name}", places=0, question="")


def name_of(nominal: Nominal) -> str:
    head = nominal.head + "s" * (nominal.head in ("saving", "earning", "asset"))
    return " ".join([*(one.text for one in nominal.modifiers), head])


def attribute_of(phrase: NounPhrase, dimension: str) -> Owned | None:
    """ "Her score", "the cost of the trip", "the order total", or "the temperature", which has no owner."""
    if (
        isinstance(phrase, Quantified) and not phrase.determiner and getattr(phrase.nominal, "number", "") == "sg"
    ) or isinstance(phrase, Definite):
        nominal = phrase.nominal
    else:
        return None
    if not isinstance(nominal, Nominal) or nominal.relatives or not is_attribute(nominal, dimension):
        return None
    match nominal.complements:
        case (Complement("'s" | "of" | "in" | "for" | "on" | "at", owner),):
            return Owned(attribute(name_of(nominal)), owner) if is_phrase(owner) else None
        case () if nominal.head in Class.OF_ANYTHING and [one.kind for one in nominal.modifiers] == ["noun"]:
            noun = nominal.modifiers[0].lemma
            return Owned(attribute(nominal.head), Definite("the", Nominal(noun, words=(noun,))))
        case () if is_attribute(nominal, ""):
            return Owned(owned_scale(name_of(nominal), False), None)
    return None


def typical(phrase: NounPhrase, context: Context, may_be_new: bool) -> NounPhrase | None:
    """ "A pen" as "the pen", and likewise each of a list."""
    if isinstance(phrase, Junction) and phrase.op == "and":
        items = [one for item in phrase.items if (one := typical(item, context, may_be_new))]
        return phrase._replace(items=tuple(items)) if len(items) == len(phrase.items) else None
    match phrase:
        case Quantified("a", Nominal(_, "sg", _, (), (), implicit=False) as nominal):
            text = " ".join(("the", *nominal.words))
            is_known_already = context.attempt.symbols.texts.get(text)
            return Definite("the", nominal) if may_be_new or is_known_already else None
    return None


def with_owner(owner: NounPhrase, context: Context, body: Callable[[Term], Formula]) -> Formula:
    return quantify(owner, context._replace(role="owner", force="", predicate=None), body)
