"""What Tollens can answer, and why it may not."""

from __future__ import annotations

from enum import StrEnum
from typing import Final

from tollens.logic.span import Span

CLASH: Final = "The premises contradict each other."
CLASH_ADVICE: Final = "Remove or correct one of the premises that clash."


class Outcome(StrEnum):
    """The operator's answer."""

    ENTAILED = "entailed"
    REFUTED = "refuted"
    UNKNOWN = "unknown"
    REFUSED = "refused"


class Verdict(StrEnum):
    """The answer of `check`."""

    ENTAILED = "entailed"
    REFUTED = "refuted"
    UNKNOWN = "unknown"
    DECLINED = "declined"


class Reason(StrEnum):
    INCONSISTENT_PREMISES = "inconsistent_premises"
    MALFORMED = "malformed"
    OUT_OF_REGIME = "out_of_regime"
    OVER_BUDGET = "over_budget"
    TOO_LARGE = "too_large"
    NOT_AN_ARGUMENT = "not_an_argument"
    UNREADABLE = "unreadable"
    AMBIGUOUS = "ambiguous"
    WORD_MEANING = "word_meaning"


class Refusal(Exception):
    """Raised by a stage that cannot go on. Deciding calls turn it into their result."""

    def __init__(self, reason: Reason, message: str, span: Span | None = None, suggestion: str | None = None) -> None:
        super().__init__(reason, message, span, suggestion)
        self.reason = reason
        self.message = message
        self.span = span
        self.suggestion = suggestion

    def __str__(self) -> str:
        return self.message
