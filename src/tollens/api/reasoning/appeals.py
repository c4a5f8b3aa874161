"""Talk of whether a rule applies. It counts as a citation only where the claims beside it bear it out."""

from typing import Final

from tollens.api.reasoning.steps import Step
from tollens.readers.layout.clauses import content_stems
from tollens.readers.layout.wording import pattern
from tollens.readers.reasoning.appeals import left_by
from tollens.readers.reasoning.moves import FALSE, TRUE, Cue, Move
from tollens.readers.reasoning.topic import Topic

_NEAR: Final = 2
"""In sentences."""


def is_borne_out(appeal: Move, earlier: list[Step], later: list[Step], topic: Topic) -> bool:
    """ "Rule 2 applies" needs a claim that rests on that rule and a fact, and "it does not" one that finds no proof."""
    earlier, later = ([step for step in steps if step.move.wording or not step.move.sums] for steps in (earlier, later))
    named = set(topic.individuals_in(appeal.span.text))

    def is_about_them(step: Step) -> bool:
        return named <= set(topic.individuals_in(step.move.wording or ""))

    if appeal.expects != TRUE:
        return any(step.move.expects not in (TRUE, FALSE) and is_about_them(step) for step in earlier[-1:] + later[:1])
    near = [step for step in later if step.move.place.sentence <= appeal.place.sentence + _NEAR]
    if not near or not content_stems(left_by(appeal.span)) <= content_stems(near[0].move.wording or ""):
        return False
    if not near[0].holds or near[0].move.cues & Cue.MERGES:
        return True
    cited = pattern(r"(?:premise|rule) (\d+)").search(appeal.span.text)
    needed = {int(cited[1]) - 1} if cited else set()
    if pattern(r"(?:which|this|that|s?he|they)\b(?! condition| rule| leaves)").match(appeal.span.text) and earlier:
        needed |= set(earlier[-1].used()[-1:])  # "Max is 17, which meets the requirement"
    applying = (step for step in near if len(step.used()) + len(step.supposing) > 1)
    return any(needed <= set(step.used()) and (left_by(appeal.span) or is_about_them(step)) for step in applying)
