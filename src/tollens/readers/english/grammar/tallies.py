"""How many of a class: "seven of the ten students", "most owls", "35% of them".

The categories `majority`, `remainder` and `all_but_few` come from `speech/themes.py`.
"""

from __future__ import annotations

from typing import Final, Literal

from tollens.logic.rationals import quotient
from tollens.readers.english.constituents import FORM, Built, Phrase
from tollens.readers.english.grammar.counting import MAX_COUNTED, is_unit
from tollens.readers.english.grammar.noun_phrases import members_of
from tollens.readers.english.grammar.table import UNUSUAL, add, rule
from tollens.readers.english.grammar.tally_extents import PARTS
from tollens.readers.english.lexicon.words import commonest_use
from tollens.readers.english.speech.extents import EVERY, EXTENTS, counts_allowed, over_half
from tollens.readers.english.speech.tree import Extent, OfTheTwo, Tally
from tollens.readers.english.tree import (
    Clause,
    ClauseTree,
    Closed,
    Complement,
    Counting,
    Definite,
    Determiner,
    Junction,
    Marked,
    Name,
    Nominal,
    Nominals,
    NounPhrase,
    PredicateTree,
    Pronoun,
    Relation,
    core,
)

_RANK: Final = Marked("preferred", OfTheTwo("and", ""))
_NO_COUNT: Final = ("percent", "cent", "half", "way", "time", *PARTS)


def outranking(whole: ClauseTree | None) -> ClauseTree | None:
    return whole and Closed(Marked("preferred", whole))


# What is counted


def _countable(nominal: Nominals | None) -> Nominal | None:
    """A plural that names no unit."""
    if not isinstance(nominal, Nominal) or nominal.number != "pl" or is_unit(nominal) or nominal.head in _NO_COUNT:
        return None
    return None if any(one.text in ("more", "fewer", "other") for one in nominal.modifiers) else nominal


add("countable", "<nominal:pl>", _countable)


@rule("the_counted", "<definite>")
def _described(group: Definite | Junction[Definite]) -> tuple[Nominal, None] | None:
    """ "The guests", "Ann's cats"."""
    nominal = _countable(members_of(group)) if isinstance(group, Definite) else None
    return (nominal, None) if nominal else None


add("the_counted", "the|these|those <tally_number> <countable>", lambda total, nominal: (nominal, total))
add(
    "the_counted",
    "<possessor> <tally_number> <countable>",
    lambda owner, total, it: (it._replace(complements=(Complement("'s", owner), *it.complements)), total),
)


def is_small(extent: Extent) -> bool:
    """Such counts have their own rules."""
    counts = (one.value + (one.sign == ">") - (one.sign == "<") for one in extent.bounds)
    return not extent.is_share and not extent.is_bare and max(counts) <= MAX_COUNTED


def _is_one(extent: Extent) -> bool:
    return not extent.is_share and extent.bounds[-1].value == 1


@rule(
    "part_of_class", "<tally_extent> of <the_counted> / <tally_count> out of <the_counted> / <tally_half> <the_counted>"
)
def _partitive(extent: Extent, counted: tuple[Nominal, int | None]) -> Tally | None:
    """ "Seven of the ten students", "half the guests"."""
    nominal, total = counted
    has_own_rule = _is_one(extent) and (extent.is_bare or extent.bounds[0].sign == ">=")
    has_own_rule |= is_small(extent) and len(extent.bounds) == 1 and not nominal.complements and not extent.is_rest
    return None if total is None and has_own_rule else Tally(extent, nominal, (), True, total)


add("tally_half", "<tally_part>", lambda extent: extent if extent.bounds[0].value * 2 == 1 else None)
add("tally_half", "<the_most>", lambda extent: extent if extent.is_vague else None)


@rule("part_of_class", "<partitive> <the_counted>")
def _each_of_so_many(determiner: Determiner, counted: tuple[Nominal, int | None]) -> Tally | None:
    """ "None of the ten students"."""
    nominal, total = counted
    return Tally(EXTENTS[determiner], nominal, (), True, total) if total and determiner in EXTENTS else None


# All ten students. 7 out of 10 students. Three of five judges. Most of us. 35% of pupils.
add("part_of_class", "all <tally_number> <countable>", lambda total, it: Tally(EVERY, it, (), True, total))
add(
    "part_of_class",
    "<tally_count> out? of <tally_number> <countable>",
    lambda extent, total, it: Tally(extent, it, (), False, total),
)
add("part_of_class", "<tally_part> of all? <countable> / <the_most> of all? <countable>", Tally)


@rule("tally_ratio", "<tally_count> out? of|in every <tally_number> / <tally_count> in <tally_number>")
def _ratio(extent: Extent, total: int) -> Extent | None:
    """ "Three in every four"."""
    if total <= extent.bounds[-1].value or extent.is_rest:
        return None
    bounds = tuple(one._replace(value=quotient(one.value, total)) for one in extent.bounds)
    return extent._replace(bounds=bounds, is_share=True)


add("part_of_class", "<tally_ratio> <countable>", Tally)
add("tally_part", "<tally_ratio>")


add("counted_pronoun", "{us|them}", lambda word: (word, None))
add("counted_pronoun", "these|those", lambda: ("these", None))
add(
    "counted_pronoun",
    "{us} <tally_number> / the <tally_number> of {us}",
    lambda *it: ("us", next(n for n in it if n != "us")),
)
add("counted_pronoun", "the|these|those <tally_number> / the <tally_number> of them", lambda total: ("them", total))


@rule("part_of_class", "<tally_extent> of <counted_pronoun>")
def _of_them(extent: Extent, counted: tuple[Literal["us", "them", "these"], int | None]) -> Tally | None:
    """ "Seven of them", "exactly one of us"."""
    word, total = counted
    is_some = total is None and _is_one(extent) and (extent.is_bare or extent.bounds[0].sign == ">=")
    return None if is_some and word != "us" else Tally(extent, word, (), True, total)


@rule("part_of_class", "<partitive> them")
def _each_of_them(determiner: Determiner) -> Tally | None:
    """ "None of them"."""
    return Tally(EXTENTS[determiner], "them", (), True) if determiner in EXTENTS else None


add("part_of_class", "both of {us|them}", lambda word: Tally(EVERY, word, (), True, 2) if word == "us" else None)
add("part_of_class", "neither of us", lambda: Tally(EXTENTS["no"], "us", (), True, 2))
add("part_of_class", "neither of them", lambda: Tally(EXTENTS["no"], "them", (), True, 2))
add("part_of_class", "all <tally_number> of {us|them}", lambda total, word: Tally(EVERY, word, (), True, total))

add("tally", "<part_of_class>")
add("tally", "<majority> <countable>", lambda word, it: Tally(over_half(), it) if word == "most" else None)
add("tally", "almost|nearly <all_but_few> <countable>", lambda _, it: Tally(over_half(is_vague=True), it))


@rule("tally", "<tally_count> <countable>")
def _so_many(extent: Extent, nominal: Nominal) -> Tally | None:
    """ "At least seven students"."""
    return None if is_small(extent) and len(extent.bounds) == 1 else Tally(extent, nominal)


def _ranked(tally: Phrase[Tally]) -> Tally:
    """ "More than half of the guests" also outranks "more than" before a count of half of them."""
    is_bounded = not tally.tree.extent.is_bare and tally.words[0].lower() in ("more", "less", "fewer", "no", "not")
    return tally.tree._replace(words=tally.words, rank=Marked("preferred", _RANK) if is_bounded else _RANK)


add("subject:sg|pl", "<=part_of_class>", _ranked)
add("subject:pl", "<=tally>", _ranked)


@rule("object", "<=part_of_class>")
def _as_object(tally: Phrase[Tally]) -> Tally | None:
    """ "Ann answered most of the questions"."""
    is_plain = tally.tree.counted != "them" or tally.tree.extent not in EXTENTS.values()
    return (
        _ranked(tally)
        if is_plain and (tally.tree.is_partitive or tally.tree.total or tally.tree.extent.is_share)
        else None
    )


@rule("subject", "<=tally_count> / <=tally_part>")
def _without_noun(extent: Phrase[Extent]) -> Built[Tally] | None:
    """ "Seven play chess", after a class has been counted."""
    is_one = _is_one(extent.tree)
    if is_one and extent.tree.is_bare:
        return None
    return Built(Tally(extent.tree, "", extent.words), 0, FORM["pl"] | FORM["sg"] * is_one)


# Twelve of the pupils are boys, and the rest are girls.
add("the_rest", "the <remainder> / the <remainder> of them", lambda _: Tally(EVERY, "rest"))
add("subject:pl", "<=the_rest>", _ranked)
# Every bead is red or blue, and none is both.
add("subject:sg|pl", "none", lambda: Tally(EXTENTS["no"], "", ("none",)), UNUSUAL)


@rule("divided_up", "<clause>")
def divided_up(listed: ClauseTree) -> ClauseTree | None:
    """ "18 play chess and 15 play tennis" has no "15 play tennis" that is played."""
    items = listed.items if isinstance(listed, Junction) else (listed,)
    return outranking(listed) if all(map(_is_count, items)) and (len(items) > 1 or _lacks_noun(listed)) else None


def _is_count(clause: ClauseTree) -> bool:
    return isinstance(clause, Clause) and isinstance(clause.subject, Tally)


def _lacks_noun(clause: ClauseTree) -> bool:
    """ "Exactly five are men" does, and "five fish swim" does not."""
    if not isinstance(clause, Clause) or not isinstance(clause.subject, Tally) or clause.subject.counted:
        return False
    said = core(clause.predicate)
    if not isinstance(said, Relation):
        return True
    return (
        commonest_use(said.word) == "verb" if said.kind == "verb" else all(it.role != "of" for it in said.complements)
    )


add("sentence", "<divided_up>")
add("question", "<divided_up>")
add("question", "<inverted>", lambda asked: outranking(asked) if _lacks_noun(asked) else None)


def _so_many_listed(extent: Extent, listed: NounPhrase) -> Counting[NounPhrase] | None:
    is_list = isinstance(listed, Junction) and listed.op == "and" and not listed.marker and not extent.is_vague
    items = listed.items if isinstance(listed, Junction) and is_list else ()
    allowed = counts_allowed(extent, len(items)) if all(isinstance(one, Name | Definite) for one in items) else None
    return Counting(*allowed, items) if items and allowed else None


# All but one of Ann, Bo and Cy sing.
add(
    "subject",
    "<tally_count> of <noun_phrase>",
    lambda extent, it: _so_many_listed(extent, it) if extent.is_rest else None,
)
# Most of Ann, Bo and Cy sing.
add(
    "subject",
    "most of <noun_phrase> / the|a majority of <noun_phrase>",
    lambda listed: _so_many_listed(over_half(), listed),
)
add(
    "subject",
    "<tally_part> of <noun_phrase>",
    lambda extent, it: None if extent.is_bare else _so_many_listed(extent, it),
)


@rule("unit", "of|among <noun_phrase> , <tally_count> <whole_verb_phrase>")
def _of_listed(listed: NounPhrase, extent: Extent, said: PredicateTree) -> Closed | None:
    """ "Of Ann and Bo, exactly one sings"."""
    named = listed.items if isinstance(listed, Junction) else ()
    if extent.is_bare or not named or not all(isinstance(one, Name | Definite | Pronoun) for one in named):
        return None
    allowed = counts_allowed(extent, len(named))
    return Closed(Clause(Counting(*allowed, named), said)) if allowed else None
