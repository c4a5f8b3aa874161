"""A whole document beside how it is read, for the person who answers for it."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator
from typing import Any, Final, Literal

from tollens.api.knowledge.base import KnowledgeBase, lenient_projection_of, source_of
from tollens.api.knowledge.symbols import symbols_of
from tollens.evidence.wording import Wording, one_line
from tollens.logic.formula import TOP
from tollens.logic.problem import Statement
from tollens.logic.records import NamedTuple
from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.readers.annotated.document import Document
from tollens.readers.annotations import blanked, comments_in, is_annotated, is_meant, original
from tollens.readers.formulas import show
from tollens.readers.projector import Projection

Status = Literal["read", "whole", "heading", "unread", "skipped", "passed"]
"""With "whole" it is one fact, whose words are not analysed. With "passed" it asserts nothing, as a title does.

A "heading" limits the statements under it.
"""

MOST_READINGS: Final = 4
_HEADING: Final = regex(r"[^\S\n]*(#{1,6})[^\S\n]")
_WORDS: Final = regex(r"[^\n]*[^\W\d_]{2}[^\n]*")
_MARKS: Final = " \t\r#*_>|-+`:;,."


class Meaning(NamedTuple):
    english: str
    formula: str


class Passage(NamedTuple):
    line: int
    text: str
    status: Status
    means: str | None = None
    """The words of its annotation."""
    readings: tuple[Meaning, ...] = ()
    """The likeliest first. A verdict must hold on all of them."""
    more_readings: int = 0
    message: str | None = None
    suggestion: str | None = None
    level: int = 0
    """Of a heading."""


class Review(NamedTuple):
    passages: list[Passage]
    symbols: list[dict[str, Any]]
    assumptions: list[str]

    def count(self, *statuses: Status) -> int:
        return sum(one.status in statuses for one in self.passages)

    @property
    def summary(self) -> str:
        read, unread, skipped = self.count("read", "whole"), self.count("unread"), self.count("skipped")
        annotated = sum(one.status == "read" and one.means is not None for one in self.passages)
        by_annotation = f" ({annotated:,} by annotation)" if annotated else ""
        return f"{read:,} read{by_annotation}, {unread:,} not read, {skipped:,} skipped"


def review(base: KnowledgeBase) -> Review:
    """Of a base as it was loaded. Raises Refusal if it is too large, or at formulas that cannot stand together."""
    projection, (text, options) = lenient_projection_of(base), source_of(base)
    problem = projection.problem
    reading, unread = problem.reading(), dict(projection.unread)
    wording, wholes = Wording(reading), dict(projection.plain_facts)
    placed: list[tuple[Span, Passage]] = []
    for statement in problem.premises:
        span, cited = statement.span, original(statement.span)
        passage = Passage(0, cited.text, "read", one_line(span.text) if is_meant(span) else None)
        if cause := unread.get(span) or wholes.get(span):
            status: Status = "unread" if span in unread else "whole"
            passage = passage._replace(status=status, message=cause.message, suggestion=cause.suggestion)
        elif span.doubt:
            passage = passage._replace(status="heading")
        else:
            readings = _readings(statement, wording)
            passage = passage._replace(readings=readings[:MOST_READINGS], more_readings=len(readings[MOST_READINGS:]))
        placed.append((cited, passage))
    if text and all(span.source is text for span, _ in placed):
        skipped = Document(Span.whole(text), options).skipped if is_annotated(text) else []
        placed += [(span, Passage(0, span.text, "skipped")) for span in skipped]
        if projection.english:
            placed += [(span, Passage(0, span.text, "passed")) for span in _rest(text, [span for span, _ in placed])]
        placed.sort(key=lambda one: one[0].end)
    return Review(list(_located(placed)), symbols_of(problem), _assumptions(projection))


def _readings(statement: Statement, wording: Wording) -> tuple[Meaning, ...]:
    found = []
    for formula in dict.fromkeys(formula for _, formula in statement.cases):
        said, shown = wording.say(formula), show(formula)
        english = "This asserts nothing." if formula == TOP and wording.english else wording.finish(said)
        found.append(Meaning(shown if said == shown else english, shown))
    return tuple(found)


def _rest(text: str, covered: list[Span]) -> Iterator[Span]:
    """The words that are in no statement and no annotation."""
    bare = blanked(text, [*((one.start, one.end) for one in covered), *(one[:2] for one in comments_in(text))])
    for line in _WORDS.finditer(bare):
        start = line.start() + len(line[0]) - len(line[0].lstrip(_MARKS))
        yield Span(text, start, line.start() + len(line[0].rstrip(_MARKS[:-1])))


def _located(placed: list[tuple[Span, Passage]]) -> Iterator[Passage]:
    source, starts = "", [0]
    for span, passage in placed:
        if span.source is not source:
            source, starts = span.source, [0, *(one.end() for one in re.finditer("\n", span.source))]
        line = bisect_left(starts, span.start + 1)
        hashes = _HEADING.match(source, starts[line - 1]) if "\n" not in span.text else None
        text = passage.text.lstrip("# ") if hashes else passage.text
        yield passage._replace(line=line, text=text, level=len(hashes[1]) if hashes else 0)


def _assumptions(projection: Projection) -> list[str]:
    reading = projection.problem.reading()
    conventions = projection.english.conventions() if projection.english else []
    return list(dict.fromkeys([*conventions, *(f"{kind}: {reading.say(one)}" for kind, one in reading.assumptions)]))
