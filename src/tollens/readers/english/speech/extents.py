"""What bounds on a count or a share come to."""

from fractions import Fraction
from operator import eq, ge, gt, le, lt
from typing import Final

from tollens.readers.english.speech.tree import Bound, Extent
from tollens.readers.english.tree import Determiner

EVERY: Final = Extent((Bound("=", 1),), is_share=True)
MOST: Final = Extent((Bound(">", Fraction(1, 2)),), is_share=True)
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


def counts_allowed(extent: Extent, total: int) -> tuple[int, int | None] | None:
    """The least and the most of so many that it allows. None if it allows no number of them."""
    scale = total if extent.is_share else 1
    allowed = [
        count
        for count in range(total + 1)
        if all(_HOLDS[one.sign](total - count if extent.is_rest else count, one.value * scale) for one in extent.bounds)
    ]
    return (allowed[0], allowed[-1] if allowed[-1] < total else None) if allowed else None


def allows_none(extent: Extent) -> bool:
    return all(_HOLDS[one.sign](0, one.value) for one in extent.bounds)


def or_more(extent: Extent) -> Extent:
    return extent._replace(bounds=(Bound(">=", extent.bounds[0].value),))
