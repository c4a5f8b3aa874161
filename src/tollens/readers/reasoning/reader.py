"""The moves of a piece of reasoning, in order."""

from tollens.logic.span import Span
from tollens.readers.options import Options
from tollens.readers.reasoning.cutting import Cutter
from tollens.readers.reasoning.moves import Act, Cue, Move
from tollens.readers.reasoning.pronouns import with_subjects_named
from tollens.readers.reasoning.replies import with_replies_read
from tollens.readers.reasoning.sentences import Sentence, page_of, sentences_on
from tollens.readers.reasoning.topic import Topic


def moves_in(reasoning: Span, topic: Topic, options: Options) -> list[Move]:
    """Raises Refusal past a limit."""
    page, cutter, limits = page_of(reasoning), Cutter(topic, options), options.limits
    moves: list[Move] = []
    for sentence in sentences_on(page, options):
        if sentence.place.sentence > limits.claims:
            raise limits.exceeded("claims")
        is_too_long = len(sentence.span.text.split()) > limits.sentence_words
        found = [Move(Act.CLAIMS, sentence.span)] if is_too_long else _moves_of(sentence, cutter)
        moves += (move._replace(place=sentence.place) for move in found)
    if sum(move.is_checked for move in moves) > limits.claims:
        raise limits.exceeded("claims")
    named = with_subjects_named(list(with_replies_read(moves, topic)), topic)
    return [move._replace(span=_as_written(page.restore(move.span), reasoning)) for move in named]


def _moves_of(sentence: Sentence, cutter: Cutter) -> list[Move]:
    span = sentence.span
    if sentence.is_foreign or sentence.row:
        return [Move(Act.CLAIMS, span, sentence.row, cues=Cue.TENTATIVE)]
    if sentence.is_supposed:
        return cutter.supposition(span)
    if sentence.is_heading or span.text.endswith(":"):
        return [move.cued(Cue.HEADS) for move in cutter.heading(span)]
    return cutter.sentence(span)


def _as_written(span: Span, reasoning: Span) -> Span:
    return reasoning.at(span.start, span.end)
