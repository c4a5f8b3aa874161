"""Judging each claim in turn. No claim is ever a premise for another."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, partial
from typing import Final

from tollens.api.reasoning.appeals import is_borne_out
from tollens.api.reasoning.asking import Asker, topic_of
from tollens.api.reasoning.blame import Blame
from tollens.api.reasoning.novelty import doubt_about_words
from tollens.api.reasoning.steps import Step
from tollens.evidence.finding import Finding
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal, Verdict
from tollens.readers.layout.outline import checked_text
from tollens.readers.layout.wording import pattern
from tollens.readers.options import Options
from tollens.readers.reasoning.answers import in_reply_to
from tollens.readers.reasoning.moves import FALSE, OPEN, POSSIBLE, TRUE, UNPROVED, Act, Cue, Move
from tollens.readers.reasoning.reader import moves_in
from tollens.readers.reasoning.scopes import Scope, scopes_of
from tollens.readers.reasoning.topic import Topic

_FOUND: Final = {
    Verdict.ENTAILED: "the premises show that it is true",
    Verdict.REFUTED: "the premises show that it is false",
    Verdict.UNKNOWN: "the premises do not settle it",
}
_CONTRADICTORY: Final = "The supposition contradicts the premises."
_OTHER_QUESTION: Final = Refusal(Reason.AMBIGUOUS, "It is unclear whether this answers the question.")
_UNREAD: Final = Refusal(Reason.UNREADABLE, "This cannot be read as a claim.")
_NOT_BORNE_OUT: Final = Refusal(Reason.UNREADABLE, "This speaks of a rule, and no claim beside it shows what it means.")
UNCLEAR_SCOPE: Final = Refusal(
    Reason.AMBIGUOUS, "This needs a supposition, and it is unclear whether that is still in force."
)
_UNFOUND: Final = Refusal(Reason.UNREADABLE, "This speaks of a supposition, and none was found.")
_EXPLOSION: Final = Refusal(Reason.AMBIGUOUS, "This follows only in that the supposition leads to a contradiction.")


def follow(premises: list[Span], reasoning: object, question: object, options: Options) -> list[Step]:
    """Raises Refusal at a wrong type, and past a limit."""
    text = checked_text(reasoning, "reasoning", options)
    asked = None if question is None else checked_text(question, "question", options).text.strip() or None
    topic = topic_of(premises, options)
    moves = moves_in(text, topic, options)
    return Judge(premises, moves, scopes_of(moves), topic, options).steps(asked)


class Judge:
    def __init__(
        self, premises: list[Span], moves: list[Move], scopes: list[Scope], topic: Topic, options: Options
    ) -> None:
        self._moves, self._scopes, self._topic = moves, scopes, topic
        self._asker = Asker(premises, moves, options)
        self._blame = Blame(moves, scopes, topic, self._asker)

    def steps(self, question: str | None) -> list[Step]:
        found: dict[int, Step] = {}
        for at, move in enumerate(self._moves):
            if move.is_checked:
                found[at] = self.step(at)
            elif move.act is Act.ANSWERS and question:
                found[at] = self._answered(move, question)
        appeals: dict[int, Step] = {}
        for at, move in enumerate(self._moves):
            if move.act is Act.APPEALS:
                earlier, later = [found[one] for one in found if one < at], [found[one] for one in found if one > at]
                if not is_borne_out(move, earlier, later, self._topic):
                    appeals[at] = Step.declined(move, _NOT_BORNE_OUT)
        return [step for _, step in sorted((found | appeals).items())]

    def step(self, at: int) -> Step:
        """For a move that is checked."""
        return self._blame.weighed(at, self._judged(at, self._scopes[at]))

    def _judged(self, at: int, scope: Scope) -> Step:
        """It holds if it does with the suppositions that are sure, and is faulty if it fails with them all."""
        move = self._moves[at]
        if miscounted := self._reckoned(move):
            return miscounted
        if move.sums and move.wording is None:
            return Step(move, Verdict.ENTAILED, "The arithmetic is right.")
        step = self._under(at, scope.surely)
        if step.holds and step.finding and move.act is Act.CLAIMS and move.expects == TRUE:
            self._asker.note_proved(at, step.finding, scope.surely)
        if scope.perhaps and step.is_faulty:
            wider = self._under(at, tuple(sorted({*scope.surely, *scope.perhaps})))
            if not wider.is_faulty:
                return Step.declined(move, UNCLEAR_SCOPE)
        return step

    def _under(self, at: int, supposed: tuple[int, ...]) -> Step:
        move = self._moves[at]
        readable = tuple(one for one in supposed if self._moves[one].wording)
        step = self._contradiction(at, readable) if move.act is Act.CONTRADICTS else self._claim(at, readable)
        needs_all = step.is_faulty or (step.holds and move.expects not in (TRUE, FALSE))
        if readable != supposed and needs_all:
            step = Step.declined(move, Refusal(Reason.UNREADABLE, "The supposition before this cannot be read."))
        return step._replace(supposing=tuple(self._moves[one].span for one in supposed))

    def _claim(self, at: int, supposed: tuple[int, ...]) -> Step:
        move = self._moves[at]
        if move.wording is None:
            return Step.declined(move, _UNREAD)
        finding = self._asker.ask(at, move.wording, supposed)
        if self._asker.is_absurd(finding) and move.expects == TRUE and self._asker.denies_itself(finding):
            return Step(move, Verdict.ENTAILED, _CONTRADICTORY, finding, used=self._premises_behind(finding))
        if self._asker.is_absurd(finding):
            (verdict,) = move.expects if move.expects in (TRUE, FALSE) else (None,)
            found = verdict and self._asker.without_explosion(finding, verdict)
            return self._compared(move, found) if found else Step.declined(move, _EXPLOSION)
        return self._compared(move, finding)

    def _contradiction(self, at: int, supposed: tuple[int, ...]) -> Step:
        """There is one just if the premises and the other suppositions refute the latest."""
        move = self._moves[at]
        if not supposed:
            return Step.declined(move, _UNFOUND)
        wording = self._moves[supposed[-1]].wording or ""
        finding = self._asker.ask(supposed[-1], wording, supposed[:-1])
        used = self._premises_behind(finding)
        if finding.verdict is Verdict.REFUTED or self._asker.is_absurd(finding):
            return Step(move, Verdict.ENTAILED, _CONTRADICTORY, finding, used=used)
        if refusal := _doubt_about(finding):
            return Step.declined(move, refusal, finding if finding.refusal else None)
        return Step(move, Verdict.REFUTED, "There is no contradiction: the supposition fits the premises.", finding)

    def _answered(self, move: Move, question: str) -> Step:
        if move.wording is None:
            return Step.declined(move, Refusal(Reason.UNREADABLE, "This answer is not yes, no or unknown."))
        move = move._replace(wording=question, expects=in_reply_to(question, move.expects))
        step = self._compared(move, self._asker.ask(0, question))
        return Step.declined(move, _OTHER_QUESTION) if step.is_faulty and move.cues & Cue.TENTATIVE else step

    def _compared(self, move: Move, finding: Finding) -> Step:
        if refusal := finding.refusal if move.act is Act.ANSWERS else _doubt_about(finding):
            return Step.declined(move, refusal, finding if finding.refusal else None)
        used, found = self._premises_behind(finding), _FOUND[finding.verdict]
        if move.expects == TRUE and move.act is Act.CLAIMS:
            return Step(move, finding.verdict, f"{found.capitalize()}.", finding, used=used)
        message = f'As for "{move.wording}", {found}.'
        if finding.verdict in move.expects:
            return Step(move, Verdict.ENTAILED, message, finding, used=used)
        is_open = finding.verdict is Verdict.UNKNOWN and move.expects not in (OPEN, UNPROVED, POSSIBLE)
        return Step(move, Verdict.UNKNOWN if is_open else Verdict.REFUTED, message, finding, used=used)

    def _premises_behind(self, finding: Finding) -> Callable[[], list[int]]:
        """Found when first asked for, and only once."""
        return cache(partial(self._asker.used, finding))

    def _reckoned(self, move: Move) -> Step | None:
        """None if all its sums are right."""
        for formula in move.sums:
            finding = self._asker.reckon(formula)
            if finding.refusal:
                return Step.declined(move, finding.refusal, finding)
            if finding.verdict is not Verdict.ENTAILED and pattern(r"/.*=").search(formula):
                return Step.declined(move, Refusal(Reason.AMBIGUOUS, "This quotient is not exact, and may be rounded."))
            if finding.verdict is not Verdict.ENTAILED:
                return Step(move, finding.verdict, f"The arithmetic is wrong: {formula} is false.", finding)
        return None


def _doubt_about(finding: Finding) -> Refusal | None:
    is_open = finding.verdict is Verdict.UNKNOWN
    return doubt_about_words(finding.problem) if is_open and finding.problem else finding.refusal
