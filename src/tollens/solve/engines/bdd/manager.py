"""The store of nodes, and the operations on them.

An edge is a node's id, or its negative for the complement. A node's high edge is never a complement, so each function
has exactly one edge. Level 0 is the top. All tables are flat arrays of integers, which compile to plain C.
"""

from array import array
from collections.abc import Callable, Container
from typing import Final

from tollens.solve.engines.budget import Budget

ONE: Final = 1
ZERO: Final = -1
STEPS_A_UNIT: Final = 128
"""How many compiled steps take about as long as a SAT conflict."""

_STEPS_BETWEEN_PAUSES: Final = 1024
PYTHON_STEP: Final = 16
"""What a pass through a short Python loop costs, in steps. Each operation is charged one, for its caller."""
_FIRST_CAPACITY: Final = 256
_LARGEST: Final = 2**31 - 1
"""That an array holds. It is the level of the constants."""
_NODES_A_RESULT: Final = 8
"""Few results are remembered, since memory that is not in the processor's cache is slower than working them out."""


class Manager:
    def __init__(self, budget: Budget, on_pause: Callable[[int], None] | None = None) -> None:
        """`on_pause` is told of each batch of steps, so that another engine can take its turn."""
        self._budget = budget
        self._on_pause = on_pause
        self._most_nodes = min(budget.limits.bdd_nodes, _LARGEST - 1)
        self._steps = 0
        self._last = ONE
        self._nodes = array("i", [_LARGEST, ONE, ONE, 0] * 2)
        """Four numbers a node: its level, its high edge, its low edge, and the next node with the same hash."""
        self._frames = _zeros(_FIRST_CAPACITY)
        self._grow(_FIRST_CAPACITY)

    def charge(self, steps: int) -> None:
        """The budget is Python code, so this is also where a compiled operation notices Ctrl-C."""
        self._steps += steps
        if self._steps < _STEPS_BETWEEN_PAUSES:
            return
        units, self._steps = divmod(self._steps, STEPS_A_UNIT)
        self._budget.spend(units)
        if self._on_pause:
            self._on_pause(units * STEPS_A_UNIT)

    def level(self, edge: int) -> int:
        return self._nodes[4 * abs(edge)]

    def parts(self, node: int) -> tuple[int, int, int]:
        """The level, the high edge and the low edge."""
        return self._nodes[4 * node], self._nodes[4 * node + 1], self._nodes[4 * node + 2]

    def branches(self, edge: int, level: int) -> tuple[int, int]:
        """The function with the variable at `level` true, and with it false. No variable above may matter to it."""
        at = 4 * abs(edge)
        if self._nodes[at] != level:
            return edge, edge
        high, low = self._nodes[at + 1], self._nodes[at + 2]
        return (high, low) if edge > 0 else (-high, -low)

    def node(self, level: int, high: int, low: int) -> int:
        if high == low:
            return high
        sign = 1 if high > 0 else -1
        high, low = sign * high, sign * low
        slot = self._slot(high + level, low)
        node = self._first_with_hash[slot]
        while node:
            at = 4 * node
            if self._nodes[at + 1] == high and self._nodes[at + 2] == low and self._nodes[at] == level:
                return sign * node
            node = self._nodes[at + 3]
        if self._last > self._most_nodes:
            raise self._budget.limits.exceeded("bdd_nodes")
        node = self._last = self._last + 1
        at = 4 * node
        self._nodes[at], self._nodes[at + 1], self._nodes[at + 2] = level, high, low
        self._nodes[at + 3], self._first_with_hash[slot] = self._first_with_hash[slot], node
        if node == self._mask:
            self._grow(4 * (node + 1))
        return sign * node

    def conjoin(self, left: int, right: int) -> int:
        return self._apply(left, right, False)

    def disjoin(self, left: int, right: int) -> int:
        return -self._apply(-left, -right, False)

    def differ(self, left: int, right: int) -> int:
        return self._apply(left, right, True)

    def reachable(self, root: int, known: Container[int] = (ONE,)) -> list[int]:
        """The nodes under an edge down to `known` ones, children first, in an order fixed by the function alone."""
        done: dict[int, None] = {}
        pending = [] if abs(root) in known else [abs(root)]
        while pending:
            _, high, low = self.parts(pending[-1])
            if high not in done and high not in known:
                pending.append(high)
            elif abs(low) not in done and abs(low) not in known:
                pending.append(abs(low))
            else:
                done[pending.pop()] = None
        return list(done)

    def _slot(self, first: int, second: int) -> int:
        """A multiplicative hash that fits in 64 bits, so that it is the same in C as in Python."""
        return (first * 0x2545F491 + second * 0x1B873593) >> 16 & self._mask

    def _place_of_result(self, left: int, right: int) -> int:
        return 3 * (self._slot(left, right) // _NODES_A_RESULT)

    def _grow(self, capacity: int) -> None:
        """To a power of two. Remembered results are lost."""
        self._nodes, self._mask = _padded(self._nodes, 4 * capacity), capacity - 1
        self._first_with_hash = _zeros(capacity)
        self._results = _zeros(3 * capacity // _NODES_A_RESULT)
        """Two operands and their result. A newcomer replaces whatever has its hash."""
        for node in range(2, self._last + 1):
            at = 4 * node
            slot = self._slot(self._nodes[at + 1] + self._nodes[at], self._nodes[at + 2])
            self._nodes[at + 3], self._first_with_hash[slot] = self._first_with_hash[slot], node

    def _known(self, left: int, right: int) -> int:
        """The result of a pair as `_apply` orders it, or 0 if that is still to be worked out."""
        at = self._place_of_result(left, right)
        return self._results[at + 2] if self._results[at] == left and self._results[at + 1] == right else 0

    def _apply(self, left: int, right: int, exclusive: bool) -> int:
        """Goes down the high branches. A frame waits first for its high result (0 until then), then for its low.

        The greater operand goes first in an exclusive or and last in a conjunction, so one table serves both.
        """
        top, steps = 0, PYTHON_STEP
        while True:
            sign = 1
            if exclusive:
                if (left < 0) != (right < 0):
                    sign = -1
                left, right = abs(left), abs(right)
                if left < right:
                    left, right = right, left
                result = -1 if left == right else -left if right == 1 else self._known(left, right)
            else:
                if left > right:
                    left, right = right, left
                if left == right or left == 1:
                    result = right
                elif right == 1:
                    result = left
                else:
                    result = -1 if left == -right or left == -1 or right == -1 else self._known(left, right)

            if not result:
                if top + 7 > len(self._frames):
                    self._frames = _padded(self._frames, 2 * len(self._frames))
                level = min(self._nodes[4 * abs(left)], self._nodes[4 * abs(right)])
                self._frames[top], self._frames[top + 1], self._frames[top + 2] = left, right, sign
                left, self._frames[top + 3] = self.branches(left, level)
                right, self._frames[top + 4] = self.branches(right, level)
                self._frames[top + 5], self._frames[top + 6] = level, 0
                top += 7
                steps += 1
                if steps >= _STEPS_BETWEEN_PAUSES:
                    self.charge(steps)
                    steps = 0
                continue

            result *= sign
            while top and self._frames[top - 1]:
                top -= 7
                result = self.node(self._frames[top + 5], self._frames[top + 6], result)
                left, right = self._frames[top], self._frames[top + 1]
                at = self._place_of_result(left, right)
                self._results[at], self._results[at + 1], self._results[at + 2] = left, right, result
                result *= self._frames[top + 2]
            if not top:
                self.charge(steps)
                return result
            self._frames[top - 1] = result
            left, right = self._frames[top - 4], self._frames[top - 3]


def _zeros(length: int) -> "array[int]":
    return array("i", [0]) * length


def _padded(numbers: "array[int]", length: int) -> "array[int]":
    longer = _zeros(length)
    memoryview(longer)[: len(numbers)] = numbers
    return longer
