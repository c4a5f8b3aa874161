"""Deciding by bucket elimination: conjoin all that mentions the top variable, quantify it away, and go on."""

from __future__ import annotations

from collections.abc import Sequence

from tollens.logic.clause import Clause
from tollens.solve.engines.bdd.builder import Builder
from tollens.solve.engines.bdd.manager import ONE, ZERO


class Elimination:
    """Runs when it is made. Its facts are consequences of the clauses; if there is no model, the last is ZERO."""

    def __init__(self, builder: Builder, clauses: Sequence[Clause]) -> None:
        self.builder = builder
        self.facts: list[tuple[int, tuple[int, ...]]] = []
        """An edge, and the earlier facts that imply it. Fact `i` with none is clause `i`."""
        self._buckets: list[list[int]] = [[] for _ in self.builder.order]
        self._products: list[int] = []
        self.satisfiable = all(self._file(self.builder.clause(clause)) for clause in clauses) and self._eliminate()

    def model(self) -> dict[int, bool]:
        """Chooses values from the bottom up, false where it can. Each product has a true branch, given those below."""
        manager = self.builder.manager
        values = [False] * len(self._products)
        for level in reversed(range(len(values))):
            edge = self._products[level]
            while abs(edge) != ONE:
                top = manager.level(edge)
                edge = manager.branches(edge, top)[not values[top]]
            values[level] = edge == ZERO
        return dict(zip(self.builder.order, values, strict=True))

    def needed_facts(self) -> list[int]:
        """Those that the contradiction rests on, in order."""
        needed = {len(self.facts) - 1}
        for index in reversed(range(len(self.facts))):
            if index in needed:
                needed.update(self.facts[index][1])
        return sorted(needed)

    def _file(self, edge: int, *sources: int) -> bool:
        """Put a new fact in the bucket of its top variable. False if it is a contradiction."""
        if abs(edge) != ONE:
            self._buckets[self.builder.manager.level(edge)].append(len(self.facts))
        self.facts.append((edge, sources))
        return edge != ZERO

    def _eliminate(self) -> bool:
        manager, facts = self.builder.manager, self.facts
        for level, bucket in enumerate(self._buckets):
            if not bucket:
                self._products.append(ONE)
                continue
            last = bucket[0]
            for index in bucket[1:]:
                facts.append((manager.conjoin(facts[last][0], facts[index][0]), (last, index)))
                last = len(facts) - 1
                if facts[last][0] == ZERO:
                    return False
            product = facts[last][0]
            self._products.append(product)
            self._file(manager.disjoin(*manager.branches(product, level)), last)
        return True
