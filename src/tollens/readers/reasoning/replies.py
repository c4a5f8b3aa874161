"""Moves that change what their neighbours do: "Is Ann a spy? No." makes a claim, and "(assumption)" unmakes one."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import Final

from tollens.logic.verdict import Verdict
from tollens.readers.layout.wording import pattern
from tollens.readers.reasoning.answers import in_reply_to
from tollens.readers.reasoning.moves import FALSE, PARAGRAPH, TRUE, Act, Cue, Move
from tollens.readers.reasoning.topic import Topic

_PLANNING: Final = r"(?:hmm+|let|we|i|to|first|check|now|well|step|here)\b"
_YES_OR_NO: Final = r"(?:is|are|was|were|do|does|did|has|have|can|must) .*\?"
_ELLIPTIC: Final = r"\S+(?: \S+)? (?:is|are|was|does|do|did|has|can)(?P<denial> not|n't|not|'t)?"
_OFFERING: Final = r"""
    \b(?:one of these|evaluate|to prove|goal|converse|inverse|missing|possibilit\w+|cases|options|scenarios?|situation
      |(?:counter-?)?examples?|candidates?|alternatives|interpretation)\b
"""
"""In a lead-in to statements that are only on offer."""


def with_replies_read(moves: list[Move], topic: Topic) -> list[Move]:
    first = next((at for at, move in enumerate(moves) if move.is_checked), 0)
    last = max((at for at, move in enumerate(moves) if move.is_checked or move.cues & Cue.ENDS), default=0)
    read = moves[:1]
    for at, (previous, move) in enumerate(pairwise(moves), 1):
        if move.act is Act.ANSWERS:
            read.append(_as_answer(move, moves[:at], topic, is_amid_claims=first < at < last))
            continue
        if move.cues & Cue.ASSUMED and move.act is Act.REMARKS and previous.act is Act.CLAIMS:
            read[-1] = previous.cued(Cue.ASSUMED)
        read.append(_in_reply(previous, move, topic))
    assumed = (one._replace(act=Act.SUPPOSES) if one.cues & Cue.ASSUMED and one.is_checked else one for one in read)
    return list(_with_offers_marked(assumed))


def _as_answer(answer: Move, earlier: list[Move], topic: Topic, is_amid_claims: bool) -> Move:
    """It may answer a question of the text's own, and not the one that the text is for."""
    previous, text = earlier[-1], answer.span.text
    if answer.wording is None and previous.act is Act.ASKS:  # "Who else passed? The answer is Bo."
        return answer._replace(act=Act.CLAIMS)
    if answer.wording is None or (answer.cues | previous.cues) & Cue.ENDS:
        return answer
    if pattern(r"\bhypothesis").search(text) and any(one.act is Act.SUPPOSES for one in earlier):
        return answer._replace(act=Act.CONTRADICTS if answer.expects == FALSE else Act.CLAIMS, wording=None)
    latest = next((one for one in reversed(earlier) if one.act is not Act.REMARKS), previous)
    beside = (one for one in reversed(earlier) if one.place.block == answer.place.block)
    asked = next((one for one in beside if one.act is Act.ASKS and pattern(_YES_OR_NO).fullmatch(one.span.text)), None)
    is_bare = not pattern(r"the\b").match(text)
    if question := latest if latest.act is Act.ASKS else asked if is_bare else None:
        return _reply(question, answer, topic)
    if not (is_bare and is_amid_claims):
        return answer
    # A bare "False" amid the text may take back the sentence before it.
    may_deny = answer.expects != TRUE and previous.place.block == answer.place.block and not answer.cues & Cue.INFERRED
    return answer._replace(act=Act.CLAIMS, wording=None) if may_deny else answer.cued(Cue.TENTATIVE)


def _in_reply(previous: Move, move: Move, topic: Topic) -> Move:
    text, unread = move.span.text, move._replace(act=Act.CLAIMS, wording=None)
    is_beside = previous.place.block == move.place.block
    elliptic = pattern(_ELLIPTIC).fullmatch(move.wording or "") if move.act is Act.CLAIMS else None
    if previous.act is Act.ASKS and elliptic:
        return _reply(previous, move._replace(expects=FALSE if elliptic["denial"] else TRUE), topic).cued(Cue.TENTATIVE)
    if previous.act is Act.ASKS and move.act is Act.SUPPOSES and pattern(_ELLIPTIC).fullmatch(move.wording or ""):
        return move._replace(wording=None)  # "Suppose she does" leaves out words that the reader is not shown
    if move.act is not Act.REMARKS:
        return move
    if previous.act in (Act.ASKS, Act.SUPPOSES) and pattern(r"(?:this|that|it)\b(?! is an? )").match(text):
        return unread  # "This is given", of what was not claimed
    may_agree = is_beside and len(text.split()) < 4 and not pattern(_PLANNING).match(text)  # "Of course"
    return unread if previous.act is Act.ASKS and may_agree and not move.cues & Cue.HEADS else move


def _reply(question: Move, answer: Move, topic: Topic) -> Move:
    """To "Could it be so?", "no" denies it and "yes" only leaves it open."""
    asked = question.span.text
    could = pattern(r"(?:could|might) (\S+(?: \S+)??) be (.+)").fullmatch(asked)
    if could and "could" not in topic.words:
        expects = answer.expects | {Verdict.UNKNOWN} if answer.expects == TRUE else answer.expects
        return answer._replace(act=Act.CLAIMS, wording=f"{could[1]} is {could[2].rstrip('?')}", expects=expects)
    embedded = None if asked.endswith("?") else pattern(r"(?:\b(?:whether|if|that) |: )(.+)").search(asked)
    return answer._replace(
        act=Act.CLAIMS, wording=embedded[1] if embedded else asked, expects=in_reply_to(asked, answer.expects)
    )


def _with_offers_marked(moves: Iterator[Move]) -> Iterator[Move]:
    """What follows "Counterexample:" in its sentence, or "two possibilities" in a list, may not be asserted."""
    lead: Move | None = None
    for move in moves:
        reach = lead.place.sentence + bool(lead.cues & Cue.HEADS) if lead else 0
        is_under = lead and (move.place.sentence <= reach or move.place.depth > lead.place.depth >= PARAGRAPH)
        if (
            move.act in (Act.REMARKS, Act.ASKS)
            and pattern(_OFFERING).search(move.span.text)
            and not move.cues & Cue.MERGES
        ):
            lead = move
        elif move.act is Act.SUPPOSES or not is_under:
            lead = None
        yield move.cued(Cue.TENTATIVE) if lead and move.is_checked else move
