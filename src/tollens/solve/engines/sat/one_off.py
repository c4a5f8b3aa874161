"""CaDiCaL on clauses of plain integers, with no graph, for a problem so small that setting up is most of the work."""

from __future__ import annotations

from collections.abc import Iterable, Sequence


class OneOff:
    def __init__(self, conflicts: int) -> None:
        """Each question may take that many."""
        import pysolvers

        self._api, self._conflicts = pysolvers, conflicts
        self._handle = pysolvers.cadical195_new()

    def add_all(self, clauses: Iterable[Sequence[int]]) -> None:
        add, handle = self._api.cadical195_add_cl, self._handle
        for clause in clauses:
            add(handle, clause)

    def close(self) -> None:
        self._api.cadical195_del(self._handle, None)

    def has_model(self, assumed: Sequence[int]) -> bool | None:
        """None if that takes too many conflicts."""
        self._api.cadical195_cbudget(self._handle, self._conflicts)
        status = self._api.cadical195_solve_lim(self._handle, assumed, 0)
        return status > 0 if status else None
