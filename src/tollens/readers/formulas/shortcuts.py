"""The commonest statements, read without tokens or places. These never refuse: the whole grammar takes what is left."""

from functools import lru_cache
from itertools import combinations
from typing import Any, Final
from unicodedata import is_normalized

from tollens.logic.formula import (
    AND,
    EQUALS,
    NOT,
    Application,
    Atom,
    Call,
    Formula,
    Integers,
    Numeral,
    Part,
    Symbol,
    Term,
    conjoin,
)
from tollens.logic.limits import Limits
from tollens.logic.rationals import quotient
from tollens.logic.regexes import regex
from tollens.logic.sorts import NUMBER
from tollens.readers.formulas import scanner
from tollens.readers.formulas.lexer import INFIX_WORDS, KINDS
from tollens.readers.formulas.lookalikes import may_run_together
from tollens.readers.formulas.shunting import to_postfix

_SIGNS: Final = frozenset({"<", "<=", ">", ">=", "=", "!="})
_SIGN: Final = regex(r" (<=?|>=?|!?=) ")
_LISTING: Final = regex(r"int (\w+(?:, \w+)*)|distinct \{(\w+(?:, \w+){1,15})\}")
_NUMERAL: Final = regex(r"(-?[0-9]{1,12})(?:\.([0-9]{1,6}))?")
_MOST_DIGITS: Final = 18
_LONGEST: Final = 1000
_OPERATIONS: Final = {sign: Call(sign, 2, NUMBER) for sign in "+-*"}
_new: Final = tuple.__new__  # skips the Python frame of a named tuple's constructor


def parse_plain(texts: list[str], limits: Limits) -> list[Formula]:
    """The short cut for many formulas at once: splitting at spaces beats any regular expression.

    It stops at the first item that is not propositional with spaces round its connectives.
    """
    if scanner.IS_COMPILED and (scanned := scanner.scan(texts, limits)):
        return scanned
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
    """A formula such as 'age >= 18 & income + 2*bonus > 3000 -> eligible', in ASCII, with spaces round its signs.

    Or a plain 'int a, b' or 'distinct {a, b}'. Each name is taken for a number, unless it is only equated with another.
    """
    return _remembered_rule(text) if type(text) is str and len(text) <= _longest_rule(limits) else None


def parse_rules(texts: list[str], limits: Limits) -> list[Formula | None]:
    """`parse_rule` of each, for a caller that will not ask again."""
    longest = _longest_rule(limits)
    return [_rule(text) if type(text) is str and len(text) <= longest else None for text in texts]


def _longest_rule(limits: Limits) -> int:
    """Of a rule that cannot go past a limit."""
    has_room = limits.digits >= _MOST_DIGITS and limits.expansion >= _LONGEST
    return min(_LONGEST, limits.nesting, limits.bytes) if has_room else 0


@lru_cache(maxsize=2048)  # the layout asks first, and then the reader
def _remembered_rule(text: str) -> Formula | None:
    return _rule(text)


def _rule(text: str) -> Formula | None:
    if not text.isascii() or (not text.islower() and may_run_together(text)):
        return None
    if not _SIGN.search(text):
        return _listing(text)
    symbols = _symbols(text)
    return None if symbols is None else Formula(symbols)


def _symbols(text: str) -> tuple[Symbol, ...] | None:
    if text[0] in " -" or text[-1] == " " or "~~" in text:
        return None
    pieces = _pieces(text)
    if len(pieces) == 1:
        return _comparison(text)
    comparisons: dict[str, Any] = {}
    for piece in pieces:
        if " " in piece:
            comparisons[piece] = _comparison(piece)
            if comparisons[piece] is None:
                return None
    symbols = to_postfix(pieces, comparisons)
    return tuple(symbols) if type(symbols) is list else None


def _pieces(text: str) -> list[str]:
    """Cut at brackets and connectives, which are kept. One space on either side of them is dropped."""
    pieces = []
    start = at = 0
    while at < len(text):
        letter = text[at]
        if letter in "&|~()":
            end = at + 1
        elif letter in "<-" and text.startswith(("->", "<->"), at):
            end = at + (3 if letter == "<" else 2)
        else:
            at += 1
            continue
        if (before := at - 1 if at > start and text[at - 1] == " " else at) > start:
            pieces.append(text[start:before])
        pieces.append(text[at:end])
        start = at = end + 1 if end < len(text) and text[end] == " " else end
    if start < len(text):
        pieces.append(text[start:])
    return pieces


def _listing(text: str) -> Formula | None:
    match = _LISTING.fullmatch(text)
    names = (match[1] or match[2]).split(", ") if match else []
    if match is None or not all(
        name.isidentifier() and _sum(name) and name.lower() not in INFIX_WORDS for name in names
    ):
        return None
    if match[1]:
        return Formula((Integers(tuple(names)),))
    return conjoin([Formula((_new(Atom, (EQUALS, pair)), NOT)) for pair in combinations(names, 2)])


def _comparison(text: str) -> tuple[Symbol, ...] | None:
    sides = text.split(" ")
    if len(sides) != 3 or sides[1] not in _SIGNS:
        sides = _SIGN.split(text)
    if len(sides) == 3:
        return _compared(sides[0], sides[1], sides[2])
    if len(sides) != 5 or "!=" in sides:
        return None
    first, second = _compared(sides[0], sides[1], sides[2]), _compared(sides[2], sides[3], sides[4])
    return (*first, *second, AND) if first and second else None


def _compared(first: str, sign: str, second: str) -> tuple[Symbol, ...] | None:
    left, right = _sum(first), _sum(second)
    if left is None or right is None:
        return None
    if sign[0] in "<>":
        return (_new(Atom, (sign, (left, right))),)
    atom = _new(Atom, (EQUALS, (first, second) if type(left) is type(right) is Call else (left, right)))
    return (atom,) if sign == EQUALS else (atom, NOT)


@lru_cache(maxsize=2048)
def _sum(text: str) -> Term | None:
    if text.isidentifier():
        return _name(text)
    if text.isdecimal() and len(text) < _MOST_DIGITS:
        return Numeral(int(text))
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
    if match is None:
        return None
    whole, decimals = match.groups("")
    # Compiled, `10 ** len(decimals)` would be a float.
    return Numeral(quotient(int(whole + decimals), int("1" + "0" * len(decimals))))
