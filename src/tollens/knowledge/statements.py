"""Cutting what a base is told into statements, and reading those that are formulas once and for all."""

import re
from typing import Final

from tollens.logic.formula import Formula
from tollens.logic.span import Span
from tollens.logic.verdict import Refusal
from tollens.options import Options
from tollens.reading.outline import formula_part, is_formula, premise_statements
from tollens.syntax import parse_formula

Entry = tuple[Span, Formula | None]
"""A statement with its formula, which is None for English and for a syntax error."""

_LINE_BREAK: Final = re.compile(r"[^\S\r\n]*[\r\n]\s*")


def entries(premises: object, options: Options) -> list[Entry]:
    """Raises Refusal."""
    return [(span, _formula(span, options)) for span in premise_statements(premises, options)]


def identity(entry: Entry) -> Formula | str:
    """Equal for statements that differ only in spacing, a closing mark or the spelling of connectives."""
    span, formula = entry
    return formula or " ".join(formula_part(span).text.split())


def on_one_line(span: Span) -> str:
    return _LINE_BREAK.sub(" ", span.text)


def _formula(span: Span, options: Options) -> Formula | None:
    try:
        return parse_formula(formula_part(span), options.limits) if is_formula(span, options) else None
    except Refusal:
        return None
