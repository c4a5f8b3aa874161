"""The switch `nonempty`: each class that a quantifier ranges over has a member, unless the premises deny it."""

from collections.abc import Sequence

from tollens.logic.formula import TOP
from tollens.logic.problem import Addition, Cases, certain
from tollens.logic.verdict import Verdict
from tollens.readers.options import Options
from tollens.solve.session import Session


def members(givens: Sequence[Cases], classes: Sequence[Cases], options: Options) -> tuple[Addition, ...]:
    """Raises Refusal over budget."""
    session = Session(options.engine, options.limits)
    session.hold(givens)

    def is_possible(given: Sequence[Cases]) -> bool:
        answer = session.ask(certain(TOP), given)
        return answer.verdict is not Verdict.DECLINED and answer.rival is None

    kept = list(classes)
    if not is_possible(kept):
        kept = []
        for some in classes:
            if is_possible([*kept, some]):
                kept.append(some)
    return tuple(Addition("nonempty", one) for one in kept)
