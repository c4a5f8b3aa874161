"""Lists of sorts: "Gold and Silver members", "a bus or train ticket", "a nurse or other carer"."""

from __future__ import annotations

from tollens.readers.english.grammar.nominals import with_words
from tollens.readers.english.grammar.table import UNLIKELY, UNUSUAL, add, rule
from tollens.readers.english.lexicon import Trait
from tollens.readers.english.lexicon.words import forms_of, has_trait
from tollens.readers.english.tree import (
    Junction,
    Modifier,
    Name,
    Nominal,
    Nominals,
    NounPhrase,
    Operator,
    Quantified,
    Words,
)


@rule("sorts*", "<sharing_modifier> ,? {and|or} <compound*>")
def _two_sorts(first: Modifier, op: Operator, nominal: Nominals) -> Junction[Nominal] | None:
    """ "All Gold and Silver members vote"."""
    if not isinstance(nominal, Nominal) or not nominal.modifiers:
        return None
    return Junction(op, (nominal._replace(modifiers=(first, *nominal.modifiers[1:])), nominal))


@rule("sorts*", "<sharing_modifier> , <sorts*>")
def _more_sorts(first: Modifier, rest: Junction[Nominal]) -> Junction[Nominal]:
    """ "Gold, Silver or Bronze members"."""
    second = rest.items[0]
    return rest._replace(items=(second._replace(modifiers=(first, *second.modifiers[1:])), *rest.items))


add("compound*", "<sorts*>")


@rule("compound*", "<noun:sg> {or} <compound*>", UNLIKELY)
def _unlike_sorts(first: Nominal, op: Operator, nominal: Nominals) -> Junction[Nominal] | None:
    """ "A credit or debit card", where the dictionary does not show the two to be alike."""
    is_compound = isinstance(nominal, Nominal) and [one.kind for one in nominal.modifiers] == ["noun"]
    return _two_sorts(Modifier("noun", first.head, first.head), op, nominal) if is_compound else None


@rule("compound*", "<sharing_modifier> and <compound*>")
def _one_sort(first: Modifier, nominal: Nominals) -> Nominal | None:
    """ "Research and Development staff" may be one body of staff, unlike "Gold and Silver members"."""
    if not isinstance(nominal, Nominal) or not nominal.modifiers:
        return None
    second, *rest = nominal.modifiers
    is_field = not any(forms_of(one.text.lower(), "adjective") for one in (first, second))
    both = Modifier(first.kind, f"{first.text} and {second.text}")
    return nominal._replace(modifiers=(both, *rest)) if is_field and first.kind == "name" else None


@rule("noun_part", "<sorts:sg>")
def _either_sort(sorts: Junction[Nominal]) -> NounPhrase | None:
    """ "Guests with Gold or Silver status". With "and", the bare noun has a rule of its own."""
    listed = with_words(sorts, ())
    if not isinstance(listed, Junction) or listed.op != "or":
        return None
    return Junction("or", tuple(Quantified("", item) for item in listed.items))


@rule("noun_list*", "<compound*> {or|and} other <compound*>", UNUSUAL)
def _or_other(first: Nominals, op: Operator, second: Nominals) -> Junction[Nominal] | None:
    """ "A nurse or other carer" is a nurse or a carer, so "other" adds nothing."""
    return Junction(op, (first, second)) if isinstance(first, Nominal) and isinstance(second, Nominal) else None


@rule("subject:pl", "<compound:pl> or|and other <compound:pl>", UNUSUAL)
def _and_others(first: Nominals, second: Nominals) -> Quantified | None:
    """ "Nurses and other carers must register"."""
    both = _or_other(first, "and", second)
    return None if both is None else Quantified("", with_words(both, ()))


# The owner, or a deputy, must sign.
add("subject", "<noun_part> , or <noun_part> ,", lambda *either: Junction("or", either, comma=True), UNUSUAL)


@rule("compound:sg", "half <noun:sg>", UNUSUAL)
def _half(noun: Nominal) -> Nominal | None:
    """ "Students ride at half price". Half price is no price that is charged, so the two words stay one noun."""
    return Nominal(f"half {noun.head}") if has_trait(noun.head, "noun", Trait.ABSTRACT + Trait.TIME) else None


@rule("noun_part", "<modifier> <name_words> 's <name_words>", UNUSUAL)
def _sort_of_scheme(sort: Modifier, owner: Words, owned: Words) -> Name | None:
    """ "Ann gets income-based Carer's Allowance"."""
    return Name((sort.text, *owner[:-1], f"{owner[-1]}'s", *owned)) if "-" in sort.text else None
