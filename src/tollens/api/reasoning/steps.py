"""A claim with what was found of it."""

from __future__ import annotations

from collections.abc import Callable

from tollens.evidence.finding import Finding
from tollens.logic.records import NamedTuple
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal, Verdict
from tollens.readers.reasoning.moves import FALSE, OPEN, POSSIBLE, TRUE, UNPROVED, Act, Move


class Step(NamedTuple):
    move: Move
    verdict: Verdict
    """On the claim itself, so a true "we cannot conclude that S" is entailed."""
    message: str
    finding: Finding | None = None
    """For the question that decided it."""
    supposing: tuple[Span, ...] = ()
    used: Callable[[], list[int]] = list
    """It costs further solving."""
    reason: Reason | None = None

    @classmethod
    def declined(cls, move: Move, refusal: Refusal, finding: Finding | None = None) -> Step:
        return cls(move, Verdict.DECLINED, refusal.message, finding, reason=refusal.reason)

    @property
    def holds(self) -> bool:
        return self.verdict is Verdict.ENTAILED

    @property
    def is_faulty(self) -> bool:
        return self.verdict in (Verdict.REFUTED, Verdict.UNKNOWN)

    @property
    def telling_situation(self) -> str | None:
        """Which situation of its finding shows a claim wrong. One that says what does not follow is met by a proof."""
        if self.move.act is Act.CONTRADICTS or self.move.expects == FALSE:
            return "example"
        return "counterexample" if self.move.expects == TRUE else None

    @property
    def kind(self) -> str:
        if self.move.act in (Act.ANSWERS, Act.CONTRADICTS):
            return "answer" if self.move.act is Act.ANSWERS else "contradiction"
        if self.move.expects in (UNPROVED, POSSIBLE):
            return "not_following"
        return "undetermined" if self.move.expects == OPEN else "statement"
