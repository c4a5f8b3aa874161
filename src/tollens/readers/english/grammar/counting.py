"""Counts: "exactly two of Ann, Bo and Cy", "at most one key", and amounts that stay unanalysed."""

from typing import Final

from tollens.readers.english.chart import Unusual
from tollens.readers.english.grammar.table import add, rule, words
from tollens.readers.english.lexicon import Trait
from tollens.readers.english.lexicon.function_words import (
    NUMBER_WORDS,
    PREPOSITIONS,
)
from tollens.readers.english.tagging import has_trait
from tollens.readers.english.tree import (
    Amount,
    Counting,
    Definite,
    Junction,
    Name,
    Nominal,
    Tree,
)

MAX_COUNTED: Final = 4
"""A larger number of things is left unanalysed, as its formula would grow with its square."""

add(
    "count", "<numeral>", lambda word: NUMBER_WORDS.get(word, int(word) if word.isdecimal() and len(word) < 4 else None)
)
add("range", "exactly|precisely|only|just <count>", lambda count: (count, count))
add("range", "one and only one", lambda: (1, 1))
add("range", "at least <count> / <count> or more", lambda count: (count, None))
add("range", "more than <count>", lambda count: (count + 1, None))
add("range", "at most <count> / no|not more than <count>", lambda count: (0, count))
add("range", "fewer|less than <count>", lambda count: (0, count - 1) if count else None)
add("list_range", "<range>")
add("list_range", "<count>", lambda count: [(count, None), (count, count)])
words("list_range", "none|neither", (0, 0))


def count_list(bounds: tuple[int, int | None], listed: Tree) -> Counting | None:
    is_list = isinstance(listed, Junction) and listed.op in ("and", "or") and not listed.marker
    return Counting(*bounds, items=listed.items) if is_list else None


@rule("noun_part", "<list_range> of <noun_phrase>")
def _count_named(bounds: tuple[int, int | None], listed: Tree) -> Counting | None:
    counting = count_list(bounds, listed)
    return counting if counting and all(isinstance(item, Name | Definite) for item in counting.items) else None


@rule("noun_part", "all|each|both of <noun_phrase>")
def _each_of(listed: Tree) -> Tree:
    return (
        listed._replace(marker="both")
        if isinstance(listed, Junction) and listed[::2] == ("and", "", "junction")
        else None
    )


@rule("counted", "<range> <nominal> / <range> of the <nominal>")
def _counted(bounds: tuple[int, int | None], nominal: Tree) -> Counting | None:
    if not isinstance(nominal, Nominal) or bounds == (1, None) or max(bounds[0], bounds[1] or 0) > MAX_COUNTED:
        return None
    return None if has_trait(nominal.head, "noun", Trait.UNIT + Trait.TIME) else Counting(*bounds, nominal=nominal)


add("noun_part", "<counted>")


@rule("noun_part", "<amount>")
def _amount(amount: Amount) -> Tree:
    """Small counts of things have their own rules, and in "weighs over 5 kg", "over" is a preposition."""
    if amount.words[0] in PREPOSITIONS:
        return None
    if amount.nominal is None or has_trait(amount.nominal.head, "noun", Trait.UNIT + Trait.TIME):
        return amount
    return Unusual(amount) if amount.words[0].isalpha() and amount.words[0] not in list(NUMBER_WORDS)[2:] else amount
