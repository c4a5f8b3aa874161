"""Finding what keeps a sentence from being parsed, by trying it without the words that may be to blame.

The furthest word that a rule reached is often some way past the fault. A cut is only a test, and is never offered as a
rewrite, since the sentence says something else without it.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import Final

from tollens.logic.limits import Limits
from tollens.logic.records import NamedTuple
from tollens.logic.span import Span
from tollens.logic.verdict import Refusal
from tollens.readers.english import obstacles
from tollens.readers.english.advice import quoted
from tollens.readers.english.chart import Chart, TooComplex
from tollens.readers.english.grammar import GRAMMAR
from tollens.readers.english.learning import Glossary
from tollens.readers.english.lexicon.function_words import ADVICE, PREPOSITIONS, word_set
from tollens.readers.english.obstacles import Obstacle, is_order, obstacle_at, obstacle_opening, shape_of, telling_at
from tollens.readers.english.parsing import NEAR
from tollens.readers.english.tagging import tag_sentence
from tollens.readers.english.tokens import Token, tokenize

_MARKS: Final = word_set(", ; : - —")
_OPENERS: Final = (PREPOSITIONS - {"of"}) | word_set(
    "who which where that including such except because since while until without and or but if unless when"
)
_DANGLING: Final = _OPENERS | word_set("of a an the is are was were be not than your their")
_STAND_INS: Final = {"another": "a", "most": "some", "many": "some", "much": "some", "few": "some"}
_MOST_TRIES: Final = 5
_WORK: Final = 12_000
_LONGEST: Final = 70
"""In tokens."""
_LONGEST_WORD: Final = 200
_HEADWAY: Final = 3
"""How many more words must be read without a cut for it to be blamed."""
_SHOWN: Final = 6


class Diagnosis(NamedTuple):
    name: str
    """A sentence that names the construction and quotes it."""
    tip: str


class _Found(NamedTuple):
    obstacle: Obstacle
    words: range


def diagnosis(sentence: Span, tokens: Sequence[Token], reached: int, limits: Limits | None) -> Diagnosis:
    """With no limits, nothing is parsed."""
    written = tuple(token.text for token in tokens)
    words = [word.lower().replace("’", "'") for word in written]
    closing = sentence.source[tokens[-1].end : sentence.end]
    if shape := shape_of(words, closing, reached):
        return Diagnosis(f"This looks like {shape.name}.", shape.advice)
    may_parse = limits and len(words) <= _LONGEST and max(map(len, words)) <= _LONGEST_WORD
    found = _Trials(written, words, reached, "?" in closing, limits).culprit() if limits and may_parse else None
    if found is None:
        obstacle, start = obstacle_at(words, reached)
        is_bracket = words[start] == "(" and ")" in words[start:]
        found = _Found(obstacle, range(start, words.index(")", start) + 1 if is_bracket else len(words)))
    return _worded(sentence, tokens, found)


def diagnosis_of_meaning(sentence: Span, cause: Refusal) -> Diagnosis | None:
    """For a sentence that was parsed, where its words tell more than the rule that refused it knew."""
    tokens = tokenize(sentence)
    words = [token.text.lower() for token in tokens]
    at = next((at for at, word in enumerate(words) if word in ADVICE and ADVICE[word] == cause.suggestion), None)
    if at is not None and (obstacle := obstacle_opening(words[at : at + 1])):
        return _worded(sentence, tokens, _Found(obstacle, range(at, at + 1)))
    if cause.span and cause.span.text == "or":
        bounds = (telling_at(words, at) for at, word in enumerate(words) if word == "or")
        if words.count("or") == 1 and (bound := next(bounds)) and bound[0] is obstacles.RANGE:
            return _worded(sentence, tokens, _Found(obstacles.RANGE, range(bound[1], words.index("or") + 2)))
    return None


def _worded(sentence: Span, tokens: Sequence[Token], found: _Found) -> Diagnosis:
    most = 2 * _SHOWN if found.obstacle is obstacles.PARENTHESIS else _SHOWN
    shown = tokens[found.words.start : found.words.stop][:most]
    place = quoted(sentence.at(shown[0].start, shown[-1].end))
    place = place if len(found.words) <= most else f'{place[:-1]} ..."'
    return Diagnosis(f"Reading stops at {found.obstacle.name}: {place}.", found.obstacle.advice)


class _Trials:
    def __init__(self, written: tuple[str, ...], words: list[str], reached: int, may_ask: bool, limits: Limits) -> None:
        self._written, self._words, self._reached = written, words, min(reached, len(words))
        self._may_ask, self._limits = may_ask, limits

    def culprit(self) -> _Found | None:
        """The smallest cut that helps, unless the words at the stop tell it already."""
        words = self._words
        for cut in islice(self._small_cuts(), _MOST_TRIES // 2):
            if self._helps(cut) and (obstacle := obstacle_opening(words[cut.start : cut.stop])):
                return _Found(obstacle, cut)
        if telling_at(words, self._reached):
            return None
        for cut in sorted(self._phrases(), key=len)[:_MOST_TRIES]:
            if self._helps(cut) and (obstacle := obstacle_opening(words[cut.start : cut.stop])):
                start = cut.start + (words[cut.start] == ",")
                is_ordered = words[cut.start] == "," and is_order(words[start:]) and words[0] == "if"
                return _Found(obstacles.ORDER if is_ordered else obstacle, range(start, cut.stop))
        return None

    def _small_cuts(self) -> Iterator[range]:
        """Words that are read in few places, and brackets, the nearest to the stop first."""
        words = self._words
        for at in range(min(self._reached, len(words) - 1), -1, -1):
            if words[at] in ADVICE and words[at] not in _OPENERS and words[at - 1 : at] != ["at"]:
                yield range(at, at + 1)
            elif words[at] == "(" and ")" in words[at:]:
                yield range(at, words.index(")", at) + 1)

    def _phrases(self) -> set[range]:
        """A cut that starts after the stop would leave reading stopping there."""
        words, end = self._words, len(self._words)
        marks = [at for at in range(1, end - 1) if words[at] in _MARKS]
        openers = [at for at in range(2, end) if words[at] in _OPENERS and words[at - 1] not in _MARKS]
        starts = [at for at in sorted({*marks, *openers}) if at <= self._reached and words[at - 1] not in _DANGLING]
        stops = [*(at for at in marks if at >= self._reached), end]
        cuts = {range(start, stop) for start in starts[-3:] for stop in (stops[0], end) if start < stop}
        return cuts | {range(at + 1) for at in marks[:1] if words[0] not in ("if", "when", "unless")}

    def _helps(self, cut: range) -> bool:
        """Whether it is parsed without these words, or at least some way further."""
        written, limits = self._written, self._limits
        stand_in = (_STAND_INS[word],) if len(cut) == 1 and (word := self._words[cut.start]) in _STAND_INS else ()
        stop = cut.stop + (cut.start == 0 and written[cut.stop : cut.stop + 1] == (",",))
        rest = (*written[: cut.start], *stand_in, *written[stop:])
        reached = _reach(rest, self._may_ask, min(limits.parser_work, _WORK), limits.readings) if rest[1:] else 0
        return reached is None or reached + len(written) - len(rest) >= max(self._reached, stop) + _HEADWAY


@lru_cache(maxsize=512)
def _reach(words: tuple[str, ...], may_ask: bool, work: int, readings: int) -> int | None:
    """The first word that no rule gets past, or None if there is a parse."""
    chart = Chart(GRAMMAR, tag_sentence(words, Glossary((), [words]).entries_for(words)), NEAR, work, readings)
    category = "question" if may_ask else "sentence"
    try:
        return None if chart.parses(category) else chart.reached(category)
    except (TooComplex, RecursionError):
        return 0
