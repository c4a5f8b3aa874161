"""What a parse means. Importing a module here adds its cases to the three functions of `context`."""

from tollens.readers.english.meaning import (
    clauses,
    conditionals,
    descriptions,
    ellipsis,
    exceptions,
    lead_ins,
    nominals,
    predicates,
    pronouns,
    quantifiers,
    ranks,
    speech,
)

__all__ = [
    "clauses",
    "conditionals",
    "descriptions",
    "ellipsis",
    "exceptions",
    "lead_ins",
    "nominals",
    "predicates",
    "pronouns",
    "quantifiers",
    "ranks",
    "speech",
]
