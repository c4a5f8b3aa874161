"""The work that one question may cost."""

from tollens.logic.limits import Limits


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
