"""Remarks in brackets, or between dashes or commas, which a sentence can be read without."""

from collections.abc import Iterator
from typing import Final

from tollens.logic.span import Span
from tollens.readers.english.lexicon.function_words import word_set
from tollens.readers.english.tokens import Token
from tollens.readers.english.unread import Words

Shortened = tuple[list[Token], tuple[Span, ...]]
"""The tokens that are left, and the remarks."""

_MOST_COMMAS: Final = 6
_RULING: Final = word_set("if unless when whenever all every each any no only anyone everyone whoever or")


def without_asides(sentence: Span, tokens: list[Token], is_conclusion: bool) -> list[Shortened]:
    """The ways to leave remarks out, the fewest words first. A conclusion may lose only what claims nothing."""
    brackets = list(_bracketed(tokens))
    ways = [brackets] if brackets else []
    ways += [[*brackets, pair] for pair in _between_marks(tokens, brackets)]
    found = []
    for ranges in ways:
        asides = tuple(_inside(sentence, tokens[one.start : one.stop]) for one in ranges)
        kept = [token for at, token in enumerate(tokens) if not any(at in one for one in ranges)]
        if any(token.text == "and" for one in ranges for token in tokens[max(0, one.start - 2) : one.start]):
            continue  # in "Harper and Finch, the law firm", it shows that two names are one
        in_rule = any(token.text.lower() in _RULING for token in kept)
        words = [Words(aside) for aside in asides]
        if kept and all(one.is_courtesy if is_conclusion else one.is_remark(in_rule) for one in words):
            found.append((kept, asides))
    return found


def _inside(sentence: Span, tokens: list[Token]) -> Span:
    words = [token for token in tokens if token.text not in ("(", ")", ",", "—", "-")] or tokens
    return sentence.at(words[0].start, words[-1].end)


def _bracketed(tokens: list[Token]) -> Iterator[range]:
    depth = start = 0
    for at, token in enumerate(tokens):
        if token.text == "(":
            depth, start = depth + 1, start if depth else at
        elif token.text == ")" and depth:
            depth -= 1
            yield from [range(start, at + 1)] if not depth else []


def _between_marks(tokens: list[Token], brackets: list[range]) -> Iterator[range]:
    """After the first words only, since what opens a sentence may govern all of it."""
    marks = [
        at
        for at, token in enumerate(tokens)
        if token.text in (",", "—", "-") and not any(at in one for one in brackets)
    ]
    marks = marks if len(marks) <= _MOST_COMMAS else []
    for first, second in zip(marks, marks[1:], strict=False):
        if first and tokens[first].text == tokens[second].text and second > first + 1:
            yield range(first, second + 1)
    if marks and 0 < marks[-1] < len(tokens) - 1:
        yield range(marks[-1], len(tokens))
