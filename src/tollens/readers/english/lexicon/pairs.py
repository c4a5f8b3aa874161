"""How people relate words where WordNet does not. These only ever stop an `unknown`, and prove nothing.

A row of data/pairs.tsv is a relation and two lists of words. Each word on the left bears it to each on the right.
"""

from collections import defaultdict
from enum import Enum
from functools import cache

from tollens.readers.english.lexicon.marks import rows


class Pairing(Enum):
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
    TWIN = "twin"
    """Past forms of two verbs that have one lemma: "lied" and "lay"."""

    def partners(self, word: str) -> frozenset[str]:
        """The words that this one bears the relation to."""
        return frozenset(_partners().get((self, word), ()))

    def holds(self, first: str, second: str) -> bool:
        return second in _partners().get((self, first), ())


@cache
def _partners() -> dict[tuple[Pairing, str], set[str]]:
    found = defaultdict(set)
    for name, *lists in rows("pairs"):
        pairing, sides = Pairing(name), (lists[0].split(), lists[-1].split())
        for left, right in (sides,) if pairing in (Pairing.KIND, Pairing.IDIOM) else (sides, sides[::-1]):
            for word in left:
                found[pairing, word].update(right)
    return found
