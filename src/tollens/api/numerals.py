"""A numeral that is an individual differs from all others. Premises that list all there is may have no room for it."""

from __future__ import annotations

from collections.abc import Iterable

from tollens.evidence.terms import names_stated
from tollens.logic.formula import TOP
from tollens.logic.problem import DISTINCT_NUMERALS, Addition, Problem, certain
from tollens.logic.verdict import Reason, Refusal, Verdict
from tollens.readers.options import Options
from tollens.solve.session import Session


def check_room(problem: Problem, options: Options) -> None:
    """Raises Refusal where a numeral of the conclusion may be all that makes the premises clash."""
    apart = [added for added in problem.additions if added.kind == DISTINCT_NUMERALS]
    if not apart:
        return

    def clashes(additions: Iterable[Addition]) -> bool:
        session = Session(options.engine, options.limits)
        session.hold(problem._replace(additions=tuple(additions)).givens)
        return session.ask(certain(TOP)).verdict is Verdict.DECLINED

    stated, asked = names_stated(problem.premises), names_stated([problem.conclusion])
    new = [name for name in names_stated(apart) if name in asked and name not in stated]
    if new and clashes(problem.additions) and not clashes(one for one in problem.additions if one not in apart):
        message = f"The numeral {new[0]} names an individual here, and the premises may leave no room for it."
        advice = "List the members of a class, not of everything: '∀x (Room(x) -> x in {1, 2})'."
        raise Refusal(Reason.OUT_OF_REGIME, message, problem.conclusion.span, advice)
