"""Items of a list that are whole clauses."""

from __future__ import annotations

from tollens.logic.formula import Formula, Term
from tollens.readers.english.criteria import Criterion, Parallel
from tollens.readers.english.meaning.context import Context, Unreadable, for_clause, for_predicate, truth


@for_predicate(Criterion)
def _criterion(criterion: Criterion, context: Context, _: Term) -> Formula:
    """Visitors meet the condition "their income is low" just if it is."""
    if context.mood:
        raise Unreadable("", 'Write "only if all of the following apply:", or give every item the same subject.')
    return truth(criterion.body, context.embedded()._replace(subject=None, gap=None, predicate=None, negated=False))


@for_clause(Parallel)
def _parallel(item: Parallel, context: Context) -> Formula:
    """After "it has passed the test", the item "it is signed" is not about the test."""
    attempt = context.attempt
    start = len(attempt.referents)
    formula = attempt.closed(lambda: truth(item.body, context))
    del attempt.referents[start:]
    return formula
