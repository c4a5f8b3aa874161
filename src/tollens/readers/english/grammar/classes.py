"""Talk about properties: "being A is sufficient for being B", "being A rules out being B"."""

from __future__ import annotations

from tollens.readers.english.grammar import class_relations, deeds, emphasis, membership, necessity, pairs, shares  # noqa: F401
from tollens.readers.english.grammar.coordination import can_negate
from tollens.readers.english.grammar.set_phrases import (
    about_classes,
    set_phrase,
    things,
)
from tollens.readers.english.grammar.table import add, rule, words
from tollens.readers.english.tree import (
    Clause,
    ClauseTree,
    Closed,
    ConditionKind,
    Definite,
    Junction,
    Name,
    Nominal,
    Nominals,
    Not,
    NounPhrase,
    Only,
    PredicateTree,
    Quantified,
)

add("property", "being <predicate> / to be <predicate> / <verb_part:ing>")
add("property", "the property|quality|state|condition|status|attribute|characteristic of being <predicate>")
add("property", "not <property>", lambda body: Not(body) if can_negate(body) else None)
words("suffices", "it is necessary", "only if")
words("suffices", "it is sufficient|enough / it suffices", "if")


@rule("unit", "<property> <relates> <property> / to be <predicate> ,? <suffices> to be <predicate>")
def _included(first: PredicateTree, kind: ConditionKind, second: PredicateTree) -> ClauseTree:
    """ "Being a vet is sufficient for being a graduate"."""
    forward, backward = Clause(things(first), second), Clause(things(second), first)
    if kind == "iff":
        return Closed(Junction("and", (forward, backward)))
    return forward if kind == "only if" else backward


@rule(
    "unit",
    "<property> requires|necessitates <property> / <property> makes one|something|someone|you <predicate>",
)
@rule("unit", "to be <predicate> is necessarily|also|automatically|always to be <predicate>")
@rule("unit", "to be <predicate> is to also|necessarily be <predicate>")
@rule("unit", "<property> implies|entails|means|guarantees|ensures that? one|it|something|someone is <predicate>")
@rule("unit", "to be <predicate> , one|someone|something|you must|need be <predicate>")
@rule("unit", "to be <predicate> , one|someone|something has|needs to be <predicate>")
def _requires(first: PredicateTree, second: PredicateTree) -> ClauseTree:
    """ "To be a vet, one must be a graduate"."""
    return _included(first, "only if", second)


# It is impossible to be a hen without being a bird.
words(
    "none_can_be", "it is impossible to be / it is not possible to be / one|you|something can not be / nothing can be"
)
add(
    "unit",
    "<none_can_be> <predicate> without also? being <predicate>",
    lambda _, first, second: about_classes(things(first), second),
)
# To be a hen is to be, among other things, a bird.
add(
    "unit",
    "to be <predicate> is to be , among other things , <predicate>",
    lambda *sides: set_phrase(_requires(*sides)),
)
# Being a hen necessarily means being a bird.
add("unit", "<property> <firmly> <relates> <property>", lambda first, _, kind, second: _included(first, kind, second))
words(
    "rules_out",
    """rules out / precludes|excludes / precludes|excludes one|something|someone|you from
    / is <wholly>? incompatible|inconsistent with / is mutually exclusive with
    / is never found together|along? with / never goes together? with / never coincides with""",
)


@rule("unit", "<property> <firmly>? <rules_out> <property>")
def _incompatible(first: PredicateTree, _: bool | None, __: bool, second: PredicateTree) -> ClauseTree | None:
    """ "Being a hen rules out being a fish"."""
    return set_phrase(Clause(things(first), Not(second))) if can_negate(second) else None


# To be a hen is to not be a fish.
add("unit", "to be <predicate> is to not|never be <predicate>", lambda a, b: _incompatible(a, None, True, b))
# Being a hen and being a fish are mutually exclusive.
add(
    "unit",
    "<property> and <property> are mutually exclusive|incompatible / <property> and <property> are incompatible",
    lambda first, second: _incompatible(first, None, True, second),
)


@rule("unit", "to be <predicate> is to be <predicate>")
def _is_to_be(first: PredicateTree, second: PredicateTree) -> list[ClauseTree]:
    """ "To be a vet is to be a graduate" may or may not hold both ways."""
    return [_requires(first, second), _included(first, "iff", second)]


words("impossible", "it is <all_firmly>? impossible / it is <all_firmly>? not|never possible / there is no way")


@rule("unit", "<impossible> for <noun_part> to also|ever? be <predicate>")
def _impossible(_: bool, subject: NounPhrase, predicate: PredicateTree) -> Closed | None:
    """ "It is impossible for a fish to be a bird"."""
    is_general = isinstance(subject, Quantified) and subject.determiner in ("a", "any", "", "some")
    return about_classes(subject._replace(determiner="no"), predicate) if is_general else None


@rule("unit", "the only <nominal> is|are <subject>")
def _the_only(nominal: Nominals, members: NounPhrase) -> Clause | None:
    """ "The only pets here are cats", "the only notary is Zelda"."""
    if not isinstance(nominal, Nominal):
        return None
    if isinstance(members, Quantified) and not members.determiner:
        return Clause(Quantified("each", nominal), members.nominal)
    return Clause(members, Only(nominal)) if isinstance(members, Name | Definite) and nominal.number == "sg" else None
