"""Finding the predicate that a measured phrase goes with, and its terms."""

from __future__ import annotations

from collections.abc import Callable

from tollens.logic.formula import Atom, Formula, Term, atoms
from tollens.readers.english.meaning.context import Context
from tollens.readers.english.meaning.gauges import (
    Unmeasured,
)
from tollens.readers.english.predicate import Predicate
from tollens.readers.english.tree import (
    Relation,
)

Plainly = Callable[[Relation, Context, Term], Formula]
OfEvent = Callable[[Predicate, tuple[Term, ...], Formula], Formula]
"""Gets a predicate, its terms, and its atom."""


def with_event(said: Relation, context: Context, term: Term, plainly: Plainly, body: OfEvent) -> Formula:
    """The meaning of a predicate, with what `body` makes of its own atom in that atom's place."""
    symbols = context.attempt.symbols
    if not said.complements:
        event = Predicate(said.kind, said.word, context.mood)
        return body(event, (term,), symbols.atom(event, term))

    def is_own(found: Atom) -> bool:
        predicate = symbols.predicates.get(found.predicate)
        return predicate is not None and predicate.word == said.word and term in found.terms

    whole = plainly(said, context, term)
    own = {one.predicate for one in atoms(whole) if is_own(one)}
    if len(own) != 1:
        raise Unmeasured
    event = symbols.predicates[own.pop()]
    parts = (body(event, one.terms, Formula((one,))) if type(one) is Atom and is_own(one) else (one,) for one in whole)
    return Formula(tuple(symbol for part in parts for symbol in part))


def as_event(predicate: Predicate) -> Predicate:
    word = {"begin": "start", "commence": "start"}.get(predicate.word, predicate.word)
    return predicate._replace(word=word, mood=())
