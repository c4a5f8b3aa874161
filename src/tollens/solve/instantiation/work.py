"""What counts against the limit on instances."""

from __future__ import annotations

from typing import Final

from tollens.logic.limits import Limits

NODES_PER_INSTANCE: Final = 16
"""A larger body counts as several instances, so that the limit bounds time and memory."""

LOOKUPS_PER_INSTANCE: Final = 32


class Work:
    """Its methods raise Refusal past the limit."""

    def __init__(self, limits: Limits) -> None:
        self.instances = 0
        self.lookups = 0
        """They take time but leave nothing behind, so each search for a model may start this count afresh."""
        self.most = limits.ground_instances
        self._limits = limits

    @property
    def done(self) -> int:
        return self.instances + self.lookups // LOOKUPS_PER_INSTANCE

    def renew(self) -> None:
        self.instances = self.lookups = 0
        self.most = self._limits.ground_instances

    def charge(self, instances: int) -> None:
        self.instances += instances
        if self.instances + self.lookups // LOOKUPS_PER_INSTANCE > self.most:
            raise self._limits.exceeded("ground_instances")

    def make(self, nodes: int) -> None:
        """One instance of this size."""
        self.charge(1 + nodes // NODES_PER_INSTANCE)

    def look_up(self, lookups: int) -> None:
        self.lookups += lookups
        self.charge(0)
