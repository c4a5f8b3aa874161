"""What "only" before a verb goes with: "only merges tested changes" is "merges only tested changes"."""

from __future__ import annotations

from tollens.readers.english.meaning.context import Context, Unreadable
from tollens.readers.english.phrasing import modal_of
from tollens.readers.english.tree import Complement, Marked, PredicateTree, Relation, limited


def with_focus(predicate: PredicateTree, context: Context) -> PredicateTree:
    """Each object and phrase that can take it gives a reading, the last one first."""
    if isinstance(predicate, Marked):
        return predicate._replace(body=with_focus(predicate.body, context))
    complements = predicate.complements if isinstance(predicate, Relation) else ()
    options = [
        (*complements[:at], Complement(one.role, phrase), *complements[at + 1 :])
        for at, one in enumerate(complements)
        if (phrase := limited(one.value))
    ]
    if not isinstance(predicate, Relation) or not options or not limited(complements[-1].value):
        if isinstance(predicate, Relation) and complements and modal_of(context.mood):
            return predicate._replace(complements=(*complements, Complement("adverb", "only")))  # left unanalysed
        raise Unreadable("only", 'Put "only" straight before the words that it limits, or write "only if".')
    return predicate._replace(complements=context.attempt.pick(options[::-1]))
