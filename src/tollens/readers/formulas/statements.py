"""Telling formulas from English, and cutting a text of formulas into statements."""

import re
from collections.abc import Iterator
from itertools import islice

from tollens.logic.span import Span
from tollens.readers.formulas.lexer import (
    BINARY,
    BRACKETS,
    DEPTH_CHANGE,
    KINDS,
    NAME,
    OTHER,
    QUANTIFIERS,
    QUOTED,
    TOKEN,
    Token,
    kind_of,
    tokenize,
)

# Outside quoted names, these are never English punctuation, as "&", "!" and "=" can be.
_UNMISTAKABLE = re.compile(
    r"[-=]>|[¬∧∨⊕⊻→⇒⊃⟶⟹↔⇔≡⟷⟺⊤⊥∀∃]|&&|\|\||/\\|\\/|\\(?:neg|lnot|land|wedge|lor|vee|oplus|to|(?:left)?rightarrow)\b"
    r"|\bforall\b",
    re.IGNORECASE,
)
_TURNSTILE = re.compile(r"[∴⊢⊨]|\|[-=]|\\(?:therefore|vdash|models)", re.IGNORECASE)
_OPERANDS = (NAME, QUOTED, OTHER, "⊤", "⊥")
_ENOUGH_TOKENS = 10_000


def looks_like_formula(text: str) -> bool:
    """Whether logical symbols join the parts of a statement, or it is one atom. It may still be malformed."""
    if _UNMISTAKABLE.search(text):
        return True
    tokens = _first_tokens(text)
    if len(tokens) == 1 and tokens[0].kind != OTHER:
        return tokens[0].kind in _OPERANDS or _is_symbol(tokens[0])
    while tokens and tokens[-1].text == "!" and len(tokens) > 1 and tokens[-2].kind not in BINARY:
        tokens.pop()
    has_symbol = any(map(_is_symbol, tokens))
    if _is_prose(tokens):
        return has_symbol and all(len(token.text.rstrip("0123456789")) <= 1 for token in tokens if token.kind == NAME)
    return has_symbol or any(token.kind in (*BRACKETS, *BRACKETS.values(), QUOTED, "∃") for token in tokens)


def split_sequent(span: Span) -> tuple[list[Span], Span] | None:
    """The premises and the conclusion of 'P → Q, ¬Q ∴ ¬P'. None if there is no turnstile, or it stands in prose."""
    if not _TURNSTILE.search(span.source, span.start, span.end):
        return None
    turnstile = next((match for match in _matches(span) if KINDS.get(match[0].lower()) == "∴"), None)
    if turnstile is None:
        return None
    premises = split_formulas(span.at(span.start, turnstile.start()))
    conclusion = span.at(turnstile.end(), span.end).stripped()
    if conclusion.text.endswith("."):
        conclusion = span.at(conclusion.start, conclusion.end - 1)
    if any(
        not looks_like_formula(part.text) and _is_prose(_first_tokens(part.text)) for part in (*premises, conclusion)
    ):
        return None
    return premises, conclusion


def split_formulas(span: Span) -> list[Span]:
    """Cut at commas, semicolons, full stops and line ends, but not inside brackets or beside a connective."""
    statements: list[Span] = []
    start = end = depth = 0
    last = ""  # the kind of the last token, if a statement has begun
    in_header = False  # between a quantifier and the end of its variables
    for match in _matches(span):
        text = match[0]
        if depth:
            depth += DEPTH_CHANGE.get(text, 0)
            end = match.end()
            continue
        kind = kind_of(text)
        separator = kind in (",", ";", ".") and not in_header
        continues = last in BINARY or last in ("¬", ".", ":") or kind in BINARY
        if last and (separator or (not continues and span.source.find("\n", end, match.start()) >= 0)):
            statements.append(span.at(start, end))
            last = ""
        if separator:
            continue
        if not last:
            start = match.start()
        last, end, depth = kind, match.end(), int(kind in BRACKETS)
        in_header = kind in QUANTIFIERS or (in_header and kind in (NAME, ","))
    return [*statements, span.at(start, end)] if last else statements


def _matches(span: Span) -> Iterator[re.Match[str]]:
    """Several times as fast as `tokenize`, which matters as no limit on nesting has been checked yet."""
    return TOKEN.finditer(span.source, span.start, span.end)


def _first_tokens(text: str) -> list[Token]:
    return list(islice(tokenize(Span.whole(text)), _ENOUGH_TOKENS))


def _is_symbol(token: Token) -> bool:
    spelled_out = token.text.isalpha() and token.kind != "⊕"  # "xor" is no English word
    return not spelled_out and (token.kind in BINARY or token.kind in ("¬", "=", "≠", "^") or token.text[0] == "\\")


def _is_prose(tokens: list[Token]) -> bool:
    """Whether two words stand side by side where a formula would need a connective."""
    previous: Token | None = None  # the token before, if it ends an operand
    variable_due = False
    for token in tokens:
        kind = token.kind
        if variable_due and kind == NAME:
            variable_due = False
            continue
        word = kind in _OPERANDS and (kind != OTHER or any(map(str.isalnum, token.text)))
        opens = word or kind in QUANTIFIERS or (kind == "¬" and token.text.isalpha())
        if previous and (opens or (kind in BRACKETS and previous.end < token.start)):
            return True
        variable_due = kind in QUANTIFIERS
        previous = token if word or kind in BRACKETS.values() else None
    return False
