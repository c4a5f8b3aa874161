"""Cutting what a base is told into statements, and reading those that are formulas once and for all."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Final

from tollens.api.formula_lines import Entry, draft_of, formula_a_line
from tollens.logic.formula import Formula, is_propositional, with_parts
from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.readers.annotated.document import annotated_statements
from tollens.readers.annotations import is_meant
from tollens.readers.formulas.draft import Draft, name_of
from tollens.readers.layout.signs import with_signs_read
from tollens.readers.options import Options

_LINE_BREAK: Final = regex(r"[^\S\r\n]*[\r\n]\s*")


def entries(premises: object, options: Options, part: str = "premises", held: Iterable[Span] = ()) -> list[Entry]:
    """`part` is what the caller called them, and `held` is what stands before them. Raises Refusal."""
    if found := formula_a_line(premises, options, part):
        return found
    spans = annotated_statements(premises, options, part)
    if len(spans) == 1 and not is_meant(spans[0]):  # one bullet makes no list
        spans = with_signs_read(spans, held)
    return [(span, draft_of(span, options)) for span in spans]


def identity(entry: Entry) -> Formula | str:
    """Equal for statements that differ only in spacing, markup, a closing mark or the spelling of connectives."""
    span, formula = entry
    if formula and not isinstance(formula, Draft) and not is_propositional(formula):
        return with_parts(formula, lambda part: name_of(part) or part)  # a short cut gave its names their sorts
    return formula or " ".join(span.plain.rstrip(".?:").split())


def on_one_line(span: Span) -> str:
    text = _LINE_BREAK.sub(" ", span.plain)
    return re.sub(r'("[^"]*")|  +', lambda match: match[1] or " ", text) if span.view else text
