"""A problem as a certificate with fewer kinds of node states it: with no numbers, or with no coincidences."""

from __future__ import annotations

import re

from tollens.logic.distinct import spelt_out, two_by_two
from tollens.logic.formula import Call, Numeral, Part, with_parts
from tollens.logic.problem import Cases, Problem
from tollens.logic.sorts import NUMBER
from tollens.readers.formulas.numerals import spell


def without_numbers(problem: Problem) -> Problem:
    """`x = 5` as an equation between two constants. An integer, a sum or an order stays what it is."""

    def plain(cases: Cases) -> Cases:
        return tuple(case._replace(formula=with_parts(case.formula, _as_constant)) for case in cases)

    *premises, conclusion = (one._replace(cases=plain(one.cases)) for one in (*problem.premises, problem.conclusion))
    additions = tuple(added._replace(cases=plain(added.cases)) for added in problem.additions)
    return Problem(tuple(premises), conclusion, additions, problem.say)


def without_coincidences(problem: Problem) -> Problem:
    """An assumption that many names differ is one for each two."""

    def spelt(cases: Cases) -> Cases:
        return tuple(case._replace(formula=spelt_out(case.formula)) for case in cases)

    *premises, conclusion = (one._replace(cases=spelt(one.cases)) for one in (*problem.premises, problem.conclusion))
    additions = tuple(one for added in problem.additions for one in two_by_two(added))
    return Problem(tuple(premises), conclusion, additions, problem.say)


def unpadded(name: str) -> str:
    """'007' and '7.0' are both '7' now, and a stored certificate has them as they were typed."""
    if not re.fullmatch(r"[0-9]+(\.[0-9]+)?", name):
        return name
    whole, _, decimals = name.partition(".")
    return f"{whole.lstrip('0') or '0'}.{decimals.rstrip('0')}".removesuffix(".")


def _as_constant(part: Part) -> Part:
    if isinstance(part, Numeral):
        return spell(part)
    return part.function if isinstance(part, Call) and not part.places and part.sort == NUMBER else part
