"""Exact linear arithmetic over integers and rationals. Every lemma is a Farkas step, a split or a fact about a count.

Three methods share the ladders. The simplex can settle any assignment. The other two spare it the work
where they apply: clauses made in advance for small ranges, and a search for negative cycles for differences.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Final

from tollens.logic.clause import Axiom
from tollens.logic.graph import Graph
from tollens.logic.signature import COMPARISONS, Function, counting, is_count
from tollens.logic.sorts import INTEGER
from tollens.solve.theories.arithmetic.differences import Differences, is_difference
from tollens.solve.theories.arithmetic.ladders import Ladder, Ladders
from tollens.solve.theories.arithmetic.region import Point, Region
from tollens.solve.theories.arithmetic.small_ranges import SmallRanges
from tollens.solve.theories.arithmetic.splits import fractional_form
from tollens.solve.theories.theory import Assignment, GroundNodes, TermValues, Theory

_SIGNS: Final[dict[object, str]] = {function: sign for sign, function in COMPARISONS.items()}
_PLAIN_SPLITS: Final = 4
"""At first only equations shape a split, which keeps its form simple."""


class Arithmetic(Theory):
    def __init__(self, graph: Graph, spend: Callable[[int], None]) -> None:
        super().__init__(graph, spend)
        self._ground = GroundNodes(graph)
        self._ladders = Ladders(graph)
        self._region = Region(self._ladders, spend)
        self._small_ranges = SmallRanges(self._ladders)
        self._hinted: tuple[Point, list[int]] = {}, []  # for the next check alone
        self._counted: set[int] = set()
        self._splits: set[int] = set()  # the two sides of each

    def meet(self) -> list[Axiom]:
        ladders, nodes = self._ladders, self._graph.nodes
        for node in self._ground.new():
            op, children = nodes[node]
            if sign := _SIGNS.get(op):
                ladders.add(sign, *children)
            elif isinstance(op, Function) and is_count(op):
                for formula in children:
                    self._count(formula)
        self._hinted = {}, []  # new rungs may part its point from the old ones
        ladders.arrange()
        self._small_ranges.encode(ladders.changed)
        ladders.arrange()
        self._region.update()
        lemmas, ladders.lemmas, ladders.changed = ladders.lemmas, [], {}
        return lemmas

    def check(self, assignment: Assignment, values: TermValues) -> list[Axiom]:
        (point, rungs), self._hinted = self._hinted, ({}, [])
        if not rungs or not all(assignment.get(abs(literal)) == (literal > 0) for literal in rungs):
            point = {}
        if not point or self._is_fractional(point):
            if lemmas := self._region.check(assignment):
                return lemmas
            point = self._region.point()
            if self._is_fractional(point):
                return [self._split(point)]
        values.numbers.update(point)
        return []

    def hint(self, assumed: Sequence[int], after_lemmas: bool) -> list[int]:
        values = self._ladders.stated_values
        stated = dict(values[literal] for literal in assumed if literal in values)
        self._hinted = self._region.nearest_point(stated) if stated or after_lemmas else ({}, [])
        return self._hinted[1]

    def watcher(self) -> Differences | None:
        sums = [ladder for ladder in self._ladders.by_form.values() if len(ladder.form) > 1]
        return Differences(self._ladders) if any(map(is_difference, sums)) else None

    def _count(self, formula: int) -> None:
        if formula not in self._counted:
            self._counted.add(formula)
            form = ((self._graph.node(counting(1), formula), 1),)
            least, most, one = (self._ladders.compare(form, *bound) for bound in ((">=", 0), ("<=", 1), (">=", 1)))
            clauses = (least,), (most,), (-formula, one), (formula, -one)
            self._ladders.lemmas += [Axiom("count", clause) for clause in clauses]

    def _is_fractional(self, point: Point) -> bool:
        return any(type(value) is not int and self._graph.sort(unknown) == INTEGER for unknown, value in point.items())

    def _split(self, point: Point) -> Axiom:
        ladders, whole = self._ladders, {unknown for unknown in point if self._graph.sort(unknown) == INTEGER}
        form, value = fractional_form([ladder.form for ladder in self._guides()], point, whole, self._spend)
        sides = ladders.compare(form, "<=", value // 1), ladders.compare(form, ">=", value // 1 + 1)
        self._splits.update(sides)
        # The solver makes the first side true if it can. Going towards zero keeps it from running off.
        return Axiom("farkas", sides if value > 0 else sides[::-1], 0, (1, 1))

    def _guides(self) -> list[Ladder]:
        """Equations, and for every other split the problem's other forms, those near one of its own bounds first.

        Where splits chase a point off towards infinity, the forms that stay near a bound are the bounded ones.
        """
        region, splits = self._region, len(self._splits) // 2
        equations = list(filter(region.is_fixed, self._ladders.by_form.values()))
        if splits < _PLAIN_SPLITS or splits % 2:
            return equations
        distances = {}
        for ladder in self._ladders.by_form.values():
            rungs = zip(ladder.bounds, ladder.literals, strict=True)
            if limits := [limit for (limit, _), literal in rungs if abs(literal) not in self._splits]:
                value = region.value(ladder)
                distances[ladder] = min(max(value - limit, limit - value) for limit in limits)
                self._spend(20 * len(limits))
        return [*filter(distances.__contains__, equations), *sorted(distances, key=distances.__getitem__)]
