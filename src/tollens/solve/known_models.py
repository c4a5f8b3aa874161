"""Propositional questions, answered from the models that earlier ones found wherever those will do."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Sequence
from itertools import compress
from operator import itemgetter
from typing import Final

from tollens.logic.formula import Formula, Symbol, is_propositional
from tollens.logic.graph import Graph
from tollens.solve.engines import ClauseSolver
from tollens.solve.engines.truth_table import rows_where

_MOST_MODELS: Final = 128
_EASY: Final = 100
"""Where a model takes more work than this, the solver needs its own choice of values."""


class KnownModels:
    """Models of the solver's clauses and of the premises that each question assumes."""

    def __init__(self, graph: Graph, solver: ClauseSolver) -> None:
        self._graph, self._solver = graph, solver
        self._models: deque[bytes] = deque(maxlen=_MOST_MODELS)  # a byte for each node; later nodes are false
        self._inconsistent = False
        self._questions = 0
        self._last_easy = b""

    def premise_added(self, formula: Formula) -> None:
        kept = self._true_in([formula]).to_bytes(len(self._models)) if is_propositional(formula) else b""
        self._models = deque(compress(self._models, kept), _MOST_MODELS)

    def premise_removed(self) -> None:
        self._inconsistent = False

    def possible_values(
        self, query: Formula, premises: Iterable[int] = (), given: Sequence[Formula] = ()
    ) -> tuple[bool, bool]:
        """Whether the query can be true, and whether it can be false. `given` holds for this question only."""
        if self._inconsistent:
            return False, False
        self._questions += 1
        assumed = [*premises, *map(self._graph.add, given)]
        models = self._true_in(given)
        if not models:
            if not self._find_model(assumed):
                self._inconsistent = not given
                return False, False
            models = self._true_in(given)
        examples = models & self._true_in([query])
        return (
            examples != 0 or self._find_model([*assumed, self._graph.add(query)]),
            examples != models or self._find_model([*assumed, -self._graph.add(query)]),
        )

    def _true_in(self, formulas: Sequence[Formula]) -> int:
        """The models of the formulas, as the rows of a truth table, eight bits apart."""
        every = int.from_bytes(b"\1" * len(self._models))
        columns: dict[Symbol, int] = {}
        for formula in formulas:
            for symbol in formula:
                if type(symbol) is str and symbol not in columns:
                    columns[symbol] = self._column(self._graph.node(symbol))
        return rows_where(formulas, columns, every) if formulas else every

    def _column(self, node: int) -> int:
        models = self._models
        if models and node < len(models[0]):  # the oldest is the shortest
            return int.from_bytes(map(itemgetter(node), models))
        return int.from_bytes([node < len(model) and model[node] for model in models])

    def _find_model(self, assumed: list[int]) -> bool:
        if self._last_easy and self._questions > 1:
            self._solver.steer_away(self._last_easy, self._questions)  # such a model answers other questions
        model = self._solver.truths(assumed)
        self._last_easy = model if model and self._solver.budget.spent < _EASY else b""
        if model is None:
            return False
        self._models.append(model)
        return True
