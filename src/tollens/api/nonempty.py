"""The switch `nonempty`: each class that a quantifier ranges over has a member, unless the premises deny it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from tollens.logic.formula import TOP
from tollens.logic.problem import Addition, Cases, certain
from tollens.logic.verdict import Verdict
from tollens.readers.options import Options
from tollens.solve.session import Session

_MOST_FOR_A_NOTE: Final = 20_000
"""Classes times premises. Trying the classes one by one costs about that much."""


def members(
    givens: Sequence[Cases], classes: Sequence[Cases], options: Options, is_for_a_note: bool
) -> tuple[Addition, ...]:
    """Raises Refusal over budget, which is smaller where it would only add a note to an answer."""
    session = Session(options.engine, options.limits)
    session.hold(givens)

    def is_possible(given: Sequence[Cases]) -> bool:
        answer = session.ask(certain(TOP), given)
        return answer.verdict is not Verdict.DECLINED and answer.rival is None

    kept = list(classes)
    if not is_possible(kept):
        if is_for_a_note and len(classes) * len(givens) > _MOST_FOR_A_NOTE:
            raise options.limits.exceeded("solver_work")
        kept = []
        for some in classes:
            if is_possible([*kept, some]):
                kept.append(some)
    return tuple(Addition("nonempty", one) for one in kept)
