"""Comparisons as rungs of ladders. All those that bound one linear form stand in order, and clauses keep that order.

So the engines settle everything about a single form, and an assignment comes down to one place on each ladder.
"""

from __future__ import annotations

from bisect import bisect_left
from math import gcd, lcm
from typing import Final

from tollens.logic.clause import Axiom
from tollens.logic.formula import EQUALS, Numeral, Rational
from tollens.logic.graph import Graph
from tollens.logic.linear import HOLDS, TURNED, Bound, Sum, Sums, rounded
from tollens.logic.rationals import quotient
from tollens.logic.signature import COMPARISONS, OPERATIONS
from tollens.logic.sorts import INTEGER
from tollens.solve.theories.theory import Assignment

Form = tuple[tuple[int, int], ...]
"""Unknowns in order, each with its coefficient. These are coprime, and the first is positive."""

_ONE_EACH: Final = (1, 1)


class Ladder:
    __slots__ = ("bounds", "form", "is_whole", "literals", "number")

    def __init__(self, form: Form, is_whole: bool, number: int) -> None:
        self.form = form
        self.is_whole = is_whole
        """If so, each bound is "at most" a whole number."""
        self.number = number
        self.bounds: list[Bound] = []
        self.literals: list[int] = []
        """Each is true just when the form keeps to the bound in the same place."""

    def rounded(self, limit: Rational, reached: bool) -> Bound:
        return rounded(limit, reached) if self.is_whole else (limit, reached)

    def around(self, value: Rational) -> list[int]:
        """The literals that put the form between the same two rungs as a value."""
        literals = self.literals
        place = bisect_left(self.bounds, (value, True))
        return [-literals[place - 1], *literals[place : place + 1]] if place else literals[:1]

    def place(self, assignment: Assignment) -> int:
        """The first true rung: the one before it is the form's lower bound."""
        literals, low, high = self.literals, 0, len(self.literals)
        if high == 1 and abs(literals[0]) not in assignment:  # no clause ties it to a neighbour
            return int(literals[0] > 0)
        while low < high:
            middle = (low + high) // 2
            literal = literals[middle]
            if assignment[literal] if literal > 0 else not assignment[-literal]:
                high = middle
            else:
                low = middle + 1
        return low


class Ladders:
    def __init__(self, graph: Graph) -> None:
        self.by_form: dict[Form, Ladder] = {}
        """Oldest first. Each unknown has one of its own, which is older than those of the sums that it is in."""
        self.denominator = 1
        """Of all the bounds."""
        self.changed: dict[Ladder, None] = {}
        self.lemmas: list[Axiom] = []
        """Whoever tells them to the solver empties this, and `changed`."""
        self.stated_values: dict[int, tuple[Ladder, Rational]] = {}
        """By equation: the value that it gives to a form."""
        self._graph = graph
        self._sums = Sums(graph)
        self._placed: set[int] = set()
        self._unplaced: dict[Ladder, list[tuple[Bound, int]]] = {}
        self._terms: dict[int, tuple[Ladder | None, Rational, Rational]] = {}

    def of_unknown(self, unknown: int) -> Ladder:
        return self.by_form[((unknown, 1),)]

    def add(self, sign: str, left: int, right: int) -> int:
        """The node of a comparison, which is in its place once `arrange` has been called."""
        atom = self._graph.node(COMPARISONS[sign], left, right)
        if atom in self._placed:
            return atom
        self._placed.add(atom)
        ladder, scale, constant = self._difference(left, right)
        limit = -constant if scale == 1 else quotient(-constant, scale)
        if sign == EQUALS:
            if ladder:
                self.stated_values[atom] = ladder, limit
            below, above = self.add("<", left, right), self.add(">", left, right)
            self.lemmas += (
                Axiom("split", (atom, below, above)),
                Axiom("farkas", (-atom, -below), 0, (-1, 1)),
                Axiom("farkas", (-atom, -above), 0, _ONE_EACH),
            )
            return atom
        if ladder is None:
            holds = HOLDS[sign](constant, 0)
            self.lemmas.append(Axiom("farkas", (atom if holds else -atom,), 0, (1,)))
            return atom
        if scale < 0:
            sign = TURNED[sign]
        if type(limit) is not int and not ladder.is_whole:
            self.denominator = lcm(self.denominator, limit.denominator)
        bound = ladder.rounded(limit, sign in ("<=", ">"))
        self._unplaced.setdefault(ladder, []).append((bound, atom if sign[0] == "<" else -atom))
        return atom

    def compare(self, form: Form, sign: str, limit: int) -> int:
        """As `add`, for a comparison that the problem does not state."""
        node = self._graph.node
        total = 0
        for unknown, times in form:
            size = abs(times) if total else times
            part = unknown if size == 1 else node(OPERATIONS["*", 2], node(Numeral(size)), unknown)
            total = node(OPERATIONS["+" if times > 0 else "-", 2], total, part) if total else part
        return self.add(sign, total, node(Numeral(limit)))

    def arrange(self) -> None:
        """Put each new rung in its place, and tie it to its neighbours."""
        links: list[tuple[int, int]] = []
        for ladder, rungs in self._unplaced.items():
            bounds, literals = ladder.bounds, ladder.literals
            rungs.sort()
            new = []
            for bound, literal in rungs:
                at = bisect_left(bounds, bound)
                if at < len(bounds) and bounds[at] == bound:
                    links += (-literal, literals[at]), (-literals[at], literal)
                else:
                    bounds.insert(at, bound)
                    literals.insert(at, literal)
                    new.append(at)
            upper_ends = dict.fromkeys([end for at in new for end in (at, at + 1) if 0 < end < len(literals)])
            links += [(-literals[end - 1], literals[end]) for end in upper_ends]
            self.changed[ladder] = None
        self._unplaced.clear()
        self.lemmas += [Axiom("farkas", link, 0, _ONE_EACH) for link in links]

    def _difference(self, left: int, right: int) -> tuple[Ladder | None, Rational, Rational]:
        """Left minus right, as a multiple of a ladder's form plus a constant."""
        numeral = self._graph.nodes[right][0]
        if not isinstance(numeral, Numeral):
            return self._normalised(self._sums.of(left, right))
        if left not in self._terms:
            self._terms[left] = self._normalised(self._sums.of(left))
        ladder, scale, constant = self._terms[left]
        return ladder, scale, constant - numeral.value

    def _normalised(self, total: Sum) -> tuple[Ladder | None, Rational, Rational]:
        if not total.multiples:
            return None, 1, total.constant
        multiples = sorted(total.multiples.items())
        common = lcm(*[times.denominator for _, times in multiples])
        divisor = gcd(*[times.numerator for _, times in multiples])
        scale = quotient(divisor if multiples[0][1] > 0 else -divisor, common)
        form = tuple([(unknown, times // scale) for unknown, times in multiples])
        return self.by_form.get(form) or self._ladder(form), scale, total.constant

    def _ladder(self, form: Form) -> Ladder:
        if form not in self.by_form:
            if len(form) == 1:
                is_whole = self._graph.sort(form[0][0]) == INTEGER
            else:
                own = [self._ladder(((unknown, 1),)) for unknown, _ in form]
                is_whole = all(ladder.is_whole for ladder in own)
            self.by_form[form] = Ladder(form, is_whole, len(self.by_form))
        return self.by_form[form]
