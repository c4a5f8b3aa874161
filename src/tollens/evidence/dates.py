"""Which numeric functions stand for dates, so that their values are shown as dates.

A date minus a date is a length of time, so in a comparison that makes sense the dates on both sides weigh the same.
"""

from __future__ import annotations

from collections.abc import Iterable

from tollens.evidence.terms import atoms_in, parts_in
from tollens.logic.formula import Call, Formula, Numeral, Part, Rational, is_comparison, with_parts
from tollens.logic.graph import Graph
from tollens.logic.signature import Function, is_count
from tollens.logic.sorts import NUMBER

_ANY_DATE = Call("", 0, NUMBER)
_CENTURY = 36_525


def dated_functions(formulas: Iterable[Formula]) -> set[str]:
    """`due` and `start` for `due = start + 30` and `start > 2026-03-01`."""
    comparisons = list(filter(is_comparison, atoms_in(formulas)))
    if not any(isinstance(part, Numeral) and part.is_date for part in parts_in(comparisons)):
        return set()
    graph = Graph()
    pending = [_weights(graph, with_parts(Formula((found,)), _without_date)) for found in comparisons]
    is_date = {_ANY_DATE.function: True}
    # Those with one open function come first: `days > 3` keeps `days` from being the date in `days + start`.
    while _settle(pending, is_date, most_open=1) or _settle(pending, is_date, most_open=len(graph.nodes)):
        pending = [weights for weights in pending if weights.keys() - is_date.keys()]
    return {name for name, value in is_date.items() if value and name}


def before_the_calendar(day: Rational, formulas: Iterable[Formula]) -> tuple[str, Rational] | None:
    """A day that has no name, by one that has: "30 days before" and the earliest that the formulas name, or day 1.

    The calendar starts at day 1, and a date that nothing bears on is day 0.
    """
    if day >= 1 or day.denominator != 1:
        return None
    named = (part.value for part in parts_in(atoms_in(formulas)) if isinstance(part, Numeral) and part.is_date)
    earliest = min(named, default=1)
    gap = earliest - day
    return "the day before" if gap == 1 else "long before" if gap > _CENTURY else f"{gap} days before", earliest


def _without_date(part: Part) -> Part:
    return _ANY_DATE if isinstance(part, Numeral) and part.is_date else part


def _weights(graph: Graph, comparison: Formula) -> dict[str, Rational]:
    from tollens.logic.linear import Sums
    from tollens.logic.verdict import Refusal

    weights: dict[str, Rational] = {}
    try:
        multiples = Sums(graph).of(*graph.nodes[graph.add(comparison)][1]).multiples
    except Refusal:  # a date is a factor
        return weights
    for node, times in multiples.items():
        function = graph.nodes[node][0]
        if isinstance(function, Function) and not is_count(function):
            weights[function.name] = weights.get(function.name, 0) + times
    return {name: weight for name, weight in weights.items() if weight}


def _settle(comparisons: list[dict[str, Rational]], is_date: dict[str, bool], most_open: int) -> bool:
    before = len(is_date)
    for weights in comparisons:
        unsettled = [name for name in weights if name not in is_date]
        if len(unsettled) <= most_open:
            excess = sum(weight for name, weight in weights.items() if is_date.get(name))
            balancing = [name for name in unsettled if weights[name] == -excess]
            if len(unsettled) == 1 or len(balancing) == 1:
                is_date |= {name: name in balancing for name in unsettled}
    return len(is_date) > before
