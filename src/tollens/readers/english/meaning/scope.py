"""Giving a noun phrase wider scope than the place where it stands."""

from collections.abc import Callable
from typing import Final, NamedTuple

from tollens.logic.formula import Term
from tollens.readers.english.tree import Counting, Junction, Marked, Nominal, Not, Quantified, Relation, Resolved, Tree

UNIVERSAL: Final = ("all", "every", "each")
INDEFINITE: Final = ("a", "some", "one", "several")


class Raised(NamedTuple):
    phrase: Tree
    role: str
    rest: Callable[[Term], Tree]
    """The tree that it came from, with a term in its place."""


def is_universal(phrase: Tree) -> bool:
    return isinstance(phrase, Quantified) and phrase.determiner in UNIVERSAL


def is_indefinite(phrase: Tree) -> bool:
    if isinstance(phrase, Counting):
        return phrase.nominal is not None
    return isinstance(phrase, Quantified) and phrase.determiner in INDEFINITE


def outscopes_negation(phrase: Tree) -> bool:
    """ "Does not like some dogs" and "does not like Ann and Bo" can each be taken two ways."""
    if isinstance(phrase, Junction):
        return phrase.op == "and" and not phrase.marker
    return isinstance(phrase, Quantified) and phrase.determiner in ("some", "several", "one", "each", "all")


def raise_complement(tree: Tree, wanted: Callable[[Tree], bool]) -> Raised | None:
    """The first complement of a predicate or a noun that is of the wanted kind."""
    if isinstance(tree, Not | Marked):
        inner = raise_complement(tree.body, wanted)
        return inner and inner._replace(rest=lambda term: tree._replace(body=inner.rest(term)))
    if isinstance(tree, Relation | Nominal):
        for at, complement in enumerate(tree.complements):
            if wanted(complement.value):
                return Raised(complement.value, complement.role, lambda term, at=at: _filled(tree, at, term))  # type: ignore[misc]
    return None


def _filled(tree: Tree, at: int, term: Term) -> Tree:
    complements = list(tree.complements)
    complements[at] = complements[at]._replace(value=Resolved(term))
    return tree._replace(complements=tuple(complements))
