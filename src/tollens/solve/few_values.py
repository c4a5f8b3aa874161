"""The quickest route to a verdict on a small problem whose numbers have only a few values that matter.

Once the stated values are put in, each comparison must be a sum or difference of one unknown, or of two integers with
small stated ranges. Clauses then say all there is to say, so it needs no graph and no theory. Other sums may stand in
it if the answer does not rest on them. Like the truth table it gives up on anything else, and leaves the evidence to
the general route.
"""

from collections.abc import Sequence
from contextlib import closing
from itertools import count, pairwise
from typing import Final

from tollens.logic.formula import (
    AND,
    EQUALS,
    IMPLIES,
    NOT,
    OR,
    Atom,
    Call,
    Formula,
    Integers,
    Numeral,
    Rational,
    Term,
    parts_of,
)
from tollens.logic.linear import HOLDS, TURNED, Bound, rounded
from tollens.logic.rationals import quotient
from tollens.logic.sorts import INTEGER, NUMBER
from tollens.solve.engines.sat.one_off import OneOff
from tollens.solve.order_encoding import MOST_VALUES, Range, consequences, differences

_MOST_SYMBOLS: Final = 3_000
_MOST_CONFLICTS: Final = 2_000

_TRUE, _HOLDS, _FAILS, _GUESSING = 1, 2, 3, 4
"""The solver's first variables. Two switch on the sides of the query, and the last lets other sums be anything."""

_Sum = tuple[dict[Call, int], Rational]
_SIGNS: Final = {
    Call("+", 2, NUMBER): ((1, 1), (-1, -1)),
    Call("-", 2, NUMBER): ((1, -1), (-1, 1)),
    Call("-", 1, NUMBER): ((-1,), (1,)),
}
"""Of the operands, where the result is added and where it is taken away."""


class _Unfit(Exception):
    """The problem is not of this kind."""


def possible_values(premises: Sequence[Formula], query: Formula) -> tuple[bool, bool] | None:
    """Whether the query can be true, and whether it can be false, given the premises. None if it cannot tell."""
    if sum(map(len, premises)) + len(query) > _MOST_SYMBOLS:
        return None
    encoding = _Encoding(_stated_values(premises))
    try:
        for premise in premises:
            encoding.add(premise, 1, None)
        encoding.add(query, 1, [-_HOLDS])
        encoding.add(query, -1, [-_FAILS])
        encoding.finish()
    except _Unfit:
        return None
    with closing(OneOff(_MOST_CONFLICTS)) as solver:
        solver.add_all([(_TRUE,), *[clause for clause in encoding.clauses if _TRUE not in clause]])
        holds, fails = _is_possible(solver, _HOLDS, encoding.guesses), _is_possible(solver, _FAILS, encoding.guesses)
    return None if holds is None or fails is None else (holds, fails)


def _is_possible(solver: OneOff, side: int, guesses: bool) -> bool | None:
    """A model that needs no guess is a true one, and no model with the guesses means none at all."""
    is_possible = solver.has_model((side, -_GUESSING))
    if is_possible is False and guesses and solver.has_model((side,)) is not False:
        return None
    return is_possible


def _stated_values(premises: Sequence[Formula]) -> dict[Term, Rational]:
    """From premises such as 'age = 18', or 'age = 18 & debt = 0'."""
    values: dict[Term, Rational] = {}
    for premise in premises:
        if len(premise) > 1 and (premise[-1] != AND or len(premise) != 2 * premise.count(AND) + 1):
            continue
        for symbol in premise:
            if type(symbol) is Atom and symbol.predicate == EQUALS and len(symbol.terms) == 2:
                name, number = symbol.terms
                if (
                    type(name) is Call
                    and type(number) is Numeral
                    and (name.sort != INTEGER or type(number.value) is int)
                ):
                    values[name] = number.value
    return values


class _Encoding:
    def __init__(self, values: dict[Term, Rational]) -> None:
        self.clauses: list[Sequence[int]] = []
        self.guesses = False
        self._new = count(_GUESSING + 1).__next__
        self._letters: dict[str, int] = {}
        self._pairs: list[tuple[int, bool, str, dict[Call, int], Rational]] = []  # they wait for all stated bounds
        self._values = values
        self._rungs: dict[Call, dict[Bound, int]] = {}
        self._least: dict[Call, Rational] = {}
        self._most: dict[Call, Rational] = {}
        self._ranges: dict[Call, Range] = {}

    def add(self, formula: Formula, sign: int, clause: list[int] | None) -> None:
        """Make it true or false: outright, or as one more way to meet a clause (Plaisted and Greenbaum)."""
        clauses = self.clauses
        if clause:
            clauses.append(clause)
        pending = [(sign, clause)]
        for symbol in reversed(formula):
            sign, clause = pending.pop()
            if type(symbol) is Atom:
                self._compare(symbol, sign > 0, clause)
            elif type(symbol) is str:
                literal = self._letters.get(symbol) or self._letters.setdefault(symbol, self._new())
                if clause is None:
                    clauses.append((sign * literal,))
                else:
                    clause.append(sign * literal)
            elif symbol == NOT:
                pending.append((-sign, clause))
            elif symbol in (AND, OR, IMPLIES):
                left = right = clause
                needs_both = (symbol == AND) == (sign > 0)
                if not needs_both and clause is None:
                    left = right = []
                    clauses.append(left)
                elif needs_both and clause is not None:
                    clause.append(gate := self._new())
                    clauses += (left := [-gate]), (right := [-gate])
                pending += (-sign if symbol == IMPLIES else sign, left), (sign, right)
            elif type(symbol) is not Integers or clause is not None:
                raise _Unfit

    def finish(self) -> None:
        for pair in self._pairs:
            self._relate(*pair)
        for rungs in self._rungs.values():
            self.clauses += [(-lower, upper) for lower, upper in pairwise(map(rungs.__getitem__, sorted(rungs)))]

    def _compare(self, comparison: Atom, wanted: bool, clause: list[int] | None) -> None:
        sign, terms = comparison
        if sign not in HOLDS or len(terms) != 2:
            raise _Unfit
        multiples, constant = self._difference(terms[0], terms[1])
        if not multiples:
            if HOLDS[sign](constant, 0) != wanted:
                if clause is None:
                    self.clauses.append(())
            elif clause is not None:
                clause.append(_TRUE)
            return
        literal = _TRUE
        if clause is not None:
            clause.append(literal := self._new())
        if len(multiples) == 1:
            ((unknown, times),) = multiples.items()
            limit = -constant if times == 1 else quotient(-constant, times)
            self._bound(literal, wanted, unknown, sign if times > 0 else TURNED[sign], limit)
        else:
            self._pairs.append((literal, wanted, sign, multiples, constant))

    def _difference(self, left: Term, right: Term) -> _Sum:
        if type(left) is Call and type(right) is Numeral:
            value = self._values.get(left)
            return ({left: 1}, -right.value) if value is None else ({}, value - right.value)
        if (
            type(left) is type(right) is Call
            and left != right
            and left not in self._values
            and right not in self._values
        ):
            return {left: 1, right: -1}, 0
        multiples: dict[Call, int] = {}
        constant: Rational = 0
        weights = [1, -1]
        for part in reversed(parts_of(left) + parts_of(right)):
            weight = weights.pop()
            if type(part) is Numeral:
                constant += weight * part.value
            elif type(part) is not Call:
                raise _Unfit
            elif part.places:
                if (signs := _SIGNS.get(part)) is None:
                    raise _Unfit
                weights += signs[weight < 0]
            elif (value := self._values.get(part)) is not None:
                constant += weight * value
            elif times := multiples.pop(part, 0) + weight:
                multiples[part] = times
        return multiples, constant

    def _bound(self, literal: int, wanted: bool, unknown: Call, sign: str, limit: Rational) -> None:
        if sign == EQUALS and not wanted:
            self.clauses.append((-literal, self._rung(unknown, limit, False), -self._rung(unknown, limit, True)))
            return
        if sign == EQUALS or (sign[0] == "<") == wanted:
            self.clauses.append((-literal, self._rung(unknown, limit, sign != "<" and sign != ">=")))
            if literal == _TRUE:
                self._most[unknown] = min(limit, self._most.get(unknown, limit))
        if sign == EQUALS or (sign[0] == ">") == wanted:
            self.clauses.append((-literal, -self._rung(unknown, limit, sign == "<=" or sign == ">")))
            if literal == _TRUE:
                self._least[unknown] = max(limit, self._least.get(unknown, limit))

    def _rung(self, unknown: Call, limit: Rational, reached: bool) -> int:
        """The variable that says that the unknown is below the limit, or at most that if it may be reached."""
        rungs = self._rungs.get(unknown) or self._rungs.setdefault(unknown, {})
        bound = rounded(limit, reached) if unknown.sort == INTEGER else (limit, reached)
        return rungs.get(bound) or rungs.setdefault(bound, self._new())

    def _relate(self, literal: int, wanted: bool, sign: str, multiples: dict[Call, int], constant: Rational) -> None:
        if len(multiples) > 2 or type(constant) is not int or not all(map(self._has_few_values, multiples)):
            if literal == _TRUE:
                raise _Unfit
            self.clauses.append((-literal, _GUESSING))
            self.guesses = True
            return
        (first, a), (second, b) = multiples.items()
        x, y = self._ranges.get(first) or self._range(first), self._ranges.get(second) or self._range(second)
        if sign == EQUALS and not wanted:
            self.clauses += differences(literal, a, x, b, y, -constant)
            return
        is_strict = (sign in ("<", ">")) == wanted
        if sign == EQUALS or (sign[0] == "<") == wanted:
            self.clauses += consequences(literal, a, x, b, y, -constant - is_strict)
        if sign == EQUALS or (sign[0] == ">") == wanted:
            self.clauses += consequences(literal, -a, x, -b, y, constant - is_strict)

    def _has_few_values(self, unknown: Call) -> bool:
        least, most = self._least.get(unknown), self._most.get(unknown)
        return unknown.sort == INTEGER and least is not None and most is not None and 0 <= most - least < MOST_VALUES

    def _range(self, unknown: Call) -> Range:
        """It holds every value that the stated bounds allow."""
        limits, rungs = range(self._least[unknown] // 1 - 1, self._most[unknown] // 1 + 1), self._rungs[unknown]
        at_most = [rungs.get((limit, True)) or rungs.setdefault((limit, True), self._new()) for limit in limits]
        return self._ranges.setdefault(unknown, Range(limits.start, at_most))
