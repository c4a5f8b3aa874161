"""Talk of whether a rule applies. It counts as a citation only where the claims beside it bear it out."""

from __future__ import annotations

import re
from typing import Final

from tollens.api.reasoning.steps import Step
from tollens.readers.layout.clauses import content_stems
from tollens.readers.layout.wording import pattern
from tollens.readers.reasoning.appeals import left_by
from tollens.readers.reasoning.moves import FALSE, TRUE, Cue, Move
from tollens.readers.reasoning.topic import Topic

_CITED: Final = r"(?:premise|rule)s? (\d\d?(?:,? (?:and )?\d\d?)*)"
_NEAR: Final = 2
"""In sentences."""


def is_borne_out(appeal: Move, earlier: list[Step], later: list[Step], topic: Topic) -> bool:
    """ "Rule 2 applies" needs a claim that rests on that rule and a fact, and "it does not" one that finds no proof."""
    earlier, later = ([step for step in steps if step.move.wording or not step.move.sums] for steps in (earlier, later))
    named = set(topic.individuals_in(appeal.span.text))
    cited = [int(number) - 1 for number in re.findall(r"\d+", " ".join(pattern(_CITED).findall(appeal.span.text)))]

    def is_about_them(step: Step) -> bool:
        return named <= set(topic.individuals_in(step.move.wording or ""))

    if appeal.expects != TRUE:
        doubts = (step for step in earlier[-1:] + later[:1] if step.move.expects not in (TRUE, FALSE))
        return any(is_about_them(step) and all(_has_words_of(step, at, topic) for at in cited) for step in doubts)
    near = [step for step in later if step.move.place.sentence <= appeal.place.sentence + _NEAR]
    if not near or not content_stems(left_by(appeal.span)) <= content_stems(near[0].move.wording or ""):
        return False
    if not near[0].holds or (near[0].move.cues | appeal.cues) & Cue.MERGES:
        return True
    needed = set(cited)
    if pattern(r"(?:which|this|that|s?he|they)\b(?! condition| rule| leaves)").match(appeal.span.text) and earlier:
        needed |= set(earlier[-1].used()[-1:])  # "Max is 17, which meets the requirement"
    applying = (step for step in near if len(step.used()) + len(step.supposing) > 1)
    fitting = [step for step in applying if left_by(appeal.span) or is_about_them(step)]
    return bool(fitting) and needed <= {at for step in fitting for at in step.used()}


def _has_words_of(step: Step, premise: int, topic: Topic) -> bool:
    """Whether that premise has at least half of the claim's words, names apart."""
    wording = step.move.wording or ""
    said = content_stems(wording) - content_stems(" ".join(filter(str.istitle, topic.individuals_in(wording))))
    return 2 * len(said & content_stems(" ".join(topic.statements[premise : premise + 1]))) >= len(said)
