"""That many names all differ, said without a pair for each two.

An equation of more than two names is a *coincidence*: it says that some two of them are one individual. Readers make
one only under a "not", of different constants, and outside counts.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Sequence
from itertools import combinations
from typing import Final, TypeGuard

from tollens.logic.formula import EQUALS, NOT, Atom, Formula, Symbol, Term, atom, conjoin, negate
from tollens.logic.problem import Addition, Case

MOST_IN_PAIRS: Final = 20
"""So few names are told apart two by two, which a certificate of version 1 can state."""


def is_coincidence(symbol: Symbol) -> TypeGuard[Atom]:
    return isinstance(symbol, Atom) and symbol.predicate == EQUALS and len(symbol.terms) > 2


def are_names(terms: Sequence[Term]) -> bool:
    """Whether they are fit for a coincidence."""
    return all(isinstance(term, str) for term in terms) and len(set(terms)) == len(terms)


def is_well_listed(formula: Formula) -> bool:
    """Whether its coincidences are still of different constants, after names have been replaced."""
    return all(are_names(symbol.terms) for symbol in formula if is_coincidence(symbol))


def all_differ(names: Sequence[Term]) -> list[Formula]:
    """One formula if they are many, and otherwise one for each two."""
    return [negate(atom(EQUALS, *names))] if len(names) > MOST_IN_PAIRS else in_pairs(names)


def in_pairs(terms: Iterable[Term]) -> list[Formula]:
    return [negate(atom(EQUALS, *pair)) for pair in combinations(terms, 2)]


def told_apart(formula: Formula) -> tuple[Term, ...]:
    """The names, if all that the formula does is to deny a coincidence."""
    return formula[0].terms if formula[1:] == (NOT,) and is_coincidence(formula[0]) else ()


def among(added: Addition, names: Container[Term]) -> list[Addition]:
    """What an assumption that many names differ says of some of them. Any other assumption stays as it is."""
    return _restated(added, lambda listed: all_differ([name for name in listed if name in names]))


def two_by_two(added: Addition) -> list[Addition]:
    return _restated(added, in_pairs)


def _restated(added: Addition, restate: Callable[[tuple[Term, ...]], list[Formula]]) -> list[Addition]:
    listed = next(filter(None, (told_apart(formula) for _, formula in added.cases)), ())
    if not listed:
        return [added]
    return [
        Addition(added.kind, tuple(Case(guard, new if told_apart(old) else old) for guard, old in added.cases))
        for new in restate(listed)
    ]


def spelt_out(formula: Formula) -> Formula:
    """With pairs in the place of each coincidence."""
    symbols: list[Symbol] = []
    rest = iter(formula)
    for symbol in rest:
        if is_coincidence(symbol):
            next(rest)  # its "not"
            symbols += conjoin(in_pairs(symbol.terms))
        else:
            symbols.append(symbol)
    return Formula(tuple(symbols))
