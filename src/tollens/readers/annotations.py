"""Finding `<!-- means: ... -->` and `<!-- skip -->`, and the way back from a meaning to the words it stands for."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Final

from tollens.logic.records import NamedTuple
from tollens.logic.regexes import regex
from tollens.logic.span import Edit, Span, View

_OPENING: Final = regex(r"<!--\s*(?:means\s*:|skip\s*-->)", re.IGNORECASE)
_FOUND: Final = regex(
    r"""^[^\S\n]*(?P<fence>```+(?=[^`\n]*$)|~~~+(?=\w*\s*$)).*?^[^\S\n]*(?P=fence)
    |(?<![\w`])(?P<ticks>`++)[^\n]{1,400}?(?P=ticks)
    |<!--\s*+(?:(?P<skip>skip)\s*+|means\s*:(?P<means>(?:(?!<!--).)*?)|(?:(?!<!--).)*?)-->""",
    re.IGNORECASE | re.DOTALL | re.MULTILINE | re.VERBOSE,
)
"""Code and other comments are matched too, since an annotation inside them is only an example."""


class Comment(NamedTuple):
    start: int
    end: int
    meaning: range | None
    """Where its words stand. None for `skip`."""


class Meanings(View):
    """Marks a span as part of an annotation."""

    def __init__(self, source: str, edits: Iterable[Edit], originals: dict[tuple[int, int], Span]) -> None:
        super().__init__(source, edits)
        self.originals = originals
        """What each statement stands for, by its start and its end."""


def is_annotated(text: object) -> bool:
    return isinstance(text, str) and "<!--" in text and _OPENING.search(text) is not None


def has_skip(text: str) -> bool:
    return "<!--" in text and any(one.meaning is None for one in comments_in(text))


def comments_in(text: str) -> list[Comment]:
    found = (one for one in _FOUND.finditer(text) if one["skip"] or one["means"] is not None)
    return [Comment(*one.span(), None if one["skip"] else range(*one.span("means"))) for one in found]


def is_meant(statement: Span) -> bool:
    """Whether it is a whole statement of an annotation."""
    return original(statement) is not statement


def original(statement: Span) -> Span:
    """The document's own words, which evidence cites."""
    view = statement.view
    return view.originals.get((statement.start, statement.end), statement) if isinstance(view, Meanings) else statement


def blanked(text: str, stretches: Iterable[tuple[int, int]]) -> str:
    """Everything else keeps its place and its line."""
    pieces, done = list[str](), 0
    for start, end in sorted(stretches):
        start = max(start, done)
        pieces += text[done:start], re.sub(r"[^\r\n]", " ", text[start:end])
        done = max(end, done)
    return "".join([*pieces, text[done:]])
