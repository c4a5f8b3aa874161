"""A spaced minus before a formula. In a list it is a bullet, but among other lines it may be Prover9's "not"."""

import re
from collections.abc import Iterable
from itertools import chain
from typing import Final

from tollens.logic.span import Span
from tollens.readers.formulas import looks_like_formula

_MINUS: Final = re.compile(r"(?:^|[.;:)\]]\s)\s*(-)\s+$")
_HAS_BULLET: Final = re.compile(r"(?:^|[.;:)\]]\s)\s*-\s")
_LOOK_BACK: Final = 200


def with_minus_signs(statements: list[Span], premises: Iterable[Span]) -> list[Span]:
    """Formulas with their minus signs, unless all `premises` have one. The parser then gives both readings."""
    minuses = [_MINUS.search(_before(one)) if _may_follow_minus(one) else None for one in statements]
    if not any(minuses) or not all(map(_is_formula, statements)):
        return statements
    befores = (_before(one) for one in premises if _is_formula(one) and not one.text.startswith("- "))
    unbulleted = (before for before in befores if not _HAS_BULLET.search(before) and len(before) < _LOOK_BACK)
    first = next(unbulleted, None)
    if first is None:
        return statements
    # Under a numbered line, a bullet starts a list of its own.
    has_bare_line = any(not before.strip() for before in chain([first], unbulleted))
    return [
        one.at(one.start - len(minus.string) + minus.start(1), one.end)
        if minus and (has_bare_line or minus.string[: minus.start(1)].strip())
        else one
        for one, minus in zip(statements, minuses, strict=True)
    ]


def _may_follow_minus(statement: Span) -> bool:
    return statement.start > 1 and statement.source[statement.start - 1] in " \t"


def _before(statement: Span) -> str:
    """On its line."""
    before = statement.source[max(0, statement.start - _LOOK_BACK) : statement.start]
    return before.rpartition("\n")[2].rpartition("\r")[2]


def _is_formula(statement: Span) -> bool:
    return not statement.doubt and looks_like_formula(statement.plain.rstrip(".?"))
