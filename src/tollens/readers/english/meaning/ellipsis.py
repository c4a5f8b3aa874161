"""A predicate left out after an auxiliary: "so does Bo", "but Ann has"."""

from tollens.logic.formula import Formula, Term
from tollens.readers.english.meaning.context import Context, Unreadable, holds
from tollens.readers.english.tree import (
    Elided,
    Junction,
    Marked,
    Not,
    PredicateTree,
    Pronoun,
    Relation,
    core,
    markers,
    subtrees,
)

_KEPT = ("perfect", "progressive", "always", "ever")


@holds.register
def _elided(predicate: Elided, context: Context, term: Term) -> Formula:
    """Only where there is just one predicate to repeat, and that means the same whoever it is said of."""
    attempt = context.attempt
    before = attempt.predicates or next(attempt.look_back(lambda sense: sense.predicates), (0, ()))[1]
    earlier = list(dict.fromkeys(map(_without_auxiliary, before)))
    is_fixed = len(earlier) == 1 and not any(type(node) in (Pronoun, Junction) for node in subtrees(earlier[0]))
    if is_fixed and (repeated := _after(predicate, earlier[0])):
        return holds(repeated, context, term)
    raise Unreadable("", "Repeat the words that are left out.")


def _after(elided: Elided, earlier: PredicateTree) -> PredicateTree | None:
    """What the auxiliary takes over from an earlier predicate. None if it cannot stand before that."""
    said, is_perfect = core(earlier), isinstance(earlier, Marked) and earlier.marker == "perfect"
    if elided.auxiliary == "have":
        return earlier.body if is_perfect and isinstance(earlier, Marked) else None
    is_verb = isinstance(said, Relation) and said.kind == "verb" and "progressive" not in markers(earlier)
    return earlier if not is_perfect and elided.auxiliary in ("modal", "do" if is_verb else "be") else None


def _without_auxiliary(predicate: PredicateTree) -> PredicateTree:
    while isinstance(predicate, Not) or (isinstance(predicate, Marked) and predicate.marker not in _KEPT):
        predicate = predicate.body
    return predicate
