"""Splitting a sentence into words and marks. Every character but white space and markup ends up in a token."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import Final

from tollens.logic.records import NamedTuple
from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.readers.english.dates import MONTH_SPELLINGS, with_plain_dates
from tollens.readers.english.hyphens import COMPOUNDING, with_hyphens
from tollens.readers.english.lexicon.function_words import word_set
from tollens.readers.english.quantities.numbers import with_units_apart
from tollens.readers.english.spelling import RESPELLED, expanded, in_context
from tollens.readers.english.typography import joined_up, straighten

TITLES: Final = word_set(
    """Mr Mrs Ms Mx Dr Prof St Mt Rev Sgt Capt Col Gen Lt Sen Gov Det Insp Supt Cllr Cpl Pte Pvt Maj Cmdr Adm Fr Hon
    Messrs Mme Mlle Revd Atty"""
)
"""Abbreviations that come before a name, so that their full stop never ends a sentence."""
SUFFIXES: Final = frozenset({"Jr", "Sr", "Inc", "Ltd", "Co", "Corp", "Bros"})
CODE: Final = regex(r"(?<![\w`])`[^`]+`")
"""A name in backticks. A backtick straight after a letter is an apostrophe."""

_LETTER: Final = r"[\w\u0300-\u036f\u00ad]"
_IDENTIFIER: Final = r"""(?<![^\s(\["']) (?:
    https?://[^\s"<>]{0,300}[\w/]
    | [\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+
    | (?:~|\.\.?)?(?:/\.?[\w{}-]+(?:\.\w+)*)+/?
    | (?:--|[.@\#])[A-Za-z][\w-]+(?:\.[a-z]+)*
    | [A-Za-z_][\w.]{0,80}\(\) )"""
"""An address, a path, an option, a handle or a call, which is read as if it stood in backticks."""
_TOKEN: Final = regex(
    rf"""{CODE.pattern}
    | (?P<identifier>{_IDENTIFIER})
    | (?:\#|\b[Nn]o\.\ ?)(?P<number>\d+)\b
    | \d+(?:\.\d+)*[A-Za-z]?(?:\((?:\d\d?|[a-z]|[ivx]{{2,4}})\))+
    | (?P<hour>\d\d?(?:[:.]\d\d)?)\ ?(?P<half>[AaPp])(?:\.[Mm]\b\.?|[Mm]\b)(?!-)
    | \b[Ww]/(?!o\b|e\b)
    | (?:{"|".join(sorted(TITLES | SUFFIXES))})\.
    | (?:[^\W\d_]\.){{2,}}(?!\w) | (?:[A-Z]\.)+[A-Z]\b | [A-Z]\.(?=\s+[A-Z])
    | [$€£]?\d+(?:[.,:/]\d+)*%?(?![\w-])
    | {_LETTER}+(?:(?:[-&/]|\.(?=[a-z0-9])|'(?!(?i:s|re|m|ve|ll|d)\b)){_LETTER}+)*(?:\+\+|\#)?
    | (?<=[\w.`])'(?i:s|re|m|ve|ll|d)\b
    | -- | \S""",
    re.VERBOSE,
)
_SIMPLE_TEXT: Final = regex(r"[A-Za-z ,]*[.?!]?")
_SIMPLE_TOKEN: Final = regex(r"[A-Za-z]+|\S")
_MAY_CHANGE: Final = RESPELLED | MONTH_SPELLINGS | COMPOUNDING
_RANGE: Final = regex(r"(?<=\d)–(?=\d)")


class Token(NamedTuple):
    text: str
    """Normalised: a contraction is spelled out, and quotes are straight."""
    start: int
    end: int


def tokenize(span: Span) -> list[Token]:
    """A code span is one token, with its backticks."""
    written = span.plain
    tokens = _simple_tokens(written) or _any_tokens(written)
    if span.view is None and span.text.isascii():
        return [Token(text, span.start + start, span.start + end) for text, start, end in tokens]
    places = (span.within(start, end) for _, start, end in tokens)
    return [Token(text, place.start, place.end) for (text, _, _), place in zip(tokens, places, strict=True)]


def _simple_tokens(written: str) -> Sequence[tuple[str, int, int]]:
    """Empty unless the text has only letters, commas and a closing mark, which is no abbreviation's full stop."""
    if not _SIMPLE_TEXT.fullmatch(written):
        return ()
    words = written.replace(",", " ").rstrip(".?!").split()
    if not words or words[-1] in TITLES or words[-1] in SUFFIXES:
        return ()
    pieces = [(match[0], match.start(), match.end()) for match in _SIMPLE_TOKEN.finditer(written)]
    return pieces if _MAY_CHANGE.isdisjoint(map(str.lower, words)) else _in_standard_spelling(pieces)


def _any_tokens(written: str) -> list[Token]:
    matches = _TOKEN.finditer(_straighten_around_code(_RANGE.sub("-", written)))
    return _in_standard_spelling((_text_of(match), *match.span()) for match in matches)


def _in_standard_spelling(pieces: Iterable[tuple[str, int, int]]) -> list[Token]:
    tokens: list[Token] = []
    for text, start, end in pieces:
        for word in expanded(text, tokens[-1].text if tokens else ""):
            tokens.append(Token(word, start, end))
    as_they_are = [(token.text,) for token in tokens]
    for respell in (with_units_apart, in_context, with_plain_dates, with_hyphens):
        if (spellings := list(respell([word for (word,) in as_they_are]))) != as_they_are:
            tokens = _respelled(tokens, spellings)
            as_they_are = [(token.text,) for token in tokens]
    return tokens


def _text_of(match: re.Match[str]) -> str:
    text = match[0]
    if match["identifier"]:
        return f"`{text}`"
    if match["number"]:
        return f"#{match['number']}"
    if match["hour"]:
        return f"{match['hour'].replace('.', ':').removesuffix(':00')}{match['half'].lower()}m"
    if not text.isascii():
        return joined_up(text) or text
    return "—" if text == "--" else text


def _respelled(tokens: list[Token], spellings: Iterable[tuple[str, ...]]) -> list[Token]:
    """A token that is spelled as no word becomes part of the one before it."""
    found: list[Token] = []
    for token, words in zip(tokens, spellings, strict=True):
        if words == (token.text,) or not (words or found):
            found.append(token)
        elif words:
            found += [token._replace(text=word) for word in words]
        else:
            found[-1] = found[-1]._replace(end=token.end)
    return found


def _straighten_around_code(text: str) -> str:
    if "`" not in text:
        return text if text.isascii() else straighten(text)
    pieces = re.split(f"({CODE.pattern})", text)
    pieces[::2] = map(straighten, pieces[::2])
    pieces[1::2] = [re.sub(r"\s", " ", code) for code in pieces[1::2]]
    return "".join(pieces)
