"""Talk of whether a rule applies. It counts as a citation only where the claims beside it bear it out."""

from typing import Final

from tollens.api.reasoning.steps import Step
from tollens.readers.layout.clauses import content_stems
from tollens.readers.reasoning.moves import FALSE, TRUE, Cue, Move
from tollens.readers.reasoning.remarks import left_by

_NEAR: Final = 2
"""In sentences."""


def is_borne_out(appeal: Move, earlier: list[Step], later: list[Step]) -> bool:
    """ "Rule 2 applies" needs a claim that rests on a rule and a fact, and "it does not" one that finds no proof."""
    later = [step for step in later if step.move.wording or not step.move.sums]
    if appeal.expects != TRUE:
        return any(step.move.expects not in (TRUE, FALSE) for step in earlier[-1:] + later[:1])
    near = [step for step in later if step.move.place.sentence <= appeal.place.sentence + _NEAR]
    if not near or not content_stems(left_by(appeal.span)) <= content_stems(near[0].move.wording or ""):
        return False
    is_own_finding = not near[0].holds or bool(near[0].move.cues & Cue.MERGES)
    return is_own_finding or any(len(step.used()) + len(step.supposing) > 1 for step in near)
