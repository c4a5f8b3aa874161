"""A review for a terminal."""

from collections.abc import Iterator
from typing import Any, Final

from tollens.api.knowledge.review import Passage, Review
from tollens.evidence.rendering.terminal import padded, plain, width
from tollens.evidence.wording import numbered

LABELS: Final = {
    "read": "read",
    "whole": "one fact",
    "heading": "heading",
    "unread": "NOT READ",
    "skipped": "skipped",
    "passed": "no claim",
}
HOW_TO_MEND: Final = (
    "To mend a statement, reword it, or follow it with <!-- means: ... --> in plainer English or in formulas. "
    "Follow it with <!-- skip --> if it is no rule."
)
_WIDEST_NAME: Final = 40


def review_lines(review: Review) -> Iterator[str]:
    margin = len(str(max((one.line for one in review.passages), default=1)))
    column = max(map(len, LABELS.values()))
    for before, passage in zip([None, *review.passages], review.passages, strict=False):
        if not (passage.means and before and before[:3] == passage[:3]):
            yield f"{passage.line:>{margin}}  {LABELS[passage.status]:{column}}  {plain(passage.text)}"
        yield from (f"{'':{margin + column + 6}}{plain(line)}" for line in _details(passage))
    if review.symbols:
        yield from ("", "Symbols", *_table(review.symbols))
    if review.assumptions:
        yield from ("", "Assumed", *(f"  - {plain(one)}" for one in review.assumptions))
    yield from ("", f"Statements: {review.summary}")
    if review.count("unread"):
        yield HOW_TO_MEND


def _details(passage: Passage) -> Iterator[str]:
    if passage.means is not None:
        yield f"means: {passage.means}"
    for at, (english, formula) in enumerate(passage.readings):
        lines = [one for one in dict.fromkeys((english, formula)) if at or one not in (passage.text, passage.means)]
        yield from (f"{'or: ' * (at > 0 and not place)}{one}" for place, one in enumerate(lines))
    if passage.more_readings:
        yield f"and {passage.more_readings:,} more readings"
    if passage.status == "heading":
        yield "It limits the statements under it."
    if passage.status == "whole":
        yield "Its words are not analysed, so nothing follows from them."
    yield from filter(None, (passage.message, passage.suggestion) if passage.status == "unread" else ())


def kind_of(symbol: dict[str, Any]) -> str:
    """Its sort, with its unit or its values."""
    more = f" in {symbol['unit']}" if symbol["unit"] else f": {', '.join(symbol['values'])}" if symbol["values"] else ""
    return f"{symbol['sort']}{more}"


def _table(symbols: list[dict[str, Any]]) -> Iterator[str]:
    rows = [(plain(one["usage"]), plain(kind_of(one))) for one in symbols]
    names, kinds = (min(_WIDEST_NAME, max(map(width, cells))) for cells in zip(*rows, strict=True))
    for (name, kind), symbol in zip(rows, symbols, strict=True):
        phrase = "" if symbol["phrase"] == symbol["usage"] else plain(symbol["phrase"]) + " "
        lines = numbered("line", list(map(str, symbol["lines"])))
        yield f"  {padded(name, names)}  {padded(kind, kinds)}  {phrase}({lines})"
