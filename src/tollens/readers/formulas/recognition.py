"""Telling formulas from English."""

from __future__ import annotations

import re
from itertools import islice

from tollens.logic.limits import Limits
from tollens.logic.regexes import regex
from tollens.logic.span import Span
from tollens.logic.verdict import Reason, Refusal
from tollens.readers.formulas.lexer import (
    BINARY,
    BRACKETS,
    INFIX_WORDS,
    JOINING,
    KINDS,
    NAME,
    OTHER,
    QUANTIFIER_WORDS,
    QUANTIFIERS,
    QUOTED,
    Token,
    tokenize,
)
from tollens.readers.formulas.parser import parse_draft

# Outside quoted names, these are never English punctuation, as "&", "!" and "=" can be.
_UNMISTAKABLE = regex(
    r"[-=]>|[¬∧∨⊕⊻→⇒⊃⟶⟹↔⇔≡⟷⟺⊤⊥∀∃∈∉]|&&|\|\||/\\|\\/|\\(?:neg|lnot|land|wedge|lor|vee|oplus|to|(?:left)?rightarrow)\b"
    r"|\bforall\b|^enum\s.*\{|\b(?:distinct|count|in)\s*\{",
    re.IGNORECASE,
)
# These are English too, so they mark a formula only if all of it parses.
_IN_SOME_NOTATION = regex(
    r"\s(?:[vV]|(?i:nand|nor))\b|^int\s|^-|\b(?:all|some|exists?)\s+\w+(?:\s+[a-z]\d*)*\s*[-.(\[~]|\([AE]?[u-z]\d*\)"
    r"|\b(?:all|exists)\s+[a-z]\d*\s|\b[AE][u-z]\s+[A-Z]|[A-Z]v\b|\sv[A-Z]"
)
_ATTRIBUTED = regex(r'"(?=[^"]*\w \w)[^"]*" - [A-Za-z][\w. ]*|[A-Z]\w*: "(?=[^"]*\w \w)[^"]*"')
"""A quotation with its speaker."""
_DECLARING = regex(r"int\s+\w+\(.*|enum\s+\w+\s*[(\[].*")
_LIKE_AN_ATOM = r"\w+\([^()]*\)|\b[A-Z][a-z]\b"
_TWO_WORDS = regex(r"(?<!\S)(?![AE][u-z]\b|\w+v\b)([A-Za-z]++)\s+(?=([a-z]{2,}+)(?![\w·]))")
_MAY_EXCUSE_WORDS = regex(r"""[(\[{"“=<>≠≤≥∀∃\\]|(?i:forall|exists)|\b(?:all|some|exist|[AE][u-z])\s+\w\b|[.:].""")
"""Quotes, or what a quantifier needs if a word is to follow its variable."""
_PREFIX_WORDS = (*QUANTIFIER_WORDS, "int", "enum")
_OPERANDS = (NAME, QUOTED, OTHER, "⊤", "⊥")
_ENOUGH_TOKENS = 10_000


def looks_like_formula(text: str) -> bool:
    """Whether logical symbols join the parts of a statement, or it is one atom. It may still be malformed."""
    if _UNMISTAKABLE.search(text) or (text.isascii() and text.isidentifier() and text.lower() not in KINDS):
        return True
    if _ATTRIBUTED.fullmatch(text):
        return False
    tokens = _first_tokens(text)
    if len(tokens) == 1 and tokens[0].kind != OTHER:
        return tokens[0].kind in _OPERANDS or _is_symbol(tokens[0])
    while tokens and tokens[-1].text == "!" and len(tokens) > 1 and tokens[-2].kind not in BINARY:
        tokens.pop()
    has_symbol = any(map(_is_symbol, tokens))
    if not _lacks_connective(tokens):
        is_long = len(tokens) == _ENOUGH_TOKENS
        is_marked = (
            has_symbol or is_long or any(token.kind in (*BRACKETS, *BRACKETS.values(), QUOTED, "∃") for token in tokens)
        )
    else:
        names = (token.text for token in tokens if token.kind == NAME)
        is_marked = has_symbol and all(len(name.rstrip("0123456789")) <= 1 for name in names)
    return is_marked or bool(_DECLARING.fullmatch(text)) or (bool(_IN_SOME_NOTATION.search(text)) and parses(text))


def may_be_english(text: str) -> bool:
    """Whether what is no formula has the words of a sentence, and none of the signs of a formula."""
    return bool(re.search(r"[^\W\d]{2}\s|\s[^\W\d]{2}", re.sub(_LIKE_AN_ATOM, "P", text))) and not _has_sign(text)


def is_plainly_words(text: str) -> bool:
    """Whether two words lack an operator between them. This spares English the cost of loading the whole grammar."""
    if _MAY_EXCUSE_WORDS.search(text):
        return False
    pairs = (match.groups() for match in _TWO_WORDS.finditer(text))
    return any(first not in _PREFIX_WORDS and _is_name(first) and _is_name(second) for first, second in pairs)


def is_prose(text: str) -> bool:
    return not looks_like_formula(text) and _lacks_connective(_first_tokens(text))


def parses(text: str) -> bool:
    if is_plainly_words(text):
        return False
    try:
        parse_draft(Span.whole(text), Limits())
    except Refusal as refusal:
        return refusal.reason is not Reason.MALFORMED
    return True


def _is_name(word: str) -> bool:
    return word.lower() not in KINDS and word.lower() not in INFIX_WORDS


def _has_sign(text: str) -> bool:
    """Whether a statement has a connective or a comparison in symbols, whatever else it has."""
    return any(map(_is_symbol, _first_tokens(text.rstrip("!"))))


def _first_tokens(text: str) -> list[Token]:
    return list(islice(tokenize(Span.whole(text)), _ENOUGH_TOKENS))


def _is_symbol(token: Token) -> bool:
    spelled_out = token.text.isalpha() and token.kind != "⊕"  # "xor" is no English word
    return not spelled_out and (token.kind in JOINING or token.kind in ("¬", "^") or token.text[0] == "\\")


def _lacks_connective(tokens: list[Token]) -> bool:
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
