"""The store of nodes, and the operations on them.

An edge is a node's id, or its negative for the complement. A node's high edge is never a complement, so each function
has exactly one edge. Level 0 is the top.
"""

import sys
from collections.abc import Callable, Container
from typing import Final

from tollens.solve.engines.budget import Budget

ONE: Final = 1
ZERO: Final = -1
_STEPS_A_UNIT: Final = 8
"""How many BDD steps take about as long as a SAT conflict."""
_STEPS_BETWEEN_PAUSES: Final = 1024


class Manager:
    def __init__(self, budget: Budget, on_pause: Callable[[int], None] | None = None) -> None:
        """`on_pause` is told of each batch of work units, so that another engine can take its turn."""
        self.nodes: list[tuple[int, int, int]] = [(sys.maxsize, ONE, ONE)] * 2
        """The level, the high edge and the low edge."""
        self._unique: dict[tuple[int, int, int], int] = {}
        self._conjunctions: dict[tuple[int, int], int] = {}
        self._differences: dict[tuple[int, int], int] = {}
        self._budget = budget
        self._on_pause = on_pause
        self._steps = 0

    def charge(self, steps: int) -> None:
        self._steps += steps
        if self._steps < _STEPS_BETWEEN_PAUSES:
            return
        units, self._steps = divmod(self._steps, _STEPS_A_UNIT)
        self._budget.spend(units)
        for cache in (self._conjunctions, self._differences):
            if len(cache) > self._budget.limits.bdd_nodes:
                cache.clear()
        if self._on_pause:
            self._on_pause(units)

    def level(self, edge: int) -> int:
        return self.nodes[abs(edge)][0]

    def branches(self, edge: int, level: int) -> tuple[int, int]:
        """The function with the variable at `level` true, and with it false. No variable above may matter to it."""
        own_level, high, low = self.nodes[abs(edge)]
        if own_level != level:
            return edge, edge
        return (high, low) if edge > 0 else (-high, -low)

    def node(self, level: int, high: int, low: int) -> int:
        if high == low:
            return high
        node = (level, high, low) if high > 0 else (level, -high, -low)
        found = self._unique.get(node)
        if found is None:
            if len(self._unique) >= self._budget.limits.bdd_nodes:
                raise self._budget.limits.exceeded("bdd_nodes")
            found = self._unique[node] = len(self.nodes)
            self.nodes.append(node)
        return found if high > 0 else -found

    def conjoin(self, left: int, right: int) -> int:
        return self._apply(left, right, exclusive=False)

    def disjoin(self, left: int, right: int) -> int:
        return -self._apply(-left, -right, exclusive=False)

    def differ(self, left: int, right: int) -> int:
        return self._apply(left, right, exclusive=True)

    def reachable(self, root: int, known: Container[int] = (ONE,)) -> list[int]:
        """The nodes under an edge down to `known` ones, children first, in an order fixed by the function alone."""
        done: dict[int, None] = {}
        pending = [] if abs(root) in known else [abs(root)]
        while pending:
            _, high, low = self.nodes[pending[-1]]
            if high not in done and high not in known:
                pending.append(high)
            elif abs(low) not in done and abs(low) not in known:
                pending.append(abs(low))
            else:
                done[pending.pop()] = None
        return list(done)

    def _apply(self, left: int, right: int, exclusive: bool) -> int:
        """Goes down the high branches; a frame waits first for its high result (0 until then), then for its low."""
        nodes = self.nodes
        cache = self._differences if exclusive else self._conjunctions
        frames: list[tuple[tuple[int, int], int, int, int, int, int]] = []
        steps = 1
        while True:
            sign = 1
            if exclusive:
                if left < 0:
                    left, sign = -left, -sign
                if right < 0:
                    right, sign = -right, -sign
            if left > right:
                left, right = right, left
            if exclusive:
                result = ZERO if left == right else -right if left == ONE else cache.get((left, right), 0)
            elif left in (right, ONE):
                result = right
            elif right == ONE:
                result = left
            else:
                result = ZERO if left in (-right, ZERO) or right == ZERO else cache.get((left, right), 0)

            if not result:
                level, left_high, left_low = nodes[abs(left)]
                right_level, right_high, right_low = nodes[abs(right)]
                if right_level < level:
                    level, left_high, left_low = right_level, left, left
                elif left < 0:
                    left_high, left_low = -left_high, -left_low
                if right_level > level:
                    right_high = right_low = right
                elif right < 0:
                    right_high, right_low = -right_high, -right_low
                frames.append(((left, right), sign, level, left_low, right_low, 0))
                left, right = left_high, right_high
                steps += 1
                if steps >= _STEPS_BETWEEN_PAUSES:
                    self.charge(steps)
                    steps = 0
                continue

            result *= sign
            while frames:
                key, sign, level, left, right, high = frames.pop()
                if not high:
                    frames.append((key, sign, level, left, right, result))
                    break
                result = cache[key] = self.node(level, high, result)
                result *= sign
            else:
                self.charge(steps)
                return result
