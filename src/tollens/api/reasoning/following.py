"""Judging each claim in turn. No claim is ever a premise for another."""

from functools import partial
from typing import Final

from tollens.api.reasoning.asking import Asker
from tollens.api.reasoning.steps import Step
from tollens.evidence.finding import Finding
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal, Verdict
from tollens.readers.layout.outline import checked_text
from tollens.readers.layout.wording import pattern
from tollens.readers.options import Options
from tollens.readers.reasoning.moves import FALSE, OPEN, POSSIBLE, TRUE, UNPROVED, Act, Cue, Move
from tollens.readers.reasoning.reader import moves_in
from tollens.readers.reasoning.scopes import Scope, scopes_of
from tollens.readers.reasoning.topic import Topic, has_any, words_of
from tollens.readers.reasoning.vocabulary import STANDING, TALK

_FOUND: Final = {
    Verdict.ENTAILED: "the premises show that it is true",
    Verdict.REFUTED: "the premises show that it is false",
    Verdict.UNKNOWN: "the premises do not settle it",
}
_UNREAD: Final = Refusal(Reason.UNREADABLE, "This cannot be read as a claim.")
_UNCLEAR_SCOPE: Final = Refusal(
    Reason.AMBIGUOUS, "This needs a supposition, and it is unclear whether that is still in force."
)
_UNFOUND: Final = Refusal(Reason.UNREADABLE, "This speaks of a supposition, and none was found.")
_EXPLOSION: Final = Refusal(Reason.AMBIGUOUS, "This follows only in that the supposition leads to a contradiction.")
_MAY_SUPPOSE: Final = (
    r"\b(?:suppos|assum|imagin|pretend|hypothe|if\b|case|scenario|otherwise|let\b|were\b|say\b|consider|take\b)"
)
_ASKS_IF_IT_FOLLOWS: Final = r"\b(?:follow|conclude|infer|deduce|valid|entail|imply|necessarily|must|guarantee)"


def follow(premises: list[Span], reasoning: object, question: object, options: Options) -> list[Step]:
    """Raises Refusal at a wrong type, and past a limit."""
    text = checked_text(reasoning, "reasoning", options)
    asked = None if question is None else checked_text(question, "question", options).text.strip() or None
    topic = Topic(span.plain for span in premises)
    return Judge(premises, moves_in(text, topic, options), topic, asked, options).steps()


class Judge:
    def __init__(
        self, premises: list[Span], moves: list[Move], topic: Topic, question: str | None, options: Options
    ) -> None:
        self._moves, self._topic, self._question = moves, topic, question
        self._scopes = scopes_of(moves)
        self._asker = Asker(premises, moves, options)
        self._veiled_block: int | None = None
        """Where words that could not be read may have supposed something."""

    def steps(self) -> list[Step]:
        found: dict[int, Step] = {}
        for at, move in enumerate(self._moves):
            if move.is_checked:
                found[at] = self.step(at)
            elif move.act is Act.ANSWERS and self._question:
                found[at] = self._answered(move, self._question)
        for at, move in enumerate(self._moves):
            if move.act is Act.APPEALS and not self._is_borne_out(move, at, found):
                found[at] = Step.declined(move, _UNREAD)
        return [found[at] for at in sorted(found)]

    def step(self, at: int) -> Step:
        """For a move that is checked."""
        return self._guarded(self._judged(at, self._scopes[at]))

    def _judged(self, at: int, scope: Scope) -> Step:
        """It holds if it does with the suppositions that are sure, and is faulty if it fails with them all."""
        move = self._moves[at]
        if (miscounted := self._reckoned(move)) or (move.sums and move.wording is None):
            return miscounted or Step(move, Verdict.ENTAILED, "The arithmetic is right.")
        step = self._under(at, scope.surely)
        if step.holds and step.finding and move.act is Act.CLAIMS and move.expects == TRUE:
            self._asker.note_proved(at, step.finding, scope.surely)
        if step.is_faulty and move.cues & Cue.HEDGED and not scope.surely:
            return Step.declined(move, _UNFOUND)
        if scope.perhaps and step.is_faulty:
            wider = self._under(at, tuple(sorted({*scope.surely, *scope.perhaps})))
            if not wider.is_faulty:
                return Step.declined(move, _UNCLEAR_SCOPE)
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
        if self._asker.is_absurd(finding):
            (verdict,) = move.expects if move.expects in (TRUE, FALSE) else (None,)
            found = verdict and self._asker.without_explosion(finding, verdict)
            return self._compared(move, found) if found else Step.declined(move, _EXPLOSION)
        return self._compared(move, finding, " ".join(self._moves[one].wording or "" for one in supposed))

    def _contradiction(self, at: int, supposed: tuple[int, ...]) -> Step:
        """There is one just if the premises and the other suppositions refute the latest."""
        move = self._moves[at]
        if not supposed:
            return Step.declined(move, _UNFOUND)
        wording = self._moves[supposed[-1]].wording or ""
        finding = self._asker.ask(supposed[-1], wording, supposed[:-1])
        used = partial(self._asker.used, finding)
        if finding.verdict is Verdict.REFUTED or self._asker.is_absurd(finding):
            return Step(move, Verdict.ENTAILED, "The supposition contradicts the premises.", finding, used=used)
        if refusal := finding.refusal or self._doubt_about_words(wording, finding):
            return Step.declined(move, refusal, finding if finding.refusal else None)
        return Step(move, Verdict.REFUTED, "There is no contradiction: the supposition fits the premises.", finding)

    def _answered(self, move: Move, question: str) -> Step:
        if move.wording is None:
            return Step.declined(move, Refusal(Reason.UNREADABLE, "This answer is not yes, no or unknown."))
        if move.expects == FALSE and pattern(_ASKS_IF_IT_FOLLOWS).search(question):
            move = move._replace(expects=UNPROVED)
        return self._compared(move._replace(wording=question), self._asker.ask(0, question), question)

    def _compared(self, move: Move, finding: Finding, supposed: str = "") -> Step:
        if refusal := finding.refusal or self._doubt_about_words(move.wording or "", finding, supposed):
            return Step.declined(move, refusal, finding if finding.refusal else None)
        used, found = partial(self._asker.used, finding), _FOUND[finding.verdict]
        if move.expects == TRUE and move.act is Act.CLAIMS:
            return Step(move, finding.verdict, f"{found.capitalize()}.", finding, used=used)
        message = f'As for "{move.wording}", {found}.'
        if finding.verdict in move.expects:
            return Step(move, Verdict.ENTAILED, message, finding, used=used)
        is_open = finding.verdict is Verdict.UNKNOWN and move.expects not in (OPEN, UNPROVED, POSSIBLE)
        return Step(move, Verdict.UNKNOWN if is_open else Verdict.REFUTED, message, finding, used=used)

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

    def _doubt_about_words(self, wording: str, finding: Finding, supposed: str = "") -> Refusal | None:
        """What the premises leave open may be their own words put otherwise, or talk about the argument."""
        if finding.verdict is not Verdict.UNKNOWN:
            return None
        known = Topic([supposed])
        new = [word for word in self._topic.new_words(wording) if not known.has(word)]
        words = words_of(wording)
        is_anchored = any(self._topic.has(word) or known.has(word) or word in ("he", "she", "they") for word in words)
        doubted = [word for word in new if has_any([word], TALK | STANDING) or not is_anchored or len(word) == 1]
        if not doubted:
            return None
        message = f'The premises do not have the word "{doubted[0]}", which may stand for words that they do have.'
        return Refusal(Reason.WORD_MEANING, message)

    def _guarded(self, step: Step) -> Step:
        """A fault needs it to be certain that the claim was made, and made outright."""
        move = step.move
        if step.reason is Reason.UNREADABLE and pattern(_MAY_SUPPOSE).search(move.span.text):
            self._veiled_block = move.place.block
        if not step.is_faulty:
            return step
        if move.cues & Cue.TENTATIVE:
            message = f"It is unclear whether this is claimed outright. {step.message}"
        elif self._veiled_block is not None and not move.cues & Cue.ENDS:
            message = "This does not follow by itself, but words before it that cannot be read may suppose something."
        else:
            return step
        return Step.declined(move, Refusal(Reason.AMBIGUOUS, message))

    def _is_borne_out(self, appeal: Move, at: int, steps: dict[int, Step]) -> bool:
        """ "Rule 2 applies" is a citation if the next claim rests on a rule and a fact, or is itself at fault."""
        near = (steps[one] for one in range(at + 1, len(self._moves)) if one in steps)
        step = next((one for one in near if not one.move.sums or one.move.wording), None)
        if appeal.expects != TRUE:
            earlier = [one for place, one in steps.items() if place < at][-1:]
            return any(one.move.expects not in (TRUE, FALSE) for one in [*earlier, *filter(None, [step])])
        if step is None or step.move.place.sentence > appeal.place.sentence + 1:
            return False
        return not step.holds or len(step.used()) + len(step.supposing) > 1
