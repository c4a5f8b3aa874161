"""Which parts of a rule must already be spoken of, for an instance of it to be worth making."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from functools import cached_property
from typing import Final

from tollens.logic.formula import Variable
from tollens.logic.graph import Graph
from tollens.logic.signature import EQUALITY
from tollens.logic.sorts import INDIVIDUAL
from tollens.solve.instantiation.queries import Query
from tollens.solve.instantiation.rules import MOST_TERMS, Rule
from tollens.solve.instantiation.substitution import FreeVariables
from tollens.solve.instantiation.tables import Relation
from tollens.solve.instantiation.universe import nodes_under

MOST_STARTS: Final = 8
"""How many of a rule's conditions, and how many of its terms, each start a trigger."""


class Grip(IntEnum):
    DOMAIN = -1
    """The rule lists all the individuals there are, as `∀x (x = a ∨ x = b)` does, so it is applied to every term."""
    TIGHT = 0
    """The instance forces something, or one of its atoms is there in full."""
    BUILDING = 1
    """The same, but it would build a term that nothing has asked for."""
    LOOSE = 2
    """Each variable is in some atom or term that is there."""
    BLIND = 3
    """Some variable is tried with every term."""


class Trigger:
    def __init__(self, graph: Graph, rule: Rule, parts: Sequence[int], grip: Grip) -> None:
        """The parts are conditions and terms."""
        self.rule, self.grip = rule, grip
        self.age = 0
        """It has run out of matches among terms that are younger than this."""
        self.needs = [
            Relation(graph.nodes[abs(part)][0], None if graph.sort(abs(part)) == INDIVIDUAL else part > 0)
            for part in parts
        ]
        self._graph, self._parts = graph, parts

    @cached_property
    def query(self) -> Query:
        return Query(self._graph, self.rule.variables, self.rule.conditions, self._parts)


def triggers(graph: Graph, free: FreeVariables, rule: Rule) -> list[Trigger]:
    if _lists_the_domain(graph, free, rule):
        return [Trigger(graph, rule, (), Grip.DOMAIN)]
    found = _Choice(graph, free, rule).ways()
    grips: dict[frozenset[int], Grip] = {}
    for parts, grip in sorted(found, key=lambda way: (way[1], len(way[0]))):
        if not any(
            other <= set(parts) for other, looser in grips.items() if looser == grip or len(other) == len(parts)
        ):
            grips[frozenset(parts)] = grip
    return [Trigger(graph, rule, sorted(parts), grip) for parts, grip in grips.items()]


class _Choice:
    def __init__(self, graph: Graph, free: FreeVariables, rule: Rule) -> None:
        self._graph = graph
        self._free, self._rule, self._variables = free, rule, frozenset(rule.variables)
        conditions = list(dict.fromkeys(rule.conditions))
        # An equation with a variable for a side says what to put for it, so it is never left open.
        self._always = [atom for atom in conditions if atom > 0 and _is_solved(graph, atom)]
        self._conditions = [atom for atom in conditions if atom not in self._always]
        terms = (node for node in nodes_under(graph, map(abs, rule.leaves)) if graph.sort(node) == INDIVIDUAL)
        applications = (term for term in terms if graph.nodes[term][1] and free.of(term))
        self._terms = [term for term in applications if free.of(term) <= self._variables][:MOST_TERMS]

    def ways(self) -> Iterator[tuple[list[int], Grip]]:
        for parts, grip in self._covers():
            under = nodes_under(self._graph, map(abs, parts))
            lacking = [term for term in self._terms if term not in under]
            unfolds = len(parts) == 1 and len(lacking) < len(self._terms)
            if grip is Grip.TIGHT and lacking and not unfolds:
                yield parts + lacking, grip
                yield parts, Grip.BUILDING
            else:
                yield parts, grip

    def _covers(self) -> Iterator[tuple[list[int], Grip]]:
        conditions, rule = self._conditions, self._rule
        starts = sorted(conditions)[:MOST_STARTS]
        if len(rule.leaves) > len(rule.conditions) or not conditions:
            yield self._completed(conditions, self._terms, Grip.TIGHT)
        else:
            for left_out in starts:
                yield self._completed([atom for atom in conditions if atom != left_out], self._terms, Grip.TIGHT)
        facts = [atom for atom in conditions if atom > 0]
        yield self._completed(facts, self._terms, Grip.TIGHT if facts else Grip.LOOSE)
        for atom in starts:
            covers = not self._missing([atom])
            yield self._completed([atom], [*conditions, *self._terms], Grip.TIGHT if covers else Grip.LOOSE)
        for term in self._terms[-MOST_STARTS:]:
            is_enough = len(rule.leaves) == 1 and not self._missing([term])
            yield self._completed([term], [*facts, *self._terms], Grip.TIGHT if is_enough else Grip.LOOSE)
        yield self._always, Grip.BLIND
        if facts:
            yield facts + self._always, Grip.BLIND

    def _completed(self, parts: list[int], spares: list[int], grip: Grip) -> tuple[list[int], Grip]:
        """With as few of the spares as will cover the variables. Needing any loosens the grip."""
        parts = [*parts, *self._always]
        while missing := self._missing(parts):
            best = max(spares, key=lambda spare: self._worth(spare, missing), default=0)
            if not best or missing.isdisjoint(self._free.of(abs(best))):
                return parts, Grip.BLIND
            parts.append(best)
            grip = Grip.LOOSE
        return parts, grip

    def _worth(self, spare: int, missing: frozenset[int]) -> tuple[int, int]:
        """Of terms that cover as much, the smaller is likelier to be there."""
        free = self._free.of(abs(spare))
        return len(missing & free), -len(free) if spare in self._terms else 0

    def _missing(self, parts: Iterable[int]) -> frozenset[int]:
        return self._variables.difference(*(self._free.of(abs(part)) for part in parts))


def _is_solved(graph: Graph, atom: int) -> bool:
    op, sides = graph.nodes[atom]
    return op == EQUALITY and any(isinstance(graph.nodes[side][0], Variable) for side in sides)


def _lists_the_domain(graph: Graph, free: FreeVariables, rule: Rule) -> bool:
    def names_someone(leaf: int) -> bool:
        op, sides = graph.nodes[abs(leaf)]
        return leaf > 0 and op == EQUALITY and [side for side in sides if free.of(side)] == rule.variables

    return len(rule.variables) == 1 and all(map(names_someone, rule.leaves))
