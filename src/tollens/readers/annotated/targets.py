"""Which words an annotation is about: the sentence, list item, heading, table row or table that ends before it."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator
from enum import Enum, auto
from itertools import pairwise
from typing import Final

from tollens.logic.records import NamedTuple
from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.readers.annotations import Comment
from tollens.readers.layout.markers import is_question
from tollens.readers.layout.page import Page
from tollens.readers.layout.passages import passages_of
from tollens.readers.options import Options

ITEM: Final = regex(r"[^\S\n]*(?:>\s*)*(?:[-*+•]|\(?(?:\d{1,3}|[a-z]|[ivx]{1,4})[.)])[^\S\n]+")
_HASHES: Final = regex(r"[^\S\n]*#{1,6}[^\S\n]+")
_UNDERLINE: Final = regex(r"\s*(?:={3,}|-{3,})\s*")
_TABLE_RULE: Final = regex(r"[\s|:]*-[-\s|:]*")
_LOWEST_LEVEL: Final = 6
_WORD: Final = regex(r"\w")


class Kind(Enum):
    SENTENCE = auto()
    ITEM = auto()
    """Of a list, or a table's row, where the annotation is on its line or indented under it."""
    TABLE = auto()
    HEADING = auto()
    LEAD_IN = auto()
    QUESTION = auto()
    INSIDE = auto()
    """The sentence goes on after the annotation."""
    NOTHING = auto()


class Target(NamedTuple):
    kind: Kind
    start: int
    end: int
    level: int = 0
    """Of a heading that has no "#"."""


class Targets:
    def __init__(self, written: str, bare: str, options: Options) -> None:
        """`bare` is the text with its annotations blanked."""
        self._written, self._bare = written, bare
        page = Page(Span.whole(bare))
        self._sentences = [page.restore(one) for passage in passages_of(page, options) for one in passage.statements]
        edges = [0, *(one.end() for one in re.finditer("\n", bare)), len(bare) + 1]
        self._lines = [range(start, end - 1) for start, end in pairwise(edges)]
        self._tables = {row: table for table in self._find_tables() for row in table}

    def of(self, comment: Comment) -> Target:
        last = comment.start
        while last and self._bare[last - 1].isspace():
            last -= 1
        at = bisect_left(self._sentences, last, key=lambda one: one.start) - 1
        if at < 0:
            return Target(Kind.NOTHING, comment.start, comment.end)
        number = bisect_left(self._lines, last, key=lambda line: line.stop)
        line, sentence = self._lines[number], self._sentences[at]
        while at and self._bare[self._sentences[at - 1].end] == ";" and self._sentences[at - 1].end > line.start:
            at -= 1
            sentence = sentence.at(self._sentences[at].start, sentence.end)
        is_apart = comment.start > line.stop and self._written[comment.start - 1] == "\n"
        if table := self._tables.get(number):
            is_whole = number < table.start + 2 or (comment.start > line.stop and number == table[-1])
            if is_whole:
                return Target(Kind.TABLE, self._lines[table.start].start, self._lines[table[-1]].stop)
            return Target(Kind.ITEM, line.start, line.start + len(self._text(number).rstrip()))
        if hashes := _HASHES.match(self._bare, line.start, line.stop):
            is_inside = _WORD.search(self._bare, comment.end, line.stop)
            return Target(Kind.INSIDE if is_inside else Kind.HEADING, hashes.end(), last)
        if number and _UNDERLINE.fullmatch(self._text(number)) and self._text(number - 1).rstrip()[-1:].isalnum():
            return Target(Kind.HEADING, self._lines[number - 1].start, last, 1 + ("-" in self._text(number)))
        if _WORD.search(self._bare, sentence.end, last):
            return Target(Kind.NOTHING, comment.start, comment.end)
        if _WORD.search(self._bare, comment.end, min(sentence.end, line.stop)):
            return Target(Kind.INSIDE, sentence.start, sentence.end)
        words = self._bare[sentence.start : last].rstrip("*_")
        if words.endswith(":"):
            return Target(Kind.LEAD_IN, sentence.start, last)
        if is_question(words):
            return Target(Kind.QUESTION, sentence.start, sentence.end)
        if not is_apart and (mark := self._item_mark(number)):
            return Target(Kind.ITEM, max(mark.end(), sentence.start), last)
        if _WORD.search(self._bare, comment.end, sentence.end):
            return Target(Kind.INSIDE, sentence.start, sentence.end)
        is_title = sentence.start <= line.start + 2 and words[-1:].isalnum() and not self._item_mark(number)
        is_title = is_title and (self._bare[last - 1] in "*_" or words.istitle())
        if is_title:
            return Target(Kind.HEADING, line.start, last, _LOWEST_LEVEL)
        return Target(Kind.SENTENCE, sentence.start, max(last, sentence.end))

    def other_items(self, statement: Span, target: Target) -> Iterator[range]:
        """The list items and table rows that a statement runs over, besides the target."""
        first = bisect_left(self._lines, statement.start, key=lambda line: line.stop)
        for number in range(first, bisect_left(self._lines, statement.end, key=lambda line: line.start)):
            line, table = self._lines[number], self._tables.get(number)
            mark = ITEM.match(self._bare, line.start, line.stop)
            is_item = number >= table.start + 2 if table else mark and not self._text(number).rstrip().endswith(":")
            if is_item and not (target.start <= line.stop and line.start < target.end):
                yield range(mark.end() if mark else line.start, line.stop)

    def _text(self, number: int) -> str:
        return self._bare[self._lines[number].start : self._lines[number].stop]

    def _item_mark(self, number: int) -> re.Match[str] | None:
        """That of the item which a line starts, or carries on with an indent."""
        while not (mark := ITEM.match(self._bare, self._lines[number].start, self._lines[number].stop)):
            if not (number and self._text(number)[:1].isspace() and self._text(number).strip()):
                break
            number -= 1
        return mark

    def _find_tables(self) -> Iterator[range]:
        """The lines of each."""
        for number in range(1, len(self._lines)):
            if "|" in (rule := self._text(number)) and "|" in self._text(number - 1) and _TABLE_RULE.fullmatch(rule):
                end = number + 1
                while end < len(self._lines) and "|" in self._text(end):
                    end += 1
                yield range(number - 1, end)
