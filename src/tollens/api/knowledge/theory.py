"""Propositional premises that change a little and are asked about a lot."""

from collections import deque
from collections.abc import Mapping
from itertools import compress, repeat
from random import Random
from typing import Final

from tollens.logic.formula import Atom, Formula, Symbol
from tollens.logic.limits import Limits
from tollens.logic.table import Table
from tollens.solve.engines import Budget, Session
from tollens.solve.engines.truth_table import rows_where

_MOST_MODELS: Final = 128
_MOST_GUARDS: Final = 64
_SPARE_NODES: Final = 10_000
_EASY: Final = 100
"""Where a model takes more work than this, the solver needs its own choice of values."""
_LOWEST_BIT: Final = bytes(byte & 1 for byte in range(256))


class Theory:
    """One solver for all questions, and the models that it found: most questions are answered from those alone.

    A formula added later has a guard, which each question assumes, so that it can be taken back. After any exception
    the theory must be discarded.
    """

    def __init__(self, formulas: Mapping[int, Formula], engine: str, limits: Limits) -> None:
        """Each formula comes with a key that is never used again."""
        self._limits = limits
        self._table = Table()
        self._session = Session(self._table, engine, Budget(limits))
        for formula in formulas.values():
            self._session.add_formula(formula)
        self._most_nodes = 2 * len(self._table.nodes) + _SPARE_NODES
        self._guards: dict[int, int] = {}
        self._models: deque[bytes] = deque(maxlen=_MOST_MODELS)  # a byte for each node; later nodes are false
        self._inconsistent = False
        self._random = Random(0)

    @property
    def worn_out(self) -> bool:
        """Whether past questions and retracted formulas take up so much room that a fresh start is better."""
        return len(self._table.nodes) > self._most_nodes

    def add(self, key: int, formula: Formula) -> None:
        if len(self._guards) == _MOST_GUARDS:
            self._session.add((self._guards.pop(next(iter(self._guards))),))
        guard = self._guards[key] = self._table.node(Atom(str(key), ()))
        self._session.add((-guard, self._table.add(formula)))
        self._models = deque(compress(self._models, self._values(formula)), _MOST_MODELS)

    def remove(self, key: int) -> bool:
        """False if the formula has no guard, and so cannot be taken back."""
        if key not in self._guards:
            return False
        self._session.add((-self._guards.pop(key),))
        self._inconsistent = False
        return True

    def possible_values(self, query: Formula) -> tuple[bool, bool]:
        """Whether the query can be true, and whether it can be false. Raises Refusal over budget."""
        self._session.budget = Budget(self._limits)
        if not self._models and not self._inconsistent:
            self._inconsistent = not self._find_model()
        if self._inconsistent:
            return False, False
        seen = self._values(query)
        return (
            1 in seen or self._find_model(self._table.add(query)),
            0 in seen or self._find_model(-self._table.add(query)),
        )

    def _values(self, formula: Formula) -> bytes:
        """The formula's value in each model. The models are the rows of a truth table, eight bits apart."""
        columns: dict[Symbol, int] = {}
        for symbol in formula:
            if type(symbol) is str and symbol not in columns:
                node = self._table.node(symbol)
                columns[symbol] = int.from_bytes([node < len(model) and model[node] for model in self._models])
        count = len(self._models)
        return rows_where([formula], columns, int.from_bytes(b"\1" * count)).to_bytes(count)

    def _find_model(self, *assumed: int) -> bool:
        model = self._session.solve([*self._guards.values(), *assumed])
        if model is None:
            return False
        self._models.append(bytes(map(model.get, range(len(self._table.nodes)), repeat(False))))
        if self._session.budget.spent < _EASY:
            # Steer the next model away from this one, so that it answers other questions.
            half = compress(model.items(), self._random.randbytes(len(model)).translate(_LOWEST_BIT))
            self._session.prefer([-leaf if value else leaf for leaf, value in half])
        return True
