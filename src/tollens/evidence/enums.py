"""Finding `enum` statements again, after the reader has expanded them into ordinary formulas."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import pairwise
from typing import Final

from tollens.logic.formula import EQUALS, NOT, TRUE, Atom, Call, parts_of
from tollens.logic.reading import Claim
from tollens.logic.regexes import regex

_ENUM: Final = regex(r"\benum\s[^{}]*\{")


def enumerated(premises: Iterable[Claim]) -> dict[str | Call, list[str]]:
    """Each name or function that an `enum` gives one of some values, with those values."""
    found: dict[str | Call, list[str]] = {}
    for span, formula in premises:
        for symbol, after in pairwise((*formula, TRUE)) if _ENUM.search(span.plain) else ():
            if isinstance(symbol, Atom) and symbol.predicate == EQUALS and after != NOT:
                name, value = parts_of(symbol.terms[0])[-1], symbol.terms[1]
                if isinstance(name, str | Call) and isinstance(value, str):
                    found.setdefault(name, []).append(value)
    return found
