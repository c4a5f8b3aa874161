"""The answer to a TPTP problem or an SMT-LIB script, as its own tools write it. All after the first line is comment."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Final

from tollens.evidence.rendering.terminal import excerpt, plain, width
from tollens.evidence.statuses import FileAnswer
from tollens.logic.verdict import Refusal
from tollens.readers.exchange.formats import TPTP

_MOST_LINES: Final = 100


def render_status(answer: FileAnswer, evidence: bool = False) -> str:
    """With evidence, raises InternalError if it does not pass the checker."""
    first, mark = (f"% SZS status {answer.word}", "%") if answer.language == TPTP else (answer.word, ";")
    lines = list(_why_not(answer.refusal) if answer.refusal else _grounds(answer.to_dict()) if evidence else ())
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES:] = [f"({len(lines) - _MOST_LINES:,} more lines are not shown)"]
    return "\n".join([first, *(f"{mark} {line}" for line in lines)])


def _why_not(refusal: Refusal) -> Iterator[str]:
    yield f"{refusal.reason}: {plain(refusal.message)}"
    if span := refusal.span:
        before, marked, after = excerpt(span)
        before = f"  {_place(span.part, span.line)}: {before}"
        yield before + marked + after
        yield " " * width(before) + "^" * max(width(marked), 1)
    if refusal.suggestion:
        yield plain(refusal.suggestion)


def _grounds(fields: dict[str, Any]) -> Iterator[str]:
    yield from map(plain, fields.get("notes", ()))
    if "used" in fields:
        yield "The proof uses:" if fields["used"] else "The proof needs no assertion."
        for used in fields["used"]:
            yield f"  {_place(used['part'], used['line'])}" + (f": {plain(used['name'])}" if used["name"] else "")
    if "model" in fields:
        yield "A model, in which whatever is not listed is false:"
        yield from (f"  {plain(term)} = {plain(value)}" for term, value in fields["model"]["values"].items())
        yield from (f"  {plain(fact)}" for fact in fields["model"]["facts"])


def _place(part: str, line: int) -> str:
    return f"line {line}" if part == "text" else f"{plain(part)}, line {line}"
