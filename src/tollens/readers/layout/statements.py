"""The statements of a text. What the layout keeps from being read stays among them, in doubt."""

from __future__ import annotations

import re
from bisect import bisect_right
from typing import Final

from tollens.logic.regexes import regex
from tollens.logic.span import Doubt, Span
from tollens.readers.english.lists.listing import has_list
from tollens.readers.layout.breaks import is_sentence
from tollens.readers.layout.doubts import QUALIFIES
from tollens.readers.layout.headings import Headings
from tollens.readers.layout.lead_ins import LISTED
from tollens.readers.layout.lines import is_rule
from tollens.readers.layout.lists import Lists
from tollens.readers.layout.page import Page
from tollens.readers.layout.passages import Passage, passages_of
from tollens.readers.layout.quotations import speeches_in
from tollens.readers.layout.rows import Row
from tollens.readers.layout.tables import introduces_table, sentences_of
from tollens.readers.options import Options

_UNCHECKED: Final = Doubt("is a task that is not ticked, so it may or may not hold", "Tick it, or say what holds.")
_PARTLY_STRUCK: Final = Doubt("is partly struck out", "Delete the struck words, or strike out the whole sentence.")
_STRUCK_HEADING: Final = Doubt(
    "is struck out, but what stands under it is not", "Strike out all of it, or delete the heading.", is_heading=True
)
_QUOTED: Final = Doubt(
    "stands in quotation marks, so it may only be reported",
    "If it is a premise, remove the quotation marks.",
    is_heading=True,
)
_TABLES: Final = (
    'Say it in sentences. Tollens reads a table whose columns are "If" and "Then", or whose first column names '
    "something and whose other cells each hold one value."
)
_ODD_ROW: Final = Doubt(
    "is a row with a cell that is no clause, single value, yes or no", "Write the row as a sentence of its own."
)
_MORE_LINES: Final = regex(r"[\s*_]*?[\r\n]\s*\S")


def split_statements(span: Span) -> list[Span]:
    """Each sentence with its closing mark, and with its conclusion marker if it has one."""
    page = Page(span)
    return [page.restore(statement) for statement in statements_on(page, Options())]


def statements_on(page: Page, options: Options, are_premises: bool = False) -> list[Span]:
    """As spans of the page's text. A rule is kept only where it may stand above a conclusion. Raises Refusal."""
    passages = passages_of(page, options)
    for at, passage in enumerate(passages):
        heads_next = at + 1 < len(passages) and passages[at + 1].line.indent > passage.line.indent + 1
        passage.statements = _without_unasserted(passage, page, heads_next, options)
        if (
            at
            and page.rows
            and passage.span.start <= next(reversed(page.rows))
            and (before := passages[at - 1].statements)
        ):
            before[-1:] = [] if not before[-1].doubt and introduces_table(before[-1].text) else before[-1:]
    lists = Lists(passages, page, options) if options.syntax != "formula" else None
    if lists:
        lists.join_plain()
    Headings(passages, options, are_premises, page.emphasised).read()
    if lists:
        lists.join_headed(QUALIFIES)
    if options.syntax != "formula" and (speeches := speeches_in(page.text)):
        for passage in passages:
            passage.statements = [_doubted_if_quoted(one, speeches) for one in passage.statements]
    stated = [passage for passage in passages if passage.statements]
    return [
        statement
        for at, passage in enumerate(stated)
        for statement in passage.statements
        if not is_rule(statement.text) or (at == len(stated) - 2 and passage is not passages[0])
    ]


def _doubted_if_quoted(statement: Span, speeches: list[range]) -> Span:
    """Unless the quotation is only a part of it, as in 'The sign reads "Keep out."'."""
    at = bisect_right(speeches, statement.start, key=lambda speech: speech.stop)
    if statement.doubt not in (None, LISTED) or at == len(speeches) or speeches[at].start >= statement.end:
        return statement
    speech = speeches[at]
    is_whole = speech.start == statement.start and speech.stop == statement.end
    is_cut = speech.start < statement.start or speech.stop > statement.end
    return statement._replace(doubt=_QUOTED) if is_whole or is_cut else statement


def _without_unasserted(passage: Passage, page: Page, heads_next: bool, options: Options) -> list[Span]:
    if passage.line.is_unchecked:
        task = passage.span.at(passage.line.start, passage.span.end)
        return [task._replace(doubt=_UNCHECKED._replace(is_heading=heads_next))]
    kept = []
    for statement in passage.statements:
        if foreign := page.foreign_in(statement):
            problem = f"{'is' if foreign[0].end - foreign[0].start == len(statement.text) else 'has'} {foreign[0].kind}"
            if problem == "is a table" and options.syntax != "formula" and (rows := _rows(statement, page)):
                kept += rows
                continue
            advice = _TABLES if problem == "is a table" else "Say it in sentences, or remove it."
            is_open = any(one.is_open for one in foreign)
            kept.append(statement._replace(doubt=Doubt(f"{problem}, which Tollens does not read", advice, is_open)))
        elif (strike := page.struck_in(statement)) is None:
            kept.append(statement)
        elif strike.start > statement.start or strike.stop < statement.start + len(statement.text.rstrip(".!?:")):
            kept.append(statement._replace(doubt=_PARTLY_STRUCK._replace(is_heading=statement.text.endswith(":"))))
        elif passage.line.level or heads_next or statement.text.endswith(":"):
            kept.append(statement._replace(doubt=_STRUCK_HEADING))
    return kept


def _rows(table: Span, page: Page) -> list[Span]:
    rows = []
    for row, sentence, is_whole in sentences_of(page.as_shown(table)):
        page.rows |= {row.start: (sentence, is_whole)} if sentence else {}
        rows.append(table.at(row.start, row.end)._replace(doubt=LISTED if sentence else _ODD_ROW))
    return rows


def is_heading(statement: Span) -> bool:
    """Whether it cannot be read and may qualify what follows, so that leaving it out frees nothing under it."""
    if statement.doubt and statement.doubt.is_heading:
        return True
    text = statement.plain
    if has_list(text) or isinstance(statement.view, Row):
        return False
    is_open_line = text[-1:].isalnum() and _MORE_LINES.match(statement.source, statement.end)
    if not (is_open_line or re.search(r":(?:\s|$)", text)):
        return False
    return statement.doubt is not None or not is_sentence(Span.whole(text), Options())


def governs(heading: Span, later: Span) -> bool:
    """Whether a statement that comes after a heading stands under it."""
    reach = heading.doubt.reach if heading.doubt else None
    if reach is None:
        return is_heading(heading)
    return later.source is heading.source and later.start < reach
