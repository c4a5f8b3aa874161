"""The sentences of a piece of reasoning, each with its place in the layout."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Final

from tollens.logic.records import NamedTuple
from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.readers.english.lexicon.function_words import NEVER_CONTENT
from tollens.readers.layout.clauses import has_verb, is_auxiliary
from tollens.readers.layout.lines import Line, is_rule
from tollens.readers.layout.page import Page
from tollens.readers.layout.passages import passages_of
from tollens.readers.layout.tables import sentences_of
from tollens.readers.layout.wording import pattern
from tollens.readers.options import Options
from tollens.readers.reasoning.moves import PARAGRAPH, Place
from tollens.readers.reasoning.phrases import ARROW

_WRAPPER: Final = regex(r"</?(?:think|thinking|thought|reasoning|answer)>", re.IGNORECASE)
_SUPPOSING_MARK: Final = regex(r"(?i)assumption")
_LINE: Final = regex(r".*\S.*")
_NARROWEST_WRAP: Final = 60


class Sentence(NamedTuple):
    span: Span
    """Of the text without its markup."""
    place: Place
    is_heading: bool = False
    is_bold_line: bool = False
    """Which may be a heading, or a conclusion."""
    is_supposed: bool = False
    """Whether its label is "Assumption"."""
    is_foreign: bool = False
    """Whether it has code, HTML, a table or struck words."""
    row: str | None = None
    """What it says, if it is a row of a table."""


def page_of(reasoning: Span) -> Page:
    """The tags in which models wrap their thoughts become blank lines of the same length."""
    return Page(reasoning._replace(source=_WRAPPER.sub(lambda tag: "\n" * len(tag[0]), reasoning.source)))


def sentences_on(page: Page, options: Options) -> Iterator[Sentence]:
    """Raises Refusal past a limit."""
    number = done = 0
    for block, passage in enumerate(passages_of(page, options)):
        line = passage.line
        is_heading = bool(line.level) or line.is_title
        mark, done = page.text.source[done : line.body.start], passage.span.end
        for at, statement in enumerate(part for whole in passage.statements for part in _notes_in(whole)):
            number += ";" not in page.text.source[max(statement.start - 2, 0) : statement.start]
            place, shown = Place(number, block, _depth(line)), page.as_shown(statement)
            foreign = page.foreign_in(statement)
            if foreign and foreign[0].kind == "a table" and (rows := sentences_of(shown)):
                yield from (Sentence(row, place, is_foreign=not said, row=said) for row, said, _ in rows)
            elif foreign or page.struck_in(statement) or line.is_unchecked:
                yield Sentence(shown, place, is_foreign=True)
            elif not is_rule(shown.text):
                is_supposed = at == 0 and bool(_SUPPOSING_MARK.search(mark))
                yield Sentence(
                    shown, place, is_heading, passage.is_emphasised and shown.text[-1].isalnum(), is_supposed
                )


def _notes_in(statement: Span) -> Iterator[Span]:
    """Notes stand one to a line, with no full stops. A line that was wrapped is long, or ends in mid-phrase."""
    lines = list(_LINE.finditer(statement.source, statement.start, statement.end))
    cuts = [after.start() for before, after in pairwise(lines) if _ends_note(before[0].strip(), after[0].strip())]
    return (statement.at(start, end).stripped() for start, end in pairwise([statement.start, *cuts, statement.end]))


def _ends_note(line: str, following: str) -> bool:
    last, first = line.rpartition(" ")[2], following.partition(" ")[0]
    if pattern(rf"{ARROW}|∴|(?-i:[A-Z])\w*: |(?:so|therefore|thus|hence)\b").match(following):
        return last != "and"
    is_cut_short = last.endswith(",") or last in NEVER_CONTENT or is_auxiliary(last) or first in ("and", "or")
    are_clauses = all(
        has_verb(Span.whole(one)) or pattern(rf"[<>=≤≥]|{ARROW}").search(one) for one in (line, following)
    )
    return (
        len(line) < _NARROWEST_WRAP
        and are_clauses
        and not (is_cut_short or pattern(r"(?:if|when|unless)\b").match(following))
    )


def _depth(line: Line) -> int:
    return line.level or PARAGRAPH + line.is_item + line.indent
