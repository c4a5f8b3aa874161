"""Two modifiers with one noun: "Gold and Silver members", "a credit or debit card"."""

from tollens.readers.english.grammar.nominals import with_words
from tollens.readers.english.grammar.table import add, rule
from tollens.readers.english.tree import Junction, Modifier, Nominal, Nominals, NounPhrase, Operator, Quantified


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


@rule("noun_part", "<sorts>")
def _either_sort(sorts: Junction[Nominal]) -> NounPhrase | None:
    """ "Guests with Gold or Silver status". With "and", the bare noun has a rule of its own."""
    listed = with_words(sorts, ())
    if not isinstance(listed, Junction) or listed.op != "or":
        return None
    return Junction("or", tuple(Quantified("", item) for item in listed.items))
