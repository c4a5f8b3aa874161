"""An item of a list that is a whole clause, where the lead-in speaks of meeting it."""

from tollens.logic.formula import Formula, Term
from tollens.readers.english.criteria import Criterion
from tollens.readers.english.meaning.context import Context, Unreadable, holds, truth


@holds.register
def _criterion(criterion: Criterion, context: Context, _: Term) -> Formula:
    """Visitors meet the condition "their income is low" just if it is."""
    if context.mood:
        raise Unreadable("", 'Write "only if all of the following apply:", or give every item the same subject.')
    return truth(criterion.body, context.embedded()._replace(subject=None, gap=None, predicate=None, negated=False))
