"""Finding the few instances of a rule with nested quantifiers that can matter in a model."""

from collections.abc import Callable, Iterable, Mapping
from itertools import chain
from typing import NamedTuple

from tollens.logic.formula import Quantifier
from tollens.logic.graph import Graph, Node, Op
from tollens.logic.signature import EQUALITY, Function
from tollens.logic.sorts import NUMBER
from tollens.solve.instantiation.polarity import is_disjunctive, is_universal, signed_parts

Row = tuple[int, ...]
Facts = Mapping[Op, Iterable[Row]]
"""For each predicate, the rows of terms that it holds of."""


class Trigger(NamedTuple):
    """A universal literal, which can fail only for a row of terms that meets these conditions."""

    variables: list[int]
    """Those that mean "for all" and are under no existential."""
    true: list[Node]
    """Atoms, each of which binds a variable that the ones before it do not."""
    apart: list[Row]
    """Pairs of terms that are not equal."""
    has_existential: bool

    @classmethod
    def of(cls, graph: Graph, literal: int) -> "Trigger | None":
        """None if the literal has no condition, reuses a variable, or leaves two without a condition."""
        variables: list[int] = []
        conditions: list[Node] = []
        apart = []
        has_existential = False
        seen = set()
        pending = [(literal, True)]  # each part, and whether its truth is enough for the whole
        while pending:
            part, enough = item = pending.pop()
            if item in seen:
                continue
            seen.add(item)
            op, children = graph.nodes[abs(part)]
            if isinstance(op, Quantifier):
                if not is_universal(graph, part):
                    has_existential = True
                    continue
                if graph.node(op.variable) in variables:
                    return None
                variables.append(graph.node(op.variable))
            elif (
                isinstance(op, Function)
                and enough
                and NUMBER not in op.arguments
                and not any(graph.nodes[term][1] for term in children)
            ):
                if op == EQUALITY and part > 0:
                    apart.append(children)
                elif op != EQUALITY and part < 0:
                    conditions.append((op, children))
            enough = enough and is_disjunctive(graph, part)
            pending += [(inner, enough) for inner in reversed(signed_parts(graph, part))]
        # Leaving out a condition that binds nothing gives more rows at once, and so fewer rounds.
        true, unbound = [], set(variables)
        for predicate, terms in sorted(conditions, key=lambda atom: -len(atom[1])):
            if not unbound.isdisjoint(terms):
                unbound.difference_update(terms)
                true.append((predicate, terms))
        return cls(variables, true, apart, has_existential) if true and len(unbound) < 2 else None

    def rows(self, facts: Facts, roots: Mapping[int, int], charge: Callable[[int], None]) -> list[Row]:
        """Values for the variables that meet the conditions. `roots` gives the term that stands for each term."""
        joins = [(terms, facts.get(predicate, ())) for predicate, terms in self.true]
        mentioned = [*chain.from_iterable(terms for terms, _ in joins)]
        for variable in self.variables:
            if variable not in mentioned:
                joins.append(((variable,), [(root,) for root in dict.fromkeys(roots.values())]))
        constants = {term: roots[term] for term in chain(mentioned, *self.apart) if term not in self.variables}
        columns = [*constants]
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
