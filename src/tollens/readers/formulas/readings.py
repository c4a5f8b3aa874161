"""The full route to a draft: each name with its place, and each other way in which some tool would read it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations
from typing import Final

from tollens.logic.formula import Formula
from tollens.logic.limits import Limits
from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal
from tollens.readers.formulas.declarations import declaration, is_declaration
from tollens.readers.formulas.draft import Doubt, Draft
from tollens.readers.formulas.grammar import Grammar
from tollens.readers.formulas.lexer import NAME, Token, beyond, starts_operand, tokenize
from tollens.readers.formulas.lookalikes import may_run_together

_ATOM: Final = r"[A-Z][a-uw-z]{0,3}"
_RUN_TOGETHER: Final = regex(rf"((?:[AE][u-z])*)(v?(?:{_ATOM}(?:v{_ATOM})*v?)?)")
_BEFORE_BULLET: Final = regex(r"(?:^|[\n\r]|[\w.;:)\]]\s)\s*$")


def placed_draft(span: Span, limits: Limits, first_order: bool = True) -> Draft:
    """With no short cut, so that every name has its place. Raises Refusal."""
    tokens = list(tokenize(span))
    if is_declaration(tokens):
        if not first_order:
            message = f"{tokens[0]} declares terms, and the operator decides propositional formulas only."
            raise beyond(span, tokens[0], message, "Use tollens.check for first-order formulas and arithmetic.")
        return declaration(span, tokens, limits)
    try:
        grammar = Grammar(span, tokens, limits, first_order)
        draft = grammar.draft()
    except Refusal as refusal:
        parted = list(_parted(tokens))
        if refusal.reason is Reason.MALFORMED and parted != tokens:
            with suppress(Refusal):
                return Grammar(span, parted, limits, first_order).draft()
        raise
    doubts = {
        Doubt.DOT: grammar.has_doubtful_dot,
        Doubt.MINUS: _may_be_bullet(span, tokens[0]),
        Doubt.RUN_TOGETHER: may_run_together(span.text),
    }
    if first_order:
        draft.rivals = list(_rivals(span, tokens, limits, [doubt for doubt in doubts if doubts[doubt]]))
    return draft


def _rivals(
    span: Span, tokens: list[Token], limits: Limits, doubts: list[Doubt]
) -> Iterator[tuple[frozenset[Doubt], Formula]]:
    for taken in (some for size in range(len(doubts)) for some in combinations(doubts, size + 1)):
        read = list(_parted(tokens)) if Doubt.RUN_TOGETHER in taken else tokens
        with suppress(Refusal):  # then nobody means it so
            grammar = Grammar(span, read[Doubt.MINUS in taken :], limits, tight_dots=Doubt.DOT in taken)
            yield frozenset(taken), Formula(grammar.draft())


def _may_be_bullet(span: Span, first: Token) -> bool:
    """Or a dash, as in "Therefore - q". The layout has removed those that are plainly bullets."""
    if first.text != "-" or not span.source[first.end : first.end + 1].isspace():
        return False
    return bool(_BEFORE_BULLET.search(span.source[max(0, first.start - 80) : first.start]))


def _parted(tokens: list[Token]) -> Iterator[Token]:
    """With the 'v' of 'PvQ' as a connective, and the 'Ax' of 'AxFx' or 'Ax(...)' as a quantifier."""
    for token, following in zip(tokens, [*tokens[1:], None], strict=False):
        match = _RUN_TOGETHER.fullmatch(token.text) if token.kind == NAME else None
        if match is None:
            yield token
            continue
        has_body = match[2][:1].isupper() or (not match[2] and following and starts_operand(following))
        cut = match.end(1) if has_body else 0
        for at in range(token.start, token.start + cut, 2):
            sign, variable = token.text[at - token.start], token.text[at - token.start + 1]
            yield Token("∀" if sign == "A" else "∃", sign, at, at + 1)
            yield Token(NAME, variable, at + 1, at + 2)
        for piece in re.compile("v|[^v]+").finditer(token.text, cut):
            yield Token(NAME, piece[0], token.start + piece.start(), token.start + piece.end())
