"""The one grammar. Importing a module here adds its rules to `GRAMMAR`."""

from tollens.english.grammar import claims, classes, clauses, names, nominals, noun_phrases, predicates, verb_phrases
from tollens.english.grammar.table import GRAMMAR

__all__ = [
    "GRAMMAR",
    "claims",
    "classes",
    "clauses",
    "names",
    "nominals",
    "noun_phrases",
    "predicates",
    "verb_phrases",
]
