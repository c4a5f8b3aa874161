"""Places in what the user wrote."""

from typing import NamedTuple


class Span(NamedTuple):
    """Characters `start` to `end` of `source`, which is one of the strings that the caller passed."""

    source: str
    start: int
    end: int
    part: str = "text"
    """Which string that is: "text", "premises", "premises[2]" or "conclusion"."""

    @classmethod
    def whole(cls, source: str, part: str = "text") -> "Span":
        return cls(source, 0, len(source), part)

    @property
    def text(self) -> str:
        return self.source[self.start : self.end]

    @property
    def line(self) -> int:
        return self.source.count("\n", 0, self.start) + 1

    def at(self, start: int, end: int) -> "Span":
        """Another stretch of the same source."""
        return Span(self.source, start, end, self.part)

    def stripped(self) -> "Span":
        text = self.text
        start = self.start + len(text) - len(text.lstrip())
        return self.at(start, start + len(text.strip()))
