"""Finding the few instances of a rule with several variables that can matter in a model."""

from collections.abc import Callable, Iterable, Mapping
from itertools import chain
from typing import NamedTuple

from tollens.logic.formula import EQUALS, Atom, Quantifier, Term, Variable
from tollens.logic.table import Table
from tollens.solve.instantiation.polarity import is_disjunctive, signed_parts

Row = tuple[str, ...]
Facts = Mapping[tuple[str, int], Iterable[Row]]
"""For a predicate and its arity, the rows that it holds of."""


class Trigger(NamedTuple):
    """A literal whose quantifiers all mean "for all". It can fail only for a row that meets these conditions."""

    variables: list[Variable]
    true: list[Atom]
    """Each binds a variable that the ones before it do not."""
    apart: list[tuple[Term, ...]]
    """Pairs of terms that are not equal."""

    @classmethod
    def of(cls, table: Table, literal: int) -> "Trigger | None":
        """None if the literal is not of that kind, reuses a variable, or leaves two without a condition."""
        variables: list[Variable] = []
        conditions: list[Atom] = []
        apart = []
        seen = set()
        pending = [(literal, True)]  # each part, and whether its truth is enough for the whole
        while pending:
            part, enough = item = pending.pop()
            if item in seen:
                continue
            seen.add(item)
            symbol = table.nodes[abs(part)][0]
            if isinstance(symbol, Quantifier):
                if symbol.universal != (part > 0) or symbol.variable in variables:
                    return None
                variables.append(symbol.variable)
            elif isinstance(symbol, Atom) and enough:
                if symbol.predicate == EQUALS and part > 0:
                    apart.append(symbol.terms)
                elif symbol.predicate != EQUALS and part < 0:
                    conditions.append(symbol)
            enough = enough and is_disjunctive(table, part)
            pending += [(inner, enough) for inner in reversed(signed_parts(table, part))]
        # Leaving out a condition that binds nothing gives more rows at once, and so fewer rounds.
        true, unbound = [], set(variables)
        for condition in sorted(conditions, key=lambda atom: -len(atom.terms)):
            if not unbound.isdisjoint(condition.terms):
                unbound.difference_update(condition.terms)
                true.append(condition)
        return cls(variables, true, apart) if true and len(unbound) < 2 else None

    def rows(self, facts: Facts, roots: Mapping[str, str], charge: Callable[[int], None]) -> list[Row]:
        """Values for the variables that meet the conditions. `roots` gives the term that stands for each term."""
        everyone = [(root,) for root in dict.fromkeys(roots.values())]
        joins = [(atom.terms, facts.get((atom.predicate, len(atom.terms)), ())) for atom in self.true]
        joins += [((v,), everyone) for v in self.variables if not any(v in atom.terms for atom in self.true)]
        mentioned = chain(*(atom.terms for atom in self.true), *self.apart)
        constants = {term: roots[term] for term in mentioned if isinstance(term, str)}
        columns: list[Term] = [*constants]
        rows = [tuple(constants.values())]
        for terms, held in joins:
            known = [term for term in terms if term in columns]
            new = [term for term in dict.fromkeys(terms) if term not in columns]
            index: dict[Row, list[Row]] = {}
            for fact in held:
                if _select(fact, map(terms.index, terms)) == fact:  # a repeated term must have one value
                    key = _select(fact, map(terms.index, known))
                    index.setdefault(key, []).append(_select(fact, map(terms.index, new)))
            places = list(map(columns.index, known))
            matches = [index.get(_select(row, places), ()) for row in rows]
            charge(sum(map(len, matches)))
            rows = [row + more for row, found in zip(rows, matches, strict=True) for more in found]
            columns += new
            for pair in self.apart:
                if set(pair) <= set(columns) and not set(pair).isdisjoint(new):
                    left, right = map(columns.index, pair)
                    rows = [row for row in rows if row[left] != row[right]]
        places = list(map(columns.index, self.variables))
        return [_select(row, places) for row in rows]


def _select(row: Row, places: Iterable[int]) -> Row:
    return tuple([row[place] for place in places])
