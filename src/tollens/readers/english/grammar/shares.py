"""How much of a class: "among birds, some", "a portion of birds", "in some cases", "one can find"."""

from __future__ import annotations

from tollens.readers.english.constituents import FORM, Forms
from tollens.readers.english.grammar.relatives import Relatives
from tollens.readers.english.grammar.set_phrases import about_classes, is_described, is_noun, overlap, set_phrase
from tollens.readers.english.grammar.table import add, rule, words
from tollens.readers.english.tree import (
    PERSON,
    Clause,
    ClauseTree,
    Closed,
    Determiner,
    Junction,
    Marked,
    Nominal,
    Nominals,
    Not,
    NounPhrase,
    PredicateTree,
    Pronoun,
    Quantified,
    There,
    markers,
    subtrees,
)

words("some_or_none", "some", "some")
words("some_or_none", "none", "no")
words("some_or_none", "at least some|one / certain ones / a portion", "some")
words("some_or_none", "not one / not a single one / not even one", "no")
add("share", "<some_or_none> / {all|several}")
words("share", "a few|number|handful", "several")
words("share", "each|every one / each / every single|last one", "each")
words("share", "not all / not every one", "not all")
add("among", "among|amongst|of all? the? <nominal> / out of all? the? <nominal> / among|within|in|of <class>")


add(
    "among",
    "among|amongst|of those <relatives:pl>",
    lambda said: (
        PERSON._replace(number="pl", relatives=tuple(one.clause for one in said), words=())
        if said[0].pronoun == "who"
        else None
    ),
)


@rule("unit", "<among> ,? <share> <whole_verb_phrase> / <among> , <share> of them <whole_verb_phrase>")
@rule("unit", "<among> ,? there is|are|exist|exists <share> that|who|which <whole_verb_phrase>")
def _among(nominal: Nominals, determiner: Determiner, predicate: PredicateTree) -> Clause:
    """ "Among birds, some swim"."""
    return Clause(Quantified(determiner, nominal), predicate)


# Some among the birds swim.
add("unit", "<share> among|amongst the? <nominal:pl> <whole_verb_phrase>", lambda how, of, does: _among(of, how, does))


@rule("unit", "<among> are|is <quantified>")
@rule("unit", "<among> ,? there is|are|exist|exists <quantified> / <among> ,? one|we|you can? find|finds <quantified>")
def _found_among(whole: Nominals, members: Quantified) -> Closed | None:
    """ "Among birds, there are some swimmers"."""
    is_clear = members.determiner in ("some", "several", "no") and isinstance(whole, Nominal)
    return about_classes(members, whole) if is_clear else None


# Some, if not all, birds swim.
add(
    "unit", "some ,? if not all ,? of? the? <nominal> <whole_verb_phrase:pl>", lambda of, does: _among(of, "some", does)
)


@rule("unit", "some ,? but not all ,? of? the? <nominal> <whole_verb_phrase:pl>")
def _some_but_not_all(nominal: Nominals, predicate: PredicateTree) -> Closed:
    """ "Some, but not all, birds swim"."""
    return Closed(Junction("and", (_among(nominal, "some", predicate), Not(_among(nominal, "each", predicate)))))


words("find", "find|encounter / come across")
words(
    "never_find",
    "you|one|we will|can|would never|not ever? <find> / it is impossible to <find> / it is not possible to <find>",
)
words("can_find", "you|one|we can <find> / it is possible to <find>")


@rule("unit", "<can_find> <noun_part>")
def _found(_: bool, phrase: NounPhrase) -> Closed | None:
    """ "One can find a bird that swims"."""
    if not isinstance(phrase, Quantified) or not is_described(phrase.nominal):
        return None
    return set_phrase(There(phrase)) if phrase.determiner in ("", "a", "some", "several", "no") else None


@rule("unit", "<never_find> a|an|any single? <nominal>")
def _never_found(_: bool, nominal: Nominals) -> Closed | None:
    """ "You will never find a fish that sings"."""
    return set_phrase(There(Quantified("no", nominal))) if is_described(nominal) else None


# There is no such thing as a unicorn.
add("unit", "there is|are no such thing|things as a|an? <nominal>", lambda nominal: There(Quantified("no", nominal)))


@rule("unit", "<noun_part> exist|exists <relatives> / <noun_part> can be found <relatives>")
def _exists_that(phrase: NounPhrase, relatives: Relatives) -> Closed | None:
    """ "No fish exists that sings"."""
    if not isinstance(phrase, Quantified) or not isinstance(phrase.nominal, Nominal) or not relatives[0].pronoun:
        return None
    nominal = phrase.nominal._replace(
        relatives=(*phrase.nominal.relatives, *(one.clause for one in relatives)), words=()
    )
    is_existential = phrase.determiner in ("", "a", "some", "several", "no")
    return set_phrase(There(phrase._replace(nominal=nominal))) if is_existential else None


@rule("unit", "the existence of <noun_part> is <all_firmly>? <no_doubt>")
def _existence(phrase: NounPhrase, *_: bool | None) -> Closed | None:
    """ "The existence of birds that swim is certain"."""
    if not isinstance(phrase, Quantified) or phrase.determiner not in ("", "a", "some"):
        return None
    return set_phrase(Marked("surely", There(phrase)))


# Shares of a class

words("certain", "certain|small|particular|specific|select|definite|nonzero|non-zero|non-empty")
words(
    "part_of",
    """at least a|some <certain>? portion|proportion|percentage|fraction|subset|segment|subgroup|selection of
    / a|some <certain>? portion|proportion|percentage|fraction|subset|segment|subgroup|selection of
    / some number of / a certain|nonzero|non-zero number|amount|quantity of / certain of""",
    "some",
)
words(
    "part_of",
    "a small? handful of / a select few of? / at least a few of? / quite a few of? / a small number of",
    "several",
)
words("part_of", "the totality|entirety of / every one of / each and every one of", "each")
words("part_of", "every last / any and every", "every")
words("part_of", "a? part of", "some")
words("part_of", "zero / not any / not one of? / not a one of", "no")


@rule("unit", "<part_of> all? the? <nominal> <whole_verb_phrase*> *")
def _part_of(determiner: Determiner, nominal: Nominals, predicate: PredicateTree, forms: Forms) -> Closed | None:
    """ "A portion of birds swim". "A portion of the cake" is no cake, and what "is small" may be the portion."""
    if not isinstance(nominal, Nominal) or (nominal.number == "sg" and determiner not in ("no", "every")):
        return None
    is_of_each = is_noun(predicate) or bool(forms & FORM["pl"]) or determiner in ("no", "every")
    return about_classes(Quantified(determiner, nominal), predicate) if is_of_each else None


# A portion of the class of birds are pets.
add(
    "unit",
    "<part_of> <class> <whole_verb_phrase*> *",
    lambda determiner, members, *rest: _part_of(determiner, members._replace(number="pl"), *rest),
)
# A subset of birds consists of hens.
add(
    "unit",
    "<part_of> all? the? <nominal:pl> <made_of> <nominal:pl> / <part_of> <class> <made_of> <nominal:pl>",
    lambda determiner, part, _, whole: overlap(determiner, part, whole),
)
words(
    "kinds",
    "type|kind|sort|form|variety|instance|example|specimen|types|kinds|sorts|forms|varieties|instances|examples|specimens",
)


@rule("unit", "<determiner> <kinds> of a|an? <nominal> <whole_verb_phrase>")
def _kinds(determiner: Determiner, _: bool, nominal: Nominals, predicate: PredicateTree) -> Closed | None:
    """ "Some kinds of bird are pets". "An example of a bird is a hen" goes the other way."""
    is_clear = determiner not in ("a", "one", "only") and is_noun(predicate)
    return about_classes(Quantified(determiner, nominal), predicate) if is_clear else None


words("instances", "instance|instances|case|cases|example|examples|types|kinds")


@rule("unit", "there is|are|exist|exists {some|no}? <instances> of a|an? <nominal>")
def _instances(determiner: Determiner | None, _: bool, nominal: Nominals) -> Closed | None:
    """ "There are instances of birds that swim"."""
    return set_phrase(There(Quantified(determiner or "some", nominal))) if is_described(nominal) else None


# In some cases

words("how_often", "in some|certain cases|instances ,? / in at least one case|instance ,? / sometimes ,?", "some")
words("how_often", "it is sometimes <true> that / it sometimes happens that", "some")
words("how_often", "there are|exist some|certain? cases|instances <in_which>", "some")
words("how_often", "there is|exists at least one case|instance <in_which>", "some")
words("how_often", "there is|are|exists|exist no case|instance|cases|instances|situation|circumstance <in_which>", "no")
words("how_often", "it is not always <true> that", "not all")
words("how_often", "it is always|invariably|universally|necessarily <true> that / in all cases|instances ,?", "each")
words("how_often", "in every case|instance ,? / without exception ,? / by definition ,?", "each")


@rule("unit", "<how_often> <simple_clause>")
def _in_cases(determiner: Determiner, whole: ClauseTree) -> Closed | None:
    """ "In some cases, a bird is a pet" counts birds. With a verb or an adjective, it may count occasions."""
    match whole:
        case Clause(Quantified("a" | "" as article, Nominal(complements=()) as nominal), predicate):
            signs = {"not", "preferred"} if determiner == "some" else {"preferred"}
            is_plain = signs.issuperset(markers(predicate)) and (bool(article) or nominal.number == "pl")
            return (
                about_classes(Quantified(determiner, nominal), predicate) if is_plain and is_noun(predicate) else None
            )
    return None


# Birds are sometimes pets.
words("at_times", "sometimes / in some|certain cases|instances / , in some|certain cases|instances ,", "some")
words("at_times", "not always|invariably|universally / not in all cases|instances / not in every case", "not all")
words("at_times", "always|invariably|necessarily also? / ,? by definition ,?", "each")
words("at_times", "never", "no")
add(
    "unit",
    "<noun_part> is|are <at_times> <predicate>",
    lambda subject, determiner, predicate: _in_cases(determiner, Clause(subject, predicate)),
)


@rule("unit", "all of? those <nominal:pl> <whole_verb_phrase:pl>")
def _all_those(nominal: Nominals, predicate: PredicateTree) -> Closed | None:
    """ "All those birds that swim are ducks"."""
    is_plain = is_described(nominal) and is_noun(predicate) and "not" not in markers(predicate)
    return about_classes(Quantified("each", nominal), predicate) if is_plain else None


@rule("unit", "there is|are|exists <part_of> the? <nominal>")
def _there_is_part(determiner: Determiner, nominal: Nominals) -> Closed | None:
    """ "There is a subset of birds that swim", "there is not one fish that sings"."""
    if not isinstance(nominal, Nominal) or not nominal.relatives or determiner in ("each", "every"):
        return None
    return set_phrase(There(Quantified(determiner, nominal))) if nominal.number == "pl" or determiner == "no" else None


# There is no instance of a fish being a bird.
add(
    "unit",
    "there is|are|exists|exist <some_overlap> <instances> of <noun_part> being <predicate>",
    lambda determiner, _, subject, predicate: _in_cases(determiner, Clause(subject, predicate)),
)


@rule("unit", "at least one {thing|person|individual|entity} <relatives:sg> <whole_verb_phrase:sg>")
def _at_least_one(noun: str, relatives: Relatives, predicate: PredicateTree) -> Closed | None:
    """ "At least one thing that swims is a bird" is never the rule that "something that swims is a bird" may be."""
    if any(type(node) is Pronoun for node in subtrees((predicate, *(one.clause for one in relatives)))):
        return None
    nominal = Nominal(noun, "pl", relatives=tuple(one.clause for one in relatives))
    return about_classes(Quantified("some", nominal), predicate)
