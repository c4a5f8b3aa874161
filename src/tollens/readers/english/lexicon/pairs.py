"""How people relate words where WordNet does not. The loose relations only stop an `unknown`. The certain ones prove.

A row of data/pairs.tsv is a relation and two lists of words. Each word on the left bears it to each on the right.
In the certain ones, "parent_of" is a word with its preposition.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from enum import Enum
from functools import cache, cached_property
from itertools import chain
from typing import Final

from tollens.readers.english.lexicon.marks import rows


class Pairing(Enum):
    # Loose

    SAME = "same"
    """Used for each other: "own" and "have". The row has one list."""
    OPPOSITE = "opposite"
    """Cannot both hold: "open" and "locked"."""
    CONVERSE = "converse"
    """If Ann is a parent of Bo, Bo is a child of Ann."""
    EXCHANGE = "exchange"
    """If Ann sells it to Bo, Bo buys it from Ann."""
    KIND = "kind"
    """The left is taken for a kind of the right: "puppy" and "pet"."""
    IDIOM = "idiom"
    """A verb, and an object that is often no such thing at all: "spill" and "bean"."""
    SCALE = "scale"
    """Values that rule each other out, and no others: "odd" and "even". The row has one list."""
    TIED = "tied"
    """One may say something about another: "vegan" and "meat", "sign_up" and "enrol". The row has one list."""
    TWIN = "twin"
    """Past forms of two verbs that have one lemma: "lied" and "lay"."""

    # Certain

    INVERSE = "inverse"
    """Each is the other turned round: "above" and "below"."""
    REVERSED = "reversed"
    """The left gives the right turned round, one way only: "mother of" and "child of"."""
    NARROWER = "narrower"
    """The left gives the right: "mother of" and "parent of"."""
    MUTUAL = "mutual"
    """Each word goes both ways: "cousin of". The row has one list."""
    TRADE = "trade"
    """To sell it to Bo is for Bo to buy it, and the other way round."""
    HANDOVER = "handover"
    """If Ann gives it to Bo, Bo receives it from Ann. He can receive what she never gave."""
    DOER = "doer"
    """The owner of a thing owns it."""
    MAKER = "maker"
    """The author of a thing wrote it."""
    COMPOUND = "compound"
    """A chess player plays chess."""
    HABIT = "habit"
    """A smoker smokes."""

    def partners(self, word: str) -> frozenset[str]:
        """The words that this one bears the relation to."""
        return frozenset(chain.from_iterable(self._rights[word])) if word in self._rights else frozenset()

    def sources(self, word: str) -> frozenset[str]:
        """The words that bear the relation to this one."""
        return frozenset(chain.from_iterable(self._lefts[word])) if word in self._lefts else frozenset()

    def holds(self, first: str, second: str) -> bool:
        return first in self._rights and any(second in right for right in self._rights[first])

    @cached_property
    def _sides(self) -> list[tuple[list[str], list[str]]]:
        sides = [(lists[0].split(), lists[-1].split()) for lists in _rows_by_relation()[self.value]]
        return sides + [(right, left) for left, right in sides if left != right and self in _BOTH_WAYS]

    @cached_property
    def _rights(self) -> dict[str, list[list[str]]]:
        return _across(self._sides)

    @cached_property
    def _lefts(self) -> dict[str, list[list[str]]]:
        return _across((right, left) for left, right in self._sides)


_BOTH_WAYS: Final = (
    *(Pairing.SAME, Pairing.OPPOSITE, Pairing.CONVERSE, Pairing.EXCHANGE, Pairing.TWIN),
    *(Pairing.INVERSE, Pairing.MUTUAL),
)


@cache
def _rows_by_relation() -> dict[str, list[list[str]]]:
    found = defaultdict(list)
    for row in rows("pairs"):
        found[row[0]].append(row[1:])
    return found


def _across(sides: Iterable[tuple[list[str], list[str]]]) -> dict[str, list[list[str]]]:
    """For each word on a first side, the second sides of its rows."""
    found: dict[str, list[list[str]]] = {}
    for first, second in sides:
        for word in first:
            found.setdefault(word, []).append(second)
    return found
