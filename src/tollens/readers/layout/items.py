"""Premises that were given one by one, though one may head the next, or several may make one list or table."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import Final

from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.readers.layout.doubts import QUALIFIES
from tollens.readers.layout.lead_ins import awaits_list, dangles
from tollens.readers.layout.lines import starts_with_list_mark
from tollens.readers.layout.passages import is_bare_title
from tollens.readers.layout.titles import title_of

_MARKED: Final = regex(r"#{1,6}\s+(.+)|\*\*([^*]+)\*\*")
_LONGEST_HEADING: Final = 200


def with_lists_gathered(premises: Sequence[Span]) -> list[Span]:
    """A lead-in and its items become one text, an item a line, whose `part` names them all: "premises[2:5]"."""
    gathered, at = [], 0
    while at < len(premises):
        lead = premises[at]
        lines = _items_after(lead.source.rstrip(), premises, at + 1) if lead.source.rstrip().endswith(":") else []
        lines = lines or _rows_after(premises, at)
        if lines:
            part = f"{lead.part.removesuffix(']')}:{at + 1 + len(lines)}]"
            lead = Span.whole("\n".join([lead.source, *lines]), part)
        gathered.append(lead)
        at += 1 + len(lines)
    return gathered


def _rows_after(premises: Sequence[Span], start: int) -> list[str]:
    """Those of a table, where this premise is the row that names its columns."""
    if not premises[start].source.startswith("|"):
        return []
    later = (premises[at].source for at in range(start + 1, len(premises)))
    rows = list(takewhile(lambda text: text.startswith("|") and "\n" not in text, later))
    return rows if len(rows) > 1 and re.fullmatch(r"[|: ]+-[-|: ]*", rows[0]) else []


def as_heading(premise: Span, following: Span) -> Span | None:
    """A premise that is only a heading. One with no mark must stand before a sentence that has its stop."""
    text = premise.source.strip()
    if not text or "\n" in text or len(text) > _LONGEST_HEADING or text.endswith((".", ":")):
        return None
    if marked := _MARKED.fullmatch(text):
        words = premise.stripped()
        is_plain = title_of(marked[1] or marked[2]) and (marked[1] or is_bare_title(marked[2]))
        return words._replace(doubt=QUALIFIES) if is_plain else None
    is_before_prose = " " in following.source and re.search(r"[a-z\d%)][.:](?:\s|$)|^#", following.source)
    return premise.stripped()._replace(doubt=QUALIFIES) if is_before_prose and is_bare_title(text) else None


def _items_after(lead: str, premises: Sequence[Span], start: int) -> list[str]:
    """Items with no mark are told from the statements after them by their small letter, or their lack of a stop."""
    is_open = awaits_list(lead) or dangles(lead)
    texts = (premises[at].source for at in range(start, len(premises)))
    lines: list[str] = []
    for text in texts:
        if not (starts_with_list_mark(text) or (lines and text.strip().lower() in ("and", "or"))):
            break
        lines.append(text)
    if lines:
        return lines if is_open or not all(line.rstrip().endswith(".") for line in lines) else []
    for at in range(start, len(premises)) if is_open else ():
        text = premises[at].source.strip()
        if text[:1].isupper() and text.endswith((".", "!", "?")):
            return [] if lines and lines[-1].endswith((";", ",", " and", " or")) else lines
        lines.append(f"- {text}")
    is_stated = any(line.endswith(".") for line in lines[:-1]) or lead[0].islower()
    return [] if is_stated else lines
