"""Options that come in an order of their own: floors 1 to 3, Monday to Friday, 9 am to 11 am."""

from __future__ import annotations

from itertools import pairwise
from typing import Final

from tollens.logic.formula import Numeral, atoms, is_comparison
from tollens.readers.english.lexicon import Mark, Trait
from tollens.readers.english.lexicon.function_words import word_set
from tollens.readers.english.lexicon.words import has_trait
from tollens.readers.english.nouns import is_kind_of
from tollens.readers.english.quantities.scales import Scale, named_scales
from tollens.readers.english.quantities.terms import functions_in
from tollens.readers.english.quantities.units import POINTS_IN_TIME
from tollens.readers.english.quantities.wording import DAYS, MONTH_NAMES
from tollens.readers.english.ranks.notes import Category
from tollens.readers.english.ranks.places import ENDS, FLOORS, SEATS, is_superlative, spot_in
from tollens.readers.english.ranks.tree import Layout
from tollens.readers.english.symbols import Symbols

_GRADES: Final = word_set(
    "medal prize grade class year tier gold bronze medium middle upper lower ground attic basement"
)
_PARTS_OF_A_DAY: Final = ("morning", "afternoon", "evening", "night")


def may_be_ordered(category: Category) -> bool:
    """Whether a reader may put its options in an order: numbers, times, sizes, ranks, medals or generations."""
    noun, words = category.noun.head if category.noun else "", {*" ".join(category.options).lower().split()}
    rows = named_scales().values()
    scalar = {word for row in rows for word in (*row.nouns, *row.more, *row.less, *row.hints)}
    if not (words | {noun}).isdisjoint({*scalar, *SEATS, *ENDS, *_GRADES}):
        return True
    return any(
        word in Mark.RANK
        or not word.replace("-", "").isalpha()
        or len(word) == 1
        or is_superlative(word)
        or is_kind_of(word, "relative")
        or any(has_trait(one, "noun", Trait.TIME) for one in (word, word.title()))
        for word in words
    )


def time_scale_of(category: Category, symbols: Symbols) -> Scale | None:
    """Of options that are times, each later than the last."""
    cells = [[one for one in atoms(cell) if is_comparison(one)] for cell in category.cells[0]]
    values = [last.value for one in cells if len(one) == 1 and isinstance(last := one[0].terms[1], Numeral)]
    scales = [symbols.scales[name] for name in set(functions_in(category.cells[0]))]
    is_rising = len(values) == len(cells) and values == sorted(values) and len(scales) == 1
    return scales[0] if is_rising and scales[0].dimension in POINTS_IN_TIME else None


def layout_of(category: Category, symbols: Symbols) -> Layout | None:
    options = category.options
    firsts = [one.partition(" ")[0] for one in options]
    for times in (one for one in (DAYS, MONTH_NAMES, _PARTS_OF_A_DAY) if set(firsts) <= set(one)):
        numbers = [times.index(one) for one in firsts]
        is_by_day = times == DAYS and numbers[-1] - numbers[0] == len(numbers) - 1
        is_rising = all(first < second for first, second in pairwise(numbers))
        return Layout("sequence", len(numbers), "day" if is_by_day else "") if is_rising else None
    if time_scale_of(category, symbols):
        return Layout("sequence", len(options))
    spots = [spot for one in options if (spot := spot_in(one)) and spot.kind == "numbered"]
    if len(spots) < len(options) or any(second.number - first.number != 1 for first, second in pairwise(spots)):
        return None
    return Layout("floors" if spots[0].noun in FLOORS else "line", len(spots), spots[0].noun, spots[0].number)
