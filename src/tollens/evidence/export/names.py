"""Names that are plain words in TPTP and in SMT-LIB alike, and that differ wherever the symbols do."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import Final

from tollens.logic.formula import Quantifier, Variable
from tollens.logic.graph import Graph, Op
from tollens.logic.regexes import regex
from tollens.logic.signature import ARITHMETIC, EQUALITY, Function, is_coinciding, is_count
from tollens.logic.sorts import BOOL

_OTHER_CHARACTERS: Final = regex(r"[^A-Za-z0-9_]+")


class Names:
    """A prefix keeps each clear of the reserved words of every solver."""

    def __init__(self, graph: Graph) -> None:
        self.functions: dict[Function, str] = {}
        """All that must be declared. A sentence letter is a function of nothing."""
        self._names: dict[Op, str] = {}
        self._taken: set[str] = set()
        self._tries = Counter[str]()
        self._changed: dict[str, str] = {}
        for op, _ in graph.nodes:
            symbol = op.variable if isinstance(op, Quantifier) else op
            if symbol not in self._names:
                self._add(symbol)

    def __getitem__(self, symbol: Op) -> str:
        return self._names[symbol]

    def legend(self) -> Iterator[str]:
        return (f"{name} is {original}" for name, original in self._changed.items())

    def _add(self, symbol: Op) -> None:
        if isinstance(symbol, Variable):
            self._names[symbol] = self._unused("V_", symbol.name)
        elif isinstance(symbol, str):
            self._names[symbol] = name = self._unused("p_", symbol)
            self.functions[Function(name, (), BOOL)] = name
        elif isinstance(symbol, Function) and symbol not in (EQUALITY, *ARITHMETIC) and not is_count(symbol):
            if is_coinciding(symbol):
                return
            if symbol.result == BOOL and not symbol.arguments:
                name = self._unused("", symbol.name.replace(" ", "_"))
            else:
                name = self._unused("p_" if symbol.result == BOOL else "f_" if symbol.arguments else "c_", symbol.name)
            self._names[symbol] = self.functions[symbol] = name

    def _unused(self, prefix: str, original: str) -> str:
        name = base = prefix + _OTHER_CHARACTERS.sub("_", original)
        while name in self._taken:
            self._tries[base] += 1
            name = f"{base}_{self._tries[base] + 1}"
        self._taken.add(name)
        if name != prefix + original:
            self._changed[name] = original
        return name
