"""What bounds on a count or a share come to."""

from __future__ import annotations

from math import ceil, floor
from operator import eq, ge, gt, le, lt
from typing import Final

from tollens.logic.rationals import quotient
from tollens.readers.english.speech.tree import Bound, Extent
from tollens.readers.english.tree import Determiner

OF_THE: Final = ("of", "the")
"""The first words of the noun of a small count such as "two of the hens"."""
EVERY: Final = Extent((Bound("=", 1),), is_share=True)
EXTENTS: Final[dict[Determiner, Extent]] = {
    "each": EVERY,
    "all": EVERY,
    "every": EVERY,
    "no": Extent((Bound("=", 0),)),
    "some": Extent((Bound(">=", 1),)),
    "not all": Extent((Bound("<", 1),), is_share=True),
}
"""Of the determiners that say just how many."""

_HOLDS: Final = {"<": lt, "<=": le, "=": eq, ">=": ge, ">": gt}


def over_half(is_vague: bool = False) -> Extent:
    return Extent((Bound(">", quotient(1, 2)),), is_share=True, is_vague=is_vague)


def counts_allowed(extent: Extent, total: int) -> tuple[int, int | None] | None:
    """The least and the most of so many that it allows. None if it allows no number of them."""
    least, most = 0, total
    for bound in extent.bounds:
        value = bound.value * (total if extent.is_share else 1)
        if bound.sign[0] != "<":
            least = max(least, floor(value) + 1 if bound.sign == ">" else ceil(value))
        if bound.sign[0] != ">":
            most = min(most, ceil(value) - 1 if bound.sign == "<" else floor(value))
    if extent.is_rest:
        least, most = total - most, total - least
    return (least, most if most < total else None) if least <= most else None


def allows_none(extent: Extent) -> bool:
    return all(_HOLDS[one.sign](0, one.value) for one in extent.bounds)


def or_more(extent: Extent) -> Extent:
    return extent._replace(bounds=(Bound(">=", extent.bounds[0].value),))
