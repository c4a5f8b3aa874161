"""A row of a table, which reads as a sentence that nobody wrote."""

from __future__ import annotations

from collections.abc import Iterable

from tollens.logic.span import Span, View
from tollens.logic.verdict import Reason, Refusal


class Row(View):
    """Shows a sentence in place of one row. Each word of it was written all along the row."""

    def __init__(self, start: int, end: int, sentence: str, is_whole: bool) -> None:
        self._start, self._end, self.text = start, end, sentence
        self.is_whole = is_whole
        """Whether the cells give the wording too, and not only the values."""

    def place_of(self, place_in_source: int) -> int:
        return 0 if place_in_source <= self._start else len(self.text)

    def in_source(self, start: int, end: int) -> tuple[int, int]:
        return self._start, self._end


def check_no_row_bears(statements: Iterable[Span]) -> None:
    """For those that bear on an `unknown`. A row of values means more than any one sentence says. Raises Refusal."""
    for span in statements:
        if isinstance(span.view, Row) and not span.view.is_whole:
            message = f'The table on line {span.line} may settle this. Its row is read only as: "{span.plain}"'
            advice = "Ask in those words, or write the rule that the row stands for as a sentence."
            raise Refusal(Reason.WORD_MEANING, message, span, advice)
