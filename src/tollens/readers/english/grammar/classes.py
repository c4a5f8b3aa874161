"""Talk about classes and properties: "being A is sufficient for being B", "belongs to the class of B"."""

from functools import partial

from tollens.readers.english.grammar import pairs  # noqa: F401
from tollens.readers.english.grammar.auxiliaries import marked
from tollens.readers.english.grammar.coordination import can_negate
from tollens.readers.english.grammar.table import add, rule, words
from tollens.readers.english.nouns import is_for_people
from tollens.readers.english.tree import (
    GAP,
    PERSON,
    THING,
    Clause,
    ClauseTree,
    Closed,
    ConditionKind,
    Definite,
    Determiner,
    Junction,
    Marked,
    Name,
    Nominal,
    Nominals,
    Not,
    NounPhrase,
    Only,
    PredicateTree,
    Quantified,
    There,
    core,
    markers,
)


def _things(predicate: PredicateTree, determiner: Determiner = "each") -> Quantified:
    """Whatever a predicate is true of. "Not being a cousin of Ann" is said of people."""
    if isinstance(predicate, Nominal):
        return Quantified(determiner, predicate)
    said = core(predicate)
    sort = PERSON if isinstance(said, Nominal) and is_for_people(said.head) and "not" in markers(predicate) else THING
    return Quantified(determiner, sort._replace(relatives=(Clause(GAP, predicate),), words=()))


def _preferred(member: PredicateTree) -> PredicateTree:
    return Marked("preferred", member)


def _about_classes(subject: NounPhrase, predicate: PredicateTree) -> Closed:
    return Closed(Marked("preferred", Clause(subject, predicate)))


# Properties

add("property", "being <predicate> / to be <predicate> / <verb_part:ing>")
add("property", "not <property>", lambda body: Not(body) if can_negate(body) else None)
words("suffices", "it is necessary", "only if")
words("suffices", "it is sufficient|enough / it suffices", "if")


@rule("unit", "<property> <relates> <property> / to be <predicate> , <suffices> to be <predicate>")
def _included(first: PredicateTree, kind: ConditionKind, second: PredicateTree) -> ClauseTree:
    """ "Being a vet is sufficient for being a graduate"."""
    forward, backward = Clause(_things(first), second), Clause(_things(second), first)
    if kind == "iff":
        return Closed(Junction("and", (forward, backward)))
    return forward if kind == "only if" else backward


@rule("unit", "<property> requires <property>")
@rule("unit", "to be <predicate> , one|someone|something|you must|need be <predicate>")
@rule("unit", "to be <predicate> , one|someone|something has|needs to be <predicate>")
def _requires(first: PredicateTree, second: PredicateTree) -> ClauseTree:
    """ "To be a vet, one must be a graduate"."""
    return _included(first, "only if", second)


@rule("unit", "to be <predicate> is to be <predicate>")
def _is_to_be(first: PredicateTree, second: PredicateTree) -> list[ClauseTree]:
    """ "To be a vet is to be a graduate" may or may not hold both ways."""
    return [_requires(first, second), _included(first, "iff", second)]


@rule("unit", "it is impossible for <noun_part> to be <predicate>")
def _impossible(subject: NounPhrase, predicate: PredicateTree) -> Closed | None:
    """ "It is impossible for a fish to be a bird"."""
    is_general = isinstance(subject, Quantified) and subject.determiner in ("a", "any", "", "some")
    return _about_classes(subject._replace(determiner="no"), predicate) if is_general else None


# Being in a class

words("class_noun", "the entire|whole? class|category|set|group|collection of all? / the entire|whole? family of")


@rule("class", "<class_noun> <nominal>")
def _class(_: bool, nominal: Nominals) -> Nominal | None:
    return nominal._replace(number="sg") if isinstance(nominal, Nominal) else None


# Pip belongs to the class of birds. Pip is a member of the class of birds.
add("verb_part:sg", "belongs to|in <class> / falls under|into|within|in <class>", _preferred)
add("verb_part:pl|base", "belong to|in <class> / fall under|into|within|in <class>", _preferred)
add("predicate_part", "included|contained? in|within <class> / a? member|members|part of <class>", _preferred)
# Pip happens to be a bird. Pip counts as a bird.
add("verb_part:sg", "happens to be <predicate_part> / counts as <predicate_part>", _preferred)
add("verb_part:pl", "happen to be <predicate_part> / count as <predicate_part>", _preferred)
# Pip is classified as a bird. Everything classified as a bird sings.
words("classed_as", "classified|categorized|categorised|classed|identified as / considered to be")
add("predicate_part", "<classed_as> <predicate_part>", lambda _, member: _preferred(member))
add("reduced", "<classed_as> <predicate_part>", lambda _, member: Clause(GAP, _preferred(member)))


@rule("verb_part:sg", "fails to be <predicate>")
@rule("verb_part:pl", "fail to be <predicate>")
def _fails_to_be(member: PredicateTree) -> PredicateTree | None:
    """ "Pip fails to be a bird"."""
    return _preferred(Not(member)) if can_negate(member) else None


@rule("verb_part:sg|pl", "can {not}? be also? <classed_as> <predicate_part>")
def _can_be_classed(negation: str | None, _: bool, member: PredicateTree) -> PredicateTree | None:
    """What "can be classified as a bird" is a bird. Preferred twice, since it has a set phrase inside it."""
    said = _preferred(_preferred(member))
    if not negation:
        return said
    return Not(said) if can_negate(member) else None


@rule("verb_part*", "<be*> <predicate_part> without also? being <predicate>")
def _without(tense: str, first: PredicateTree, second: PredicateTree) -> PredicateTree:
    """ "Nothing is a hen without being a bird"."""
    both: PredicateTree = Junction("and", (first, Not(second)), "both")
    return _preferred(marked(tense, both))


# Two classes

words("inside", "entirely|completely|fully|wholly? contained|included entirely? in|within / a subset|subclass of")
words(
    "apart",
    """do not overlap / have|share no members in common / share no members
    / are mutually exclusive|disjoint categories|classes|groups|sets?
    / are entirely|completely? disjoint categories|classes|groups|sets?""",
)
add("plural_class", "<class> / <nominal:pl>")


def _overlap(determiner: Determiner, first: Nominals, second: Nominals) -> Closed | None:
    if not isinstance(first, Nominal) or not isinstance(second, Nominal):
        return None
    return _about_classes(_things(first, determiner), second)


# The class of hens is a subset of the class of birds. Cats and dogs are mutually exclusive.
add("unit", "<class> is <inside> <class>", lambda part, _, whole: _overlap("each", part, whole))
add("unit", "<class> and <class> <apart> / <nominal> and <nominal> <apart>", lambda a, b, _: _overlap("no", a, b))
# The class of pets and the class of birds overlap. There is no overlap between cats and dogs.
add("unit", "<class> and <class> overlap", partial(_overlap, "some"))
add("unit", "there is some|an overlap between <plural_class> and <plural_class>", partial(_overlap, "some"))
add("unit", "there is no overlap between <plural_class> and <plural_class>", partial(_overlap, "no"))

words("some_or_none", "some", "some")
words("some_or_none", "none", "no")
add("share", "<some_or_none> / {all|several}")
words("share", "a few", "several")


@rule("unit", "among|of all? the? <nominal> , <share> <whole_verb_phrase:pl>")
@rule("unit", "among|of all? the? <nominal> , there is|are <some_or_none> that|who|which <whole_verb_phrase:pl>")
def _among(nominal: Nominals, determiner: Determiner, predicate: PredicateTree) -> Clause:
    """ "Among birds, some swim"."""
    return Clause(Quantified(determiner, nominal), predicate)


@rule("unit", "some ,? but not all ,? of? the? <nominal> <whole_verb_phrase:pl>")
def _some_but_not_all(nominal: Nominals, predicate: PredicateTree) -> Closed:
    """ "Some, but not all, birds swim"."""
    return Closed(Junction("and", (_among(nominal, "some", predicate), Not(_among(nominal, "each", predicate)))))


@rule("unit", "the only <nominal> is|are <subject>")
def _the_only(nominal: Nominals, members: NounPhrase) -> Clause | None:
    """ "The only pets here are cats", "the only notary is Zelda"."""
    if not isinstance(nominal, Nominal):
        return None
    if isinstance(members, Quantified) and not members.determiner:
        return Clause(Quantified("each", nominal), members.nominal)
    return Clause(members, Only(nominal)) if isinstance(members, Name | Definite) and nominal.number == "sg" else None


@rule("unit", "you|one will never find a|an|any <nominal> / you|one will|can not find a|an|any <nominal>")
def _never_found(nominal: Nominals) -> Closed | None:
    """ "You will never find a fish that sings"."""
    is_class = isinstance(nominal, Nominal) and bool(nominal.relatives)
    return Closed(Marked("preferred", There(Quantified("no", nominal)))) if is_class else None


# There is no such thing as a unicorn.
add("unit", "there is|are no such thing|things as a|an? <nominal>", lambda nominal: There(Quantified("no", nominal)))
