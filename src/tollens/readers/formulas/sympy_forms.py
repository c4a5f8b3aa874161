"""sympy's 'Equivalent(p, q)' and its like, which look just as predicates of named individuals do."""

from __future__ import annotations

from collections.abc import Iterable

from tollens.logic.formula import Atom, Formula, Symbol, leaves, parts_of
from tollens.readers.formulas.draft import is_quoted, name_of, with_leaves
from tollens.readers.formulas.lookalikes import NAMED_CONNECTIVES, may_be_connective
from tollens.readers.formulas.operands import called, flat


def is_candidate(leaf: str | Atom) -> bool:
    return (
        isinstance(leaf, Atom) and may_be_connective(leaf.predicate, len(leaf.terms)) and not is_quoted(leaf.predicate)
    )


class SympyForms:
    """Such a name is a connective, unless it is applied to something that the problem treats as an individual."""

    def __init__(self, formulas: Iterable[Formula]) -> None:
        found = [leaf for formula in formulas for leaf in leaves(formula) if isinstance(leaf, Atom)]
        candidates = list(filter(is_candidate, found))
        self.has_terms = len(candidates) < len(found)
        self._connectives = {atom.predicate for atom in candidates}
        self.evident = {atom.predicate for atom in candidates if not all(isinstance(term, str) for term in atom.terms)}
        """Predicates whatever else is said, since they have a variable or a number for an argument."""
        self._connectives -= self.evident
        self.open = frozenset(self._connectives)
        while self._connectives:  # each that proves to be a predicate shows more individuals
            others = (atom for atom in found if not (is_candidate(atom) and atom.predicate in self._connectives))
            terms = {name_of(part) for atom in others for term in atom.terms for part in parts_of(term)}
            predicates = {atom.predicate for atom in candidates if not terms.isdisjoint(atom.terms)}
            if predicates.isdisjoint(self._connectives):
                break
            self._connectives -= predicates

    def rewritten(self, formula: Formula, predicates: Iterable[str] = ()) -> Formula:
        connectives = self._connectives.difference(predicates)

        def read(leaf: str | Atom) -> tuple[Symbol, ...]:
            if isinstance(leaf, Atom) and leaf.predicate in connectives and is_candidate(leaf):
                return flat(called(NAMED_CONNECTIVES[leaf.predicate], [[term] for term in leaf.terms]))
            return (leaf,)

        return with_leaves(formula, read) if connectives else formula

    def may_change(self, other: SympyForms) -> bool:
        """Whether the statements of the two, taken together, could be read otherwise than apart."""
        is_open = other.open or self.open - other.evident
        return bool(is_open and (self.has_terms or other.has_terms or self.evident or other.evident))

    def absorb(self, other: SympyForms) -> None:
        self.has_terms |= other.has_terms
        self.open |= other.open - self.evident
        self.evident |= other.evident
