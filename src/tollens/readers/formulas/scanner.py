# cython: boundscheck=False, wraparound=False
"""Plain propositional formulas, read a character at a time. That pays only when it is compiled.

It takes no text that `parse_plain` would not take by splitting at spaces, and gives the same formulas.
"""

from typing import Any, Final

from tollens.logic import formula
from tollens.logic.compiled import is_compiled
from tollens.logic.formula import Formula, Symbol
from tollens.logic.limits import Limits
from tollens.readers.formulas import shunting

IS_COMPILED: Final = is_compiled(__file__)

# Names of this module's own can be C variables.
_NOT: Final = formula.NOT
_AND: Final = formula.AND
_OR: Final = formula.OR
_IMPLIES: Final = formula.IMPLIES
_LOOSEST: Final = formula.IFF
_BRACKET: Final = _LOOSEST + 1
_DEEPEST: Final = 128
"""The length of a C array, which Cython needs written out where the array is made."""
_RESERVED: Final = shunting.BEFORE_OPERAND
_CONNECTIVES: Final = {spelling: rank for spelling, rank in shunting.AFTER_OPERAND.items() if rank <= _LOOSEST}


def scan(texts: list[str], limits: Limits) -> list[Formula] | None:
    """None unless each text has only ASCII names, round brackets, and connectives with spaces round them."""
    room, longest = limits.bytes, limits.nesting
    formulas: list[Any] = []
    for text in texts:
        if type(text) is not str:
            return None
        room -= 4 * len(text) + 4
        symbols = _postfix(text) if room >= 0 and len(text) <= longest else None
        if symbols is None:
            return None
        formulas.append(tuple(symbols))
    return formulas


def _postfix(text: str) -> list[Symbol] | None:
    """As in `shunting`, connectives wait on a stack, and their codes are their ranks."""
    symbols: list[Symbol] = []
    waiting = [0] * 128
    depth = at = 0
    end = len(text)
    while True:
        while (letter := _letter(text, at)) in " (~!¬":
            if letter != " ":
                if depth >= _DEEPEST:
                    return None
                waiting[depth] = _BRACKET if letter == "(" else _NOT
                depth += 1
            at += 1
        start = at
        while _fits_a_name(letter, at == start):
            at += 1
            letter = _letter(text, at)
        name = text[start:at]
        if at == start or (at > start + 1 and name in _RESERVED):  # no one letter is reserved
            return None
        symbols.append(name)

        is_spaced = False
        while letter in " )":
            is_spaced = letter == " "
            if not is_spaced:
                while depth and waiting[depth - 1] != _BRACKET:
                    depth -= 1
                    symbols.append(waiting[depth])
                if not depth:
                    return None
                depth -= 1
            at += 1
            letter = _letter(text, at)
        rank = _LOOSEST
        if at < end:
            start, at = at, at + 1
            while at < end and text[at] != " ":
                at += 1
            rank = _rank(text, start, at)
            if not rank or at == end or not is_spaced or depth >= _DEEPEST:
                return None
        while depth and waiting[depth - 1] <= (rank - 1 if rank == _IMPLIES else rank):
            depth -= 1
            symbols.append(waiting[depth])
        if at == end:
            return None if depth else symbols
        waiting[depth] = rank
        depth += 1


def _letter(text: str, at: int) -> str:
    return text[at] if at < len(text) else "\0"


def _fits_a_name(letter: str, is_first: bool) -> bool:
    return "a" <= letter <= "z" or "A" <= letter <= "Z" or letter == "_" or (not is_first and "0" <= letter <= "9")


def _rank(text: str, start: int, end: int) -> int:
    """Of a connective, or else 0. No string is made for the commonest."""
    if end == start + 1 and text[start] in "&|":
        return _AND if text[start] == "&" else _OR
    if end == start + 2 and text[start] == "-" and text[start + 1] == ">":
        return _IMPLIES
    return _CONNECTIVES.get(text[start:end], 0)
