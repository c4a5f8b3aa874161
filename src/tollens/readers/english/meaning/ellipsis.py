"""A predicate left out after an auxiliary: "so does Bo", "but Ann has"."""

from tollens.logic.formula import Formula, Term
from tollens.readers.english.meaning.context import Context, Unreadable, holds
from tollens.readers.english.meaning.scope import determiner_of
from tollens.readers.english.tree import (
    Elided,
    Excepting,
    Junction,
    Marked,
    Node,
    Not,
    Only,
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
    is_fixed = len(earlier) == 1 and not any(map(_may_shift, subtrees(earlier[0])))
    if is_fixed and (repeated := _after(predicate, earlier[0], "perfect" in context.mood)):
        return holds(repeated, context, term)
    raise Unreadable("", "Repeat the words that are left out.")


def _may_shift(node: Node) -> bool:
    """After "Bo has no car", "Ann does" drops the "no", and "Ann does too" keeps it."""
    return isinstance(node, Pronoun | Junction | Not | Only | Excepting) or determiner_of(node) in (
        "no",
        "only",
        "not all",
    )


def _after(elided: Elided, earlier: PredicateTree, is_under_have: bool) -> PredicateTree | None:
    """What the auxiliary takes over from an earlier predicate. None if it cannot stand before that."""
    said, is_perfect = core(earlier), isinstance(earlier, Marked) and earlier.marker == "perfect"
    if elided.auxiliary == "have":
        return earlier.body if is_perfect and isinstance(earlier, Marked) else None
    if isinstance(earlier, Marked) and is_perfect and is_under_have:  # "has not been paid, but Ann has been"
        return _after(elided, earlier.body, False)
    is_verb = isinstance(said, Relation) and said.kind == "verb" and "progressive" not in markers(earlier)
    return earlier if not is_perfect and elided.auxiliary in ("modal", "do" if is_verb else "be") else None


def _without_auxiliary(predicate: PredicateTree) -> PredicateTree:
    while isinstance(predicate, Not) or (isinstance(predicate, Marked) and predicate.marker not in _KEPT):
        predicate = predicate.body
    return predicate
