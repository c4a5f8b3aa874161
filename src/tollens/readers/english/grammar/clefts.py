"""Clefts: "it was Ann who sang", where "it" stands for nothing."""

from tollens.readers.english.grammar.coordination import can_negate
from tollens.readers.english.grammar.table import rule
from tollens.readers.english.tree import (
    PERSON,
    THING,
    Clause,
    ClauseTree,
    Closed,
    Junction,
    Marked,
    Not,
    NounPhrase,
    Only,
    PredicateTree,
    Quantified,
)


@rule("unit", "it is|was <individuals> who|that <whole_verb_phrase>")
@rule("inverted", "is|was it <individuals> who|that <whole_verb_phrase>")
def _cleft(subject: NounPhrase, predicate: PredicateTree) -> list[ClauseTree]:
    """ "It was Ann who sang" may also say that nobody else did."""
    subjects: tuple[NounPhrase, ...] = (subject, Only(subject))
    return [Marked("preferred", Clause(one, predicate)) for one in subjects]


@rule("unit", "it is|was not <individuals> {who|that} <whole_verb_phrase>")
def _denied_cleft(subject: NounPhrase, pronoun: str, predicate: PredicateTree) -> list[ClauseTree]:
    """ "It was not Ann who sang" may also say that someone did."""
    if not can_negate(subject):
        return []
    denial: ClauseTree = Not(Clause(subject, predicate))
    someone = Clause(Quantified("some", PERSON if pronoun == "who" else THING), predicate)
    readings: tuple[ClauseTree, ...] = (denial, Junction("and", (denial, someone), "both"))
    return [Marked("preferred", Closed(one)) for one in readings]
