"""Splitting a sentence into words and marks. Every character but white space and markup ends up in a token."""

import re
import unicodedata
from itertools import pairwise
from typing import Final, NamedTuple

from tollens.logic.span import Span

TITLES: Final = frozenset(
    {"Mr", "Mrs", "Ms", "Mx", "Dr", "Prof", "St", "Mt", "Rev", "Sgt", "Capt", "Col", "Gen", "Lt", "Sen", "Gov"}
)
"""Abbreviations that come before a name, so that their full stop never ends a sentence."""
SUFFIXES: Final = frozenset({"Jr", "Sr", "Inc", "Ltd", "Co", "Corp", "Bros"})
CODE: Final = re.compile(r"(?<![\w`])`[^`]+`")
"""A name in backticks. A backtick straight after a letter is an apostrophe."""

_PLAIN: Final = str.maketrans("’‘ʼ´`“”„«»‐‑–―\u200b\ufeff\u2060", "'''''\"\"\"\"\"--——   ")
_LETTER: Final = r"[\w\u0300-\u036f\u00ad]"
_TOKEN: Final = re.compile(
    rf"""{CODE.pattern}
    | (?:{"|".join(sorted(TITLES | SUFFIXES))})\.
    | (?:[^\W\d_]\.){{2,}}(?!\w) | (?:[A-Z]\.)+[A-Z]\b | [A-Z]\.(?=\s+[A-Z])
    | [$€£]?\d+(?:[.,:/]\d+)*%?(?![\w-])
    | {_LETTER}+(?:(?:[-&/]|\.(?=[a-z0-9])|'(?!(?i:s|re|m|ve|ll|d)\b)){_LETTER}+)*(?:\+\+|\#)?
    | (?<=[\w.`])'(?i:s|re|m|ve|ll|d)\b
    | -- | \S""",
    re.VERBOSE,
)
_CONTRACTED: Final = {"'re": "are", "'m": "am", "'ve": "have", "'ll": "will", "--": "—", "'S": "'s"}
_NEVER_OWNERS: Final = frozenset({"it", "he", "she", "there", "that", "who", "what"})
_TYPED_IN_HASTE: Final = frozenset({"isnt", "arent", "wasnt", "werent", "dont", "doesnt", "didnt", "hasnt", "havent"})
_BEFORE_NOT: Final = {"cannot": "can", "can't": "can", "won't": "will", "shan't": "shall"}


class Token(NamedTuple):
    text: str
    """Normalised: a contraction is spelled out, and quotes are straight."""
    start: int
    end: int


def straighten(text: str) -> str:
    """Plain quotes, hyphens and spaces for typographic ones, keeping every position."""
    return text if text.isascii() else text.translate(_PLAIN)


def tokenize(span: Span) -> list[Token]:
    """A code span is one token, with its backticks."""
    tokens = _tokens(span.plain)
    places = (span.within(token.start, token.end) for token in tokens)
    return [Token(token.text, place.start, place.end) for token, place in zip(tokens, places, strict=True)]


def _tokens(written: str) -> list[Token]:
    tokens = []
    for match in _TOKEN.finditer(_straighten_around_code(written)):
        text, start, end = match[0], match.start(), match.end()
        if not text.isascii():
            text = unicodedata.normalize("NFC", text.replace("\u00ad", "")) or text
        lower = text.lower()
        lower = f"{lower[:-1]}'t" if lower in _TYPED_IN_HASTE else lower
        if lower in _BEFORE_NOT or (lower.endswith("n't") and len(lower) > 3):
            tokens += [Token(_BEFORE_NOT.get(lower, lower[:-3]), start, end), Token("not", start, end)]
        else:
            is_verb = lower == "'s" and bool(tokens) and tokens[-1].text.lower() in _NEVER_OWNERS
            tokens.append(Token("is" if is_verb else _CONTRACTED.get(text, text), start, end))
    for at, (token, following) in enumerate(pairwise(tokens)):
        if token.text == "is" and written[token.start] in "'’" and following.text in ("been", "got"):
            tokens[at] = token._replace(text="has")
    return tokens


def _straighten_around_code(text: str) -> str:
    if "`" not in text:
        return straighten(text)
    pieces = re.split(f"({CODE.pattern})", text)
    pieces[::2] = [piece.translate(_PLAIN) for piece in pieces[::2]]
    pieces[1::2] = [re.sub(r"\s", " ", code) for code in pieces[1::2]]
    return "".join(pieces)
