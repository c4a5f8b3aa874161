"""Unit propagation before the solver sees a clause. What the facts settle costs less to drop than to hand over."""

from array import array
from collections.abc import Iterable

from tollens.logic.clause import Clause


def unsettled(clauses: list[Clause], nodes: int, asked: Iterable[int]) -> list[Clause]:
    """Clauses over leaves below `nodes` that allow the `asked` leaves just the values that these clauses allow."""
    table = _Table(clauses, nodes)
    if not table.propagate():
        return [()]
    return [(literal,) for leaf in asked for literal in (leaf, -leaf) if table.is_true(literal)] + table.unmet()


class _Table:
    """All literals in one row. Arrays by literal have the denials at their end."""

    def __init__(self, clauses: list[Clause], nodes: int) -> None:
        size = 1 + sum(map(len, clauses))
        self._literals, self._owners, self._earlier = _zeros(size), _zeros(size), _zeros(size)
        """For each place: its literal, its clause, and the place before that has the same literal."""
        self._starts, self._open = _zeros(len(clauses) + 1), _zeros(len(clauses))
        """For each clause: its first place, and how many of its literals are not false."""
        self._last, self._truths = _zeros(2 * nodes), _zeros(2 * nodes)
        self._short: list[int] = []
        self._fill(clauses)

    def _fill(self, clauses: list[Clause]) -> None:
        place = 1
        for index, clause in enumerate(clauses):
            self._starts[index], self._open[index] = place, len(clause)
            if len(clause) < 2:
                self._short.append(index)
            for literal in clause:
                self._literals[place], self._owners[place] = literal, index
                self._earlier[place], self._last[literal] = self._last[literal], place
                place += 1
        self._starts[len(clauses)] = place

    def is_true(self, literal: int) -> bool:
        return self._truths[literal] != 0

    def propagate(self) -> bool:
        """False at a contradiction."""
        while self._short:
            index = self._short.pop()
            if not self._open[index]:
                return False
            place = self._starts[index]
            while self.is_true(-self._literals[place]):
                place += 1
            literal = self._literals[place]
            place = 0 if self.is_true(literal) else self._last[-literal]
            self._truths[literal] = 1
            while place:
                index, place = self._owners[place], self._earlier[place]
                self._open[index] -= 1
                if self._open[index] == 1:
                    self._short.append(index)
        return True

    def unmet(self) -> list[Clause]:
        """The clauses with no true literal, without their false ones."""
        found = []
        for index in range(len(self._open)):
            clause = []
            for place in range(self._starts[index], self._starts[index + 1]):
                literal = self._literals[place]
                if self.is_true(literal):
                    break
                if not self.is_true(-literal):
                    clause.append(literal)
            else:
                found.append(tuple(clause))
        return found


def _zeros(length: int) -> "array[int]":
    return array("i", [0]) * length
