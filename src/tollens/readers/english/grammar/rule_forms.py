"""Shapes that rules have: "except where", a condition with an exception, "does not apply", "is one of A, B or C"."""

from __future__ import annotations

from tollens.readers.english.constituents import Phrase
from tollens.readers.english.grammar.table import UNUSUAL, add, any_of, rule, words
from tollens.readers.english.rules.attributes import ATTRIBUTES, has_value
from tollens.readers.english.rules.shapes import is_issuer
from tollens.readers.english.tree import (
    GAP,
    Clause,
    ClauseTree,
    Closed,
    Complement,
    Conditional,
    ConditionKind,
    Counting,
    Embedded,
    Junction,
    Marked,
    Nominal,
    Not,
    NounPhrase,
    PredicateTree,
    Pronoun,
    Quantified,
    Recalled,
    Relation,
)

# Bo dances, except where Ann sings.
words("subordinator", "except where / except in cases where / save where|when|if / other than where|when", "unless")
# In all other cases, Bo sits.
words("recalled", "in all other cases|circumstances|situations ,? / in any|every other case ,?", Recalled(True))
words("unless", "unless / except if|when|where / except in cases where / but not if|when|where")


@rule("part", "<chain> {,}? <subordinator> <chain> , <unless> <chain>")
def _with_exception(
    main: ClauseTree, _: str | None, kind: ConditionKind, condition: ClauseTree, __: bool, exception: ClauseTree
) -> ClauseTree | None:
    """ "Staff may leave once they have signed, unless they are on call"."""
    if kind not in ("if", "when"):
        return None
    return Marked("preferred", Conditional(kind, main, Junction("and", (condition, Not(Closed(exception))), "both")))


# This applies only if Ann sings.
add("unit", "{this|that} applies", lambda word: Clause(Pronoun(word), Relation("verb", "apply")), UNUSUAL)


@rule("unit", "{this|that} does|will|shall not apply")
def _does_not_apply(word: str) -> ClauseTree:
    """ "This does not apply", before "if"."""
    return Clause(Pronoun(word), Not(Relation("verb", "apply")))


@rule("unit", "<subject> does|do|will|shall not apply to <nominal:pl> , which|who <whole_verb_phrase:pl>")
def _exempt_and_so(source: NounPhrase, kind: Nominal, said: PredicateTree) -> ClauseTree:
    """ "This rule does not apply to members, who need no ticket"."""
    those = Quantified("", kind)
    exempting = Clause(source, Not(Relation("verb", "apply", (Complement("to", those),))))
    return Marked("preferred", Junction("and", (exempting, Clause(those._replace(determiner="each"), said)), "both"))


@rule("predicate_part", "one of :? <predicate>")
def _one_of(listed: PredicateTree) -> PredicateTree | None:
    """ "The ticket is one of open, closed or archived": just one."""
    if (
        not isinstance(listed, Junction)
        or listed.op != "or"
        or listed.marker
        or not all(map(_is_a_value, listed.items))
    ):
        return None
    return Marked("preferred", Counting(1, 1, listed.items))


def _is_a_value(said: PredicateTree) -> bool:
    match said:
        case Relation("adjective" | "passive", _, ()):
            return True
        case Nominal(head, _, (), (), ()):
            return head[0] == '"'
    return False


add("attribute_value", "<code>")
add("attribute_value", "<quote>", lambda quote: " ".join(quote.words))
add("attribute_values", "<attribute_value>", lambda value: (value,))
add("attribute_values", "<attribute_value> ,? <last_values>", lambda value, later: (value, *later))
add("last_values", "or <attribute_value>", lambda value: (value,))
add("last_values", "<attribute_value> ,? <last_values>", lambda value, later: (value, *later))


@rule("attributed", f"the|a? {any_of(ATTRIBUTES)} of? <attribute_values>")
def _attributed(attribute: str, values: tuple[str, ...]) -> PredicateTree:
    """ "The status 'pending' or 'shipped'"."""
    said = tuple(has_value(attribute, value) for value in values)
    return Marked("preferred", Junction("or", said, "or both") if said[1:] else said[0])


# The order has the status "open". The order is in status "open".
add("verb_part:sg", "has <attributed>")
add("verb_part:pl|base", "have <attributed>")
add("predicate_part", "in <attributed>")


@rule("unit", "each|every <nominal:sg> can <in_or_have> <attributed>")
def _with_values_listed(kind: Nominal, _: bool, listed: PredicateTree) -> ClauseTree | None:
    """ "Each order can be in status 'open' or 'closed'" lists all that it can be."""
    is_list = isinstance(listed, Marked) and isinstance(listed.body, Junction)
    return Marked("preferred", Clause(Quantified("each", kind), listed)) if is_list else None


words("in_or_have", "be in / have")


@rule("reduced", "with|in <attributed>")
def _with_attribute(said: PredicateTree) -> ClauseTree:
    """ "Orders with status 'open'"."""
    return Clause(GAP, said)


@rule("action*", "<banning*> <object> from <=verb_part:ing>")
def _banned_from(verb: str, doer: NounPhrase, deed: Phrase[PredicateTree]) -> PredicateTree:
    """ "The policy prohibits staff from accepting gifts"."""
    return Marked(
        "preferred", Relation("verb", verb, (Complement("", doer), Complement("from", Embedded(deed.words, deed.tree))))
    )


add("banning*", "<verb*:sg|pl|base>", lambda verb: verb if verb in ("ban", "bar", "prohibit") else None)


@rule("unit", "<subject> require|requires <object> to <=verb_phrase:base>")
def _requiring(issuer: NounPhrase, doer: NounPhrase, deed: Phrase[PredicateTree]) -> ClauseTree | None:
    """ "We require guests to sign in" lays a duty on them."""
    if not is_issuer(issuer):
        return None
    said = Relation("verb", "require", (Complement("", doer), Complement("to", Embedded(deed.words, deed.tree))))
    return Marked("preferred", Clause(issuer, Marked("preferred", said)))
