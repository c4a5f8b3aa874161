"""CaDiCaL, through the C module of python-sat.

The Python wrapper takes ten times as long to import, and on the main thread it installs a handler for Ctrl-C that
jumps out of the solver and leaves it broken. Here a solve runs in short slices, and Python sees signals between them.
"""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Sequence
from typing import Final

from tollens.logic.clause import Clause
from tollens.logic.graph import Graph
from tollens.solve.engines.budget import Budget
from tollens.solve.engines.sat.propagator import Follower, Propagator
from tollens.solve.engines.sat.values import LeafValues
from tollens.solve.engines.sat.variables import Variables

_NO_SIGNAL_HANDLER: Final = 0
_SHORTEST_SLICE: Final = 50
_LONGEST_SLICE: Final = 8_000
_PROPAGATIONS_A_SLICE: Final = 250_000
_PROPAGATIONS_A_UNIT: Final = 200
"""A conflict takes longer in a large problem. Propagations say how much, so they shorten slices and count as work."""


class Solver:
    def __init__(self, graph: Graph) -> None:
        import pysolvers

        self._api = pysolvers
        self._graph = graph
        self._variables = Variables(graph)
        self._slice = 4 * _SHORTEST_SLICE
        self._counts = {"conflicts": 0, "propagations": 0}
        self._assumed: list[int] = []
        self._watched: tuple[Follower, Propagator] | None = None
        self._handle = pysolvers.cadical195_new()
        pysolvers.cadical195_set(self._handle, "phase", 0)
        # Each slice would start afresh in the other mode, with rapid restarts, which doubles the time on random input.
        pysolvers.cadical195_set(self._handle, "stabilizeonly", 1)

    def __del__(self, is_exiting: Callable[[], bool] = sys.is_finalizing) -> None:
        if hasattr(self, "_handle") and not is_exiting():  # by then the C module may be gone
            if self._watched:
                self._api.cadical195_pdisconn(self._handle)
            self._api.cadical195_del(self._handle, None)

    def add(self, clause: Clause) -> None:
        self._add(self._translate(clause), 0)

    def add_all(self, clauses: Iterable[Clause]) -> None:
        """As `add`, but quicker, and unseen by a subclass."""
        self._variables.feed(clauses, self._api.cadical195_add_cl, self._handle, self._add)

    def watch(self, follower: Follower, leaves: Iterable[int]) -> None:
        """From now on, tell the follower whenever one of these gets a value. There can be only one follower."""
        if self._watched is None:
            self._watched = follower, Propagator(follower, self._variables)
            self._api.cadical195_set(self._handle, "elim", 0)  # a variable that has been eliminated cannot be observed
            self._api.cadical195_pconn(self._handle, self._watched[1])
        for variable in self._translate(leaves):
            node = self._variables.nodes[variable]
            self._watched[1].as_nodes.update({variable: node, -variable: -node})
            self._api.cadical195_vobserve(self._handle, variable)

    def prefer(self, literals: Iterable[int]) -> None:
        """From now on, try these values first."""
        self._api.cadical195_set(self._handle, "lucky", 0)
        self._api.cadical195_setphases(self._handle, self._translate(literals))

    def steer_away(self, truths: bytes, seed: int) -> None:
        """From now on, try the other value first for half of the leaves. It is meant for many easy solves."""
        from random import Random  # a single question never gets here

        chosen = Random(seed).randbytes(len(self._variables.nodes))
        self._api.cadical195_set(self._handle, "lucky", 0)
        self._api.cadical195_set(self._handle, "stabilize", 0)  # until a solve turns out to be hard
        self._api.cadical195_setphases(self._handle, self._variables.flipped(truths, chosen))

    def run(self, assumed: Sequence[int], conflicts: int, budget: Budget) -> bool | None:
        """Whether there is a model, or None if that many conflicts do not tell. What was learnt is kept."""
        api, handle = self._api, self._handle
        self._assumed = self._translate(assumed)
        if self._graph.has_numbers:  # many easy solves, in which the stable mode's heap would take half the time
            api.cadical195_set(handle, "stabilize", 0)
        while conflicts > 0:
            allowed = max(1, min(conflicts, self._slice, budget.left))
            api.cadical195_cbudget(handle, allowed)
            status = api.cadical195_solve_lim(handle, self._assumed, _NO_SIGNAL_HANDLER)
            before, self._counts = self._counts, api.cadical195_acc_stats(handle)
            if self._watched:
                follower = self._watched[0]
                steps, follower.steps = follower.steps, 0
                budget.spend_steps(steps)
            if status:
                budget.spend(self._counts["conflicts"] - before["conflicts"])
                return bool(status > 0)
            api.cadical195_set(handle, "stabilize", int(not self._graph.has_numbers))
            propagations = self._counts["propagations"] - before["propagations"]
            fitting = allowed * _PROPAGATIONS_A_SLICE // (propagations + 1)
            self._slice = max(_SHORTEST_SLICE, min(fitting, 4 * self._slice, _LONGEST_SLICE))
            budget.spend(max(allowed, propagations // _PROPAGATIONS_A_UNIT))
            conflicts -= allowed
        return None

    def values(self) -> LeafValues:
        """Straight after `run` gave True."""
        model: list[int] = self._api.cadical195_model(self._handle) or []
        model += [0] * (len(self._variables.nodes) - 1 - len(model))
        return LeafValues(model, self._variables.leaves())

    def model(self) -> dict[int, bool]:
        return self.values().as_dict()

    def truths(self) -> bytes:
        return self._variables.by_node(self._api.cadical195_model(self._handle) or [])

    def core(self) -> list[int]:
        """Assumed literals that are enough for the clash, straight after `run` gave False."""
        return list(self._variables.as_nodes(self._api.cadical195_core(self._handle, self._assumed) or ()))

    def _add(self, clause: Sequence[int], gate: int) -> None:
        """Hand over a clause of the problem, or one that defines `gate`."""
        self._api.cadical195_add_cl(self._handle, clause)

    def _translate(self, clause: Iterable[int]) -> list[int]:
        return self._variables.translate(clause, self._add)
