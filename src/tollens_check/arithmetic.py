"""The rules of linear arithmetic. An unknown is the node of a function's value, or of a formula that is counted."""

from heapq import heappop, heappush
from math import ceil, floor, gcd, lcm
from typing import Any

from tollens_check.formulas import INDIVIDUAL, NUMBER, Formulas
from tollens_check.numerals import COMPARISONS, numeral, paid
from tollens_check.shapes import InvalidCertificate, array

Sum = tuple[dict[int, Any], Any]  # the multiple of each unknown, none of which is zero, and a constant


class Arithmetic:
    def __init__(self, formulas: Formulas) -> None:
        self.formulas = formulas
        self._bounds: dict[tuple[int, bool], tuple[Sum, bool]] = {}

    def farkas(self, clause: list[int], step: dict[str, Any]) -> bool:
        """The denials of the literals, each times its factor, add up to a false statement with no unknown in it."""
        factors, work = array(step["factors"], "factors"), self.formulas.work
        if len(factors) != len(clause) or not all(type(factor) is int and factor for factor in factors):
            raise InvalidCertificate("each literal must have a factor that is whole and not 0")
        left: dict[int, int] = {}
        total, any_strict = 0, False
        for literal, factor in zip(clause, factors, strict=True):
            if (key := (literal, factor < 0)) not in self._bounds:
                self._bounds[key] = self._denial(*key)
            (multiples, constant), strict = self._bounds[key]
            for unknown, times in multiples.items():
                left[unknown] = left.get(unknown, 0) + paid(abs(factor) * times, work)
            total, any_strict = paid(total + paid(abs(factor) * constant, work), work), any_strict or strict
        return not any(left.values()) and (total > 0 or (total == 0 and any_strict))

    def split(self, clause: list[int], step: dict[str, Any]) -> bool:
        """Of two numbers, one is equal to the other, less or greater."""
        said = [self.formulas.nodes[literal] for literal in clause if literal > 0]
        return len(said) == len(clause) == 3 and said == [(kind, "", said[0][2]) for kind in ("equals", "<", ">")]

    def count(self, clause: list[int], step: dict[str, Any]) -> bool:
        """A formula counts 1 if it is true, and 0 if it is false."""
        if len(clause) not in (1, 2):
            return False
        *condition, claim = clause
        multiples, constant = self._difference(abs(claim))
        counted = abs(condition[0]) if condition else min(multiples, default=0)
        compare = COMPARISONS[self.formulas.nodes[abs(claim)][0]]
        values = [condition[0] < 0] if condition else [False, True]
        holds = (compare(multiples[counted] * value + constant, 0) == (claim > 0) for value in values)
        return counted in self.formulas.closed and multiples.keys() == {counted} and all(holds)

    def _denial(self, literal: int, turned: bool) -> tuple[Sum, bool]:
        """What denying the literal says: that a sum with coprime whole multiples is at most 0, or strictly below."""
        multiples, constant = self._difference(abs(literal))
        kind, true, work = self.formulas.nodes[abs(literal)][0], literal < 0, self.formulas.work
        if not true if kind == "equals" else turned:
            raise InvalidCertificate("a false equation cannot be added, and only a true one takes a negative factor")
        flipped = turned if kind == "equals" else (kind in (">", ">=")) == true
        strict = (kind in ("<", ">")) == true
        common, shared = 1, 0
        for times in multiples.values():
            common, shared = paid(lcm(common, times.denominator), work), gcd(shared, times.numerator)
        scale = numeral("-1" if flipped else "1", work) * common / (shared or 1)
        whole = {unknown: int(paid(times * scale, work)) for unknown, times in multiples.items()}
        if any(self.formulas.sorts[unknown] == NUMBER for unknown in whole):
            return (whole, constant * scale), strict
        return (whole, floor(constant * scale) + 1 if strict else ceil(constant * scale)), False

    def _difference(self, comparison: int) -> Sum:
        """The left side less the right. Later nodes are opened first, so a shared part is opened once."""
        nodes, values, work = self.formulas.nodes, self.formulas.values, self.formulas.work
        kind, _, sides = nodes[comparison]
        if kind not in COMPARISONS or self.formulas.sorts[sides[0]] == INDIVIDUAL:
            raise InvalidCertificate(f"node {comparison} does not compare numbers")
        weights: dict[int, Any] = {comparison: 1}
        waiting, constant = [-comparison], 0
        while waiting:
            kind, _, parts = nodes[node := -heappop(waiting)]
            if node in values:
                constant = paid(constant + weights.pop(node) * paid(values[node], work), work)
            elif kind != "apply":
                shares: list[Any] = [1, -1][-len(parts) :] if kind == "-" or node == comparison else [1] * len(parts)
                if kind in ("*", "/"):
                    part, factor = parts if parts[1] in values else parts[::-1]
                    parts, shares = (part,), [paid(values[factor], work) ** (1 if kind == "*" else -1)]
                weight = weights.pop(node)
                for part, share in zip(parts, shares, strict=True):
                    if part not in weights and kind != "count":
                        heappush(waiting, -part)
                    weights[part] = paid(weights.get(part, 0) + weight * share, work)
        return {unknown: times for unknown, times in weights.items() if times}, constant
