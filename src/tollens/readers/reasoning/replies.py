"""Short replies that make a claim of what stands before them: "Is Ann a spy? No." """

from collections.abc import Iterator
from itertools import pairwise
from typing import Final

from tollens.logic.verdict import Verdict
from tollens.readers.layout.wording import pattern
from tollens.readers.reasoning.moves import TRUE, Act, Cue, Move
from tollens.readers.reasoning.topic import Topic

_PLANNING: Final = r"(?:hmm+|let|we|i|to|first|check|now|well|step)\b"


def with_replies_read(moves: list[Move], topic: Topic) -> Iterator[Move]:
    claims = [at for at, move in enumerate(moves) if move.is_checked] or [0]
    yield from moves[:1]
    for at, (previous, move) in enumerate(pairwise(moves), 1):
        is_bare = move.act is Act.ANSWERS and not (move.cues & Cue.ENDS or pattern(r"the\b").match(move.span.text))
        is_beside = previous.place.block == move.place.block
        if previous.act is Act.ASKS and is_bare:
            yield _reply(previous, move, topic)
        elif (previous.act is Act.ASKS and is_beside and _may_agree(move)) or (
            is_bare and is_beside and claims[0] < at < claims[-1] and _may_deny(previous, move)
        ):
            yield move._replace(act=Act.CLAIMS, wording=None)
        else:
            yield move


def _reply(question: Move, answer: Move, topic: Topic) -> Move:
    """To "Could it be so?", "no" denies it and "yes" only leaves it open."""
    asked = question.span.text
    could = pattern(r"(?:could|might) (\S+(?: \S+)??) be (.+)").fullmatch(asked)
    if could and topic.words.isdisjoint({"could"}):
        expects = answer.expects | {Verdict.UNKNOWN} if answer.expects == TRUE else answer.expects
        return answer._replace(act=Act.CLAIMS, wording=f"{could[1]} is {could[2].rstrip('?')}", expects=expects)
    return answer._replace(act=Act.CLAIMS, wording=asked)


def _may_agree(move: Move) -> bool:
    """As "Of course" does."""
    return move.act is Act.REMARKS and not pattern(_PLANNING).match(move.span.text)


def _may_deny(previous: Move, answer: Move) -> bool:
    """A bare "False" amid the text may take back the sentence before it."""
    return answer.expects != TRUE and not (answer.cues & Cue.INFERRED or previous.cues & Cue.ENDS)
