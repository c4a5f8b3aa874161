"""The part of a solution that the truth of the question rests on. The rest is left over from other branches."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Sequence
from typing import Final

from tollens.logic.clause import Clause
from tollens.logic.formula import AND, FALSE, IFF, IMPLIES, NOT, OR, TRUE, XOR, Quantifier
from tollens.logic.graph import Graph
from tollens.logic.records import NamedTuple
from tollens.logic.sorts import INDIVIDUAL
from tollens.solve.ground import Solution
from tollens.solve.instantiation.polarity import is_disjunctive, is_universal, signed_parts
from tollens.solve.instantiation.universe import nodes_under

_TRUTH: Final[dict[int, Callable[..., bool]]] = {
    FALSE: lambda: False,
    TRUE: lambda: True,
    NOT: operator.not_,
    AND: operator.and_,
    OR: operator.or_,
    IMPLIES: operator.le,
    IFF: operator.eq,
    XOR: operator.ne,
}


class Instance(NamedTuple):
    """What a quantified literal says of some terms."""

    literal: int
    leaves: Clause
    terms: tuple[int, ...]
    age: int
    witness: int = 0


class Relevance:
    def __init__(self, graph: Graph, solution: Solution, terms_under: dict[int, list[int]]) -> None:
        """`terms_under` is a store that outlasts one solution."""
        self.atoms: list[tuple[int, bool]] = []
        self.terms: dict[int, None] = {}
        self.universals: list[int] = []
        self.existentials: dict[int, int] = {}
        """Each with the age of the instance that it stands in."""
        self._graph, self._roots, self._terms_under = graph, solution.terms.roots, terms_under
        self._values: dict[int, bool] = dict(solution)
        self._literals: set[int] = set()
        self._individuals: set[int] = set()

    def follow(self, clauses: Iterable[Clause], instances: Sequence[Instance]) -> int:
        """From the clauses through the instances that are about what is relevant. Gives the number of steps."""
        for clause in clauses:
            self._justify(clause, -1)
        literals, individuals, root_of = self._literals, self._individuals, self._roots.get
        steps, known = 0, 0
        while known != len(literals):
            known, waiting = len(literals), []
            steps += len(instances)
            for instance in instances:
                literal, leaves, terms, age, witness = instance
                if literal not in literals or not individuals.issuperset(map(root_of, terms, terms)):
                    waiting.append(instance)
                    continue
                if witness:
                    self.add_terms(witness)
                if literals.isdisjoint(leaves):
                    self._justify(leaves, age)
            instances = waiting
        return steps + len(self._values) + 4 * len(literals)

    def add_terms(self, node: int) -> None:
        terms = self._terms_under.get(node)
        if terms is None:
            under = nodes_under(self._graph, [node])
            terms = self._terms_under[node] = [term for term in under if self._graph.sort(term) == INDIVIDUAL]
        self.terms.update(dict.fromkeys(terms))
        self._individuals.update(map(self._roots.get, terms, terms))

    def _justify(self, clause: Clause, age: int) -> None:
        graph, pending = self._graph, [self._true_one(clause)]
        while pending:
            literal = pending.pop()
            if literal in self._literals:
                continue
            self._literals.add(literal)
            op = graph.nodes[abs(literal)][0]
            if isinstance(op, Quantifier):
                if is_universal(graph, literal):
                    self.universals.append(literal)
                else:
                    self.existentials[literal] = age
            elif not isinstance(op, int):
                self.atoms.append((abs(literal), literal > 0))
                self.add_terms(abs(literal))
            elif is_disjunctive(graph, literal):
                pending.append(self._true_one(signed_parts(graph, literal)))
            else:
                pending += filter(self._is_true, signed_parts(graph, literal))

    def _true_one(self, literals: Sequence[int]) -> int:
        """One that is relevant already, or else one that is likely to call for the least."""
        true = [literal for literal in literals if self._is_true(literal)]
        if len(true) == 1:
            return true[0]
        operands = self._graph.operands
        return min(true, key=lambda literal: (literal not in self._literals, bool(operands(abs(literal))), literal > 0))

    def _is_true(self, literal: int) -> bool:
        values, nodes = self._values, self._graph.nodes
        pending = [] if abs(literal) in values else [abs(literal)]
        while pending:
            op, operands = nodes[pending[-1]]
            if not isinstance(op, int):
                values[pending.pop()] = False
            elif unknown := [operand for operand in operands if operand not in values]:
                pending += unknown
            else:
                values[pending.pop()] = _TRUTH[op](*[values[operand] for operand in operands])
        return values[abs(literal)] == (literal > 0)
