"""Words that have to do with each other, in no known way. They only ever stop an `unknown`.

A row of data/ties.tsv is a common word or a phrasal verb, a tab, and words from its entry in WordNet: those that
define it or derive from it, and for a phrase its synonyms. The rows are sorted.
"""

from __future__ import annotations

from functools import lru_cache

from tollens.readers.english.lexicon.marks import listed_in
from tollens.readers.english.lexicon.pairs import Pairing


@lru_cache(maxsize=20_000)
def ties_of(words: str) -> frozenset[str]:
    return frozenset(listed_in("ties", words) or ()) | Pairing.TIED.partners(words.replace(" ", "_"))
