"""Headings and the labels before a colon, which mostly claim nothing but may govern what follows."""

from __future__ import annotations

from typing import Final

from tollens.logic.span import Span
from tollens.readers.reasoning.answers import ANNOUNCING, answer_in
from tollens.readers.reasoning.kit import Kit
from tollens.readers.reasoning.moves import Act, Cue, Move, first_cued, mentioned
from tollens.readers.reasoning.phrases import ASIDE, CHOOSING, CONTRADICTING, GLOSSING, SUPPOSING
from tollens.readers.reasoning.spans import after, before, opening, outside_brackets, whole

_MENTIONING: Final = r"(?:(?:the )?(?:claim|statement|hypothesis|proposition|option|choice)(?: \w)?|[abd-z])"
_AIMING: Final = rf"""
    (?:the )?(?:goal|question|query|task|target|aim|to (?:prove|show|check|determine)|want)
    |(?:{_MENTIONING}|(?:the )?conclusion) (?:to (?:test|check|evaluate|prove|verify)|in question)
    |(?:we|i) (?:want|need|are asked) to (?:show|prove|check|test|evaluate|determine|decide|know)
"""
_ENDING: Final = rf"(?:{ANNOUNCING}|(?:(?:final|overall|the) )*(?:conclusion|result|summary)|c)(?: is)?"
_PASSED_ON: Final = Cue.ENDS | Cue.INFERRED | Cue.MERGES | Cue.RETURNS


def labelled(kit: Kit, span: Span) -> list[Move]:
    """What stands before a colon is a label, a frame, or a claim of its own."""
    colon = next(iter(outside_brackets(r":(?=\s)", span)), None)
    if colon is None or kit.joints.first(label := before(span, colon.start)) or kit.doubts.is_frame(label):
        return []
    rest = after(span, colon.stop)
    if whole(_AIMING, label) and not outside_brackets(ASIDE, rest):
        return [kit.remarks.remark(span)._replace(act=Act.ASKS)]
    if whole(rf"{ANNOUNCING}(?: is)?", label) and is_open_answer(kit, rest):
        return [Move(Act.ANSWERS, span, cues=Cue.ENDS)]
    if whole(r"assumption|supposition|suppose|assume", label):
        return kit.supposition(rest, Cue.NONE)
    moves = kit.sentence(rest)
    if opening("if", label) and not outside_brackets(",", label):
        return kit.supposition(after(label, label.start + 2), Cue.CASE) + first_cued(moves, Cue.HEDGED)
    first = label_moves(kit, label)
    is_plain = all(move.act is Act.REMARKS for move in first)
    if moves[0].act is Act.ANSWERS and not (is_plain and kit.topic.talk_in(label)):
        return [Move(Act.CLAIMS, span)]  # "Trained: yes"
    if whole(_MENTIONING, label) or not (is_plain or (kit.joints.stands(label) and kit.topic.shares_words_with(label))):
        moves = mentioned(moves)
    return first + first_cued(moves, first[0].cues & _PASSED_ON if is_plain else Cue.NONE)


def label_moves(kit: Kit, span: Span) -> list[Move]:
    rest, cues = kit.edges.without_opening(span)
    if whole(_ENDING, rest):
        return [Move(Act.REMARKS, span, cues=cues | Cue.ENDS | Cue.INFERRED)]
    if opening(rf"{SUPPOSING}|{GLOSSING}|{CHOOSING}", rest) or whole(CONTRADICTING, rest) or answer_in(rest):
        return kit.sentence(span)
    if whole("assumptions?|suppositions?", rest):
        return [Move(Act.SUPPOSES, span)]
    if not rest.text or kit.edges.cites(rest) or kit.remarks.vouches(rest) or kit.remarks.is_title(rest):
        return [kit.remarks.title(span).cued(cues)]
    said = after(rest, why.end()) if (why := opening("why|how|showing that|proof that", rest)) else span
    return mentioned(kit.sentence(said))


def is_open_answer(kit: Kit, span: Span) -> bool:
    """As a name or a number is."""
    return answer_in(span) is None and not opening("yes|no", span) and kit.remarks.is_title(span)
