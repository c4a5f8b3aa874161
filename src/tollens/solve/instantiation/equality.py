"""Equality, added lazily: only the axioms that a propositional model breaks."""

from collections.abc import Iterator, Mapping
from typing import cast

from tollens.logic.formula import EQUALS, Atom
from tollens.logic.table import Clause, Table


def ground_atoms(table: Table, values: Mapping[int, bool]) -> Iterator[tuple[int, str, tuple[str, ...], bool]]:
    """The node, predicate, constants and value of each application of a predicate in a propositional model."""
    for node, value in values.items():
        symbol = table.nodes[node][0]
        if isinstance(symbol, Atom) and symbol.terms:
            yield node, symbol.predicate, cast(tuple[str, ...], symbol.terms), value


class Identities:
    """The classes of terms that a propositional model makes equal."""

    def __init__(self, table: Table, values: Mapping[int, bool]) -> None:
        self._atoms = list(ground_atoms(table, values))
        neighbours: dict[str, list[tuple[str, int]]] = {}
        for node, predicate, terms, value in self._atoms:
            if value and predicate == EQUALS and terms[0] != terms[1]:
                neighbours.setdefault(terms[0], []).append((terms[1], node))
                neighbours.setdefault(terms[1], []).append((terms[0], node))
        self._roots: dict[str, str] = {}
        self._paths: dict[str, frozenset[int]] = {}  # the true equations that lead from a term to its root
        for root in neighbours:
            if root not in self._roots:
                self._roots[root], self._paths[root] = root, frozenset()
                reached = [root]
                for term in reached:
                    for other, equation in neighbours[term]:
                        if other not in self._roots:
                            self._roots[other], self._paths[other] = root, self._paths[term] | {equation}
                            reached.append(other)

    def root(self, term: str) -> str:
        return self._roots.get(term, term)

    def broken_axioms(self) -> list[Clause]:
        """One clause for each false atom that the equations make true."""
        if not self._roots:
            return []
        facts = {
            (predicate, *map(self.root, terms)): (node, terms) for node, predicate, terms, value in self._atoms if value
        }
        clauses = []
        for node, predicate, terms, value in self._atoms:
            if value:
                continue
            if predicate == EQUALS:
                if self.root(terms[0]) == self.root(terms[1]):
                    clauses.append((*self._unless_apart(terms[:1], terms[1:]), node))
            elif fact := facts.get((predicate, *map(self.root, terms))):
                clauses.append((*self._unless_apart(terms, fact[1]), -fact[0], node))
        return clauses

    def _unless_apart(self, these: tuple[str, ...], those: tuple[str, ...]) -> list[int]:
        """The denials of the equations that make two rows of terms the same."""
        equations: set[int] = set()
        for this, that in zip(these, those, strict=True):
            if this != that:
                equations |= self._paths[this] ^ self._paths[that]
        return [-equation for equation in sorted(equations)]
