"""The one grammar. Importing a module here adds its rules to `GRAMMAR`.

Each rule has a sentence that it reads, in its docstring or in a comment above it. A rule gives nothing for what is
ungrammatical, and a cost for what is unlikely.
"""

from tollens.readers.english.grammar import (  # noqa: F401
    adjoined,
    adverbials,
    appositions,
    claims,
    classes,
    clauses,
    clefts,
    comparisons,
    complements,
    connectives,
    contrasts,
    counting,
    ellipsis,
    exceptions,
    existence,
    inclusion,
    inferring,
    lead_ins,
    loose,
    making,
    measures,
    names,
    nominals,
    noun_lists,
    noun_phrases,
    predicates,
    questions,
    ranks,
    relatives,
    roles,
    sentences,
    speech,
    suppositions,
    times,
    verb_phrases,
)
from tollens.readers.english.grammar.table import GRAMMAR

__all__ = ["GRAMMAR"]
