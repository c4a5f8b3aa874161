"""Joining lines into passages, which hold whole sentences, and cutting those into statements."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator
from typing import Final

from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.readers.formulas import looks_like_formula
from tollens.readers.layout.breaks import MOST_LINES, Break, break_before, settle
from tollens.readers.layout.lead_ins import awaits_list
from tollens.readers.layout.lines import Line, Listed, is_rule, lines_of
from tollens.readers.layout.markers import starts_with_conclusion_marker
from tollens.readers.layout.page import Page
from tollens.readers.layout.sentences import sentences_in
from tollens.readers.layout.title_lines import is_title_line
from tollens.readers.layout.topics import is_shaped_like_title
from tollens.readers.options import Options

_STARTS_ANEW: Final = regex(r"[A-Z][^\s.?!]* ")
_NARROWEST_WRAP: Final = 40
_LONG_WORD: Final = 10
_WIDEST_BARE_ITEM: Final = 60
_ASKS_WHO: Final = regex(
    r"(?i)(?:who (?:can|may) \w+|who(?: is|['’]s) (?:eligible|covered)|who qualifies"
    r"|what(?: is|['’]s)(?: not)? (?:covered|included)"
    r"|how (?:do|can) (?:i|you) \w+|how does it work)\?"
)
"""Questions that head a rule text, and cannot be its conclusion."""
_AND_SIGN: Final = regex(r"(?<=[A-Za-z]{3}) [&/] (?=[A-Za-z]{3})")
_CUT_SHORT: Final = regex(r"(?<!\bor )(?<!\band )\b(?:an?|the|and|or|of|in|on|at|to|for|from|with|by|than|over|under)$")


class Passage:
    """No dataclass, since importing that module would slow every start."""

    __slots__ = ("is_emphasised", "line", "open_breaks", "span", "statements")

    def __init__(self, line: Line, span: Span, is_emphasised: bool) -> None:
        self.line = line
        """Its first."""
        self.span, self.is_emphasised = span, is_emphasised
        self.open_breaks: list[int] = []
        self.statements: list[Span] = []


def passages_of(page: Page, options: Options) -> list[Passage]:
    """Raises Refusal if there are plainly too many statements, before any is parsed."""
    passages = list(_passages(page))
    if sum(len(passage.open_breaks) for passage in passages) > MOST_LINES * (options.limits.premises + 1):
        raise options.limits.exceeded("premises")
    for passage in passages:
        for sentence in [passage.span] if _is_one_heading(passage) else sentences_in(passage.span):
            for statement in _cut_at_breaks(sentence, passage.open_breaks, options):
                code = page.code_in(statement) if not statement.text.endswith("?") else None
                passage.statements += sentences_in(code) if code else [statement]
    return passages


def _passages(page: Page) -> Iterator[Passage]:
    passage: Passage | None = None
    in_list = False  # whether the passage is an item that completes a lead-in
    for line in _with_titles_found(_with_bare_items(list(_with_underlines_read(list(lines_of(page)))))):
        body = line.body
        is_emphasised = (body.start, body.end) in page.emphasised
        if passage is None or _stands_alone(passage) or line.is_title or page.is_foreign(body):
            kind = Break.BETWEEN
        elif in_list and not line.is_item:
            kind = _break_in_list(line, passage)
        elif is_emphasised and body.text[0].isupper() and body.text[-1].isalpha():
            kind = Break.BETWEEN
        else:
            kind = break_before(line, passage.span)
            if kind is Break.OPEN and passage.span == passage.line.body and _STARTS_ANEW.match(body.text):
                kind = Break.BETWEEN if is_shaped_like_title(passage.span.text) else kind
        if passage and kind is not Break.BETWEEN:
            passage.span = passage.span.at(passage.span.start, body.end)
            passage.open_breaks += [body.start] if kind is Break.OPEN else []
            passage.is_emphasised = False
            continue
        if passage:
            yield passage
        in_list = line.is_item and passage is not None and (in_list or awaits_list(passage.span.text))
        passage = Passage(line, body, is_emphasised)
    if passage:
        yield passage


def _stands_alone(passage: Passage) -> bool:
    is_bold_title = passage.is_emphasised and passage.span.text[-1].isalnum()
    return bool(passage.line.level) or passage.line.is_title or is_bold_title


def _break_in_list(line: Line, item: Passage) -> Break:
    """An item needs no full stop, so a capital at the margin starts a new statement unless the item is cut short."""
    text = line.body.text
    if line.level or line.after_gap or is_rule(text):
        return Break.BETWEEN
    is_new = (
        line.indent <= item.line.indent
        and not (text[0].islower() or text[0] in "-*+")
        and not _CUT_SHORT.search(item.span.text[-30:])
    )
    return Break.BETWEEN if is_new or item.span.text.endswith(".") else Break.INSIDE


def _is_one_heading(passage: Passage) -> bool:
    """A heading may also be a labelled premise or a marked conclusion, which are cut as usual."""
    line, text = passage.line, passage.span.text
    return line.is_title or (bool(line.level) and not (line.is_item or starts_with_conclusion_marker(text)))


def _with_bare_items(lines: list[Line]) -> list[Line]:
    """Short lines after "You qualify if:" are its items even with no mark, as where a web page was pasted."""
    for at, lead in enumerate(lines):
        if not (lead.body.text.endswith(":") and awaits_list(lead.body.text)):
            continue
        end = at + 1
        while end < len(lines) and _may_be_bare_item(lines[end], lines[end - 1] if end > at + 1 else None):
            end += 1
        items = lines[at + 1 : end]
        if len(items) > 1 and not any(_ends_in_a_wrap(one.body.text) for one in items):
            lines[at + 1 : end] = [one._replace(listed=Listed.BULLET, indent=lead.indent + 2) for one in items]
    return lines


def _may_be_bare_item(line: Line, before: Line | None) -> bool:
    text = line.body.text
    if line.is_item or line.level or (before and (line.after_gap or before.body.text.endswith("."))):
        return False
    is_awaited = before is not None and before.body.text.endswith((" and", " or", ";"))
    return text[0].islower() or is_awaited or not text.endswith((".", "?", "!", ":"))


def _ends_in_a_wrap(text: str) -> bool:
    if text.endswith((" and", " or", ";", ",", ".")):
        return False
    return len(text) > _WIDEST_BARE_ITEM or bool(_CUT_SHORT.search(text))


def _with_titles_found(lines: list[Line]) -> Iterator[Line]:
    """A title has no stop, in a text whose sentences have one, and a sentence does not run on into it or out of it."""
    for at, line in enumerate(lines):
        text = line.body.text
        is_stopped = text.endswith((".", ":", ",", "!", ";")) or (text.endswith("?") and not _ASKS_WHO.fullmatch(text))
        is_title = not (line.level or is_stopped) and _stands_as_title(lines, at) and is_bare_title(text)
        yield line._replace(is_title=True) if is_title else line


def _stands_as_title(lines: list[Line], at: int) -> bool:
    if at + 1 == len(lines):
        return False
    line, before, after = lines[at], lines[at - 1], lines[at + 1]
    text = line.body.text
    is_apart = not at or line.after_gap or before.level or before.body.text.endswith((".", "!"))
    is_listed = line.is_item and (
        line.listed is not Listed.NUMBER or any(one.style == line.style for one in (before, after) if one is not line)
    )
    is_full = len(text) >= max(_NARROWEST_WRAP, len(after.body.text) - _LONG_WORD) and not text.istitle()
    is_wrapped = is_full and not (after.after_gap or text.isupper() or line.is_item)
    starts_anew = after.is_item or (after.body.text[:1].isupper() and not is_wrapped)
    has_stops = any(one.body.text.endswith((".", ":")) for one in lines[at + 1 : at + 4])
    is_led_in = at > 0 and before.body.text.endswith(":")
    return bool(is_apart) and starts_anew and has_stops and not (is_listed or is_led_in)


def is_bare_title(text: str) -> bool:
    if text.endswith("?"):
        return bool(_ASKS_WHO.fullmatch(text))
    is_marker = starts_with_conclusion_marker(text) or (" " in text and looks_like_formula(_AND_SIGN.sub(" ", text)))
    return not is_marker and (" " in text or text.istitle() or text.isupper()) and len(text) > 3 and is_title_line(text)


def _with_underlines_read(lines: list[Line]) -> Iterator[Line]:
    """Words above a rule are a heading, except where a textbook would draw the rule above its conclusion."""
    is_underline = False
    for number, line in enumerate(lines):
        if is_underline:
            is_underline = False
            continue
        if number + 1 < len(lines) and re.fullmatch(r"-{3,}|={3,}", rule := lines[number + 1].body.text):
            text = line.body.text
            stands_apart = (number == 0 or line.after_gap) and not (line.is_item or lines[number + 1].after_gap)
            is_words = text[-1:].isalnum() and len(text) > 2 and not (" " in text and looks_like_formula(text))
            is_above_conclusion = number + 3 == len(lines) and len(sentences_in(lines[-1].body)) == 1
            is_underline = stands_apart and is_words and not is_above_conclusion and not is_rule(text)
            line = line._replace(level=1 if rule[0] == "=" else 2) if is_underline else line
        yield line


def _cut_at_breaks(sentence: Span, open_breaks: list[int], options: Options) -> list[Span]:
    cuts = open_breaks[bisect_left(open_breaks, sentence.start + 1) : bisect_left(open_breaks, sentence.end)]
    if not cuts:
        return [sentence]
    edges = zip([sentence.start, *cuts], [*cuts, sentence.end], strict=True)
    return settle([sentence.at(start, end).stripped() for start, end in edges], options)
