"""Reading the sentences of a text in order, and remembering that work for a text that is much like it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import count
from typing import TypeVar

from tollens.logic.limits import Limits
from tollens.logic.records import NamedTuple
from tollens.logic.span import Span
from tollens.logic.verdict import Refusal
from tollens.readers.english.advice import Unparsed, quoted
from tollens.readers.english.attempts import Parsed
from tollens.readers.english.choices import Forked
from tollens.readers.english.discourse import Discourse, Sense
from tollens.readers.english.lexicon.vocabulary import Declared
from tollens.readers.english.parsing import NEAR
from tollens.readers.english.recurrence import Plain
from tollens.readers.english.rereading import Rereader, Senses
from tollens.readers.english.survey import Survey
from tollens.readers.english.text_parser import TextParser
from tollens.readers.reuse import changed_places, renewed

__all__ = ["Meaning", "Parsed", "Text", "TextReader"]

T = TypeVar("T")


class Meaning(NamedTuple):
    senses: Forked[Sense]
    cost: int
    """Of its plain parses."""
    conventions: tuple[str, ...]
    asides: tuple[Span, ...]
    is_guessed: bool
    parsed: Parsed | None = None

    def advice(self, limits: Limits) -> str:
        """For a strained sentence: the construction that has no plain parse, if one is known."""
        obstacle = self.parsed.obstacle if self.parsed else None
        if self.parsed is None or not isinstance(obstacle, Unparsed) or not obstacle.tokens:
            return "Reword it, or declare its words in a vocabulary file."
        from tollens.readers.english.culprits import diagnosis

        return " ".join(filter(None, diagnosis(self.parsed.span, obstacle.tokens, obstacle.reached, limits)))

    @property
    def is_strained(self) -> bool:
        return self.cost > NEAR


class Text(NamedTuple):
    meanings: list[Meaning | Refusal]
    discourse: Discourse
    asked: int | None
    """Which sentence is the conclusion."""


class _Meant(NamedTuple):
    """The meanings of a text, with what they were made from."""

    parsed: Sequence[Parsed | Refusal] = ()
    plain: Sequence[Plain | None] = ()
    senses: Sequence[Senses] = ()
    meanings: Sequence[Meaning | Refusal] = ()


class TextReader:
    """For one thread at a time. What it remembers never changes a result."""

    def __init__(self, switches: frozenset[str], limits: Limits) -> None:
        self._parser = TextParser(switches, limits)
        self._rereader = Rereader(Discourse.opening(switches), limits)
        # A survey is taken out while it is in use, so that an exception discards it. The costly parses may be wanted
        # for a part of the text, which then has a survey of its own.
        self._surveys: dict[bool, Survey] = {}
        self._meant: dict[bool, _Meant] = {}

    def parse(self, spans: Sequence[Span], asked: Span | None, declared: Iterable[Declared]) -> list[Parsed | Refusal]:
        """Only the sentence at `asked` may be a question. Raises Refusal past a limit, but for skip-unread."""
        return self._parser.parse(spans, asked, declared)

    def has_no_costly_parse(self) -> bool:
        """Whether `every_parse` would make no difference to the text that was last read without it."""
        return False in self._surveys and not any(self._surveys[False].recurrence.costly())

    def read(self, parsed: Sequence[Parsed | Refusal], every_parse: bool = False) -> Text:
        """With `every_parse`, the costly parses count too."""
        readable = _readable(parsed)
        is_part = every_parse and (False not in self._surveys or self._surveys[False].parsed != readable)
        survey = self._surveys.pop(is_part, None) or Survey()
        survey.update(readable)
        dependent = frozenset[str]()
        for round_ in count():
            sentences = survey.sentences(round_, dependent)
            if every_parse:
                pairs = zip(sentences, survey.recurrence.costly(), strict=True)
                sentences = [one._replace(costly=costly) if costly else one for one, costly in pairs]
            senses, discourse = self._rereader.read(_spread(sentences, parsed))
            # That a description varies with a variable shows only in its meaning, and bears on earlier sentences too.
            if discourse.known.dependent <= dependent:
                break
            dependent |= discourse.known.dependent
        self._surveys[is_part] = survey
        meanings = self._meanings(parsed, _spread(survey.recurrence.plain, parsed), senses, every_parse)
        return Text(meanings, discourse, None if survey.asked is None else parsed.index(readable[survey.asked]))

    def _meanings(
        self, parsed: Sequence[Parsed | Refusal], plain: Sequence[Plain | None], senses: Sequence[Senses], key: bool
    ) -> list[Meaning | Refusal]:
        *before, meanings = self._meant.get(key, _Meant())
        places = set[int]().union(*map(changed_places, before, (parsed, plain, senses)))
        meanings = renewed(meanings, len(parsed), places, lambda at: _meaning(parsed[at], plain[at], senses[at]))
        self._meant[key] = _Meant(parsed, plain, senses, meanings)
        return meanings


def _readable(parsed: Sequence[Parsed | Refusal]) -> list[Parsed]:
    return [one for one in parsed if type(one) is Parsed]


def _spread(items: Sequence[T], parsed: Sequence[Parsed | Refusal]) -> Sequence[T | None]:
    """One item for each sentence that has a parse, with None between them for the others."""
    if len(items) == len(parsed):
        return items
    left = iter(items)
    return [next(left) if type(one) is Parsed else None for one in parsed]


def _meaning(parsed: Parsed | Refusal, plain: Plain | None, senses: Senses) -> Meaning | Refusal:
    if isinstance(parsed, Refusal):
        return parsed
    assert plain and senses is not None
    if isinstance(senses, Refusal):
        return senses
    said = []
    if plain.displaced:
        said.append(f"wording: the words of {quoted(parsed.span)} group as they do in the other sentences")
    cost = max(parsed.least_cost, plain.parses[0].cost)
    return Meaning(senses, cost, tuple(said), parsed.asides, parsed.is_guessed, parsed)
