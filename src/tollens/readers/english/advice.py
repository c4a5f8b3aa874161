"""Saying which words could not be read."""

from collections.abc import Sequence
from typing import Final

from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal
from tollens.readers.english.lexicon.function_words import ADVICE
from tollens.readers.english.tokens import Token

_SHOWN: Final = 60


class Unparsed(Refusal):
    """Of a sentence with no parse. Most are thrown away, so the advice is left to whoever shows one."""

    tokens: Sequence[Token] = ()
    reached = 0
    """The first token that no rule got past."""


def unreadable(sentence: Span, tokens: list[Token], reached: int) -> Refusal:
    """For a sentence with no parse, where no rule got past the word at `reached`."""
    words = sentence.at(tokens[reached].start, tokens[-1].end) if reached < len(tokens) else sentence
    if refused := refused_word(tokens, reached):
        words = sentence.at(refused.start, refused.end)
    refusal = Unparsed(*refuse_words(sentence, words, "Write a statement here, or leave it out.").args)
    refusal.tokens, refusal.reached = tokens, reached
    return refusal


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
