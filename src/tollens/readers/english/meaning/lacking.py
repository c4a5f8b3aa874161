""" "Without" as a condition: who cannot board without a ticket can board only if they have one."""

from __future__ import annotations

from tollens.readers.english.cues import cues_of
from tollens.readers.english.meaning.context import Context
from tollens.readers.english.modality import lacked_in
from tollens.readers.english.phrasing import modal_of
from tollens.readers.english.tree import PredicateTree, Relation


def split_at_without(predicate: Relation, context: Context) -> tuple[Relation, PredicateTree] | None:
    """What is done, and what is lacking, where other sentences speak of that. "Can go without it" denies nothing."""
    modal, usage = modal_of(context.mood), context.attempt.usage
    if modal and not modal.endswith(" not") and not (context.negated or context.downward):
        return None
    for phrase in predicate.complements:
        lacked = lacked_in(phrase)
        if lacked and not usage.lacked.isdisjoint(cues_of(lacked, "subject")):
            return predicate._replace(complements=tuple(one for one in predicate.complements if one != phrase)), lacked
    return None
