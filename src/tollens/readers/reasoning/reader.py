"""The moves of a piece of reasoning, in order."""

from __future__ import annotations

from typing import Final

from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.readers.options import Options
from tollens.readers.reasoning.cutting import Cutter
from tollens.readers.reasoning.goals import with_goals_claimed
from tollens.readers.reasoning.moves import Act, Cue, Move
from tollens.readers.reasoning.pronouns import with_subjects_named
from tollens.readers.reasoning.replies import with_replies_read
from tollens.readers.reasoning.sentences import Sentence, page_of, sentences_on
from tollens.readers.reasoning.topic import Topic

_WORD: Final = regex(r"\w+(?:['’.-]\w+)*")
_LONGEST_WORD: Final = 20
_MOST_LINES: Final = 10
"""For a sentence. Both are averages."""


def moves_in(reasoning: Span, topic: Topic, options: Options) -> list[Move]:
    """Raises Refusal past a limit."""
    limits, text = options.limits, reasoning.text
    # The layout of a text that is far too long would take a while to find.
    if (
        len(text) > limits.claims * limits.sentence_words * _LONGEST_WORD
        or text.count("\n") > limits.claims * _MOST_LINES
    ):
        raise limits.exceeded("claims")
    page, cutter = page_of(reasoning), Cutter(topic, options)
    moves: list[Move] = []
    for number, sentence in enumerate(sentences_on(page, options), 1):
        if number > limits.claims:
            raise limits.exceeded("claims")
        if not sentence.is_foreign and _is_too_long(sentence.span.text, limits.sentence_words):
            raise limits.exceeded("sentence_words", _as_written(page.restore(sentence.span), reasoning))
        moves += (move._replace(place=sentence.place) for move in _moves_of(sentence, cutter))
    named = list(with_subjects_named(with_replies_read(moves, topic), topic))
    moves = list(with_goals_claimed(named, cutter.sentence))
    if sum(move.is_checked for move in moves) > limits.claims:
        raise limits.exceeded("claims")
    return [move._replace(span=_as_written(page.restore(move.span), reasoning)) for move in moves]


def _moves_of(sentence: Sentence, cutter: Cutter) -> list[Move]:
    span = sentence.span
    if sentence.is_foreign or sentence.row:
        return [Move(Act.CLAIMS, span, sentence.row, cues=Cue.TENTATIVE)]
    if sentence.is_supposed:
        return cutter.supposition(span)
    if sentence.is_heading or span.text.endswith(":"):
        return [move.cued(Cue.HEADS) for move in cutter.heading(span)]
    title = cutter.heading(span) if sentence.is_bold_line else []
    return title if title and not any(move.is_checked for move in title) else cutter.sentence(span)


def _is_too_long(sentence: str, words: int) -> bool:
    return len(sentence) > _LONGEST_WORD * words or len(_WORD.findall(sentence)) > words


def _as_written(span: Span, reasoning: Span) -> Span:
    return reasoning.at(span.start, span.end)
