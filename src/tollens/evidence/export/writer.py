"""What the two writers share: the walk over a formula, and where a whole number must be made a rational one."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar

from tollens.evidence.export.names import Names
from tollens.logic.formula import AND, EQUALS, OR, Numeral, Quantifier, Rational
from tollens.logic.graph import Graph
from tollens.logic.signature import ARITHMETIC, EQUALITY, Function, is_coinciding, is_count
from tollens.logic.sorts import INTEGER, NUMBER, Sort

Slot = tuple[int, Sort]
"""A node that is yet to be written, and the sort that its place calls for."""

Pieces = list[str | Slot]


class Writer(ABC):
    COMMENT: ClassVar[str]
    ANSWERS: ClassVar[tuple[str, str]]
    """What a solver says where there is no counterexample, and where there is one."""
    TO_RATIONAL: ClassVar[str]

    def __init__(self, graph: Graph, names: Names) -> None:
        self._graph, self._names = graph, names
        self._sorts: list[Sort] = []
        for node, (op, children) in enumerate(graph.nodes):
            if isinstance(op, Numeral):
                self._sorts.append(INTEGER if op.value.denominator == 1 else NUMBER)
            elif isinstance(op, Function) and op in ARITHMETIC and op.result == NUMBER and op.name != "/":
                self._sorts.append(self._common_sort(children))
            else:
                self._sorts.append(graph.sort(node))

    @abstractmethod
    def declarations(self) -> Iterator[str]:
        """Asked for last."""

    @abstractmethod
    def given(self, label: str, node: int) -> str: ...

    @abstractmethod
    def conclusion(self, node: int) -> str: ...

    @abstractmethod
    def _connected(self, connective: int, operands: Sequence[Slot]) -> Pieces: ...

    @abstractmethod
    def _quantified(self, universal: bool, variable: str, body: Slot) -> Pieces: ...

    @abstractmethod
    def _applied(self, name: str, arguments: Sequence[Slot]) -> Pieces: ...

    @abstractmethod
    def _built_in(self, sign: str, arguments: Sequence[Slot]) -> Pieces: ...

    @abstractmethod
    def _coincidence(self, names: Sequence[Slot]) -> Pieces: ...

    @abstractmethod
    def _count(self, formulas: Sequence[Slot]) -> Pieces: ...

    @abstractmethod
    def _number(self, value: Rational, sort: Sort) -> str: ...

    def _text(self, node: int) -> str:
        written: list[str] = []
        pending: Pieces = [*self._slots([node])]
        while pending:
            piece = pending.pop()
            if isinstance(piece, str):
                written.append(piece)
            else:
                pending += reversed(self._opened(*piece))
        return "".join(written)

    def _opened(self, node: int, sort: Sort) -> Pieces:
        op, children = self._graph.nodes[node]
        if isinstance(op, Numeral):
            return [self._number(op.value, sort)]
        if sort != self._sorts[node]:
            return self._applied(self.TO_RATIONAL, self._slots([node]))
        if isinstance(op, int):
            return self._connected(op, self._slots(self._operands(node) if op in (AND, OR) else children))
        if isinstance(op, Quantifier):
            return self._quantified(op.universal, self._names[op.variable], *self._slots(children))
        if not isinstance(op, Function):
            return [self._names[op]]
        if is_count(op):
            return self._count(self._slots(children))
        if is_coinciding(op):
            return self._coincidence(self._slots(children))
        if op == EQUALITY:
            return self._built_in(EQUALS, self._slots(children))
        if op in ARITHMETIC:
            common = NUMBER if op.name == "/" else self._common_sort(children)
            return self._built_in(op.name, [(child, common) for child in children])
        return self._applied(self._names[op], list(zip(children, op.arguments, strict=True)))

    def _operands(self, node: int) -> list[int]:
        """Of a chain of one connective, which other parsers may not take with a bracket for each link."""
        nodes, found, pending = self._graph.nodes, [], [node]
        while pending:
            operand = pending.pop()
            if nodes[operand][0] == nodes[node][0]:
                pending += reversed(nodes[operand][1])
            else:
                found.append(operand)
        return found

    def _slots(self, nodes: Iterable[int]) -> list[Slot]:
        return [(node, self._sorts[node]) for node in nodes]

    def _common_sort(self, terms: Iterable[int]) -> Sort:
        return INTEGER if all(self._sorts[term] == INTEGER for term in terms) else NUMBER


def between(opening: str, slots: Sequence[Slot], joint: str, closing: str) -> Pieces:
    pieces: Pieces = []
    for slot in slots:
        pieces += joint, slot
    return [opening, *pieces[1:], closing]
