"""What a fact makes of someone: "That makes him a coward"."""

from __future__ import annotations

from tollens.readers.english.grammar.table import rule
from tollens.readers.english.tree import Clause, ClauseTree, Definite, Marked, Name, NounPhrase, PredicateTree, Pronoun


@rule("sentence", "that|this|which makes <object> <predicate>")
def _makes(subject: NounPhrase, predicate: PredicateTree) -> ClauseTree | None:
    """ "That makes Bo a vet" says that he is one. "That makes a good story" says nothing of the kind."""
    return Marked("preferred", Clause(subject, predicate)) if isinstance(subject, Name | Pronoun | Definite) else None
