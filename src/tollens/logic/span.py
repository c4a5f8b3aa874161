"""Places in what the user wrote."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Final
from unicodedata import category, is_normalized, normalize

from tollens.logic.records import NamedTuple

CONTEXT: Final = "context"
"""The part of a statement that asserts nothing, and is read only for the pronouns after it."""


class Edit(NamedTuple):
    """Markup to take out of a text, and what a reader sees in its place, which is never longer."""

    start: int
    end: int
    shown: str = ""


class View:
    """A text as it reads without its markup, and the way between places in the two."""

    def __init__(self, source: str, edits: Iterable[Edit]) -> None:
        """The edits are in order, and do not overlap."""
        shown: list[str] = []
        self._starts: list[int] = []  # of each piece, in `text`
        self._sources: list[range] = []
        length = done = 0
        for edit in (*edits, Edit(len(source), len(source))):
            for piece in (Edit(done, edit.start, source[done : edit.start]), edit):
                if piece.shown:
                    shown.append(piece.shown)
                    self._starts.append(length)
                    self._sources.append(range(piece.start, piece.end))
                    length += len(piece.shown)
            done = edit.end
        self._starts.append(length)
        self._sources.append(range(len(source), len(source)))
        self.text = "".join(shown)

    def place_of(self, place_in_source: int) -> int:
        piece = bisect_right(self._sources, place_in_source, key=lambda source: source.stop)
        if piece == len(self._sources):
            return len(self.text)
        return self._starts[piece] + max(0, place_in_source - self._sources[piece].start)

    def in_source(self, start: int, end: int) -> tuple[int, int]:
        """Where a stretch of `text` was written, without the markup on either side of it."""
        first = bisect_right(self._starts, start) - 1
        written_start = self._sources[first].start + start - self._starts[first]
        if end <= start:
            return written_start, written_start
        last = bisect_left(self._starts, end) - 1
        if end == self._starts[last + 1]:
            return written_start, self._sources[last].stop
        return written_start, self._sources[last].start + end - self._starts[last]


class Doubt(NamedTuple):
    """Why the layout keeps a statement from being read, whatever its words say."""

    problem: str
    advice: str
    is_heading: bool = False
    reach: int | None = None
    """Where the text that stands under a heading ends. None if nothing ends it."""


class Span(NamedTuple):
    """Characters `start` to `end` of `source`, which is one of the strings that the caller passed."""

    source: str
    start: int
    end: int
    part: str = "text"
    """Which string that is: "text", "premises", "premises[2]" or "conclusion"."""
    view: View | None = None
    """Of all of `source`, if there is markup inside this span."""
    doubt: Doubt | None = None

    @classmethod
    def whole(cls, source: str, part: str = "text") -> Span:
        return cls(source, 0, len(source), part)

    @property
    def text(self) -> str:
        return self.source[self.start : self.end]

    @property
    def plain(self) -> str:
        """The text without its markup, and with each accent joined to its letter."""
        view = self.view
        return normalize("NFC", view.text[view.place_of(self.start) : view.place_of(self.end)] if view else self.text)

    @property
    def is_context(self) -> bool:
        return self.part.startswith(CONTEXT)

    @property
    def line(self) -> int:
        return self.source.count("\n", 0, self.start) + 1

    def at(self, start: int, end: int) -> Span:
        """Another stretch of the same source."""
        return Span(self.source, start, end, self.part, self.view)

    def within(self, start: int, end: int) -> Span:
        """Where characters `start` to `end` of `plain` were written."""
        view = self.view
        first, last = (view.place_of(self.start), view.place_of(self.end)) if view else (self.start, self.end)
        text = view.text if view else self.source
        places = range(first, last + 1) if text.isascii() else _places_before_joining(text, first, last)
        return self.at(*view.in_source(places[start], places[end]) if view else (places[start], places[end]))

    def stripped(self) -> Span:
        text = self.text
        start = self.start + len(text) - len(text.lstrip())
        return self.at(start, start + len(text.strip()))


@lru_cache(maxsize=1)  # asked again for each word of a sentence
def _places_before_joining(text: str, first: int, last: int) -> Sequence[int]:
    """Where each character of a stretch stood before accents were joined to their letters, and then its end."""
    if is_normalized("NFC", text[first:last]):
        return range(first, last + 1)
    places: list[int] = []
    start = first
    for at in range(first + 1, last + 1):
        if at < last and category(text[at]).startswith("M"):
            continue
        letter, following = normalize("NFC", text[start:at]), normalize("NFC", text[at : min(at + 1, last)])
        if is_normalized("NFC", letter + following):  # Korean letters join although they are no accents
            places += [start] * len(letter)
            start = at
    return [*places, last]


def lines_of(spans: Iterable[Span]) -> Iterator[int]:
    """As `Span.line`, which would count from the top each time."""
    source, start, line = "", 0, 1
    for span in spans:
        if span.source is not source or span.start < start:
            source, start, line = span.source, 0, 1
        line += source.count("\n", start, span.start)
        start = span.start
        yield line
