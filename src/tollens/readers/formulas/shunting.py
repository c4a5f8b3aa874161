"""Operator precedence: infix tokens in, postfix symbols out."""

from collections.abc import Mapping
from itertools import product
from operator import length_hint
from typing import Final

from tollens.logic.formula import AND, FALSE, IFF, IMPLIES, NOT, OR, TRUE, XOR, Formula, Symbol
from tollens.readers.formulas.lexer import BRACKETS, KINDS

# What waits on the stack is a rank. The connectives' own codes are their ranks, tightest first.
_OPEN: Final = {bracket: IFF + 1 + index for index, bracket in enumerate(BRACKETS)}
_FLOOR: Final = max(_OPEN.values()) + 1
_STRAY: Final = _FLOOR + 1
_MISPLACED: Final = -1


def _by_spelling(codes: Mapping[str, int]) -> dict[str, int]:
    table = {}
    for spelling, kind in KINDS.items():
        if kind in codes:
            cases = product(*zip(spelling, spelling.upper(), strict=True)) if spelling.isalpha() else [spelling]
            table.update(dict.fromkeys(map("".join, cases), codes[kind]))
    return table


BEFORE_OPERAND: Final = _by_spelling(
    dict.fromkeys(KINDS.values(), _MISPLACED) | {"¬": NOT, "⊤": TRUE, "⊥": FALSE} | _OPEN
)
AFTER_OPERAND: Final = _by_spelling(
    {"∧": AND, "∨": OR, "⊕": XOR, "→": IMPLIES, "↔": IFF} | {BRACKETS[bracket]: _OPEN[bracket] for bracket in _OPEN}
)


def to_postfix(tokens: list[str], formulas: dict[str, Formula] | None = None) -> list[Symbol] | int:
    """The symbols in postfix order, or the index of the first token that does not fit (the length, if one is missing).

    Operands are identifiers. `formulas` gives further operands.
    """
    symbols: list[Symbol] = []
    waiting = [_FLOOR]
    stream = iter(tokens)
    for token in stream:
        if token in BEFORE_OPERAND:
            code = BEFORE_OPERAND[token]
            if code >= NOT:
                waiting.append(code)
                continue
            if code == _MISPLACED:
                break
            symbols.append(code)
        elif token.isidentifier():
            symbols.append(token)
        elif formulas and token in formulas:
            symbols += formulas[token]
        else:
            break
        for token in stream:
            code = AFTER_OPERAND.get(token, _STRAY)
            if code <= IFF:
                loosest = code - 1 if code == IMPLIES else code
                while waiting[-1] <= loosest:
                    symbols.append(waiting.pop())
                waiting.append(code)
                break
            while (rank := waiting.pop()) <= IFF:
                symbols.append(rank)
            if rank != code:
                return len(tokens) - length_hint(stream) - 1
        else:
            while (rank := waiting.pop()) <= IFF:
                symbols.append(rank)
            return symbols if rank == _FLOOR else len(tokens)
    else:
        return len(tokens)
    return len(tokens) - length_hint(stream) - 1
