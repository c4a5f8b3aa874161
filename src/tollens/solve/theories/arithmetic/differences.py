"""Bounds on differences, as in a schedule, watched while SAT searches (Cotton and Maler).

x - y ≤ c is an edge of length c from y to x, and bounds clash just where they close a cycle of negative length. The
potentials meet all edges so far, so a new edge costs only as much as it moves them, and removing one costs nothing.
"""

from heapq import heappop, heappush
from typing import Final

from tollens.logic.clause import Axiom, Clause
from tollens.solve.theories.arithmetic.ladders import Ladder, Ladders
from tollens.solve.theories.arithmetic.region import highest_within, lowest_beyond

_ZERO: Final = 0
"""What a single unknown is measured from."""

_Edge = tuple[int, int]
"""A length, and the literal that states it."""


def is_difference(ladder: Ladder) -> bool:
    return [times for _, times in ladder.form] in ([1], [1, -1])


class Differences:
    def __init__(self, ladders: Ladders) -> None:
        self.lemmas: list[Axiom] = []
        self.steps = 0
        self._ladders = ladders
        self._rungs: dict[Ladder, int] = {}  # how many each had when it was last read
        self._denominator = ladders.denominator
        self._units = ladders.denominator << 32  # so that strict edges, one unit short each, never add up to a real gap
        self._stated: dict[int, tuple[int, int, _Edge]] = {}  # by literal
        self._edges: dict[int, dict[int, _Edge]] = {}  # the shortest in force, by start and end
        self._potentials: dict[int, int] = {}
        self._replaced: list[tuple[int, dict[int, _Edge], int, _Edge | None]] = []

    def new_atoms(self) -> list[int]:
        atoms = []
        grown = [ladder for ladder in self._ladders.by_form.values() if self._rungs.get(ladder) != len(ladder.bounds)]
        self._rungs.update({ladder: len(ladder.bounds) for ladder in grown})
        for ladder in filter(is_difference, grown):
            x, y = ladder.form[0][0], ladder.form[1][0] if len(ladder.form) > 1 else _ZERO
            for end in (x, y):
                self._edges.setdefault(end, {})
                self._potentials.setdefault(end, 0)
            for bound, literal in zip(ladder.bounds, ladder.literals, strict=True):
                if literal not in self._stated and self._denominator % bound[0].denominator == 0:
                    self._stated[literal] = y, x, (highest_within(bound, self._units), literal)
                    self._stated[-literal] = x, y, (-lowest_beyond(bound, ladder.is_whole, self._units), -literal)
                    atoms.append(abs(literal))
        return atoms

    def follow(self, trail: list[int], start: int) -> tuple[int, Clause]:
        stated, edges, potentials = self._stated, self._edges, self._potentials
        self.steps += 4 * (len(trail) - start)
        for place in range(start, len(trail)):
            source, target, edge = stated[trail[place]]
            leaving = edges[source]
            before = leaving.get(target)
            if before is not None and before[0] <= edge[0]:
                continue
            excess = potentials[source] + edge[0] - potentials[target]
            if excess < 0 and (cycle := self._lower(target, excess, source)):
                clause = (-edge[1], *cycle)
                self.lemmas.append(Axiom("farkas", clause, 0, (1,) * len(clause)))
                return place + 1, clause
            leaving[target] = edge
            self._replaced.append((place, leaving, target, before))
        return len(trail), ()

    def back_up(self, length: int) -> None:
        replaced = self._replaced
        while replaced and replaced[-1][0] >= length:
            _, leaving, target, before = replaced.pop()
            if before is None:
                del leaving[target]
            else:
                leaving[target] = before

    def _lower(self, start: int, change: int, fixed: int) -> list[int]:
        """Lower a potential and those that must go with it. If `fixed` is one, deny the path to it instead."""
        edges, potentials = self._edges, self._potentials
        changes = {start: change}
        came_by: dict[int, tuple[int, int]] = {}
        waiting = [(change, start)]
        while waiting:
            change, node = heappop(waiting)
            if change != changes[node]:
                continue
            level = potentials[node] + change
            leaving = edges[node]
            self.steps += len(leaving)
            for target, (length, literal) in leaving.items():
                change = level + length - potentials[target]
                if change < 0 and change < changes.get(target, 0):
                    changes[target], came_by[target] = change, (node, literal)
                    if target == fixed:
                        return _denied_path(came_by, start, fixed)
                    heappush(waiting, (change, target))
        for node, change in changes.items():
            potentials[node] += change
        return []


def _denied_path(came_by: dict[int, tuple[int, int]], start: int, end: int) -> list[int]:
    denials = []
    while end != start:
        end, literal = came_by[end]
        denials.append(-literal)
    return denials
