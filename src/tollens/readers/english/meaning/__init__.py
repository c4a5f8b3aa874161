"""What a parse means. Importing a module adds its rules to the three functions of `context`, which loads the rest."""

from tollens.readers.english.meaning import clauses, descriptions, nominals, predicates, quantifiers

__all__ = ["clauses", "descriptions", "nominals", "predicates", "quantifiers"]
