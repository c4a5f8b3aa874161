"""The text of a base's file: DIMACS, or statements as a person writes them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby, product
from typing import Final

from tollens.api.formula_lines import Entry
from tollens.api.knowledge.statements import entries, identity, on_one_line
from tollens.logic.formula import Formula
from tollens.logic.records import NamedTuple
from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal
from tollens.readers.annotations import is_annotated, is_meant, original
from tollens.readers.dimacs import looks_like_dimacs, parse_dimacs
from tollens.readers.dimacs_names import Names
from tollens.readers.exchange.formats import refuse_for_prove
from tollens.readers.formulas import show
from tollens.readers.layout.outline import is_formula
from tollens.readers.layout.statements import governs
from tollens.readers.options import Options

_COMMENT: Final = regex(r"^[^\S\n]*#.*", re.MULTILINE)
_NEUTRAL_HEADING: Final = "# Statements"
"""Ends the reach of every heading before it."""
_SKIP: Final = "<!-- skip -->"
_NO_MEANING: Final = regex(r"^<!--\s*means\s*:[\s,;]*-->", re.IGNORECASE)
_CLOSING_MARKS: Final = regex(r"[*_`.]+")


class Document(NamedTuple):
    text: str
    statements: list[Span]
    """As it was loaded."""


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
    if comments and not is_annotated(text):
        with suppress(Refusal):
            found = entries(bare, options)
            if all(formula or is_formula(span, options) for span, formula in found):
                return found
    return entries(text, options)


def is_document(text: str, statements: Sequence[Entry]) -> bool:
    """Whether a text has more to keep than its statements: annotations, or English with a layout."""
    return is_annotated(text) or ("\n" in text.strip() and not all(draft for _, draft in statements))


def to_text(statements: Sequence[Entry], options: Options, document: Document | None = None) -> str:
    """Raises Refusal rather than write what would be read back as something else."""
    wanted = list(map(_as_read, statements))
    for text in _ways_to_write([span for span, _ in statements], document):
        with suppress(Refusal):
            if list(map(_as_read, from_text(text, options)[0])) == wanted:
                return text
    raise Refusal(
        Reason.UNREADABLE,
        "The base was not saved, because its statements would not be read back as they are.",
        suggestion="Look for a name in quotes that holds a full stop, or for a statement that is cut short.",
    )


def _ways_to_write(statements: list[Span], document: Document | None) -> Iterator[str]:
    """The document with what was told after it, or else one statement a line."""
    if document:
        held = {span for span in statements if span.source is document.text}
        text = _without(document.text, [span for span in document.statements if span not in held])
        told = [span for span in statements if span not in held]
        for between, is_listed in product(("\n", f"\n{_NEUTRAL_HEADING}\n\n"), (False, True)):
            yield text.rstrip("\n") + f"\n{between}{_joined(told, is_listed)}" if told else text
    if not (document and is_annotated(document.text)):
        yield from (_joined(statements, is_listed) for is_listed in (False, True))


def _without(text: str, retracted: list[Span]) -> str:
    """Their words stay, marked as no rule. A meaning is taken out of its annotation."""
    for span in sorted(retracted, key=lambda one: -one.end):
        if is_meant(span):
            text = text[: span.start] + re.sub(r"^[,;]?[^\S\n]*", "", text[span.end :])
            opening = text.rfind("<!--", 0, span.start)
            text = text[:opening] + _NO_MEANING.sub(_SKIP, text[opening:], count=1)
        else:
            end = _CLOSING_MARKS.match(text, span.end)
            at = end.end() if end else span.end
            text = f"{text[:at]} {_SKIP}{text[at:]}"
    return text


def _joined(statements: list[Span], is_listed: bool) -> str:
    return "".join(f"{line}\n" for line in _lines(statements, is_listed))


def _as_read(entry: Entry) -> tuple[Formula | str, bool]:
    span, _ = entry
    return identity(entry), span.doubt is None


def _lines(statements: list[Span], is_listed: bool) -> Iterator[str]:
    """What is in doubt keeps its Markdown, so that it is not read as plain English when it is loaded."""
    headings: list[Span] = []
    for cited, parts in _by_original(statements):
        span = parts[0]
        if headings and not any(governs(heading, span) for heading in headings):
            headings.clear()
            yield f"\n{_NEUTRAL_HEADING}\n"
        if is_meant(span):
            meaning = "\n".join(one.text for one in parts)
            yield f"\n{cited.text}\n<!-- means: {meaning} -->\n"
        elif span.doubt:
            needs_colon = span.doubt.is_heading and span.text[-1].isalnum() and not span.text.startswith("#")
            headings += [span] if span.doubt.is_heading else []
            yield f"\n{span.text}{':' if needs_colon else ''}\n"
        elif is_listed:
            # List marks and full stops keep a line from passing for a heading, or for the rest of the line before.
            line = on_one_line(span)
            yield f"- {line}{'' if line.endswith(('.', '!')) else '.'}"
        else:
            yield on_one_line(span)


def _by_original(statements: list[Span]) -> Iterator[tuple[Span, list[Span]]]:
    for cited, group in groupby(statements, original):
        parts = list(group)
        yield from [(cited, parts)] if is_meant(parts[0]) else ((one, [one]) for one in parts)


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
