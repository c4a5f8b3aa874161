"""A claim that does not follow is faulty only if it was surely made, made outright, and understood."""

from __future__ import annotations

from typing import Final

from tollens.api.reasoning.asking import Asker
from tollens.api.reasoning.steps import Step
from tollens.logic.verdict import Reason, Refusal, Verdict
from tollens.readers.layout.wording import pattern
from tollens.readers.reasoning.moves import TRUE, Act, Cue, Move
from tollens.readers.reasoning.scopes import Scope
from tollens.readers.reasoning.topic import Topic
from tollens.readers.reasoning.vocabulary import REFERENCE

_MAY_SUPPOSE: Final = r"""
    \b(?:suppos|assum|imagin|pretend|hypothe|scenario|otherwise\b|were\b|case \w\b)
    |^(?:if so|if not|if(?!.*,)|let|say|consider|take|call|pick|choose)\b
"""
_RECKONING: Final = (
    r"\d\W*[-+*/×÷=]|\b(?:total|sum|half|twice|each|times|percent|altogether)\b.*\d|\d.*\b(?:total|each)\b"
)
_REJECTING: Final = r"""
    (?:(?:this|that|which)(?: \w+)?(?: is|'s) )?(?:false|wrong|invalid|not (?:true|given|valid))
    |(?:this|that|which) does(?: not|n't) follow
"""
_GUESSING: Final = r"\b(?:perhaps|maybe|possibly|might|could|may)\b"
_NEAR: Final = 3
"""How many earlier moves may hold a pronoun's antecedent."""


class Blame:
    """It is shown the steps in order."""

    def __init__(self, moves: list[Move], scopes: list[Scope], topic: Topic, asker: Asker) -> None:
        self._moves, self._scopes, self._topic, self._asker = moves, scopes, topic, asker
        self._unchecked: dict[int, Step] = {}

    def weighed(self, at: int, step: Step) -> Step:
        if step.verdict is Verdict.DECLINED:
            self._unchecked[at] = step
        excuse = self._excuse(at, step) if step.is_faulty else None
        return Step.declined(step.move, Refusal(Reason.AMBIGUOUS, excuse)) if excuse else step

    def _excuse(self, at: int, step: Step) -> str | None:
        cues, later = step.move.cues, zip(self._moves[at:], self._scopes[at:], strict=True)
        if cues & Cue.TENTATIVE:
            return f"It is unclear whether this is claimed outright. {step.message}"
        if _has_unknown_frame(step):
            return "The words that open this may only report it."
        if any(pattern(_REJECTING).fullmatch(one.span.text) for one in self._moves[at + 1 : at + 3]):
            return "The words after this reject it, so it may only be mentioned."
        if any(
            one.expects != step.move.expects == TRUE and one.wording == step.move.wording
            for one in self._moves[at + 1 :]
            if one.is_checked
        ):
            return "The reasoning goes on to doubt this itself, so it may only be mentioned."
        if cues & Cue.CARRIES_ON and self._follows_a_maybe(at):
            return "This may be said to hold only if the claim before it does."
        if cues & Cue.HEDGED and not self._scopes[at].surely:
            return "This is said to hold under a supposition, and none was found."
        supposed = (self._moves[one].wording or "" for one in self._scopes[at].surely)
        if any(word in one.split() for one in supposed for word in self._topic.new_words(one)):
            return "The supposition has words that the premises lack, and may say something of theirs."
        if any(map(_may_govern, self._unchecked.values())) and not cues & Cue.ENDS:
            return "This does not follow by itself, but words before it that cannot be read may suppose something."
        if any(move.act is Act.CONTRADICTS and not scope.surely for move, scope in later):
            return "A contradiction is found after this, so it may be made under a supposition."
        if step.verdict is Verdict.UNKNOWN and any(_reckons(one.move) for one in self._unchecked.values()):
            return "This may rest on an amount before it that could not be checked."
        if step.verdict is Verdict.UNKNOWN and self._follows_from_doubted(at):
            return "This follows if the claims before it that hang on the meaning of words do."
        if step.verdict is Verdict.UNKNOWN and self._may_take_age_as_exact(step.move):
            return "One who is older than someone of 30 may be 30 too, but the age may be meant as exact."
        if cues & Cue.POINTS and not self._fails_of_all(at):
            return "It is unclear what the pronoun stands for."
        return None

    def _may_take_age_as_exact(self, move: Move) -> bool:
        bound = pattern(r"\b(?:than|over|under) (\d+)").search(move.wording or "")
        is_compared = any(pattern(r"(?:old|young)er than \D").search(one) for one in self._topic.statements)
        return bool(bound and is_compared and self._topic.says(f"is {bound[1]} years old"))

    def _follows_a_maybe(self, at: int) -> bool:
        previous = self._moves[max(at - 1, 0)]
        return (
            previous.expects != TRUE
            or bool(previous.cues & Cue.TENTATIVE)
            or (at - 1 in self._unchecked and bool(pattern(_GUESSING).search(previous.span.text)))
        )

    def _follows_from_doubted(self, at: int) -> bool:
        move, supposed = self._moves[at], self._scopes[at].surely
        doubted = [
            one
            for one, step in self._unchecked.items()
            if step.reason in (Reason.WORD_MEANING, Reason.AMBIGUOUS)
            and step.finding
            and step.move.wording
            and step.move.expects == TRUE
            and not self._scopes[one].surely
        ]
        if not (doubted and move.wording):
            return False
        return self._asker.ask(at, move.wording, sorted({*doubted, *supposed})).verdict in move.expects

    def _fails_of_all(self, at: int) -> bool:
        """Whether a claim that opens with a pronoun is wrong about each of those who were just named."""
        move = self._moves[at]
        pronoun, _, rest = (move.wording or "").partition(" ")
        earlier = " . ".join([one.wording or "something" for one in self._moves[:at] if one.may_name][-_NEAR:])
        named = self._topic.individuals_in(earlier)
        if pronoun.lower() not in ("he", "she", "it") or not named:
            return False
        verdicts = {self._asker.ask(at, f"{name} {rest}", self._scopes[at].surely).verdict for name in named}
        return verdicts.isdisjoint(move.expects) and not pattern(r"\bsome").search(earlier)


def _has_unknown_frame(step: Step) -> bool:
    """Whether words were passed over as the mark of a conclusion, as "the missing premise is that" would be."""
    asked = step.finding and step.finding.problem and step.finding.problem.conclusion.span
    return bool(asked and asked.start and not asked.source.endswith("?") and step.move.act is Act.CLAIMS)


def _may_govern(unchecked: Step) -> bool:
    """Whether it may suppose or disown what comes after it."""
    is_heading = unchecked.move.cues & Cue.HEADS and unchecked.reason is not Reason.AMBIGUOUS
    return bool(is_heading or pattern(_MAY_SUPPOSE).search(unchecked.move.span.text))


def _reckons(move: Move) -> bool:
    """The premises may give its amounts in words that Tollens does not reckon with, such as a count and a price."""
    return bool(pattern(_RECKONING).search(pattern(REFERENCE).sub("", move.span.text)))
