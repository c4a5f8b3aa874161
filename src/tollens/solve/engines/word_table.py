"""The truth table of a short problem, one machine word of rows at a time. That pays only when it is compiled."""

from collections.abc import Sequence
from typing import Final

from tollens.logic import formula
from tollens.logic.compiled import is_compiled
from tollens.logic.formula import Formula

IS_COMPILED: Final = is_compiled(__file__)

# Names of this module's own can be C variables.
_TRUE: Final = formula.TRUE
_NOT: Final = formula.NOT
_AND: Final = formula.AND
_OR: Final = formula.OR
_XOR: Final = formula.XOR
_IMPLIES: Final = formula.IMPLIES
_PREMISE_ENDS: Final = formula.IFF + 1
_FIRST_ATOM: Final = _PREMISE_ENDS + 1

_MOST_CODES: Final = 256
"""The length of a C array, which Cython needs written out where the array is made."""
_ATOMS_A_WORD: Final = 6
_ALL_ROWS: Final = 0xFFFF_FFFF_FFFF_FFFF
_PATTERNS: Final = [_ALL_ROWS // (ones + 2) for ones in (0x1, 0x3, 0xF, 0xFF, 0xFFFF, 0xFFFF_FFFF)]


def possible_values(premises: Sequence[Formula], query: Formula, most_atoms: int) -> tuple[bool, bool] | None:
    """As `truth_table.possible_values`. None also if the formulas are long."""
    codes = [0] * 256
    length = 0
    atoms: dict[object, int] = {}
    for premise in premises:
        if length + len(premise) + 1 + len(query) > _MOST_CODES:
            return None
        for symbol in premise:
            codes[length] = _code(symbol, atoms)
            length += 1
        codes[length] = _PREMISE_ENDS
        length += 1
    if len(query) > _MOST_CODES:
        return None
    for symbol in query:
        codes[length] = _code(symbol, atoms)
        length += 1
    if len(atoms) > most_atoms:
        return None

    examples = counterexamples = 0
    stack = [0] * 128  # operands are at most half of the codes
    for word in range(1 << max(0, len(atoms) - _ATOMS_A_WORD)):
        models, top, depth = _ALL_ROWS, 0, 0
        for at in range(length):
            code = codes[at]
            if code >= _FIRST_ATOM or code <= _TRUE:
                stack[depth], top = top, _column(code, word)
                depth += 1
            elif code == _NOT:
                top ^= _ALL_ROWS
            elif code == _PREMISE_ENDS:
                models &= top
                depth = 0
            else:
                depth -= 1
                top = _connected(code, stack[depth], top)
        examples |= models & top
        counterexamples |= models & ~top
    return examples != 0, counterexamples != 0


def _code(symbol: object, atoms: dict[object, int]) -> int:
    return symbol if type(symbol) is int else atoms.setdefault(symbol, _FIRST_ATOM + len(atoms))


def _column(code: int, word: int) -> int:
    """Of an atom or a truth value. The first atoms vary within a word, and the bits of its number give the others."""
    atom = code - _FIRST_ATOM
    if 0 <= atom < _ATOMS_A_WORD:
        return _PATTERNS[atom]
    is_true = code == _TRUE if atom < 0 else word >> (atom - _ATOMS_A_WORD) & 1 == 1
    return _ALL_ROWS if is_true else 0


def _connected(connective: int, left: int, right: int) -> int:
    if connective == _AND:
        return left & right
    if connective == _OR:
        return left | right
    if connective == _IMPLIES:
        return (left ^ _ALL_ROWS) | right
    return left ^ right if connective == _XOR else left ^ right ^ _ALL_ROWS
