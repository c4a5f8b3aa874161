"""The working for a step by arithmetic, as a person would write it: "80 + 15 = 95 ≤ 100", or "x < y ≤ 3 < 5"."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from tollens.evidence.terms import applied, as_numeral, fold_term, is_operation, numeral_for
from tollens.logic.formula import (
    EQUALS,
    NOT,
    Atom,
    Call,
    Formula,
    Numeral,
    Part,
    Rational,
    Term,
    is_comparison,
    parts_of,
)
from tollens.logic.rationals import calculate
from tollens.logic.records import NamedTuple
from tollens.readers.formulas.printer import show_term

_SIGNS: Final = {"<": "<", "<=": "≤", ">": ">", ">=": "≥", EQUALS: "="}
_DENIED: Final = {"<": "≥", "≤": ">", ">": "≤", "≥": "<", "=": "≠"}
_TURNED: Final = {"<": ">", "≤": "≥", ">": "<", "≥": "≤", "=": "=", "≠": "≠"}


class _Link(NamedTuple):
    left: Term
    sign: str
    right: Term

    def turned(self) -> _Link:
        return _Link(self.right, _TURNED[self.sign], self.left)

    def rising(self) -> _Link:
        return self.turned() if self.sign in ">≥" else self


def working(goal: Formula | None, cited: Sequence[Formula]) -> str | None:
    """None where no short working shows it. `goal` is None for a contradiction."""
    links = list(filter(None, map(_link, cited)))
    wanted = goal and _link(goal)
    if len(links) < len(cited) or (goal and not wanted):
        return None
    return _with_values(wanted or None, links) or _chain(wanted or None, links)


def _link(literal: Formula) -> _Link | None:
    found = literal[0]
    if not isinstance(found, Atom) or not is_comparison(found) or literal[1:] not in ((), (NOT,)):
        return None
    sign = _SIGNS[found.predicate]
    return _Link(found.terms[0], _DENIED[sign] if literal[1:] else sign, found.terms[1])


def _value_in(link: _Link | None) -> tuple[Term, Numeral] | None:
    for one in (link, link.turned()) if link and link.sign == "=" else ():
        main = parts_of(one.left)[-1]
        if isinstance(main, Call) and not is_operation(main) and (value := as_numeral(one.right)):
            return one.left, value
    return None


def _with_values(goal: _Link | None, links: list[_Link]) -> str | None:
    """The goal with the cited values put in, or else the one other line that is cited."""
    values: dict[Term, Numeral] = {}
    others = []
    for link in links:
        if (found := _value_in(link)) and found[0] not in values:
            values[found[0]] = found[1]
        else:
            others.append(link)
    if goal and not others:
        return _calculated(goal, values, holds=True)
    if len(others) != 1:
        return None
    if goal is None:
        return (shown := _calculated(others[0], values, holds=False)) and f"{shown} is false"
    if (solved := _value_in(goal)) is None:
        return None
    equation = others[0].turned() if others[0].left == solved[0] else others[0]
    return _calculated(equation, values | {solved[0]: solved[1]}, holds=True)


def _calculated(link: _Link, values: dict[Term, Numeral], holds: bool) -> str | None:
    from tollens.logic.linear import HOLDS

    left, right = (_put_in(side, values) for side in (link.left, link.right))
    first, second = _number(left), _number(right)
    if first is None or second is None:
        return None
    relation = next((HOLDS[name] for name, sign in _SIGNS.items() if sign == link.sign), None)
    if (relation(first, second) if relation else first != second) != holds:
        return None
    pieces = [show_term(left), link.sign, show_term(right)]
    if holds and link.sign != "=":
        if not isinstance(right, Numeral):
            pieces[2:2] = show_term(numeral_for(second, _is_date(right))), "="
        if not isinstance(left, Numeral):
            pieces[1:1] = "=", show_term(numeral_for(first, _is_date(left)))
    return " ".join(pieces)


def _put_in(term: Term, values: dict[Term, Numeral]) -> Term:
    def combine(part: Part, arguments: list[tuple[Term, Term]]) -> tuple[Term, Term]:
        before, after = (applied(part, [pair[side] for pair in arguments]) for side in (0, 1))
        return before, values.get(before) or values.get(after) or after

    return fold_term(term, combine)[1]


def _number(term: Term) -> Rational | None:
    def combine(part: Part, arguments: list[Rational | None]) -> Rational | None:
        known = [value for value in arguments if value is not None]
        if isinstance(part, Call) and is_operation(part) and len(known) == len(arguments):
            return calculate(part.function, known)
        return part.value if isinstance(part, Numeral) else None

    return fold_term(term, combine)


def _is_date(term: Term) -> bool:
    """A date plus some days is one, and the difference of two is not."""
    return sum(isinstance(part, Numeral) and part.is_date for part in parts_of(term)) == 1


def _chain(goal: _Link | None, links: list[_Link]) -> str | None:
    """The cited lines end to end, where they lead from one side of the goal to the other, or round in a circle."""
    rising = [link.rising() for link in links]
    if any(link.sign == "≠" for link in links) or (goal and goal.sign == "≠"):
        return None
    if goal:
        low, _, high = goal.rising()
        path = _path(low, high, rising)
        if path is None or len(path) < 2 or not _shows(goal.rising().sign, path):
            return None
        return _joined([link.turned() for link in reversed(path)] if goal.sign in ">≥" else path)
    first = next((link for link in rising if isinstance(link.left, Numeral)), rising[0])
    path = _path(first.left, first.left, rising)
    if path is None or not _shows("<", path):
        return None
    # A last link between two numerals only says why the rest is absurd.
    is_closed_by_numerals = len(path) > 1 and isinstance(path[-1].left, Numeral) and isinstance(path[-1].right, Numeral)
    return f"{_joined(path[:-1] if is_closed_by_numerals else path)} is impossible"


def _path(start: Term, end: Term, links: list[_Link]) -> list[_Link] | None:
    """Through every link. It may also go from a numeral to one that is greater."""
    path: list[_Link] = []
    here, rest = start, list(links)
    while rest:
        ways = [(link, way) for link in rest for way in ((link, link.turned()) if link.sign == "=" else (link,))]
        onward = [(link, [way]) for link, way in ways if way.left == here]
        onward += [(link, [step, way]) for link, way in ways if (step := _step_up(here, way.left))]
        if not onward:
            return None
        rest.remove(onward[0][0])
        path += onward[0][1]
        here = path[-1].right
    last = _step_up(here, end)
    return path if here == end else last and [*path, last]


def _step_up(low: Term, high: Term) -> _Link | None:
    is_less = isinstance(low, Numeral) and isinstance(high, Numeral) and low.value < high.value
    return _Link(low, "<", high) if is_less else None


def _shows(sign: str, path: list[_Link]) -> bool:
    signs = {link.sign for link in path}
    return signs == {"="} if sign == "=" else sign == "≤" or "<" in signs


def _joined(path: list[_Link]) -> str:
    return " ".join([show_term(path[0].left), *(f"{link.sign} {show_term(link.right)}" for link in path)])
