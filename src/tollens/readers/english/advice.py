"""Saying which words could not be read."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import Final

from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal
from tollens.readers.english.lexicon.function_words import ADVICE
from tollens.readers.english.tokens import Token

_SHOWN: Final = 60
_ADVICE: Final = "Write a statement here, or leave it out."


class Unparsed(Refusal):
    """Of a sentence with no parse. Most are thrown away, so the place and the advice are left to whoever shows one."""

    def __init__(self, sentence: Span, tokens: Sequence[Token], reach: Callable[[], int]) -> None:
        self.reason, self.suggestion = Reason.UNREADABLE, _ADVICE
        self.tokens, self._sentence, self._reach = tokens, sentence, reach

    @cached_property
    def reached(self) -> int:
        """The first token that no rule got past."""
        return self._reach()

    @cached_property
    def span(self) -> Span:  # type: ignore[override]
        sentence, tokens = self._sentence, self.tokens
        if refused := refused_word(tokens, self.reached):
            return sentence.at(refused.start, refused.end)
        return sentence.at(tokens[self.reached].start, tokens[-1].end) if self.reached < len(tokens) else sentence

    @cached_property
    def message(self) -> str:  # type: ignore[override]
        return refuse_words(self._sentence, self.span, _ADVICE).message

    @cached_property
    def args(self) -> tuple[object, ...]:  # type: ignore[override]
        return self.reason, self.message, self.span, self.suggestion


def unreadable(sentence: Span, tokens: list[Token]) -> Refusal:
    """For a sentence with no parse, and no word at fault."""
    return Unparsed(sentence, tokens, partial(len, tokens))


def refused_word(tokens: Sequence[Token], reached: int) -> Token | None:
    """A word that is read in few places or none, if reading stopped at it. Elsewhere it may well be innocent."""
    for at in range(max(0, reached - 1), min(reached + 1, len(tokens))):
        if tokens[at].text.lower() in ADVICE and (at == 0 or tokens[at - 1].text.lower() != "at"):
            return tokens[at]
    return None


def refuse_words(sentence: Span, words: Span, advice: str) -> Refusal:
    place = quoted(sentence) if words.start == sentence.start and words.end >= sentence.end - 1 else None
    return Refusal(
        Reason.UNREADABLE, f"Cannot read {place or f'{quoted(words)} in {quoted(sentence)}'}.", words, advice
    )


def locate(sentence: Span, tokens: list[Token], words: str) -> Span:
    """Where some words stand in a sentence, or the whole sentence if they do not stand together."""
    wanted, written = words.lower().split(), [token.text.lower() for token in tokens]
    for at in range(len(tokens) if wanted else 0):
        if written[at : at + len(wanted)] == wanted:
            return sentence.at(tokens[at].start, tokens[at + len(wanted) - 1].end)
    return sentence


def quoted(span: Span) -> str:
    text = " ".join(span.at(span.start, min(span.end, span.start + 8 * _SHOWN)).plain.split()).removesuffix(".")
    return f'"{text}"' if len(text) <= 2 * _SHOWN else f'"{text[:_SHOWN]} ..."'
