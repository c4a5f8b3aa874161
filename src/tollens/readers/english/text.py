"""Reading the sentences of a text in order, and remembering that work for a text that starts the same way."""

from collections import deque
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Final, NamedTuple

from tollens.logic.limits import Limits
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal
from tollens.readers.english.advice import quoted, refuse_words
from tollens.readers.english.choices import Forked
from tollens.readers.english.contests import shared_contests
from tollens.readers.english.discourse import Discourse, Sense
from tollens.readers.english.learning import Glossary
from tollens.readers.english.lexicon.vocabulary import Declared
from tollens.readers.english.orders import hides_order, may_be_order
from tollens.readers.english.parsing import NEAR, Parses, Wording, parse, words_of
from tollens.readers.english.reading import Sentence, passed_over, read
from tollens.readers.english.recurrence import Recurrence
from tollens.readers.english.tokens import Token
from tollens.readers.english.usage import usage_in

_GUESSING: Final = frozenset({"skip-unread", "likeliest"})
_REMEMBERED: Final = 6
"""A question may change how the premises are read, so a few ways of reading them are kept."""


class Parsed(NamedTuple):
    span: Span
    tokens: list[Token]
    parses: Parses
    is_conclusion: bool
    asides: tuple[Span, ...] = ()
    """What it says in passing that no rule reads. Those words are not among its tokens."""
    is_guessed: bool = False
    """Whether it is only a guess that those words make no difference."""

    @property
    def cost(self) -> int:
        return self.parses.cheapest[0].cost

    @property
    def is_question(self) -> bool:
        return "?" in self.span.source[max([self.tokens[-1].end, *(one.end for one in self.asides)]) : self.span.end]


class Meaning(NamedTuple):
    senses: Forked[Sense]
    cost: int
    """Of its plain parses."""
    conventions: tuple[str, ...]
    asides: tuple[Span, ...]
    is_guessed: bool

    @property
    def is_strained(self) -> bool:
        return self.cost > NEAR


class Text(NamedTuple):
    meanings: list[Meaning | Refusal]
    discourse: Discourse
    asked: int | None
    """Which sentence is the conclusion."""


class _Start(NamedTuple):
    """The first sentences of a text, as they were read."""

    sentences: Sequence[Sentence | None]
    senses: Sequence[Forked[Sense] | Refusal | None]
    discourse: Discourse


class TextReader:
    """For one thread at a time. What it remembers never changes a result."""

    def __init__(self, switches: frozenset[str], limits: Limits) -> None:
        self._limits = limits
        self._opening = _Start((), (), Discourse.opening(switches))
        self._starts: deque[_Start] = deque(maxlen=_REMEMBERED)
        self._tokens: dict[Span, list[Token] | Refusal] = {}
        self._parses: dict[Wording, Parses] = {}

    def parse(self, spans: Sequence[Span], asked: Span | None, declared: Iterable[Declared]) -> list[Parsed | Refusal]:
        """Only the sentence at `asked` may be a question. Raises Refusal past a limit, but for skip-unread."""
        self._tokens = {span: self._tokens.get(span) or self._tokenized(span) for span in spans}
        written = [tuple(token.text for token in one) for one in self._tokens.values() if isinstance(one, list)]
        glossary = Glossary(declared, written)
        remembered, self._parses = self._parses, {}
        found: list[Parsed | Refusal] = []
        may_order = True  # after the conclusion, "explain your answer" is about the exercise
        for span in spans:
            may_order = may_order and span != asked
            try:
                found.append(self._parsed(span, span == asked, may_order, glossary, remembered))
            except Refusal as refusal:
                if refusal.reason is not Reason.UNREADABLE and "skip-unread" not in self._opening.discourse.switches:
                    raise
                found.append(refusal)
        return found

    def read(self, parsed: Sequence[Parsed | Refusal], every_parse: bool = False) -> Text:
        """With `every_parse`, the costly parses count too."""
        readable = [one for one in parsed if isinstance(one, Parsed)]
        recurrence = Recurrence([one.parses for one in readable])
        plain = [recurrence.plain(at) for at in range(len(readable))]
        costly = [recurrence.costly(at, one.parses) if every_parse else () for at, one in enumerate(plain)]
        uses = [[parse.uses for parse in one.parses] for one in plain]
        contests = shared_contests([one.parses for one in plain])
        asked = next((at for at, one in enumerate(readable) if one.is_conclusion), None)
        usage = usage_in(uses, asked)
        while True:
            sentences = iter(
                Sentence(
                    one.span,
                    one.tokens,
                    plain[at].parses,
                    costly[at],
                    contests[at],
                    usage.about(uses[at]),
                    one.is_conclusion,
                    one.is_question,
                )
                for at, one in enumerate(readable)
            )
            whole = self._in_order([next(sentences) if isinstance(one, Parsed) else None for one in parsed])
            # That a description varies with a variable shows only in its meaning, and bears on earlier sentences too.
            if whole.discourse.known.dependent <= usage.dependent:
                break
            usage = usage._replace(dependent=usage.dependent | whole.discourse.known.dependent)
        choices = iter(plain)
        meanings: list[Meaning | Refusal] = []
        for one, senses in zip(parsed, whole.senses, strict=True):
            if isinstance(one, Refusal):
                meanings.append(one)
                continue
            parses, displaced = next(choices)
            assert senses is not None
            said = (f"wording: the words of {quoted(one.span)} group as they do in the other sentences",) * displaced
            meanings.append(
                senses
                if isinstance(senses, Refusal)
                else Meaning(senses, parses[0].cost, said, one.asides, one.is_guessed)
            )
        concluding = (at for at, one in enumerate(parsed) if isinstance(one, Parsed) and one.is_conclusion)
        return Text(meanings, whole.discourse, next(concluding, None))

    def _tokenized(self, span: Span) -> list[Token] | Refusal:
        try:
            return words_of(span, self._limits)
        except Refusal as refusal:
            return refusal

    def _parsed(
        self, span: Span, is_conclusion: bool, may_order: bool, glossary: Glossary, remembered: dict[Wording, Parses]
    ) -> Parsed:
        tokens, limits = self._tokens[span], self._limits
        if isinstance(tokens, Refusal):
            raise Refusal(*tokens.args)
        if twin := next((token for token in tokens if glossary.has_twin(token.text)), None):
            advice = "Two verbs in this text are spelled alike in the present. Use another word for one of them."
            raise refuse_words(span, span.at(twin.start, twin.end), advice)
        closing = span.source[tokens[-1].end : span.end]
        may_ask = is_conclusion and ("?" in closing or not {".", "!"}.intersection(closing))

        def parsed(kept: list[Token], asides: tuple[Span, ...], is_loose: bool) -> Parsed:
            """As a statement, or as an order where that is the plainer."""
            try:
                stated = parsed_as(kept, asides, is_loose, False)
            except Refusal as refusal:
                if refusal.reason is Reason.UNREADABLE and (order := ordered(kept, asides, is_loose)):
                    return order
                raise
            is_named = Declared(kept[0].text, "name") in glossary.entries_for((kept[0].text,))
            is_hidden = not is_named and hides_order(stated.parses.cheapest[0].tree, kept[0].text)
            order = ordered(kept, asides, is_loose) if stated.cost >= NEAR or is_hidden else None
            return order if order and order.cost < stated.cost + NEAR * is_hidden else stated

        def ordered(kept: list[Token], asides: tuple[Span, ...], is_loose: bool) -> Parsed | None:
            if may_order and may_be_order(span, [token.text for token in kept]):
                with suppress(Refusal):
                    return parsed_as(kept, asides, is_loose, True)
            return None

        def parsed_as(kept: list[Token], asides: tuple[Span, ...], is_loose: bool, is_order: bool) -> Parsed:
            words = tuple(token.text for token in kept)
            entries = glossary.entries_for(words)
            themes = glossary.themes.of(words, is_conclusion)
            wording = Wording(words, may_ask, entries, limits.parser_work, limits.readings, is_loose, is_order, themes)
            parses = self._parses[wording] = remembered.get(wording) or parse(span, kept, wording, limits)
            return Parsed(span, kept, parses, is_conclusion, asides)

        def shortened(may_guess: bool = False) -> list[tuple[list[Token], tuple[Span, ...]]]:
            from tollens.readers.english.asides import without_asides

            return without_asides(span, tokens, is_conclusion, may_guess)

        try:
            whole = parsed(tokens, (), False)
            for cut in shortened() if whole.cost > NEAR else ():
                with suppress(Refusal):
                    if (plainer := parsed(*cut, False)).cost <= NEAR:
                        return plainer
            return whole
        except Refusal as refusal:
            if refusal.reason is not Reason.UNREADABLE:
                raise
            shorter = shortened()
            for way in [*((*one, False) for one in shorter), *((*one, True) for one in [(tokens, ()), *shorter])]:
                with suppress(Refusal):
                    return parsed(*way)
            for cut in shortened(True) if self._opening.discourse.switches >= _GUESSING else ():
                with suppress(Refusal):
                    if (guessed := parsed(*cut, False)).cost <= NEAR:
                        return guessed._replace(is_guessed=True)
            raise

    def _in_order(self, sentences: list[Sentence | None]) -> _Start:
        """None stands for a sentence that has no parse."""
        fitting = (one for one in self._starts if sentences[: len(one.sentences)] == one.sentences)
        start = max(fitting, key=lambda one: len(one.sentences), default=self._opening)
        found, discourse = list(start.senses), start.discourse
        for at in range(len(found), len(sentences)):
            sentence = sentences[at]
            if sentence and sentence.is_conclusion and at > len(start.sentences):
                self._starts.append(_Start(sentences[:at], found[:at], discourse))
            senses: Forked[Sense] | Refusal | None = None
            try:
                senses, discourse = (
                    read(sentence, discourse, self._limits) if sentence else (None, passed_over(discourse))
                )
            except Refusal as refusal:
                senses, discourse = refusal, passed_over(discourse)
            found.append(senses)
        whole = _Start(sentences, found, discourse)
        if len(found) > len(start.senses) and not any(one and one.is_conclusion for one in sentences):
            self._starts.append(whole)
        return whole
