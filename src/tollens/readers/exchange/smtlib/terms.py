"""A script's terms as a graph in which equal ones are one node, with the arithmetic of numerals done at once."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from typing import Final

from tollens.logic.formula import FALSE, TRUE, Numeral, Rational
from tollens.logic.limits import Limits
from tollens.logic.rationals import exact
from tollens.logic.records import NamedTuple
from tollens.logic.span import Span

BOOL: Final = "Bool"
INT: Final = "Int"
REAL: Final = "Real"


class Declared(NamedTuple):
    name: str


class Parameter(NamedTuple):
    place: int


class Node(NamedTuple):
    op: int | str | Numeral | Declared | Parameter
    """A connective, a comparison, one of + - * /, or ite, div, to_int or to_real."""
    children: tuple[int, ...]
    sort: str


_CALCULATIONS: Final[dict[object, Callable[..., Rational]]] = {
    "+": lambda *values: sum(values),
    "-": lambda first, *others: first - sum(others) if others else -first,
    "*": lambda left, right: left * right,
    "/": Fraction,
    "div": lambda left, right: left // right if right > 0 else -(left // -right),
    "to_int": math.floor,
    "to_real": lambda value: value,
}


class Terms:
    """A node's children have smaller ids than it has. Sorts are checked by the caller."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.nodes: list[Node] = []
        self.spans: list[Span] = []
        """Where each node was first written."""
        self.here = Span.whole("")
        """What is being read."""
        self._ids: dict[Node, int] = {}
        self._open: set[int] = set()
        self._expansions: dict[tuple[int, tuple[int, ...]], int] = {}
        self._work = 0

    def sort(self, node: int) -> str:
        return self.nodes[node].sort

    def value(self, node: int) -> Rational | None:
        op = self.nodes[node].op
        return op.value if isinstance(op, Numeral) else None

    def is_open(self, node: int) -> bool:
        """Whether it holds a parameter."""
        return node in self._open

    def number(self, value: Rational, sort: str) -> int:
        self.check_bits(max(value.numerator.bit_length(), value.denominator.bit_length()))
        return self.make(Numeral(exact(value)), sort)

    def make(self, op: int | str | Numeral | Declared | Parameter, sort: str, *children: int) -> int:
        if op in _CALCULATIONS:
            values = [self.value(child) for child in children]
            if None not in values and not (op in ("/", "div") and values[1] == 0):
                return self.number(_CALCULATIONS[op](*values), sort)
        if op == "ite" and (condition := self.nodes[children[0]].op) in (TRUE, FALSE):
            return children[1 if condition == TRUE else 2]
        node = Node(op, children, sort)
        known = self._ids.get(node)
        if known is None:
            known = self._ids[node] = len(self.nodes)
            self.nodes.append(node)
            self.spans.append(self.here)
            if isinstance(op, Parameter) or not self._open.isdisjoint(children):
                self._open.add(known)
        return known

    def expand(self, body: int, arguments: Sequence[int]) -> int:
        """The body of a definition, with the arguments in place of its parameters."""
        key = body, tuple(arguments)
        if key not in self._expansions:
            replaced: dict[int, int] = {}
            for node in self.below([body], self.is_open):
                op, children, sort = self.nodes[node]
                self.charge(max(1, len(children) - 1))
                if isinstance(op, Parameter):
                    replaced[node] = arguments[op.place]
                else:
                    replaced[node] = self.make(op, sort, *(replaced.get(child, child) for child in children))
            self._expansions[key] = replaced.get(body, body)
        return self._expansions[key]

    def below(self, roots: Iterable[int], wanted: Callable[[int], bool] = lambda _: True) -> list[int]:
        """The roots and all under them, as far as they are wanted. Children come first."""
        found: set[int] = set()
        pending = list(roots)
        while pending:
            node = pending.pop()
            if node not in found and wanted(node):
                found.add(node)
                pending += self.nodes[node].children
        return sorted(found)

    def charge(self, work: int) -> None:
        """For what a short text can make long."""
        self._work += work
        if self._work > self.limits.expansion:
            raise self.limits.exceeded("expansion", self.here)

    def check_bits(self, bits: int) -> None:
        if (bits - 1) * math.log10(2) > self.limits.digits:
            raise self.limits.exceeded("digits", self.here)
