"""Counts: "exactly two of Ann, Bo and Cy", "at most one key", and amounts that stay unanalysed."""

from __future__ import annotations

from itertools import combinations
from typing import Final

from tollens.logic.records import NamedTuple
from tollens.readers.english.attachment import lacks_object
from tollens.readers.english.constituents import Built
from tollens.readers.english.grammar.auxiliaries import marked
from tollens.readers.english.grammar.table import UNUSUAL, add, rule, words
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.function_words import NUMBER_WORDS, PREPOSITIONS
from tollens.readers.english.lexicon.words import has_trait
from tollens.readers.english.nouns import is_for_people
from tollens.readers.english.speech.extents import OF_THE
from tollens.readers.english.tree import (
    Amount,
    Clause,
    Closed,
    Counting,
    Definite,
    Identity,
    Junction,
    Level,
    Marked,
    Modifier,
    Name,
    Nominal,
    Nominals,
    Not,
    NounPhrase,
    Operator,
    PredicateTree,
    Quantified,
    markers,
    subtrees,
)

MAX_COUNTED: Final = 4
"""A larger number of things is the size of a class, as its formula would grow with its square."""


class Range(NamedTuple):
    least: int
    most: int | None = None


@rule("count", "<numeral>")
def _count(word: str) -> int | None:
    return int(word) if word.isdecimal() and len(word) < 4 else NUMBER_WORDS.get(word)


# Exactly two guests sing. At most one guest sings.
add("range", "exactly|precisely|only|just <count>", lambda count: Range(count, count))
words("range", "one and only one", Range(1, 1))
add("range", "at least <count> / <count> or more", Range)
add("range", "more than <count>", lambda count: Range(count + 1))
add("range", "at most <count> / no|not more than <count>", lambda count: Range(0, count))
add("range", "fewer|less than <count>", lambda count: Range(0, count - 1) if count else None)
# "Two of Ann, Bo and Cy sing" may or may not allow for a third.
add("list_range", "<range>")
add("list_range", "<count>", lambda count: [Range(count), Range(count, count)])
words("list_range", "none|neither", Range(0, 0))


def count_list(bounds: Range, listed: Level) -> Counting[Level] | None:
    if not isinstance(listed, Junction) or listed.op not in ("and", "or") or listed.marker:
        return None
    return Counting(bounds.least, bounds.most, listed.items)


@rule("noun_part", "<list_range> of <noun_phrase>")
def _count_named(bounds: Range, listed: NounPhrase) -> Counting[NounPhrase] | None:
    """ "Exactly one of Ann, Bo and Cy lies"."""
    counting = count_list(bounds, listed)
    return counting if counting and all(isinstance(item, Name | Definite) for item in counting.items) else None


@rule("subject:sg", "each of <noun_phrase>")
@rule("noun_part", "all|each|both of <noun_phrase>")
def _each_of(listed: NounPhrase) -> NounPhrase | None:
    """ "Each of Ann and Bo sings"."""
    is_list = isinstance(listed, Junction) and listed.op == "and" and not listed.marker
    return listed._replace(marker="both") if is_list else None


@rule("noun_part", "<range> <nominal>")
def _counted(bounds: Range, nominal: Nominals) -> Counting[NounPhrase] | None:
    """ "Ann owns at least two cats". "At least one" is a determiner, and "two hours" an amount."""
    if not isinstance(nominal, Nominal) or bounds == Range(1) or max(bounds.least, bounds.most or 0) > MAX_COUNTED:
        return None
    return None if is_unit(nominal) else Counting(bounds.least, bounds.most, nominal=nominal)


@rule("noun_part", "<range> of the <nominal>")
def _counted_among(bounds: Range, nominal: Nominals) -> Counting[NounPhrase] | None:
    """ "Ann owns at least two of the cats"."""
    return _counted(bounds, nominal._replace(words=(*OF_THE, *nominal.words))) if isinstance(nominal, Nominal) else None


@rule("noun_part", "<amount>")
def _amount(amount: Amount) -> Built[Amount] | None:
    """ "Ann owns 12 cats". Small counts have their own rules, and in "weighs over 5 kg", "over" is a preposition."""
    first = amount.words[0]
    if first in PREPOSITIONS:
        return None
    is_measure = amount.nominal is None or is_unit(amount.nominal)
    return Built(amount, UNUSUAL * (not is_measure and first.isalpha() and NUMBER_WORDS.get(first, 0) < 2))


def is_unit(nominal: Nominal) -> bool:
    return has_trait(nominal.head, "noun", Trait.UNIT + Trait.TIME)


@rule("unit", "all but|except <count> of? the? <nominal> <whole_verb_phrase>")
def _all_but(count: int, nominal: Nominals, predicate: PredicateTree) -> Closed | None:
    """ "All but one of the guests left": exactly one did not."""
    failing = _counted(Range(count, count), nominal) if count else None
    is_plain = not isinstance(predicate, Junction) and set(markers(predicate)) <= {"past", "perfect"}
    has_quantifier = any(type(node) is Quantified and node.determiner != "a" for node in subtrees(predicate))
    return Closed(Clause(failing, Not(predicate))) if failing and is_plain and not has_quantifier else None


# Every guest but one left. Every guest left except one.
add(
    "unit",
    "all|every|each of? the? <nominal> but|except <count> <whole_verb_phrase>",
    lambda nominal, count, predicate: _all_but(count, nominal, predicate),
)
add(
    "unit",
    "all|every|each of? the? <nominal> <whole_verb_phrase> ,? except for? <count>",
    lambda nominal, predicate, count: _all_but(count, nominal, predicate),
)


# Exactly one of the three switches A, B and C is on. It is in one of three boxes: the red box, ...


@rule(
    "so_many_listed",
    "the? <count> <nominal:pl> :|,|—? <noun_phrase> ,|—? / the? <count> <nominal:pl> ( <noun_phrase> )",
)
def _so_many_listed(total: int, nominal: Nominals, listed: NounPhrase) -> Junction[NounPhrase] | None:
    """ "The three switches A, B and C" are switch A, switch B and switch C."""
    if not isinstance(nominal, Nominal) or not isinstance(listed, Junction) or len(listed.items) != total:
        return None
    items = [_one_listed(item, nominal) for item in listed.items]
    return listed._replace(items=tuple(item for item in items if item)) if all(items) else None


def _one_listed(item: NounPhrase, nominal: Nominal) -> NounPhrase | None:
    match item:
        case Name((label,)) if (len(label) == 1 or label.isdigit()) and not is_for_people(nominal.head):
            return Name((nominal.head, label))
        case Name() | Definite():
            return item
    return None


add("listed_words", "<modifier> ,? {and|or} <modifier>", lambda first, op, last: (op, (first, last)))
add("listed_words", "<modifier> , <listed_words>", lambda first, rest: (rest[0], (first, *rest[1])))


@rule("so_many_listed", "the? <count> <noun:pl> :|— <listed_words> / the? <count> <noun:pl> ( <listed_words> )")
def _so_many_described(
    total: int, noun: Nominal, listed: tuple[Operator, tuple[Modifier, ...]]
) -> Junction[NounPhrase] | None:
    """ "Three boxes: gold, silver or lead" are the gold box, the silver box and the lead box."""
    op, modifiers = listed
    each = (Definite("the", Nominal(noun.head, modifiers=(one,), words=(one.text, noun.head))) for one in modifiers)
    return (
        Junction(op, tuple(each)) if len(modifiers) == total and all(one.text.islower() for one in modifiers) else None
    )


add("noun_part", "<list_range> of <so_many_listed>", _count_named)


@rule("inverted", "<be:pl> <subject:pl> both|all|each <predicate>")
@rule("inverted", "<do:pl> <subject:pl> both|all|each <verb_phrase:base>")
def _each_asked(tense: str, listed: NounPhrase, predicate: PredicateTree) -> Clause | None:
    """ "Were Ann and Bo both hired?"."""
    each = _each_of(listed)
    is_plain = not isinstance(predicate, Junction) and not lacks_object(predicate)
    return Clause(each, marked(tense, predicate)) if each and is_plain else None


@rule("unit", "<subject:pl> <be:pl> <count> different|distinct|separate? <nominal:pl>")
def _so_many_such(listed: NounPhrase, tense: str, total: int, kind: Nominals) -> Closed | None:
    """ "Ann, Bo and Cy are three different pilots". Who "are three different heights" are no heights."""
    named = listed.items if isinstance(listed, Junction) and listed.op == "and" else ()
    if len(named) != total or not all(isinstance(one, Name | Definite) for one in named):
        return None
    if not isinstance(kind, Nominal) or is_unit(kind) or kind.head in Mark.MUTUAL or kind.head in Mark.SYMMETRIC:
        return None
    if has_trait(kind.head, "noun", Trait.ABSTRACT) and not is_for_people(kind.head):
        return None
    each = Clause(Junction("and", named, "both"), marked(tense, kind._replace(number="sg")))
    apart = (Clause(first, Not(Identity(second))) for first, second in combinations(named, 2))
    return Closed(Marked("preferred", Junction("and", (*apart, each), "both")))
