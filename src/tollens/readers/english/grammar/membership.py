"""Ways to say that something is in a class: "belongs to the class of birds", "counts as a bird"."""

from __future__ import annotations

from tollens.readers.english.grammar.auxiliaries import marked
from tollens.readers.english.grammar.coordination import can_negate
from tollens.readers.english.grammar.relatives import Relatives
from tollens.readers.english.grammar.set_phrases import CARRIERS, is_classifying, is_noun, preferred_noun
from tollens.readers.english.grammar.table import UNUSUAL, add, rule, words
from tollens.readers.english.lexicon import Trait
from tollens.readers.english.lexicon.words import has_trait
from tollens.readers.english.nouns import is_kind_of
from tollens.readers.english.tree import (
    GAP,
    THING,
    Clause,
    Junction,
    Marked,
    Nominal,
    Nominals,
    Not,
    PredicateTree,
    Quantified,
)


def _preferred(member: PredicateTree) -> PredicateTree:
    return Marked("preferred", member)


words("whole", "entire|whole|complete|full|broader|larger|wider|general")
words("class_word", "class|category|set|group|collection|classification")
words("class_noun", "the <whole>? <class_word> of all? / the <whole>? family of / the <whole>? <class_word> known as")
words("class_noun", "the <whole> population|range of / the <whole>? realm|domain of")


@rule("class", "<class_noun> <nominal>")
def _class(_: bool, nominal: Nominals) -> Nominal | None:
    return nominal._replace(number="sg") if isinstance(nominal, Nominal) else None


# Pip falls into the bird category.
add("class", "the <whole>? <short_nominal:sg> category", lambda _, nominal: _class(True, nominal))
add("class", "the entirety|whole of <class>")


@rule("class", "the <short_nominal:sg> family|group|class|population")
def _family(nominal: Nominals) -> Nominal | None:
    """ "Leo belongs to the cat family", but "the host family" has no hosts in it."""
    is_species = isinstance(nominal, Nominal) and has_trait(nominal.head, "noun", Trait.ANIMAL + Trait.PLANT)
    return _class(True, nominal) if is_species else None


# Pip belongs to the class of birds. Pip is a member of the class of birds.
add("verb_part:sg", "belongs to|in|within <class> / falls under|into|within|in|inside <class>", _preferred)
add("verb_part:pl|base", "belong to|in|within <class> / fall under|into|within|in|inside <class>", _preferred)
add("predicate_part", "included|contained|found|placed? in|within|inside <class>", _preferred)
add("predicate_part", "a|an? member|members|element|elements|part of <class>", _preferred)
add("predicate_part", "classified|categorized|categorised|grouped under|within|in <class>", _preferred)
# Pip is counted among the birds. Pip is excluded from the class of fish. Pip falls outside the class of fish.
add("predicate_part", "counted|numbered|included among the? <nominal:pl>", _preferred)
add("predicate_part", "excluded from <class> / outside of? <class>", lambda kind: _preferred(Not(kind)))
add("verb_part:sg", "falls|lies outside of? <class>", lambda kind: _preferred(Not(kind)))
add("verb_part:pl", "fall|lie outside of? <class>", lambda kind: _preferred(Not(kind)))
# Pip is found among the birds, which is likelier a place.
add("predicate_part", "found among the? <nominal:pl>", cost=UNUSUAL)
# Pip is an example of a bird. Pip is something other than a fish.
add("predicate_part", "a|an example|instance of a|an <nominal:sg>", _preferred)
add(
    "predicate_part",
    "something other than <predicate_part>",
    lambda kind: _preferred(Not(kind)) if is_noun(kind) else None,
)
# Everything in the class of hens sings.
add(
    "reduced",
    "in|within <class> / belonging to <class> / falling under|within|into <class>",
    lambda kind: Clause(GAP, _preferred(kind)),
)
# Pip has the property of being a bird.
words("the_property", "the property|quality|characteristic|attribute|status|trait of being")
add("verb_part:sg", "has|possesses <the_property> <predicate_part>", lambda _, member: _preferred(member))
add("verb_part:pl|base", "have|possess|share <the_property> <predicate_part>", lambda _, member: _preferred(member))
# Pip happens to be a bird. Pip counts as a bird.
add("verb_part:sg", "happens to also? be <predicate_part> / turns out to be <predicate_part>", _preferred)
add("verb_part:pl|base", "happen to also? be <predicate_part> / turn out to be <predicate_part>", _preferred)
add("verb_part:sg", "counts as <predicate_part>", _preferred)
add("verb_part:pl|base", "count as <predicate_part>", _preferred)
# Pip qualifies as a bird.
add("verb_part:sg", "qualifies as <predicate_part>", _preferred)
add("verb_part:pl|base", "qualify as <predicate_part>", _preferred)
# Pip is classified as a bird. Everything classified as a bird sings.
words("classed_as", "classified|categorized|categorised|classed|identified as / considered to be")
words("rightly", "rightly|rightfully|correctly|properly|accurately|truthfully|truly")
words("named_as", "considered|deemed|called|termed / referred to as / said to be")
words("named_as", "regarded|described|recognized|recognised|characterized|counted as")
words("classed_as", "<rightly> <named_as> / <rightly> classified|categorized|categorised|identified as")
add("predicate_part", "<classed_as> <predicate_part>", lambda _, member: _preferred(member))
add("reduced", "<classed_as> <predicate_part>", lambda _, member: Clause(GAP, _preferred(member)))


@rule("verb_part:sg", "fails to be <predicate>")
@rule("verb_part:pl", "fail to be <predicate>")
def _fails_to_be(member: PredicateTree) -> PredicateTree | None:
    """ "Pip fails to be a bird"."""
    return _preferred(Not(member)) if can_negate(member) else None


@rule("verb_part:sg|pl", "can {not|never}? also|ever? be also? <classed_as> <predicate_part>")
def _can_be_classed(negation: str | None, _: bool, member: PredicateTree) -> PredicateTree | None:
    """What "can be classified as a bird" is a bird. Preferred twice, since it has a set phrase inside it."""
    said = _preferred(_preferred(member))
    if not negation:
        return said
    return Not(said) if can_negate(member) else None


@rule("verb_part:sg|pl", "can {not|never}? also|ever? be also? <named_as> <predicate_part>")
def _can_be_named(negation: str | None, _: bool, member: PredicateTree) -> PredicateTree | None:
    """ "Pip can be called a bird"."""
    return _can_be_classed(negation, True, member) if isinstance(member, Nominal) else None


@rule("verb_part*", "<be*> <predicate_part> without also? being <predicate>")
def _without(tense: str, first: PredicateTree, second: PredicateTree) -> PredicateTree:
    """ "Nothing is a hen without being a bird"."""
    both: PredicateTree = Junction("and", (first, Not(second)), "both")
    return _preferred(marked(tense, both))


@rule("nominal:sg", "member|element|instance of|in <class>")
def _member(kind: Nominal) -> Nominal:
    """ "Each member of the class of hens is a bird"."""
    return preferred_noun(kind, "sg")


# Some members of the class of birds swim.
add("nominal:pl", "members|elements|instances of|in <class>", lambda kind: preferred_noun(kind, "pl"))
words(
    "called",
    """<named_as> / known as / labelled|labeled as? / that? we call
    / that|which is|are <named_as> / that|which is|are known as""",
)


@rule("nominal*", "<noun*> <called> <predicate_part>")
def _called(carrier: Nominal, _: bool, kind: PredicateTree) -> Nominal | None:
    """ "Every creature known as a hen is a bird". A man "known as a liar" need be none."""
    if not isinstance(kind, Nominal) or not is_classifying(kind):
        return None
    is_carrier = carrier.head in CARRIERS or is_kind_of(kind.head, carrier.head, in_any_sense=True)
    return preferred_noun(carrier._replace(relatives=(Clause(GAP, kind),)), carrier.number) if is_carrier else None


@rule("quantified", "<quantifier_pronoun> <called> <predicate_part>")
def _anything_called(phrase: Quantified, called: bool, kind: PredicateTree) -> Quantified | None:
    """ "Anything known as a hen is a bird"."""
    nominal = _called(THING, called, kind) if phrase.nominal == THING else None
    return None if nominal is None else phrase._replace(nominal=nominal._replace(words=()))


@rule("nominal*", "<noun*> <relatives*>")
def _carried(carrier: Nominal, relatives: Relatives) -> Nominal | None:
    """ "Every item that counts as a chair" is read as "every item that is a chair" is."""
    first, weight = relatives[0].clause, 1
    if not isinstance(first, Clause) or first.subject != GAP or carrier.head in ("thing", "entity", "person"):
        return None
    kind = first.predicate
    while isinstance(kind, Marked) and kind.marker == "preferred":
        kind, weight = kind.body, weight + 1
    is_both = isinstance(kind, Junction) and kind.op == "and" and carrier.head in CARRIERS
    kinds = kind.items if isinstance(kind, Junction) and is_both else (kind,)
    if (weight == 1 and not is_both) or not all(isinstance(one, Nominal) for one in kinds):
        return None
    clauses = (*(Clause(GAP, one) for one in kinds), *(one.clause for one in relatives[1:]))
    return preferred_noun(carrier._replace(relatives=clauses), carrier.number, weight)
