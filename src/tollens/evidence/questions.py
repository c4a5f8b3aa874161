"""Asking many times which nodes of a problem can be true together."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from tollens.logic.clause import Axiom
from tollens.logic.formula import Symbol
from tollens.logic.graph import Graph
from tollens.logic.limits import Limits
from tollens.solve.engines.truth_table import rows_where
from tollens.solve.ground import Solution
from tollens.solve.instantiation.model import Model
from tollens.solve.search import Search

MOST_LETTERS: Final = 10
MOST_NODES: Final = 500


class TruthTable:
    """Answers as `Search` does, several times as fast, for a few sentence letters."""

    def __init__(self, graph: Graph, letters: dict[Symbol, int]) -> None:
        self.axioms: list[Axiom] = []
        self._graph = graph
        self._all_rows = (1 << (1 << len(letters))) - 1
        self._columns = {letter: self._all_rows // ((1 << (1 << place)) + 1) for place, letter in enumerate(letters)}
        self._rows = {node: self._columns[letter] for letter, node in letters.items()}
        self._leaves = list(self._rows.items())
        self._core: list[int] = []

    def solve(self, assumed: Sequence[int]) -> Solution | None:
        rows, self._core = self._all_rows, []
        for literal in assumed:
            node = abs(literal)
            if node not in self._rows:
                self._rows[node] = rows_where([self._graph.formula(node)], self._columns, self._all_rows)
            fewer = rows & (self._rows[node] if literal > 0 else ~self._rows[node])
            if fewer != rows:
                rows = fewer
                self._core.append(literal)
        if not rows:
            return None
        last = rows.bit_length() - 1  # later rows have more letters false
        return Solution({node: bool(column >> last & 1) for node, column in self._leaves})

    def model(self, solution: Solution) -> Model:
        return Model.of_letters(self._graph, solution)

    def core(self) -> Sequence[int]:
        return self._core


def questions(graph: Graph, literals: Sequence[int], engine: str, limits: Limits) -> Search | TruthTable:
    if engine == "auto" and len(graph.nodes) <= MOST_NODES:
        letters: dict[Symbol, int] = {op: node for node, (op, _) in enumerate(graph.nodes) if isinstance(op, str)}
        if len(letters) <= MOST_LETTERS and all(isinstance(op, int | str) for op, _ in graph.nodes):
            return TruthTable(graph, letters)
    return Search(graph, literals, engine, limits)
