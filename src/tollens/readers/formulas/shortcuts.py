"""The commonest statements, read without tokens or places. These never refuse: the whole grammar takes what is left."""

import re
from functools import lru_cache
from typing import Any, Final
from unicodedata import is_normalized

from tollens.logic.formula import EQUALS, NOT, Application, Atom, Call, Formula, Numeral, Part, Term
from tollens.logic.limits import Limits
from tollens.logic.sorts import NUMBER
from tollens.readers.formulas.lexer import KINDS
from tollens.readers.formulas.numerals import ratio
from tollens.readers.formulas.shunting import to_postfix

_BETWEEN_COMPARISONS: Final = re.compile(r" ?(<->|->|[&|~()]) ?")
_SIGN: Final = re.compile(r" (<=?|>=?|!?=) ")
_NUMERAL: Final = re.compile(r"(-?[0-9]{1,12})(?:\.([0-9]{1,6}))?")
_MOST_DIGITS: Final = 18
_LONGEST: Final = 1000
_OPERATIONS: Final = {sign: Call(sign, 2, NUMBER) for sign in "+-*"}
_new: Final = tuple.__new__  # skips the Python frame of a named tuple's constructor


def parse_plain(texts: list[str], limits: Limits) -> list[Formula]:
    """The short cut for many formulas at once: splitting at spaces beats any regular expression.

    It stops at the first item that is not propositional with spaces round its connectives.
    """
    try:
        text = "\0".join(texts)
    except TypeError:
        return []
    if len(text) > limits.nesting and max(map(len, texts)) > limits.nesting:
        return []
    if not text.isascii():
        if len(text) * 4 > limits.bytes or "·" in text or not is_normalized("NFC", text):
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


def parse_rule(text: str, limits: Limits) -> Formula | None:
    """A formula such as 'age >= 18 & income + 2*bonus > 3000 -> eligible', in ASCII, with spaces round its signs."""
    size = len(text)
    fits = size <= _LONGEST and size <= limits.nesting and size <= limits.bytes and limits.digits >= _MOST_DIGITS
    return _rule(text) if fits else None


@lru_cache(maxsize=2048)  # the layout asks first, and then the reader
def _rule(text: str) -> Formula | None:
    if not _SIGN.search(text) or text[0] in " -" or text[-1] == " " or "~~" in text:
        return None
    tokens, atoms = [], {}
    for piece in _BETWEEN_COMPARISONS.split(text):
        if " " in piece:
            atom = _comparison(piece)
            if atom is None:
                return None
            atoms[piece] = atom
        if piece:
            tokens.append(piece)
    symbols = to_postfix(tokens, atoms) if atoms and text.isascii() else None
    if type(symbols) is not list:
        return None
    if "!=" in text:
        unequal = [atom for piece, atom in atoms.items() if "!=" in piece]
        symbols = [one for symbol in symbols for one in (symbol, NOT)[: 1 + any(symbol is atom for atom in unequal)]]
    return Formula(tuple(symbols))


def _comparison(text: str) -> Atom | None:
    sides = _SIGN.split(text)
    if len(sides) != 3:
        return None
    left, sign, right = _side(sides[0]), sides[1], _side(sides[2])
    if left is None or right is None:
        return None
    if sign in (EQUALS, "!="):
        if type(left) is type(right) is Call:
            return None  # nothing here shows that they are numbers
        sign = EQUALS
    return _new(Atom, (sign, (left, right)))


def _side(text: str) -> Term | None:
    return _new(Numeral, (int(text), False)) if len(text) <= _MOST_DIGITS and text.isdecimal() else _sum(text)


@lru_cache(maxsize=2048)
def _sum(text: str) -> Term | None:
    words = text.replace(" * ", "*").split(" ")
    parts: list[Part | None] = []
    for at in range(0, len(words), 2):
        factor, times, name = words[at].rpartition("*")
        parts += (_numeral(factor), _name(name), _OPERATIONS["*"]) if times else (_name(name) or _numeral(name),)
        if at:
            parts.append(_OPERATIONS[words[at - 1]] if words[at - 1] in ("+", "-") else None)
    found = tuple(filter(None, parts))
    if len(found) < len(parts) or len(words) % 2 == 0:
        return None
    return Application(found) if len(found) > 1 else found[0]


def _name(text: str) -> Call | None:
    return Call(text, 0, NUMBER) if text.isidentifier() and text.lower() not in KINDS else None


def _numeral(text: str) -> Numeral | None:
    match = _NUMERAL.fullmatch(text)
    return Numeral(ratio(int(match[1] + (match[2] or "")), 10 ** len(match[2] or ""))) if match else None
