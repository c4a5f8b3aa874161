"""Letters that the reasoning brings in for itself: "Let J = the printer is jammed"."""

from __future__ import annotations

import re
from itertools import zip_longest
from typing import Final

from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.readers.layout.clauses import has_verb
from tollens.readers.reasoning.moves import Act, Move
from tollens.readers.reasoning.spans import trimmed, unquoted
from tollens.readers.reasoning.topic import Topic

_DEFINING: Final = regex(
    r"(?:(?:,|;|,? and) |(?i:let|define) )?\b([A-Z])(?: ?:?= ?|(?<=(?i:let) .): "
    r"| (?:stands? for|be|means?|denotes?|represents?|for) )(?:that )?"
)


def definitions_in(span: Span, topic: Topic) -> list[Move]:
    """Nothing, unless all of it defines letters that the premises do not use, each as a clause."""
    found = list(_DEFINING.finditer(span.source, span.start, span.end))
    if not found or found[0].start() != span.start:
        return []
    moves = []
    for one, following in zip_longest(found, found[1:]):
        meaning = unquoted(trimmed(span.at(one.end(), following.start() if following else span.end)))
        if topic.has_letter(one[1]) or not has_verb(meaning) or re.search(r"\b[B-HJ-Z]\b|[?,(]", meaning.text):
            return []
        moves.append(Move(Act.DEFINES, span.at(one.start(1), meaning.end), f"{one[1]} if and only if ({meaning.text})"))
    return moves
