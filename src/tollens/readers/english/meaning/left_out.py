"""Which noun phrases may leave words out. Few do, and `repetition` is loaded only for those."""

from __future__ import annotations

from tollens.readers.english.meaning.context import Context
from tollens.readers.english.tree import (
    Definite,
    NounPhrase,
    PredicateTree,
    Pronoun,
    Quantified,
    lacks_noun,
)


def repeated_in(phrase: NounPhrase, role: str, word: PredicateTree | None, context: Context) -> NounPhrase:
    """The phrase with the words that it leaves out, given its role and the word that it goes with."""
    if isinstance(phrase, Pronoun) or (isinstance(phrase, (Quantified, Definite)) and lacks_noun(phrase.nominal)):
        from tollens.readers.english.meaning.repetition import repeated

        return repeated(phrase, context._replace(role=role, predicate=word))
    return phrase
