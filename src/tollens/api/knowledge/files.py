"""The text of a base's file: DIMACS, or statements as a person writes them."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Final

from tollens.api.knowledge.statements import Entry, entries, identity, on_one_line
from tollens.logic.formula import Formula
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal
from tollens.readers.dimacs import looks_like_dimacs, parse_dimacs
from tollens.readers.dimacs_names import Names
from tollens.readers.exchange.formats import refuse_for_prove
from tollens.readers.formulas import show
from tollens.readers.layout import governs
from tollens.readers.layout.outline import is_formula
from tollens.readers.options import Options

_COMMENT: Final = re.compile(r"^[^\S\n]*#.*", re.MULTILINE)
_NEUTRAL_HEADING: Final = "# Statements"
"""Ends the reach of every heading before it."""


def from_text(text: str, options: Options) -> tuple[list[Entry], Names | None]:
    """Each statement has the line that it has in the file. Only DIMACS declares names. Raises Refusal."""
    refuse_for_prove(text)
    if looks_like_dimacs(text):
        clauses, names = parse_dimacs(text, options.limits)
        return _laid_out(clauses), names
    return _statements(text, options), None


def _statements(text: str, options: Options) -> list[Entry]:
    # Only among formulas is "#" a comment. In English it starts a heading, which may qualify what follows.
    bare, comments = _COMMENT.subn("", text)
    if comments:
        with suppress(Refusal):
            found = entries(bare, options)
            if all(formula or is_formula(span, options) for span, formula in found):
                return found
    return entries(text, options)


def to_text(statements: Sequence[Entry], options: Options) -> str:
    """One statement a line. Raises Refusal rather than write what would be read back as something else."""
    wanted = list(map(_as_read, statements))
    for is_listed in (False, True):
        text = "".join(f"{line}\n" for line in _lines([span for span, _ in statements], is_listed))
        with suppress(Refusal):
            if list(map(_as_read, from_text(text, options)[0])) == wanted:
                return text
    raise Refusal(
        Reason.UNREADABLE,
        "The base was not saved, because its statements would not be read back as they are.",
        suggestion="Look for a name in quotes that holds a full stop, or for a statement that is cut short.",
    )


def _as_read(entry: Entry) -> tuple[Formula | str, bool]:
    span, _ = entry
    return identity(entry), span.doubt is None


def _lines(statements: list[Span], is_listed: bool) -> Iterator[str]:
    """What is in doubt keeps its Markdown, so that it is not read as plain English when it is loaded."""
    headings: list[Span] = []
    for span in statements:
        if headings and not any(governs(heading, span) for heading in headings):
            headings.clear()
            yield f"\n{_NEUTRAL_HEADING}\n"
        if span.doubt:
            needs_colon = span.doubt.is_heading and span.text[-1].isalnum() and not span.text.startswith("#")
            headings += [span] if span.doubt.is_heading else []
            yield f"\n{span.text}{':' if needs_colon else ''}\n"
        elif is_listed:
            # List marks and full stops keep a line from passing for a heading, or for the rest of the line before.
            line = on_one_line(span)
            yield f"- {line}{'' if line.endswith(('.', '!')) else '.'}"
        else:
            yield on_one_line(span)


def _laid_out(clauses: list[tuple[int, Formula]]) -> list[Entry]:
    """The statements are the clauses as formulas, laid out on the lines where the file has them."""
    pieces: list[str] = []
    places = []
    line, end = 1, 0
    for number, formula in clauses:
        gap, shown = "\n" * (number - line) or "; ", show(formula)
        pieces += gap, shown
        line, end = number, end + len(gap) + len(shown)
        places.append((end - len(shown), end, formula))
    source = "".join(pieces)
    return [(Span(source, start, end, "premises"), formula) for start, end, formula in places]
