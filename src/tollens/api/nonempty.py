"""The switch `nonempty`: each class that a quantifier ranges over has a member, unless the premises deny it."""

from collections.abc import Sequence

from tollens.logic.formula import TOP
from tollens.logic.problem import Addition, Cases, Problem, certain
from tollens.logic.verdict import Verdict
from tollens.readers.options import Options
from tollens.solve.session import Session


def with_members(problem: Problem, classes: Sequence[Cases], options: Options) -> Problem:
    """Raises Refusal over budget."""
    session = Session(options.engine, options.limits)
    session.hold(problem.givens)

    def is_possible(given: Sequence[Cases]) -> bool:
        answer = session.ask(certain(TOP), given)
        return answer.verdict is not Verdict.DECLINED and answer.rival is None

    kept = list(classes)
    if not is_possible(kept):
        kept = []
        for members in classes:
            if is_possible([*kept, members]):
                kept.append(members)
    return problem._replace(additions=(*problem.additions, *(Addition("nonempty", one) for one in kept)))
