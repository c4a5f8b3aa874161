"""The lines of a text, each without its list mark or label."""

from __future__ import annotations

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import Final

from tollens.logic.records import NamedTuple
from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.readers.layout.page import Page

_LABEL: Final = (
    r"(?i:(?:(?:first|second|third|fourth|fifth|major|minor) )?"
    r"(?:premise|premiss|rule|fact|assumption|statement|step|given|axiom|context|observation)s?"
    r"(?: ?#?\d+| [a-z](?=:)| one| two| three)?(?: \((?:major|minor|given|rule|fact)\))?)"
)
_SPACED_LABEL: Final = _LABEL.replace(" ", "[ ]").replace("#", "[#]")
_MARK: Final = regex(
    rf"""\s*(?:[-*+>–—](?=\s)|[•‣◦·▪●✅✔✓☑👉➡📌📋📝🔍🔹🔸🧠💡🎯]\ufe0f?|\d{{1,4}}(?:\.\d+)*[.):](?=\s)
    |\d\d?/(?=\s[A-Z][a-z])|\((?:\d{{1,4}}|[PRFA]\d+)\)|\[\d{{1,4}}\]
    |\(?(?:[a-o]|[ivx]{{1,4}})\)(?=\s+(?:\w\w|a[ ]\w\w))|\*{{0,2}}(?:{_SPACED_LABEL}|[PRFAS]\d+):\*{{0,2}}
    |{_SPACED_LABEL}(?<=\d)(?:[.)]|[ ][-–—])(?=\s))\s*""",
    re.VERBOSE,
)
_INLINE_MARK: Final = regex(
    rf"(?<=[.?!;:])(?<!\bNo\.)\s+(?=(?:\d{{1,3}}[.)]|\(\d{{1,3}}\)|\((?:[a-h]|[ivx]{{1,4}})\)(?=\s+[A-Z]\w)"
    rf"|[-*•]|{_LABEL}:|[PRFAS]\d+:)\s+[^\W\d_])"
)
_FOR_ALL_X: Final = regex(r"\(x\)\s+(?:[A-Z][a-z]{0,2}?x[a-z]{0,2}\b(?!\s+[a-uw-z])|\w+\((?:\w+, ?)*x[,)])")
"""Copi's quantifier, which would pass for the tenth item of a list."""
_LETTERED: Final = regex(r"\s*([A-Za-z]|P\d+|II|III|IV|VI|VII)\.[ \t]+(?=\S)")
_CLAUSE_NUMBER: Final = regex(r"\s*\d\d?(?:\.\d\d?)+[ \t]+(?=[A-Z][a-z]* )")
"""As in "2.1 Tenants pay rent", where other lines are numbered alike."""
_COUNTED_ON: Final = regex(r"[a-z,] \((?:2|b|ii)\) ")
_RULE: Final = regex(r"[-_─—=*]{3,}")
_HASHES: Final = regex(r"#{1,6}(?:\s+|$)")
_CLOSING_HASHES: Final = regex(r"\s#+$")
_BOX: Final = regex(r"\[(?:(?P<open> )|[xX])\]\s+(?!(?i:and|or|xor|iff|implies)\b)(?=[\w`\"“])")


class Listed(Enum):
    NO = auto()
    BULLET = auto()
    NUMBER = auto()
    LABEL = auto()


class Line(NamedTuple):
    body: Span
    start: int
    """Of its "#" or its box, or else of its body."""
    listed: Listed
    indent: int
    after_gap: bool
    level: int = 0
    """Of a heading, from 1."""
    is_unchecked: bool = False
    is_title: bool = False
    """Whether it is a heading by its wording alone."""
    style: str = ""
    """Of its list mark, which is the same for "(a)" and "(b)"."""
    is_run_in: bool = False
    """Whether it is an item that does not start its line."""

    @property
    def is_item(self) -> bool:
        return self.listed is not Listed.NO


def is_rule(text: str) -> bool:
    """Whether it is a line drawn across the page."""
    return bool(_RULE.fullmatch(text))


def starts_with_list_mark(text: str) -> bool:
    return bool(_MARK.match(text) or _LETTERED.match(text))


def is_under(line: Line, parent: Line) -> bool:
    """Whether it is an item of a list that belongs to the line before."""
    if line.level or not line.is_item:
        return False
    if line.indent > parent.indent + 1:
        return True
    is_other_list = parent.listed is not Listed.BULLET and line.listed not in (parent.listed, Listed.LABEL)
    is_other_list |= line.listed is Listed.NUMBER and line.style != parent.style and parent.body.text.endswith(":")
    return is_other_list and line.indent >= parent.indent


def lines_of(page: Page) -> Iterator[Line]:
    """Those with any words. A list that runs on within a line gives one for each item."""
    text = page.text
    source = text.source
    raw = [text.at(*match.span()) for match in re.compile(r"[^\n]+").finditer(source, text.start, text.end)]
    letters = [match[1].lower() for line in raw if (match := _LETTERED.match(source, line.start, line.end))]
    first_letter = letters[0] if letters[:2] in (["a", "b"], ["i", "ii"], ["p1", "p2"]) else None
    has_clauses = sum(bool(_CLAUSE_NUMBER.match(source, line.start, line.end)) for line in raw) > 1
    last_end, last_mark = text.start, ""
    for line in raw:
        level = page.headings.get(line.start, 0)
        runs_on = not level and "of the following" not in line.text
        runs_on = runs_on and not ("the following" in line.text and _COUNTED_ON.search(line.text))
        cuts = [match.end() for match in _INLINE_MARK.finditer(source, line.start, line.end)] if runs_on else []
        indent = len(source[line.start : line.stripped().start].expandtabs(4))
        for start, end in zip([line.start, *cuts], [*cuts, line.end], strict=True):
            whole = text.at(start, end).stripped()
            body, listed = _without_marks(text.at(start, end), first_letter)
            if has_clauses and (number := _CLAUSE_NUMBER.match(source, whole.start, whole.end)):
                body, listed = whole.at(number.end(), whole.end), Listed.NUMBER
            found = Line(body, body.start, listed, indent, source.count("\n", last_end, whole.start) > 1)
            if found.is_item:
                style = _style_of(source[whole.start : body.start], last_mark)
                found = found._replace(style=style, is_run_in=start > line.start)
                last_mark = source[whole.start : body.start]
            if level:
                found = _as_heading(found, level)
            elif box := _BOX.match(source, body.start, body.end):
                body, _ = _without_marks(body.at(box.end(), body.end), None)
                found = found._replace(body=body, listed=Listed.BULLET, is_unchecked=bool(box["open"]))
            if found.body.text or level:
                yield found
                last_end = body.end


def _style_of(mark: str, previous: str) -> str:
    """ "(i)" is a letter after "(h)", and a Roman numeral anywhere else."""
    mark = mark.strip()
    if mark.isascii() and not any(map(str.isalnum, mark)):
        return mark
    is_roman = re.fullmatch(r"\(?[ivx]+[.)]", mark) and not re.match(r"\(?[huw][.)]", previous)
    return re.sub(r"[a-z]+", "i" if is_roman else "a", re.sub(r"\d+", "1", mark))


def _without_marks(line: Span, first_letter: str | None) -> tuple[Span, Listed]:
    source = line.source
    body = whole = line.stripped()
    is_lettered = first_letter and not (first_letter == "p1" and whole.text.startswith("C."))
    while mark := _MARK.match(source, body.start, line.end) or (
        is_lettered and body is whole and _LETTERED.match(source, body.start, line.end)
    ):
        if (
            _FOR_ALL_X.match(source, body.start, line.end)
            and "(ix)" not in source[max(0, body.start - 2000) : body.start]
        ):
            break
        body = whole.at(mark.end(), line.end).stripped()
    if body is whole:
        return body, Listed.NO
    first = source[whole.start : body.start].split()[0]
    if not any(map(str.isalnum, first)):
        return body, Listed.BULLET
    return body, Listed.NUMBER if first.endswith((".", ")", "]")) or first[0].isdigit() else Listed.LABEL


def _as_heading(line: Line, level: int) -> Line:
    body = line.body
    hashes = _HASHES.match(body.source, body.start, body.end)
    closing = _CLOSING_HASHES.search(body.source, body.start, body.end)
    start = hashes.end() if hashes else body.start
    body, listed = _without_marks(body.at(start, max(start, closing.start() if closing else body.end)).stripped(), None)
    return line._replace(body=body, listed=listed, level=level)
