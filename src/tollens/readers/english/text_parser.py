"""Parsing the sentences of a text. Of one that is much like the last, only those that may come out differently."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import chain
from typing import Final

from tollens.logic.limits import Limits
from tollens.logic.records import NamedTuple
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal
from tollens.readers.english.advice import locate, refuse_words
from tollens.readers.english.attempts import Attempts, Parsed
from tollens.readers.english.learning import Glossary
from tollens.readers.english.lexicon.qualifying import lemmas_of
from tollens.readers.english.lexicon.vocabulary import Declared
from tollens.readers.english.parsing import Parses, Wording, parse, words_of
from tollens.readers.english.reading import Qualification
from tollens.readers.english.retracting import may_retract, retracting_word
from tollens.readers.english.rules.exempting import exemption_in
from tollens.readers.english.tokens import Token
from tollens.readers.english.tree import Words
from tollens.readers.reuse import Each, changed_places, places_with, renewed

_GUESSING: Final = frozenset({"skip-unread", "likeliest"})


class _Written(NamedTuple):
    tokens: list[Token] | Refusal
    words: Words = ()


class _Tried(NamedTuple):
    """One sentence, as it was parsed."""

    parsed: Parsed | Refusal
    parses: dict[Wording, Parses]
    words: set[str]
    """All that the glossary was asked about."""
    may_retract: bool


class _Last(NamedTuple):
    spans: Sequence[Span]
    asked: int
    glossary: Glossary
    tried: list[_Tried]


class TextParser:
    def __init__(self, switches: frozenset[str], limits: Limits) -> None:
        self._switches, self._limits = switches, limits
        self._written, self._lemmas = Each(partial(_written, limits)), Each(_lemmas)
        self._last: _Last | None = None

    def parse(self, spans: Sequence[Span], asked: Span | None, declared: Iterable[Declared]) -> list[Parsed | Refusal]:
        """Only the sentence at `asked` may be a question. Raises Refusal past a limit, but for skip-unread."""
        written = self._written(spans)
        glossary = Glossary(declared, [words for _, words in written if words], self._last and self._last.glossary)
        conclusion = spans.index(asked) if asked in spans else len(spans)
        before, places = self._last.tried if self._last else [], self._to_parse(spans, conclusion, glossary)
        replaced = chain((before[at] for at in places if at < len(before)), before[len(spans) :])
        known = {wording: parses for one in replaced for wording, parses in one.parses.items()}

        def tried_at(at: int) -> _Tried:
            # After the conclusion, "explain your answer" is about the exercise.
            return self._tried(spans[at], written[at], spans[at] == asked, at < conclusion, glossary, known)

        tried = renewed(before, len(spans), places, tried_at)
        self._last = _Last(spans, conclusion, glossary, tried)
        found = [one.parsed for one in tried]
        if doubtful := [at for at, one in enumerate(tried) if one.may_retract]:
            lemmas = self._lemmas([words for _, words in written])
            users = Counter(chain.from_iterable(lemmas))
            for at in doubtful:
                found[at] = _unless_retracting(found[at], users.keys() - {one for one in lemmas[at] if users[one] == 1})
        return found

    def _to_parse(self, spans: Sequence[Span], asked: int, glossary: Glossary) -> Sequence[int]:
        last = self._last
        words = last and glossary.words_that_differ(last.glossary)
        if last is None or words is None:
            return range(len(spans))
        between = range(min(asked, last.asked), min(max(asked, last.asked) + 1, len(spans)))
        touched = places_with(words, [one.words for one in last.tried[: len(spans)]]) if words else []
        return sorted({*changed_places(last.spans, spans), *between, *touched})

    def _tried(
        self,
        span: Span,
        written: _Written,
        is_conclusion: bool,
        may_order: bool,
        glossary: Glossary,
        known: dict[Wording, Parses],
    ) -> _Tried:
        limits, (tokens, words) = self._limits, written
        found: dict[Wording, Parses] = {}
        looked_up = set(words)

        def parses_of(kept: list[Token], wording: Wording) -> Parses:
            looked_up.update(wording.words)
            parses = found[wording] = known.get(wording) or parse(span, kept, wording, limits)
            return parses

        try:
            if isinstance(tokens, Refusal):
                raise Refusal(*tokens.args)
            if twin := next((token for token in tokens if glossary.has_twin(token.text)), None):
                advice = "Two verbs in this text are spelled alike in the present. Use another word for one of them."
                raise refuse_words(span, span.at(twin.start, twin.end), advice)
            ways = Attempts(span, tokens, glossary, limits, parses_of, is_conclusion=is_conclusion, may_order=may_order)
            parsed = ways.first(may_guess=self._switches >= _GUESSING)
        except Refusal as refusal:
            if refusal.reason is not Reason.UNREADABLE and "skip-unread" not in self._switches:
                raise
            return _Tried(refusal, found, looked_up, False)
        return _Tried(parsed, found, looked_up, _may_retract(parsed))


def _written(limits: Limits, span: Span) -> _Written:
    try:
        tokens = words_of(span, limits)
    except Refusal as refusal:
        return _Written(refusal)
    return _Written(tokens, tuple([token.text for token in tokens]))


def _lemmas(words: Words) -> set[str]:
    return {lemma for word in words for lemma in lemmas_of(word.lower())}


def _in_small_letters(sentence: Parsed) -> Words:
    return tuple([token.text.lower() for token in sentence.tokens])


def _may_retract(sentence: Parsed) -> bool:
    """Whether a premise may withdraw or narrow the others, in a way that no rule of meaning knows."""
    words, tree = _in_small_letters(sentence), sentence.parses.cheapest[0].tree
    if sentence.is_conclusion or not may_retract(words):
        return False
    return not exemption_in(tree) and bool(retracting_word(tree, words, ()))


def _unless_retracting(sentence: Parsed | Refusal, discussed: set[str]) -> Parsed | Refusal:
    """`discussed` are the lemmas of the other sentences."""
    assert isinstance(sentence, Parsed)
    if not (word := retracting_word(sentence.parses.cheapest[0].tree, _in_small_letters(sentence), discussed)):
        return sentence
    advice = "This may withdraw or narrow other rules. Put the exception into the rule that it limits."
    return Qualification(*refuse_words(sentence.span, locate(sentence.span, sentence.tokens, word), advice).args)
