"""The suppositions in a text that holds its own premises. None of them is a premise."""

from enum import Enum, auto
from typing import Final

from tollens.api.reasoning.asking import topic_of
from tollens.api.reasoning.following import UNCLEAR_SCOPE, Judge
from tollens.api.reasoning.steps import Step
from tollens.api.result import report_of
from tollens.evidence.finding import Finding
from tollens.fronts.cases import declined
from tollens.fronts.roles import Move
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal, Verdict
from tollens.readers.layout.wording import pattern
from tollens.readers.options import Options
from tollens.readers.reasoning.moves import Act, Cue
from tollens.readers.reasoning.phrases import CASE, SUPPOSING
from tollens.readers.reasoning.reader import moves_in
from tollens.readers.reasoning.scopes import Scope, scopes_of
from tollens.readers.reasoning.spans import opening, within

_STILL_SUPPOSED: Final = "The last step holds only under a supposition, which is no premise."
_ADDED_TO_WHAT: Final = "It is unclear whether this is a premise or adds to the supposition."
_ADDING: Final = "also|and|plus|besides|moreover|further(?:more)?|additionally|in addition|likewise|what is more"
_MAY_SUPPOSE: Final = (
    rf"(?:^|[^\w\s]\s*|\n|\b(?:now|so|and|but|then) )(?:{SUPPOSING}|{CASE}|assumptions?|suppositions?)\b"
)
_ADVICE: Final = 'State it as a premise, without "suppose", or end with "So if ..., then ...".'


class Role(Enum):
    AS_WRITTEN = auto()
    """A premise, or a step that needs no supposition."""
    NEITHER = auto()


class Suppositions:
    def __init__(self, text: str, statements: list[Move], options: Options) -> None:
        """Raises Refusal past a limit."""
        may_suppose = pattern(_MAY_SUPPOSE).search(text)
        stated = [span for one in statements if may_suppose and not one.parts.conclusion for span in one.parts.premises]
        self._topic = topic_of([span for span in stated if not within("contradict\\w+", span)], options)
        moves = moves_in(Span.whole(text), self._topic, options) if may_suppose else []
        is_supposing = any(move.act is Act.SUPPOSES and not move.cues & Cue.TENTATIVE for move in moves)
        self._moves = moves if is_supposing else []
        self._scopes = scopes_of(self._moves)
        self._last = statements[-1] if statements else None

    def check(self, statement: Move, known: tuple[Span, ...], options: Options) -> Finding | Role:
        """The finding for a step that is made under a supposition."""
        span, is_step = statement.statement, statement.parts.conclusion is not None
        inside = [
            at for at, move in enumerate(self._moves) if move.span.start < span.end and span.start < move.span.end
        ]
        supposes = any(
            self._moves[at].act is Act.SUPPOSES and not self._moves[at].cues & Cue.TENTATIVE for at in inside
        )
        claims = [at for at in inside if self._moves[at].is_checked]
        is_in_doubt = span.doubt and any(self._moves[at].act is Act.CLAIMS for at in claims)
        if not supposes and (is_in_doubt or not any(self._is_under_one(self._scopes[at]) for at in claims)):
            return Role.AS_WRITTEN
        steps = list(map(Judge(list(known), self._moves, self._scopes, self._topic, options).step, claims))
        failed = next((step for step in steps if not step.holds), None)
        is_plain = all(step.move.act is Act.CLAIMS and not step.move.cues & Cue.HEDGED for step in steps)
        is_given = failed is None or failed.message == UNCLEAR_SCOPE.message
        if is_plain and not is_step and is_given:
            return Role.NEITHER
        if is_plain and not (is_step or supposes) and self._is_new(claims, steps):
            is_added = opening(_ADDING, span)
            return _declined(Refusal(Reason.AMBIGUOUS, _ADDED_TO_WHAT, span, _ADVICE)) if is_added else Role.AS_WRITTEN
        if not steps:
            return _declined(Refusal(Reason.AMBIGUOUS, "This step is also a supposition.", span, _ADVICE))
        step = failed or steps[-1]
        if step.holds and step.supposing and statement == self._last:
            return _declined(Refusal(Reason.AMBIGUOUS, _STILL_SUPPOSED, step.supposing[-1], _ADVICE))
        return _finding_for(step, span)

    def _is_new(self, claims: list[int], steps: list[Step]) -> bool:
        """A statement that no supposition gives is a premise like any other, unless it may be part of one."""
        supposed = (one for at in claims for one in (*self._scopes[at].surely, *self._scopes[at].perhaps))
        is_open = all(step.is_faulty or step.reason is Reason.WORD_MEANING for step in steps)
        return is_open and all(self._moves[one].wording for one in supposed)

    def _is_under_one(self, scope: Scope) -> bool:
        supposed = (self._moves[at] for at in (*scope.surely, *scope.perhaps))
        return any(move.act is Act.SUPPOSES and not move.cues & Cue.TENTATIVE for move in supposed)


def _finding_for(step: Step, statement: Span) -> Finding:
    if step.finding and step.holds and (step.supposing or step.finding.verdict is Verdict.ENTAILED):
        return step.finding._replace(verdict=Verdict.ENTAILED, refusal=None)
    if step.finding and step.is_faulty and step.finding.verdict is step.verdict:
        return step.finding
    return _declined(Refusal(step.reason or Reason.AMBIGUOUS, step.message, statement, _ADVICE))


def _declined(refusal: Refusal) -> Finding:
    return report_of(declined(refusal)).finding
