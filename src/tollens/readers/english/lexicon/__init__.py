"""What Tollens knows about words. The knowledge is data: a table from WordNet, and model-labelled marks."""

from tollens.readers.english.lexicon.marks import Mark
from tollens.readers.english.lexicon.table import (
    Lexeme,
    Phrase,
    Trait,
    ancestors,
    defining_words,
    irregular_lemmas,
    lexeme,
    lexemes,
    phrase,
    sense,
)

__all__ = [
    "Lexeme",
    "Mark",
    "Phrase",
    "Trait",
    "ancestors",
    "defining_words",
    "irregular_lemmas",
    "lexeme",
    "lexemes",
    "phrase",
    "sense",
]
