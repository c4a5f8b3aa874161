"""Moves that change what their neighbours do: "Is Ann a spy? No." makes a claim, and "(assumption)" unmakes one."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Final

from tollens.logic.verdict import Verdict
from tollens.readers.layout.wording import pattern
from tollens.readers.reasoning.answers import in_reply_to
from tollens.readers.reasoning.moves import FALSE, PARAGRAPH, TRUE, Act, Cue, Move
from tollens.readers.reasoning.topic import Topic

_PLANNING: Final = r"(?:hmm+|let|we|i|to|first|check|now|well|step|here)\b"
_ELLIPTIC: Final = r"\S+(?: \S+)? (?:is|are|was|does|do|did|has|can)(?P<denial> not|n't|not|'t)?"
_OFFERING: Final = r"""
    \b(?:one of these|evaluate|to prove|goal|converse|inverse|missing|possibilit\w+|cases|options|scenarios?|situation
      |(?:counter-?)?examples?|candidates?|alternatives|interpretation)\b
"""
"""In a lead-in to statements that are only on offer."""


def with_replies_read(moves: list[Move], topic: Topic) -> list[Move]:
    claims = [at for at, move in enumerate(moves) if move.is_checked] or [0]
    read = moves[:1]
    for at, (previous, move) in enumerate(pairwise(moves), 1):
        if move.act is Act.ANSWERS:  # "Is it? Let me check. Yes."
            asked = next((one for one in reversed(moves[:at]) if one.act is not Act.REMARKS), previous)
            previous = asked if asked.act is Act.ASKS else previous
        if move.cues & Cue.ASSUMED and move.act is Act.REMARKS and previous.act is Act.CLAIMS:
            read[-1] = previous.cued(Cue.ASSUMED)
        read.append(_in_reply(previous, move, topic, is_amid_claims=claims[0] < at < claims[-1]))
    assumed = (one._replace(act=Act.SUPPOSES) if one.cues & Cue.ASSUMED and one.is_checked else one for one in read)
    return list(_with_offers_marked(assumed))


def _in_reply(previous: Move, move: Move, topic: Topic, is_amid_claims: bool) -> Move:
    text, unread = move.span.text, move._replace(act=Act.CLAIMS, wording=None)
    is_bare = move.act is Act.ANSWERS and not (move.cues & Cue.ENDS or pattern(r"the\b").match(text))
    is_beside = previous.place.block == move.place.block
    elliptic = pattern(_ELLIPTIC).fullmatch(move.wording or "") if move.act is Act.CLAIMS else None
    if previous.act is Act.ASKS and elliptic and not is_bare:
        return _reply(previous, move._replace(expects=FALSE if elliptic["denial"] else TRUE), topic).cued(Cue.TENTATIVE)
    if previous.act is Act.ASKS and move.act is Act.ANSWERS and move.wording:
        return _reply(previous, move, topic)
    if move.act is not Act.REMARKS:
        # A bare "False" amid the text may take back the sentence before it.
        is_set_apart = not is_beside or move.cues & Cue.INFERRED or previous.cues & Cue.ENDS
        return unread if is_bare and is_amid_claims and move.expects != TRUE and not is_set_apart else move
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
