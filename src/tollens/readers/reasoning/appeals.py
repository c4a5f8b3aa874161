"""Talk of how a rule bears on the case: "so rule 2 applies", "the premises say nothing about Bo"."""

from __future__ import annotations

from typing import Final

from tollens.logic.span import Span
from tollens.readers.reasoning.spans import after, whole, within
from tollens.readers.reasoning.topic import Topic, has_any
from tollens.readers.reasoning.vocabulary import (
    DENYING,
    FALLACY,
    KNOWING,
    PEOPLE,
    REFERENCE,
    REVERSING,
    SOURCES,
    STANDING,
)

_UNSAID: Final = r"""
    (?:says?|tells? us|know|(?:are|'re) told|states?|have|is|gives?(?: us)?) (?:nothing|no information) (?:about|on)
    |(?:no|any) (?:information|premise|rule)s? (?:about|on|mentions?|covers?|links?|connects?)
    |(?:is|are) silent (?:on|about)|(?:\w*not|\w+n't|never) (?:say|tell us|know|state|conclude|infer)
      (?: \w+ly)? (?:anything about|what)
    |(?:could|might|may) be (?:some |an)?other (?:reason|cause|explanation|way)s?|(?:not|\w+n't) know which
    |only (?:tells? us|says?|covers?|appl(?:y|ies)|talks?|speaks?)(?: (?:what happens|about|to))
"""
_MET: Final = r"""
    appl(?:y|ies|icable)|met|meets?|meeting|satisf\w+|fulfil\w+|trigger\w*|fires?|holds?|kicks in|activated|true|enough
    |suffices|sufficient|inclusive|exclusive|covers|covered|clears|falls under
"""
_NARROWING: Final = r"(?:that|this|which)(?: only)? leaves .+|(?:these|the)(?: two| three)? cases are exhaustive"
_ONE_WAY: Final = r"one (?:direction|way)|only an? (?:necessary|sufficient)"
_OTHER_WORDS: Final = {
    "kick",
    "activate",
    "anything",
    "either",
    "suffice",
    "happen",
    "could",
    "might",
    "another",
    "cause",
}
_WORDS: Final = STANDING | DENYING | KNOWING | PEOPLE | _OTHER_WORDS
BOTH_WAYS: Final = r"biconditional|both (?:directions|ways)"


def appeal_in(span: Span, topic: Topic) -> bool | None:
    """Whether it says that a rule applies, or that it does not. None if it says neither."""
    if whole(rf"(?:\w+ing|to|that|this|it|which)\b[^,;:]*?{FALLACY}", span):
        return False
    if (unsaid := within(_UNSAID, span)) and topic.talk_in(span.at(span.start, unsaid.end()), _WORDS):
        return False
    if whole(_NARROWING, span):
        return True
    words = topic.talk_in(span, _WORDS, with_names=True) or []
    own = [word for word in words if not topic.has(word)]
    if not (
        has_any(own, SOURCES - {"conclusion", "answer"}) or (words and within(rf"{REFERENCE}|enough|suffic\w+", span))
    ):
        return None
    if has_any(words, DENYING | {"fail"}) or within(_ONE_WAY, span):
        return False
    if within(BOTH_WAYS, span):
        return any(map(topic.says, ("if and only if", "exactly when", "iff"))) or None
    return True if within(_MET, span) and REVERSING.isdisjoint(words) else None


def left_by(appeal: Span) -> str:
    """What "that leaves the desk" says is left, which the next claim must name."""
    found = within(r"leaves(?: us with| only)?", appeal)
    return after(appeal, found.end()).text if found else ""
