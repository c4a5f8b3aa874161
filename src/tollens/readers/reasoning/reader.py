"""The moves of a piece of reasoning, in order."""

from collections.abc import Iterator
from itertools import pairwise

from tollens.logic.span import Span
from tollens.readers.layout.wording import pattern
from tollens.readers.options import Options
from tollens.readers.reasoning.cutting import Cutter
from tollens.readers.reasoning.moves import TRUE, Act, Cue, Move
from tollens.readers.reasoning.pronouns import with_subjects_named
from tollens.readers.reasoning.sentences import Sentence, page_of, sentences_on
from tollens.readers.reasoning.topic import Topic


def moves_in(reasoning: Span, topic: Topic, options: Options) -> list[Move]:
    """Raises Refusal past a limit."""
    page, cutter, limits = page_of(reasoning), Cutter(topic), options.limits
    moves: list[Move] = []
    for sentence in sentences_on(page, options):
        if sentence.place.sentence > limits.claims:
            raise limits.exceeded("claims")
        is_too_long = len(sentence.span.text.split()) > limits.sentence_words
        found = [Move(Act.CLAIMS, sentence.span)] if is_too_long else _moves_of(sentence, cutter)
        moves += (move._replace(place=sentence.place) for move in found)
    if sum(move.is_checked for move in moves) > limits.claims:
        raise limits.exceeded("claims")
    placed = (
        move._replace(span=page.restore(move.span))
        for move in with_subjects_named(list(_with_replies_read(moves)), topic)
    )
    return [move._replace(span=reasoning.at(move.span.start, move.span.end)) for move in placed]


def _moves_of(sentence: Sentence, cutter: Cutter) -> list[Move]:
    span = sentence.span
    if sentence.is_foreign or sentence.row:
        return [Move(Act.CLAIMS, span, sentence.row, cues=Cue.TENTATIVE)]
    if sentence.is_supposed:
        return cutter.supposition(span)
    return cutter.heading(span) if sentence.is_heading or span.text.endswith(":") else cutter.sentence(span)


def _with_replies_read(moves: list[Move]) -> Iterator[Move]:
    """ "Is Ann a spy? No." is a claim. So is a bare "False." amid the text, though of what is unclear."""
    yield from moves[:1]
    last_claim = max((at for at, move in enumerate(moves) if move.is_checked), default=0)
    first_claim = next((at for at, move in enumerate(moves) if move.is_checked), 0)
    for at, (previous, move) in enumerate(pairwise(moves), 1):
        is_bare = move.act is Act.ANSWERS and not pattern(r"(?:the|my|our) ").match(move.span.text)
        if is_bare and previous.act is Act.ASKS and not move.cues & Cue.ENDS:
            yield move._replace(act=Act.CLAIMS, wording=previous.span.text)
        elif is_bare and first_claim < at < last_claim and move.expects != TRUE and not _is_final(previous, move):
            yield move._replace(act=Act.CLAIMS, wording=None)
        else:
            yield move


def _is_final(previous: Move, answer: Move) -> bool:
    return (
        bool(answer.cues & (Cue.ENDS | Cue.INFERRED) or previous.cues & Cue.ENDS)
        or previous.place.block != answer.place.block
    )
