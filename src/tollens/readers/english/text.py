"""Reading the sentences of a text in order, and remembering that work for a text that starts the same way."""

from collections import deque
from collections.abc import Iterable, Sequence
from typing import Final

from tollens.logic.limits import Limits
from tollens.logic.records import NamedTuple
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal
from tollens.readers.english.advice import Unparsed, locate, quoted, refuse_words
from tollens.readers.english.attempts import Attempts, Parsed
from tollens.readers.english.choices import Forked
from tollens.readers.english.contests import shared_contests
from tollens.readers.english.discourse import Discourse, Sense
from tollens.readers.english.learning import Glossary
from tollens.readers.english.lexicon.qualifying import lemmas_of
from tollens.readers.english.lexicon.vocabulary import Declared
from tollens.readers.english.meaning.measured_phrases import may_name_a_limit
from tollens.readers.english.parsing import NEAR, Parses, Wording, parse, words_of
from tollens.readers.english.quantities.rival_times import counts_days, has_rival_times, may_give_time
from tollens.readers.english.reading import Qualification, Sentence, passed_over, read
from tollens.readers.english.recurrence import Recurrence
from tollens.readers.english.retracting import may_retract, retracting_word
from tollens.readers.english.rules.exempting import exemption_in
from tollens.readers.english.tagging import is_numeral
from tollens.readers.english.tokens import Token
from tollens.readers.english.usage import usage_in

__all__ = ["Meaning", "Parsed", "Text", "TextReader"]

_GUESSING: Final = frozenset({"skip-unread", "likeliest"})
_STOPS: Final = 32
"""About how many places in a text its reading can resume from."""
_REMEMBERED: Final = 6
"""A question may change how the premises are read, so a few ways of reading them are kept."""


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


class _Start(NamedTuple):
    """The first sentences of a text, as they were read."""

    sentences: Sequence[Sentence | None]
    senses: Sequence[Forked[Sense] | Refusal | None]
    discourse: Discourse
    stops: tuple[tuple[int, Discourse], ...] = ()
    """The discourse after some of them, by their number, for a text that goes on differently from there."""

    def shared_with(self, sentences: Sequence[Sentence | None]) -> "_Start | None":
        """The longest start of its own that those sentences have too."""
        if sentences[: len(self.sentences)] == self.sentences:
            return self
        pairs = enumerate(zip(self.sentences, sentences, strict=False))
        alike = next((at for at, (one, other) in pairs if one != other), len(sentences))
        if not (stops := tuple(stop for stop in self.stops if stop[0] <= alike)):
            return None
        length, discourse = stops[-1]
        return _Start(self.sentences[:length], self.senses[:length], discourse, stops)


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
        return [(isinstance(one, Parsed) and self._retraction(one)) or one for one in found]

    def read(self, parsed: Sequence[Parsed | Refusal], every_parse: bool = False) -> Text:
        """With `every_parse`, the costly parses count too."""
        readable = [one for one in parsed if isinstance(one, Parsed)]
        recurrence = Recurrence([one.parses for one in readable])
        plain = [recurrence.plain(at) for at in range(len(readable))]
        costly = [recurrence.costly(at, one.parses) if every_parse else () for at, one in enumerate(plain)]
        uses = [[parse.uses for parse in one.parses] for one in plain]
        contests = shared_contests([one.parses for one in plain])
        asked = next((at for at, one in enumerate(readable) if one.is_conclusion), None)
        with_both = [at for at, one in enumerate(readable) if any(it.text.lower() == "both" for it in one.tokens)]
        usage = usage_in(uses, asked, with_both)
        timed = {at for at, one in enumerate(readable) if may_give_time(one.span.text)}
        trees = [parse.tree for at in timed for parse in plain[at].parses]
        compares, counts = has_rival_times(trees), counts_days(trees)
        limited = {at for at, one in enumerate(readable) if may_name_a_limit(one.span.text)}
        if limited and any(it.text[-1].isdigit() or is_numeral(it.text) for one in readable for it in one.tokens):
            limited = set()
        while True:
            sentences = iter(
                Sentence(
                    one.span,
                    one.tokens,
                    plain[at].parses,
                    costly[at],
                    contests[at],
                    usage.about(uses[at])._replace(
                        compares_times=compares and at in timed,
                        counts_days=counts and at in timed,
                        lacks_figures=at in limited,
                    ),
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
                else Meaning(senses, max(one.least_cost, parses[0].cost), said, one.asides, one.is_guessed, one)
            )
        concluding = (at for at, one in enumerate(parsed) if isinstance(one, Parsed) and one.is_conclusion)
        return Text(meanings, whole.discourse, next(concluding, None))

    def _retraction(self, sentence: Parsed) -> Refusal | None:
        """Where a premise may withdraw or narrow the others, in a way that no rule of meaning knows."""
        words = tuple(token.text.lower() for token in sentence.tokens)
        if sentence.is_conclusion or not may_retract(words):
            return None
        tree = sentence.parses.cheapest[0].tree
        if exemption_in(tree) or not retracting_word(tree, words, ()):
            return None
        others = (one for span, one in self._tokens.items() if span != sentence.span and isinstance(one, list))
        discussed = {
            lemma for word in {token.text.lower() for one in others for token in one} for lemma in lemmas_of(word)
        }
        if not (word := retracting_word(tree, words, discussed)):
            return None
        advice = "This may withdraw or narrow other rules. Put the exception into the rule that it limits."
        return Qualification(*refuse_words(sentence.span, locate(sentence.span, sentence.tokens, word), advice).args)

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

        def parses_of(kept: list[Token], wording: Wording) -> Parses:
            parses = self._parses[wording] = remembered.get(wording) or parse(span, kept, wording, limits)
            return parses

        attempts = Attempts(span, tokens, glossary, limits, parses_of, is_conclusion=is_conclusion, may_order=may_order)
        return attempts.first(may_guess=self._opening.discourse.switches >= _GUESSING)

    def _in_order(self, sentences: list[Sentence | None]) -> _Start:
        """None stands for a sentence that has no parse."""
        fitting = filter(None, (one.shared_with(sentences) for one in self._starts))
        start = max(fitting, key=lambda one: len(one.sentences), default=self._opening)
        found, discourse, stops = list(start.senses), start.discourse, start.stops
        stride = 1 + len(sentences) // _STOPS
        for at in range(len(found), len(sentences)):
            sentence = sentences[at]
            if sentence and sentence.is_conclusion and at > len(start.sentences):
                self._starts.append(_Start(sentences[:at], found[:at], discourse, stops))
            senses: Forked[Sense] | Refusal | None = None
            try:
                senses, discourse = (
                    read(sentence, discourse, self._limits) if sentence else (None, passed_over(discourse))
                )
            except Refusal as refusal:
                senses, discourse = refusal, passed_over(discourse)
            found.append(senses)
            stops += ((at + 1, discourse),) * ((at + 1) % stride == 0)
        whole = _Start(sentences, found, discourse, stops)
        if len(found) > len(start.senses) and not any(one and one.is_conclusion for one in sentences):
            self._starts.append(whole)
        return whole
