"""Many ways of settling a sentence's contests lead to one parse, which need not be interpreted again for each."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import Final

from tollens.logic.problem import Choice
from tollens.readers.english.choices import Chooser
from tollens.readers.english.discourse import Discourse, Sense

_FEW_RUNS: Final = 16
"""Up to these, comparing the tables would cost more than it saves."""

_Path = tuple[Hashable, ...]
"""What a run started from, and the answers that it has had since."""


class Reruns:
    """A run depends only on its parse, its answers and the tables. So one that changed no table would give the same."""

    def __init__(self, discourse: Discourse) -> None:
        self._discourse = discourse
        self._tables: Discourse | None = None
        self._runs = 0
        self._asks: dict[_Path, Choice] = {}
        self._gives: dict[_Path, Sense | None] = {}

    def sense(self, parse: Hashable, chooser: Chooser, run: Callable[[], Sense | None]) -> Sense | None:
        self._runs += 1
        if self._runs <= _FEW_RUNS:
            return run()
        start: _Path = (parse, chooser.picks)
        path = start
        while path in self._asks:
            path += (chooser.answer(self._asks[path]),)
        if path in self._gives:
            return self._gives[path]
        chooser.answers.clear()
        sense = run()
        if self._tables is None or not self._tables.has_tables_of(self._discourse):
            self._tables, self._asks, self._gives = self._discourse.continued(), {}, {}
            return sense
        path = start
        for choice, answer in chooser.answers.items():
            self._asks[path] = choice
            path += (answer,)
        self._gives[path] = sense
        return sense
