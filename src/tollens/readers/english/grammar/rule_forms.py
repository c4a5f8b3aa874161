"""Shapes that rules have: "except where", a condition with an exception, "does not apply", "is one of A, B or C"."""

from tollens.readers.english.grammar.table import rule, words
from tollens.readers.english.tree import (
    Clause,
    ClauseTree,
    Closed,
    Complement,
    Conditional,
    ConditionKind,
    Counting,
    Identity,
    Junction,
    Marked,
    Name,
    Nominal,
    Not,
    NounPhrase,
    PredicateTree,
    Pronoun,
    Quantified,
    Relation,
)

# Bo dances, except where Ann sings.
words("subordinator", "except where / except in cases where / save where|when|if / other than where|when", "unless")
words("unless", "unless / except if|when|where / except in cases where / but not if|when|where")


@rule("part", "<chain> {,}? <subordinator> <chain> , <unless> <chain>")
def _with_exception(
    main: ClauseTree, _: str | None, kind: ConditionKind, condition: ClauseTree, __: bool, exception: ClauseTree
) -> ClauseTree | None:
    """ "Staff may leave once they have signed, unless they are on call"."""
    if kind not in ("if", "when"):
        return None
    return Marked("preferred", Conditional(kind, main, Junction("and", (condition, Not(Closed(exception))), "both")))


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
    if not isinstance(listed, Junction) or listed.op != "or" or listed.marker:
        return None
    is_named = all(isinstance(one, Identity) and isinstance(one.other, Name) for one in listed.items)
    is_worded = all(isinstance(one, Relation) and one.kind != "verb" and not one.complements for one in listed.items)
    is_value = is_named and all(one.other.words[0][0] in '"`' for one in listed.items)  # type: ignore[union-attr]
    if is_value:
        return Marked("preferred", listed)  # different values exclude each other already
    return Marked("preferred", Counting(1, 1, listed.items)) if is_worded else None
