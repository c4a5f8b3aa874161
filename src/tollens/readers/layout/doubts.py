"""The doubts about headings, which the reader knows too, and the refusal that any doubt ends in."""

from __future__ import annotations

from typing import Final

from tollens.logic.span import Doubt, Span
from tollens.logic.verdict import Reason, Refusal

QUALIFIES: Final = Doubt(
    "heads what follows, and may limit or deny it",
    "Work it into each statement under it, or remove it if they all hold as they stand.",
    is_heading=True,
)
QUALIFIES_LOOSELY: Final = QUALIFIES._replace(problem="heads some of what follows, and may limit or deny it")
"""Of a lead-in with no list, where nothing shows how far it reaches."""
HEADS: Final = (QUALIFIES.problem, QUALIFIES_LOOSELY.problem)
SCOPES: Final = QUALIFIES._replace(problem="heads what follows, and may limit it")
"""The reader takes such a heading for a restriction, so it is in doubt only where no English is under it."""
SCOPES_LOOSELY: Final = QUALIFIES._replace(problem="heads some of what follows, and may limit it")
_SHOWN: Final = 60


def is_scoping(statement: Span) -> bool:
    return statement.doubt is not None and statement.doubt.problem in (SCOPES.problem, SCOPES_LOOSELY.problem)


def layout_refusal(statement: Span) -> Refusal | None:
    """Why a statement cannot be read, where the cause is its layout and not its words."""
    if statement.doubt is None:
        return None
    text = " ".join(statement.source[statement.start : min(statement.end, statement.start + 8 * _SHOWN)].split())
    shown = text if len(text) <= 2 * _SHOWN else f"{text[:_SHOWN]} ..."
    place = f" on line {statement.line}" if "\n" in statement.source else ""
    message = f'"{shown}"{place} {statement.doubt.problem}.'
    return Refusal(Reason.UNREADABLE, message, statement, statement.doubt.advice)
