"""Lets a theory follow CaDiCaL's trail, and answer with a clause as soon as the trail breaks one."""

from __future__ import annotations

from typing import Protocol

from tollens.logic.clause import Clause
from tollens.solve.engines.sat.variables import Variables


class Follower(Protocol):
    steps: int
    """Of its inner loops, since the solver last charged for them."""

    def follow(self, trail: list[int], start: int) -> tuple[int, Clause]:
        """Take in true literals from `start` on. Gives how far it got, and a clause that they break, or else ()."""

    def back_up(self, length: int) -> None:
        """Forget all but the start of the trail."""


class Propagator:
    """The methods are python-sat's callbacks. CaDiCaL keeps this alive, so it must hold no reference to the solver."""

    # The commonest callbacks are built-ins, which cost no Python call: int() is "no decision", list() "no literals".
    decide = int
    propagate = list

    def __init__(self, follower: Follower, variables: Variables) -> None:
        self.as_nodes: dict[int, int] = {}
        """Each observed literal of the solver, as a signed node."""
        self._follower, self._variables = follower, variables
        self._unread: dict[int, bool] = {}  # each with whether it is true for good
        self.on_assignment = self._unread.__setitem__
        self._trail: list[int] = []
        self._followed = 0
        self._levels: list[int] = []
        self._lasting: list[tuple[int, int]] = []  # places and literals that backing up must not lose
        self._broken: Clause = ()

    def on_new_level(self) -> None:
        if self._unread:
            self._read()
        self._levels.append(len(self._trail))

    def on_backtrack(self, level: int) -> None:
        self._read()
        if level >= len(self._levels):
            return
        length = self._levels[level]
        del self._levels[level:], self._trail[length:]
        self._followed = min(self._followed, length)
        self._follower.back_up(length)
        while self._lasting and self._lasting[-1][0] >= length:
            self._unread[self._lasting.pop()[1]] = True

    def add_clause(self) -> list[int]:
        if not self._broken:
            self._follow()
        broken, self._broken = self._broken, ()
        return self._variables.as_variables(broken)

    def check_model(self, _: object) -> bool:
        self._follow()
        return not self._broken

    def _follow(self) -> None:
        if self._unread:
            self._read()
        if self._followed < len(self._trail):
            self._followed, self._broken = self._follower.follow(self._trail, self._followed)

    def _read(self) -> None:
        unread = self._unread
        if self._levels and any(unread.values()):
            places = enumerate(unread.items(), len(self._trail))
            self._lasting += [(place, literal) for place, (literal, lasts) in places if lasts]
        self._trail += map(self.as_nodes.__getitem__, unread)
        unread.clear()
