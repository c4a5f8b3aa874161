"""Saying which words could not be read, and what to write instead."""

from typing import Final

from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal
from tollens.readers.english.lexicon.function_words import ADVICE
from tollens.readers.english.tokens import Token

_PLAINLY: Final = 'Write short, complete statements, such as "Every A is a B" or "If the tap drips, the floor is wet".'
_SHOWN: Final = 60


def unreadable(sentence: Span, tokens: list[Token], reached: int) -> Refusal:
    """For a sentence with no parse, where no rule got past the word at `reached`."""
    refused = next((token for token in tokens if token.text.lower() in ADVICE), None)
    if refused:
        return refuse_words(sentence, sentence.at(refused.start, refused.end), ADVICE[refused.text.lower()])
    if reached >= len(tokens):
        message = f"{quoted(sentence)} is not a complete statement that Tollens can read."
        return Refusal(Reason.UNREADABLE, message, sentence, "Give it a subject and a verb, and leave no word out.")
    return refuse_words(sentence, sentence.at(tokens[reached].start, tokens[-1].end), _PLAINLY)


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
