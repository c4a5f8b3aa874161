"""Talk about classes and properties: "being A is sufficient for being B", "belongs to the class of B"."""

from tollens.readers.english.grammar.coordination import negate
from tollens.readers.english.grammar.table import NUMBERS, add, rule, words
from tollens.readers.english.grammar.verb_phrases import marked
from tollens.readers.english.nouns import is_for_people
from tollens.readers.english.tree import (
    GAP,
    PERSON,
    THING,
    Clause,
    Closed,
    Definite,
    Junction,
    Marked,
    Name,
    Nominal,
    Not,
    Only,
    Quantified,
    There,
    Tree,
    core,
    markers,
)


def _things(predicate: Tree, determiner: str = "each") -> Quantified:
    if isinstance(predicate, Nominal):
        return Quantified(determiner, predicate)
    # "Not being a cousin of Ann" is said of people.
    said = core(predicate)
    sort = PERSON if isinstance(said, Nominal) and is_for_people(said.head) and "not" in markers(predicate) else THING
    return Quantified(determiner, sort._replace(relatives=(Clause(GAP, predicate),), words=()))


def _included(first: Tree, kind: str, second: Tree) -> Tree:
    forward, backward = Clause(_things(first), second), Clause(_things(second), first)
    return {"only if": forward, "if": backward, "iff": Closed(Junction("and", (forward, backward)))}[kind]


add("property", "being <predicate> / to be <predicate> / <verb_part_ing>")
add("property", "not <property>", negate)
add("unit", "<property> <relates> <property>", _included)
add("unit", "<property> requires <property>", lambda first, second: _included(first, "only if", second))
add(
    "unit",
    "to be <predicate> is to be <predicate>",
    lambda a, b: [_included(a, kind, b) for kind in ("only if", "iff")],
)
words("suffices", "it is necessary", "only if")
words("suffices", "it is sufficient|enough / it suffices", "if")
add("unit", "to be <predicate> , <suffices> to be <predicate>", _included)


@rule("unit", "it is impossible for <noun_part> to be <predicate>")
def _impossible(subject: Tree, predicate: Tree) -> Tree:
    is_general = isinstance(subject, Quantified) and subject.determiner in ("a", "any", "", "some")
    return _about_classes(subject._replace(determiner="no"), predicate) if is_general else None


words("class_noun", "the entire|whole? class|category|set|group|collection of all? / the entire|whole? family of")
add(
    "class",
    "<class_noun> <nominal>",
    lambda _, nominal: nominal._replace(number="sg") if isinstance(nominal, Nominal) else None,
)


def _preferred(category: str, patterns: str) -> None:
    add(category, patterns, lambda member: Marked("preferred", member))


for _number, _s in zip(NUMBERS, ("s", ""), strict=True):
    _preferred(f"verb_part_{_number}", f"belong{_s} to|in <class> / fall{_s} under|into|within|in <class>")
    add(
        f"verb_part_{_number}",
        f"fail{_s} to be <predicate>",
        lambda member: negate(member) and Marked("preferred", Not(member)),
    )
    _preferred(f"verb_part_{_number}", f"happen{_s} to be <predicate_part> / count{_s} as <predicate_part>")
_preferred("verb_part_base", "belong to|in <class> / fall under|into|within|in <class>")
_preferred("predicate_part", "included|contained? in|within <class> / a? member|members|part of <class>")
words("classed_as", "classified|categorized|categorised|classed|identified as / considered to be")
add("predicate_part", "<classed_as> <predicate_part>", lambda _, member: Marked("preferred", member))
add("reduced", "<classed_as> <predicate_part>", lambda _, member: Clause(GAP, Marked("preferred", member)))
for _number in NUMBERS:
    add(
        f"verb_part_{_number}",
        "can {not}? be also? <classed_as> <predicate_part>",
        lambda no, _, member: _can_be_classed(no, member),
    )


def _can_be_classed(negation: str | None, member: Tree) -> Tree:
    """What can be classified as a bird is a bird."""
    said = Marked("preferred", Marked("preferred", member))
    return (negate(member) and Not(said)) if negation else said


for _number in NUMBERS:
    add(
        f"verb_part_{_number}",
        f"<be_{_number}> <predicate_part> without also? being <predicate>",
        lambda *parts: _without(*parts),
    )


def _without(tense: str, first: Tree, second: Tree) -> Tree:
    return Marked("preferred", marked(tense, Junction("and", (first, Not(second)), "both")))


words("apart", "do not overlap / have|share no members in common / share no members")
words("inside", "entirely|completely|fully|wholly? contained|included entirely? in|within / a subset|subclass of")
words(
    "disjoint",
    """mutually exclusive|disjoint categories|classes|groups|sets?
    / entirely|completely? disjoint categories|classes|groups|sets?""",
)


def _about_classes(subject: Tree, predicate: Tree) -> Tree:
    return Closed(Marked("preferred", Clause(subject, predicate)))


add("unit", "<class> is <inside> <class>", lambda part, _, whole: _about_classes(_things(part), whole))
add("unit", "<class> and <class> are <disjoint>", lambda a, b, _: _about_classes(_things(a, "no"), b))
add(
    "unit",
    "<class> and <class> <apart>",
    lambda a, b, _: _about_classes(_things(a, "no"), b),
)
add("unit", "<class> and <class> overlap", lambda a, b: _about_classes(_things(a, "some"), b))
add("plural_class", "<class>")
add(
    "plural_class",
    "<nominal>",
    lambda nominal: nominal if isinstance(nominal, Nominal) and nominal.number == "pl" else None,
)


@rule("unit", "there is {no|some|an} overlap between <plural_class> and <plural_class>")
def _overlap(determiner: str, first: Tree, second: Tree) -> Tree:
    if not isinstance(first, Nominal) or not isinstance(second, Nominal):
        return None
    return _about_classes(_things(first, "no" if determiner == "no" else "some"), second)


@rule("unit", "among|of all? the? <nominal> , {some|none|all|several} <verb_phrase_pl>")
def _among(nominal: Tree, determiner: str, predicate: Tree) -> Tree:
    return Clause(Quantified("no" if determiner == "none" else determiner, nominal), predicate)


@rule("unit", "among|of all? the? <nominal> , there is|are {some|none} that|who|which <verb_phrase_pl>")
def _among_there_are(nominal: Tree, determiner: str, predicate: Tree) -> Tree:
    return _among(nominal, determiner, predicate)


add(
    "unit",
    "among|of all? the? <nominal> , a few <verb_phrase_pl>",
    lambda nominal, does: _among(nominal, "several", does),
)
add(
    "unit",
    "<nominal> and <nominal> are <disjoint> / <nominal> and <nominal> <apart>",
    lambda a, b, _: _overlap("no", a, b),
)
add(
    "unit",
    "to be <predicate> , one|someone|something|you must|need be <predicate>",
    lambda a, b: _included(a, "only if", b),
)
add(
    "unit",
    "to be <predicate> , one|someone|something has|needs to be <predicate>",
    lambda a, b: _included(a, "only if", b),
)


@rule("unit", "some ,? but not all ,? of? the? <nominal> <verb_phrase_pl>")
def _some_but_not_all(nominal: Tree, predicate: Tree) -> Closed:
    some, every = (Clause(Quantified(determiner, nominal), predicate) for determiner in ("some", "each"))
    return Closed(Junction("and", (some, Not(every))))


@rule("unit", "the only <nominal> is|are <subject>")
def _the_only(nominal: Tree, members: Tree) -> Tree:
    """ "The only pets here are cats", and "the only notary is Zelda"."""
    if not isinstance(nominal, Nominal):
        return None
    if isinstance(members, Quantified) and not members.determiner:
        return Clause(Quantified("each", nominal), members.nominal)
    return Clause(members, Only(nominal)) if isinstance(members, Name | Definite) and nominal.number == "sg" else None


@rule("unit", "you|one will never find a|an|any <nominal> / you|one will|can not find a|an|any <nominal>")
def _never_found(nominal: Tree) -> Tree:
    is_class = isinstance(nominal, Nominal) and bool(nominal.relatives)
    return Closed(Marked("preferred", There(Quantified("no", nominal)))) if is_class else None


@rule("unit", "there is|are no such thing|things as a|an? <nominal>")
def _no_such_thing(nominal: Tree) -> Tree:
    return There(Quantified("no", nominal))
