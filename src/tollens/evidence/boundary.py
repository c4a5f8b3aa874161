"""Plain numbers for a model: whole if they can be, else with few decimals, and next to the threshold that matters.

That 17 fails `age >= 18` shows where the line is, as 0 and 35/2 do not. The numbers are fixed one at a time, each by
asking the solver whether it can have a value.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import chain, pairwise
from math import ceil, floor
from typing import Final

from tollens.evidence.dates import dated_functions
from tollens.evidence.terms import atoms_in, names_in, parts_in
from tollens.logic.formula import EQUALS, Formula, Numeral, Part, Rational, Variable, with_parts
from tollens.logic.graph import Graph
from tollens.logic.linear import HOLDS, Sum, Sums
from tollens.logic.rationals import exact, quotient
from tollens.logic.reading import Reading
from tollens.logic.records import NamedTuple
from tollens.logic.signature import ARITHMETIC, COMPARISONS, OPERATIONS, Function, is_count
from tollens.logic.sorts import INTEGER
from tollens.logic.verdict import Refusal
from tollens.solve.ground import Solution
from tollens.solve.search import Search

MOST_DECIMALS: Final = 8
FARTHEST: Final = 6
MOST_THRESHOLDS: Final = 6
MOST_NUMBERS: Final = 60
WORK_LIMIT: Final = 40_000
"""Each question costs the number of atoms and numbers in play, and a little more."""


class _Comparison(NamedTuple):
    distance: int | None
    """How many premises lie between it and the conclusion. None if no chain of names joins them."""
    sign: str
    difference: Sum


class _Threshold(NamedTuple):
    at: Rational
    comparison: _Comparison
    slope: Rational

    def holds(self, value: Rational) -> bool:
        return bool(HOLDS[self.comparison.sign](self.slope * (value - self.at), 0))


class PlainNumbers:
    """`assumed` gains the literals that fix the numbers, and `solution` is always a model of it."""

    def __init__(self, problem: Reading, search: Search, assumed: list[int], solution: Solution) -> None:
        self.solution = solution
        self._search, self._assumed = search, assumed
        self._graph = graph = search.grounding.graph
        self._work = 0
        self._fixed: dict[int, Rational] = {}
        formulas = [problem.conclusion.formula, *problem.givens]
        self._dated = dated_functions(formulas)
        self._days = [one.value for one in parts_in(atoms_in(formulas)) if isinstance(one, Numeral) and one.is_date]
        self._comparisons: dict[int, list[_Comparison]] = {}
        for comparison in _comparisons(graph, solution, _distances(formulas)):
            for unknown in comparison.difference.multiples:
                if not is_count(self._function(unknown)):
                    self._comparisons.setdefault(unknown, []).append(comparison)

    def choose(self, is_example: bool) -> Solution:
        """An example first tries to meet the condition that is nearest to the conclusion."""
        unknowns = list(self._comparisons)[:MOST_NUMBERS]
        with suppress(Refusal):  # The numbers that are left keep the values that they have.
            self._keep_most([self._has_decimals(one, 0) for one in unknowns if self._graph.sort(one) != INTEGER])
            self._keep_most([self._compared(one, ">=", 0) for one in unknowns])
            while unknowns and self._work < WORK_LIMIT:
                unknown = next((one for one in unknowns if self._thresholds(one)), unknowns[0])
                unknowns.remove(unknown)
                self._fix(unknown, is_example)
        return self.solution

    def _fix(self, unknown: int, is_example: bool) -> None:
        decimals = self._fewest_decimals(unknown)
        if decimals is not None:
            step = quotient(1, 10**decimals)
            thresholds = self._thresholds(unknown)[:MOST_THRESHOLDS]
            possible: dict[Rational, Solution | None] = {}

            def can_be(value: Rational) -> bool:
                if value not in possible:
                    possible[value] = self._ask([self._compared(unknown, EQUALS, value)])
                return possible[value] is not None

            edges = (
                inside
                for threshold in thresholds
                for below, above in _pairs_across(threshold, step)
                for inside, outside in ((below, above), (above, below))
                if can_be(inside) and not can_be(outside)
            )
            first = _just_meeting(thresholds[:1], step) if is_example else ()
            value = next(filter(can_be, chain(first, edges, self._plain_values(unknown, thresholds, step))), None)
            if value is not None:
                self.solution = possible[value] or self.solution
        self._fixed[unknown] = self._current(unknown)
        self._assumed.append(self._compared(unknown, EQUALS, self._fixed[unknown]))

    def _plain_values(self, unknown: int, thresholds: list[_Threshold], step: Rational) -> Iterator[Rational]:
        """For a number that no threshold stops. It just meets a condition that bears on the conclusion, or is 0."""
        is_date = self._function(unknown).name in self._dated
        yield from _just_meeting(thresholds, step)
        yield from () if is_date else (0, 1)
        yield from (value for one in thresholds for pair in _pairs_across(one, step) for value in pair)
        yield from self._days[:1] if is_date else ()

    def _fewest_decimals(self, unknown: int) -> int | None:
        """None if no short decimal will do."""
        if self._current(unknown).denominator == 1:
            return 0
        tried = range(MOST_DECIMALS + 1)
        return next((decimals for decimals in tried if self._keep([self._has_decimals(unknown, decimals)])), None)

    def _thresholds(self, unknown: int) -> list[_Threshold]:
        """Where its comparisons change their value, now that the other numbers in them are fixed."""
        found = []
        for comparison in self._comparisons[unknown]:
            multiples = comparison.difference.multiples
            if all(other == unknown or other in self._fixed for other in multiples):
                slope = multiples[unknown]
                found.append(_Threshold(quotient(-comparison.difference.value(self._fixed), slope), comparison, slope))
        self._work += len(self._comparisons[unknown]) // 8
        return found

    def _keep_most(self, literals: list[int]) -> None:
        if literals and not self._keep(literals) and len(literals) > 1:
            for literal in literals:
                self._keep([literal])

    def _keep(self, literals: list[int]) -> bool:
        found = self._ask(literals)
        if found is not None:
            self.solution = found
            self._assumed += literals
        return found is not None

    def _ask(self, literals: list[int]) -> Solution | None:
        if self._work >= WORK_LIMIT:
            return None
        self._work += 50 + len(self.solution) + len(self._comparisons)
        return self._search.solve_among_terms([*self._assumed, *literals])

    def _current(self, unknown: int) -> Rational:
        return self.solution.terms.numbers.get(unknown, 0)

    def _function(self, unknown: int) -> Function:
        function = self._graph.nodes[unknown][0]
        assert isinstance(function, Function)
        return function

    def _compared(self, unknown: int, sign: str, value: Rational) -> int:
        return self._graph.node(COMPARISONS[sign], unknown, self._graph.node(Numeral(exact(value))))

    def _has_decimals(self, unknown: int, decimals: int) -> int:
        graph = self._graph
        scaled = graph.node(OPERATIONS["*", 2], graph.node(Numeral(10**decimals)), unknown)
        return graph.node(COMPARISONS[EQUALS], scaled, graph.apply(f"\0{unknown} {decimals}", INTEGER))


def _just_meeting(thresholds: list[_Threshold], step: Rational) -> Iterator[Rational]:
    related = (one for one in thresholds if one.comparison.distance is not None)
    return (value for one in related for pair in _pairs_across(one, step) for value in pair if one.holds(value))


def _pairs_across(threshold: _Threshold, step: Rational) -> list[tuple[Rational, Rational]]:
    """Neighbouring multiples of the step that its comparison tells apart."""
    steps = Fraction(threshold.at) / step
    values = [exact(count * step) for count in range(ceil(steps) - 1, floor(steps) + 2)]
    return [(below, above) for below, above in pairwise(values) if threshold.holds(below) != threshold.holds(above)]


def _comparisons(graph: Graph, solution: Solution, distances: dict[Formula, int]) -> list[_Comparison]:
    """Those in play, the nearest to the conclusion first."""
    sums, found = Sums(graph), []
    for node in sorted(solution):
        op, sides = graph.nodes[node]
        if isinstance(op, Function) and op in ARITHMETIC:
            found.append(_Comparison(distances.get(_pattern(graph.formula(node))), op.name, sums.of(*sides)))
    return sorted(found, key=lambda one: (one.distance is None, one.distance))


def _distances(formulas: Sequence[Formula]) -> dict[Formula, int]:
    """For each pattern of an atom, how far it is from the first formula, by way of shared predicates and functions."""
    names = list(map(_names, formulas))
    distances: dict[Formula, int] = {}
    reached, near, apart = set(), [0], dict.fromkeys(range(1, len(formulas)))
    for distance in range(len(formulas)):
        for index in near:
            reached |= names[index]
            for found in atoms_in([formulas[index]]):
                distances.setdefault(_pattern(Formula((found,))), distance)
        near = [index for index in apart if not reached.isdisjoint(names[index])]
        if not near or distance == FARTHEST:
            break
        for index in near:
            del apart[index]
    return distances


def _names(formula: Formula) -> set[str]:
    return set(names_in(_pattern(formula))) - {""}


def _pattern(formula: Formula) -> Formula:
    """The same for a rule's atom and for its instances."""

    def anyone(part: Part) -> Part:
        return "" if isinstance(part, str | Variable) else part

    return with_parts(formula, anyone)
