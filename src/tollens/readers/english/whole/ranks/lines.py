"""Places as whole numbers: what each spot and each side means in one row, queue, race or ring."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from tollens.logic.formula import TOP, Formula, Term, disjoin
from tollens.logic.records import NamedTuple
from tollens.readers.english.meaning.formulas import both
from tollens.readers.english.quantities.terms import compare, minus, plus, times
from tollens.readers.english.ranks.places import Axis, Side, Spot
from tollens.readers.english.ranks.tree import Layout

Either = Callable[[str, str, Formula, Formula], Formula]


class Line(NamedTuple):
    layout: Layout
    last: Term | int
    """The number of its last place."""
    signs: Mapping[Axis, int]
    """For each axis that runs along it, 1 if that starts at place 1, -1 if it ends there, and 0 if that is not said."""
    either: Either

    def at(self, spot: Spot, place: Term) -> Formula | None:
        """None where the words say nothing definite about this line."""
        last, shape = self.last, self.layout.shape
        if spot.kind == "numbered":
            number = spot.number - (1 if self.layout.first is None else self.layout.first) + 1
            is_there = self.layout.first is not None or (isinstance(last, int) and 1 <= number <= last)
            return compare(place, "=", number) if is_there and "label" in self.signs else None
        if spot.kind == "parity" and self.layout.first is not None and isinstance(last, int):
            alike = (at for at in range(1, last + 1) if (self.layout.first + at - 1) % 2 == spot.number)
            return disjoin(compare(place, "=", at) for at in alike)
        if shape == "ring" or spot.kind == "parity":
            return None
        ends = disjoin(compare(place, "=", end) for end in (1, last))
        if spot.kind == "middle":
            if not isinstance(last, int):
                return compare(times(2, place), "=", plus(last, 1))
            return disjoin(compare(place, "=", one) for one in dict.fromkeys(((last + 1) // 2, last // 2 + 1)))
        if spot.kind == "either end":
            return ends
        if spot.kind == "the end":
            is_lateral = "across" in self.signs
            claims = '"the end" is either end', '"the end" is the last place'
            return ends if is_lateral else self.either(*claims, ends, compare(place, "=", last))
        return self._along(spot.axis, spot.sign, lambda sign: self._counted(spot, sign, place))

    def _counted(self, spot: Spot, sign: int, place: Term) -> Formula | None:
        last, steps = self.last, spot.number - 1
        number = 1 + steps if sign > 0 else last - steps if isinstance(last, int) else minus(last, steps)
        exact = compare(place, "=", number)
        if spot.kind != "half" or last in (2, 3):
            return exact
        if not isinstance(last, int):
            return None
        half = compare(place, "<=", last // 2) if sign > 0 else compare(place, ">", (last + 1) // 2)
        return self.either('"on the left" is the very end', '"on the left" is the left half', exact, half)

    def _along(self, axis: Axis, sign: int, meaning: Callable[[int], Formula | None]) -> Formula | None:
        if axis not in self.signs:
            return None
        if self.signs[axis]:
            return meaning(sign * self.signs[axis])
        start, end = ("left", "right") if axis == "across" else ("top", "bottom")
        forth, back = meaning(sign), meaning(-sign)
        counted = "the places are counted from the"
        return forth and back and self.either(f"{counted} {start}", f"{counted} {end}", forth, back)

    def beside(self, side: Side, place: Term, others: list[Term]) -> Formula | None:
        other = others[0]
        if side.kind == "apart" and side.steps:
            return disjoin([self._steps(place, other, side.steps), self._steps(other, place, side.steps)])
        if side.kind == "opposite":
            is_even = self.layout.shape == "ring" and isinstance(self.last, int) and not self.last % 2
            return self._steps(place, other, self.last // 2) if is_even and isinstance(self.last, int) else None
        if side.kind == "between":
            ways = ((other, others[1]), (others[1], other))
            close = disjoin(both(self._steps(first, place, 1), self._steps(place, last, 1)) for first, last in ways)
            if side.steps or (self.last == 3 and self.layout.shape != "ring"):
                return close
            loose = disjoin(both(self._before(first, place), self._before(place, last)) for first, last in ways)
            if not side.is_vague:
                return None if self.layout.shape == "ring" else loose
            return self.either('"between" means next to both', '"between" means anywhere between', close, loose)
        return self._along(side.axis, side.sign, lambda sign: self._toward(side, *(place, other)[::sign]))

    def _toward(self, side: Side, first: Term, second: Term) -> Formula:
        if side.steps:
            return self._steps(first, second, side.steps)
        if not side.is_vague and self.layout.shape != "ring":
            return self._before(first, second)
        claims = "a place to one side is the very next one", "a place to one side may be further off"
        return self.either(*claims, self._steps(first, second, 1), self._before(first, second))

    def _before(self, first: Term, second: Term) -> Formula:
        """Around a ring, everyone is."""
        return TOP if self.layout.shape == "ring" else compare(first, "<", second)

    def _steps(self, first: Term, second: Term, steps: int) -> Formula:
        ahead = compare(second, "=", plus(first, steps))
        if self.layout.shape != "ring" or not isinstance(self.last, int):
            return ahead
        steps %= self.last
        return disjoin([compare(second, "=", plus(first, steps)), compare(first, "=", plus(second, self.last - steps))])
