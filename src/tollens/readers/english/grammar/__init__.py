"""The one grammar. Importing a module here adds its rules to `GRAMMAR`."""

from tollens.readers.english.grammar import (
    claims,
    classes,
    clauses,
    connectives,
    counting,
    existence,
    names,
    nominals,
    noun_lists,
    noun_phrases,
    predicates,
    questions,
    roles,
    verb_phrases,
)
from tollens.readers.english.grammar.table import GRAMMAR

__all__ = [
    "GRAMMAR",
    "claims",
    "classes",
    "clauses",
    "connectives",
    "counting",
    "existence",
    "names",
    "nominals",
    "noun_lists",
    "noun_phrases",
    "predicates",
    "questions",
    "roles",
    "verb_phrases",
]
