"""Putting users' text on a terminal, where it must stay text."""

from __future__ import annotations

import re
import unicodedata
from typing import Final

from tollens.evidence.wording import one_line
from tollens.logic.regexes import regex
from tollens.logic.span import Span

# Control characters but for tab and newline, marks that reorder text, line separators and lone surrogates.
_UNSAFE: Final = regex("[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")

CONTEXT: Final = 40
"""Characters shown on each side of marked words."""

LONGEST_MARK: Final = 160
LONGEST_TEXT: Final = 2_000


def printable(text: str) -> str:
    """The text with an escape, such as \\x1b, for each character that could act on the display."""
    if text.isprintable():
        return text
    return _UNSAFE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def plain(text: str) -> str:
    """Users' text on one line, so that it cannot pass for a line of ours."""
    return printable(one_line(text if len(text) <= LONGEST_TEXT else text[:LONGEST_TEXT] + " ..."))


def width(text: str) -> int:
    """Columns on a terminal."""
    if text.isascii():
        return len(text)
    return sum(0 if unicodedata.combining(mark) else 1 + (unicodedata.east_asian_width(mark) in "WF") for mark in text)


def padded(text: str, columns: int) -> str:
    return text + " " * (columns - width(text))


def excerpt(span: Span) -> tuple[str, str, str]:
    """The words before a span on its line, its own, and those after it: printable, and cut to fit on one line."""
    before = span.source[max(span.start - CONTEXT - 1, 0) : span.start].rpartition("\n")[2]
    after = span.source[span.end : span.end + CONTEXT + 1].partition("\n")[0].rstrip("\r")
    marked = span.source[span.start : min(span.end, span.start + LONGEST_MARK)]
    if len(before) > CONTEXT:
        before = "..." + before[1:]
    if span.end - span.start > LONGEST_MARK:
        after = "..."
    elif len(after) > CONTEXT:
        after = after[:-1] + "..."
    before, marked, after = (printable(re.sub(r"\r?\n|\t", " ", piece)) for piece in (before, marked, after))
    return before, marked, after
