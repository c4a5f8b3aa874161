"""Cutting a text of formulas into statements."""

from __future__ import annotations

import re

from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.readers.formulas.lexer import (
    ARITHMETIC,
    BRACKETS,
    DEPTH_CHANGE,
    INFIX_WORDS,
    JOINING,
    NAME,
    QUANTIFIER_WORDS,
    QUANTIFIERS,
    QUOTED,
    kind_of,
    matches_in,
)

_DIGITS_GO_ON = regex(r"(?<=\d),(?:\d{3}(?!\d)|\d++(?!\s*[=≠<>!≤≥]|\w))")
_ONE_MORE_NAME = r'[ \t]*(?:\w++|"[^"\n]*+")[ \t]*(?:[,;\r\n]|\.(?!\d)|$)'
_RUN_ON = r"(?<=[∀∃!])([a-z][0-9₀-₉]*)[A-Z][a-z0-9₀-₉]{0,8}"
_CALL = r"\([^\n,]{0,2000},"


def split_formulas(span: Span) -> list[Span]:
    """Cut at commas, semicolons, full stops and line ends, but not inside brackets or beside a connective."""
    statements: list[Span] = []
    source = span.source
    start = end = depth = 0
    last = ""  # the kind of the last token, if a statement has begun
    header = ""  # the word that opened a list of names, until that list ends
    for match in matches_in(span):
        text = match[0]
        if depth:
            depth += DEPTH_CHANGE.get(text, 0)
            end = match.end()
            continue
        kind = kind_of(text)
        separator = kind in (",", ";", ".") and not _goes_on(match, header, span.end)
        continues = last in JOINING or last in ARITHMETIC or last in ("¬", ".", ":") or _joins_back(match, kind)
        if last and (separator or (not continues and source.find("\n", end, match.start()) >= 0)):
            statements.append(span.at(start, end))
            last = header = ""
        if separator:
            continue
        if not last:
            start = match.start()
        header = _header_after(match, kind, header, last)
        last, end, depth = kind, match.end(), int(kind in BRACKETS)
    return [*statements, span.at(start, end)] if last else statements


def _joins_back(match: re.Match[str], kind: str) -> bool:
    """Whether a token needs something before it, as 'Or' does not in 'Or(p, q)'."""
    return kind in JOINING and not (match[0].istitle() and re.compile(_CALL).match(match.string, match.end()))


def _goes_on(mark: re.Match[str], header: str, end: int) -> bool:
    """Whether a comma or a stop stands inside a statement."""
    if header in ("int", "enum"):
        return mark[0] == "," and (
            header == "enum" or bool(re.compile(_ONE_MORE_NAME).match(mark.string, mark.end(), end))
        )
    if header == "∀" and mark[0] != ";":
        return True
    return bool(_DIGITS_GO_ON.match(mark.string, mark.start(), end))


def _header_after(match: re.Match[str], kind: str, header: str, last: str) -> str:
    """ "∀" among a quantifier's variables, and "int" or "enum" among their names. With a "?", one name must follow."""
    text = match[0]
    if kind in QUANTIFIERS or (text == "!" and last == "∃"):
        return "∀"
    if text in ("int", "enum") and not last:
        return f"{text}?"
    if text in QUANTIFIER_WORDS and not header.startswith(("int", "enum")):
        return "∀?"
    if header.endswith("?"):
        is_listed = header != "∀?" and match.string.startswith(",", match.end())  # 'int v, a', but not 'int v a'
        return header[:-1] if kind in (NAME, QUOTED) and (is_listed or text.lower() not in INFIX_WORDS) else ""
    if header == "∀" and kind == NAME:
        run_on = re.compile(_RUN_ON).fullmatch(match.string, match.start(), match.end())
        is_atom = (run_on and text.count(run_on[1]) > 1) or (last == NAME and re.fullmatch("[A-Z][a-z0-9]+", text))
        return "" if is_atom else header
    return header if kind in (NAME, ",") or (kind == QUOTED and header != "∀") else ""
