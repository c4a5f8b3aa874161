"""Text to formula. Plain propositional text takes a short cut; the full route knows where each token stands."""

from itertools import accumulate, repeat
from typing import Any
from unicodedata import is_normalized

from tollens.logic.formula import Formula
from tollens.logic.limits import Limits
from tollens.logic.span import Span
from tollens.logic.verdict import Refusal
from tollens.readers.formulas.first_order import Grouping
from tollens.readers.formulas.lexer import (
    BINARY,
    BRACKETS,
    DEPTH_CHANGE,
    NAME,
    OTHER,
    QUOTED,
    TOKEN,
    Token,
    malformed,
    tokenize,
)
from tollens.readers.formulas.shunting import to_postfix

_QUOTE_IT = 'A name with spaces or other marks goes in double quotes, as in "9P-FS".'
_HINTS = {
    "^": "'^' means \"and\" to some and \"xor\" to others. Write '&' or 'xor'.",
    "-": f"Write '~' for \"not\" and '->' for \"implies\". {_QUOTE_IT}",
    "<": "Write '<->' for \"if and only if\", and turn 'q <- p' round into 'p -> q'.",
    ",": "Join the parts with '&', or give each as a premise of its own.",
    "=": "'=' stands between two terms. Between formulas, write '<->'.",
    "v": "Write '|' or '∨' for \"or\".",
    '"': "A quoted name is not empty, and closes on the same line.",
}


def parse_formula(span: Span, limits: Limits, *, first_order: bool = True) -> Formula:
    """Read one formula, or raise a Refusal that gives the place."""
    text = span.text
    if plain := parse_plain([text], limits):
        return plain[0]
    limits.check_size(span)
    words = TOKEN.findall(text)
    if len(words) > limits.nesting and max(accumulate(map(DEPTH_CHANGE.get, words, repeat(0)))) > limits.nesting:
        raise limits.exceeded("nesting", span.at(span.start, span.start + 1))
    symbols = to_postfix(words)
    if isinstance(symbols, list) and is_normalized("NFC", text):
        return Formula(tuple(symbols))

    grouping = Grouping(span, list(tokenize(span)), first_order)
    symbols = to_postfix(grouping.words, grouping.binders)
    if isinstance(symbols, int):
        raise _syntax_error(span, grouping.tokens, symbols)
    return grouping.finish(symbols)


def parse_plain(texts: list[str], limits: Limits) -> list[Formula]:
    """The short cut for many formulas at once: splitting at spaces beats any regular expression.

    It stops at the first item that is not propositional with spaces round its connectives, and never refuses.
    """
    try:
        text = "\0".join(texts)
    except TypeError:
        return []
    if len(text) > limits.nesting and max(map(len, texts)) > limits.nesting:
        return []
    if not text.isascii():
        if len(text) * 4 > limits.bytes or not is_normalized("NFC", text):
            return []
        text = text.replace("¬", "¬ ")
    lines = text.replace("(", "( ").replace(")", " )").replace("~", "~ ").replace("!", "! ").split("\0")
    if len(lines) != len(texts) or len(text) > limits.bytes:
        return []
    formulas: list[Any] = []
    for line in lines:
        symbols = to_postfix(line.split())
        if type(symbols) is not list:
            break
        formulas.append(tuple(symbols))
    return formulas


def _syntax_error(span: Span, tokens: list[Token], index: int) -> Refusal:
    """Explain why the token at `index`, or the end of the formula, does not fit."""
    open_brackets: list[Token] = []
    for token in tokens[:index]:
        if token.kind in BRACKETS:
            open_brackets.append(token)
        elif token.kind in DEPTH_CHANGE:
            open_brackets.pop()
    operand_due = index == 0 or tokens[index - 1].kind in (*BINARY, *BRACKETS, "¬", "∀", "∃")

    if index == len(tokens):
        end = Token(OTHER, "", span.end, span.end)
        if not tokens:
            return malformed(span, end, "it is empty")
        if operand_due:
            return malformed(span, tokens[-1], f"nothing follows {tokens[-1]}", "Finish the formula.")
        bracket = open_brackets[-1]
        return malformed(span, bracket, f"nothing closes {bracket}", f"Add a '{BRACKETS[bracket.kind]}'.")

    token = tokens[index]
    hint = _HINTS.get(token.text) or (_QUOTE_IT if token.kind in (NAME, QUOTED, OTHER) else None)
    if operand_due:
        return malformed(span, token, f"expected an atom, a negation or a bracket, but found {token}", hint)
    if token.kind not in BRACKETS.values():
        return malformed(span, token, f"expected a connective, but found {token}", hint)
    if open_brackets:
        return malformed(span, token, f"expected '{BRACKETS[open_brackets[-1].kind]}', but found {token}")
    return malformed(span, token, f"nothing opens {token}", "Remove it, or add the opening bracket.")
