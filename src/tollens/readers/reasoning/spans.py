"""Matching wordings at either end of a stretch of text."""

from __future__ import annotations

import re
from typing import Final

from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.readers.layout.wording import pattern

_WORD_END: Final = r"(?:(?<!\w)|(?![\w'’-]))"
_ENCLOSED: Final = regex(r'"[^"]*"|“[^”]*”|\((?:[^()]|\([^()]*\))*\)|\[[^][]*\]|`[^`]*`')
_QUOTED: Final = regex(r""""([^"]*)"|“([^”]*)”|'(.*)'|‘(.*)’""")
_EDGE: Final = " \t\n,;:—–"


def trimmed(span: Span) -> Span:
    """Without the spaces and the marks that only joined it to its neighbours."""
    text = span.text
    start = span.start + len(text) - len(text.lstrip(_EDGE))
    return span.at(start, start + len(text.lstrip(_EDGE).rstrip(_EDGE + ".!…")))


def opening(wordings: str, span: Span) -> re.Match[str] | None:
    return pattern(wordings, _WORD_END).match(span.source, span.start, span.end)


def whole(wordings: str, span: Span) -> re.Match[str] | None:
    return pattern(wordings).fullmatch(span.source, span.start, span.end)


def within(wordings: str, span: Span) -> re.Match[str] | None:
    return pattern(rf"\b(?:{wordings})", _WORD_END).search(span.source, span.start, span.end)


def before(span: Span, place: int) -> Span:
    return trimmed(span.at(span.start, place))


def after(span: Span, place: int) -> Span:
    return trimmed(span.at(place, span.end))


def outside_brackets(wordings: str, span: Span) -> list[range]:
    """Each match that is in no brackets or quotation."""
    masked = _ENCLOSED.sub(lambda one: one[0][0] + "_" * (len(one[0]) - 2) + one[0][-1], span.text)
    return [range(span.start + one.start(), span.start + one.end()) for one in pattern(wordings).finditer(masked)]


def split(span: Span, wordings: str) -> list[Span]:
    joints = outside_brackets(wordings, span)
    starts, ends = [span.start, *(one.stop for one in joints)], [*(one.start for one in joints), span.end]
    return [trimmed(span.at(start, end)) for start, end in zip(starts, ends, strict=True)]


def unquoted(span: Span) -> Span:
    """What stands between the quotation marks, if they enclose all of it."""
    quoted = _QUOTED.fullmatch(span.source, span.start, span.end)
    return trimmed(span.at(*quoted.span(quoted.lastindex or 0))) if quoted else span
