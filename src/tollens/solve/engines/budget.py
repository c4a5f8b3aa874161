"""The work that one question may cost."""

from __future__ import annotations

from typing import Final

from tollens.logic.limits import Limits

_STEPS_A_UNIT: Final = 100


class Budget:
    """Shared by all the calls that are given it. A unit is one SAT conflict, or about as much BDD work."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.spent = 0

    @property
    def left(self) -> int:
        return self.limits.solver_work - self.spent

    def spend(self, units: int) -> None:
        self.spent += units
        if self.left < 0:
            raise self.limits.exceeded("solver_work")

    def spend_steps(self, steps: int) -> None:
        """Of a theory's inner loop."""
        self.spend(1 + steps // _STEPS_A_UNIT)
