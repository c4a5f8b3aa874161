"""Which words may keep a statement beside them from being asserted."""

from __future__ import annotations

from tollens.readers.english.lexicon.marks import Mark, listed_in
from tollens.readers.english.lexicon.table import Trait
from tollens.readers.english.lexicon.words import analyses


def lemmas_of(word: str) -> set[str]:
    return {word, *(one.lexeme.lemma for one in analyses(word))}


def may_qualify(word: str) -> bool:
    """A rare word has no row, and passes only as a noun for something that can be touched."""
    lemmas = lemmas_of(word)
    if any(lemma in mark for lemma in lemmas for mark in (Mark.QUALIFYING, Mark.LIMITING, Mark.FRAMING)):
        return True
    is_judged = any(listed_in("marks/talk", lemma) is not None for lemma in lemmas)
    uses = [one.lexeme for one in analyses(word)]
    return not is_judged and any(one.pos != "noun" or Trait.ABSTRACT in one.traits for one in uses)
