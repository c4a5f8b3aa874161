"""Reading sentences in order, and as few as possible again when a text is much like one that was read before.

A sentence's senses depend only on the sentence and the discourse before it. So reading resumes from the last stop
before a sentence that differs, and ends at the next stop if all has come out as it did.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Sequence
from operator import eq
from typing import Any, Final, cast

from tollens.logic.limits import Limits
from tollens.logic.records import NamedTuple
from tollens.logic.verdict import Refusal
from tollens.readers.english.choices import Forked
from tollens.readers.english.discourse import Discourse, Sense
from tollens.readers.english.progress import Progress
from tollens.readers.english.reading import Sentence
from tollens.readers.english.usage import Usage
from tollens.readers.reuse import changed_places

_STOPS: Final = 48
"""About how many places in a long text its reading can resume from."""
_SHORTEST_STRIDE: Final = 32
_FEW: Final = 8
_REMEMBERED: Final = 6
"""A question may change how the premises are read, so a few ways of reading them are kept."""

Senses = Forked[Sense] | Refusal | None
"""None is for a sentence that has no parse."""


class _Watched:
    """Stands in for a usage. Its own attributes are the fields that were looked at, which are seldom many."""

    __slots__ = ("__dict__", "_usage")

    def __init__(self, usage: Usage) -> None:
        self._usage = usage

    def __getattr__(self, field: str) -> Any:
        value = vars(self)[field] = getattr(self._usage, field)
        return value


class _Reading(NamedTuple):
    sentences: Sequence[Sentence | None]
    senses: list[Senses]
    consulted: list[Iterable[str]]
    """For each sentence, the fields of its usage that its senses depend on."""
    stops: dict[int, Discourse]
    """The discourse after so many sentences."""

    def places_that_differ(self, sentences: Sequence[Sentence | None]) -> list[int]:
        """Of these sentences, those that may not be read as its own were."""
        return [at for at in changed_places(self.sentences, sentences) if not self._reads_alike(at, sentences[at])]

    def _reads_alike(self, at: int, sentence: Sentence | None) -> bool:
        own = self.sentences[at] if at < len(self.sentences) else None
        if own is None or sentence is None or own.span != sentence.span:
            return False
        is_alike = all(getattr(own.usage, field) == getattr(sentence.usage, field) for field in self.consulted[at])
        return is_alike and own._replace(usage=sentence.usage) == sentence


class Rereader:
    def __init__(self, opening: Discourse, limits: Limits) -> None:
        self._limits = limits
        self._nothing = _Reading((), [], [], {0: opening})
        self._readings: deque[_Reading] = deque(maxlen=_REMEMBERED)

    def read(self, sentences: Sequence[Sentence | None]) -> tuple[list[Senses], Discourse]:
        """With the discourse after them all. The caller may change neither."""
        candidates = ((one.places_that_differ(sentences), one) for one in reversed(self._readings))
        places, earlier = min(candidates, key=lambda one: len(one[0]), default=([], self._nothing))
        length = len(sentences)
        stops = {at: discourse for at, discourse in earlier.stops.items() if at <= length}
        reading = _Reading(sentences, earlier.senses[:length], earlier.consulted[:length], stops)
        done = 0
        for place in places:
            if place >= done and not (done := self._mended(reading, place)):
                break
        else:
            place = max(stops)
        self._read_on(reading, place)
        if earlier is not self._nothing and len(earlier.sentences) - place <= _FEW:
            self._readings = deque((one for one in self._readings if one is not earlier), _REMEMBERED)
        self._readings.append(reading)
        return reading.senses, reading.stops[length]

    def _mended(self, reading: _Reading, place: int) -> int:
        """The next stop after a place, if all up to there comes out as it did. Otherwise 0."""
        start = max(at for at in reading.stops if at <= place)
        end = min((at for at in reading.stops if at > place), default=0)
        if not end or end == len(reading.sentences):
            return 0
        progress, consulted = Progress(reading.stops[start], self._limits), []
        for at in range(start, end):
            senses, fields = _read(progress, reading.sentences[at])
            if not _are_alike(senses, reading.senses[at]):
                return 0
            consulted.append(fields)
        if not _have_same_tables(progress.snapshot(), reading.stops[end]):
            return 0
        reading.consulted[start:end] = consulted
        return end

    def _read_on(self, reading: _Reading, place: int) -> None:
        """To the end, from the last stop that is not past the place."""
        sentences, senses, consulted, stops = reading
        for at in [at for at in stops if at > place]:
            del stops[at]
        start, stride = max(stops), max(_SHORTEST_STRIDE, len(sentences) // _STOPS)
        if len(stops) > 2 * _STOPS:
            for at in sorted(stops)[1:-_FEW:2]:
                del stops[at]
        progress, before = Progress(stops[start], self._limits), senses[start:place]
        del senses[start:], consulted[start:]
        for at in range(start, len(sentences)):
            sentence = sentences[at]
            ends_premises = sentence and sentence.is_conclusion and (not place or at > place + _FEW)
            if at == place or at % stride == 0 or ends_premises:
                stops[at] = progress.snapshot()
            found, fields = _read(progress, sentence)
            senses.append(found)
            consulted.append(fields)
        senses[start:place] = before  # equal, but these are the objects that later stages know
        stops[len(sentences)] = progress.snapshot()


def _read(progress: Progress, sentence: Sentence | None) -> tuple[Senses, Iterable[str]]:
    if sentence is None:
        return progress.read(None), ()
    usage = _Watched(sentence.usage)
    return progress.read(sentence._replace(usage=cast(Usage, usage))), vars(usage)


def _are_alike(first: Senses, second: Senses) -> bool:
    if isinstance(first, Refusal) and isinstance(second, Refusal):
        return type(first) is type(second) and first.args == second.args
    return first == second


def _have_same_tables(first: Discourse, second: Discourse) -> bool:
    """Assumptions are made in the order of the symbols, so that counts too."""
    orders = ([*one.symbols.predicates, *one.symbols.individuals, *one.symbols.scales] for one in (first, second))
    return first._replace(said=None) == second._replace(said=None) and eq(*orders)
