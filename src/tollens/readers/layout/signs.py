"""A sign before a formula. In a list it is a bullet, but elsewhere it may be Prover9's "not", or carry on a sum."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from itertools import chain, pairwise
from typing import Final

from tollens.logic.regexes import regex
from tollens.logic.span import Doubt, Span
from tollens.readers.formulas import looks_like_formula

_MINUS: Final = regex(r"(?:^|[.;:)\]]\s)\s*(-)\s+$")
_HAS_BULLET: Final = regex(r"(?:^|[.;:)\]]\s)\s*-\s")
_LOOK_BACK: Final = 200
_SIGN_ON_NEXT_LINE: Final = regex(r"[ \t]*\r?\n[ \t]*[-+*][ \t]+")
_MAY_CARRY_ON: Final = Doubt(
    "has a line that starts with a sign, which may be a bullet or carry on a sum",
    "Put the sign at the end of the line before, or end that line with a full stop.",
)


def with_signs_read(statements: list[Span], premises: Iterable[Span]) -> list[Span]:
    """`premises` are all those of the problem, which show whether it is laid out as a list."""
    return _with_minus_signs(_with_broken_sums_in_doubt(statements), premises)


def with_its_minus(statement: Span) -> Span:
    """A formula with the spaced minus before it, if there is one. The parser then gives both readings."""
    minus = _minus_before(statement)
    return _from_minus(statement, minus) if minus and _is_formula(statement) else statement


def _with_broken_sums_in_doubt(statements: list[Span]) -> list[Span]:
    """As '+ tax' is under 'total = price', unless 'tax' stands as a formula somewhere else too."""
    loose = {at: name for at, pair in enumerate(pairwise(statements), 1) if (name := _loose_term(*pair))}
    if not loose:
        return statements
    uses = Counter(_bare_name(piece) for one in statements for piece in _pieces(one))
    return [
        one._replace(doubt=_MAY_CARRY_ON) if at in loose and uses[loose[at]] == 1 else one
        for at, one in enumerate(statements)
    ]


def _loose_term(before: Span, after: Span) -> str | None:
    """The name that the sign between two lines could join to a comparison."""
    if before.source is not after.source or not _SIGN_ON_NEXT_LINE.fullmatch(after.source, before.end, after.start):
        return None
    is_closed = before.text.endswith((".", "!", "?")) or _before(before).rstrip().endswith(("-", "+", "*"))
    if is_closed or not (_is_formula(before) and _is_formula(after)):
        return None
    ends = _pieces(before)[-1], _pieces(after)[0]
    is_comparing = any(re.search("[<>=≤≥≠]", end) for end in ends)
    return (_bare_name(ends[0]) or _bare_name(ends[1])) if is_comparing else None


def _pieces(formula: Span) -> list[str]:
    """What stands between its connectives."""
    return re.split(r"<?[-=]+>|[&|∧∨→↔⊃≡⊕]|\b(?:and|or|not)\b", formula.text)


def _bare_name(piece: str) -> str | None:
    """That of 'p' or '~P(a)'. A comparison has none."""
    match = re.fullmatch(r"[\s(~¬!-]*+(\w++)(?:\([^()]*+\))?[\s).?]*+", piece)
    return match[1] if match else None


def _with_minus_signs(statements: list[Span], premises: Iterable[Span]) -> list[Span]:
    """Formulas with their minus signs, unless all `premises` have one. The parser then gives both readings."""
    minuses = list(map(_minus_before, statements))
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
        _from_minus(one, minus) if minus and (has_bare_line or minus.string[: minus.start(1)].strip()) else one
        for one, minus in zip(statements, minuses, strict=True)
    ]


def _minus_before(statement: Span) -> re.Match[str] | None:
    is_spaced = statement.start > 1 and statement.source[statement.start - 1] in " \t"
    return _MINUS.search(before) if is_spaced and "-" in (before := _before(statement)) else None


def _from_minus(statement: Span, minus: re.Match[str]) -> Span:
    return statement.at(statement.start - len(minus.string) + minus.start(1), statement.end)


def _before(statement: Span) -> str:
    """On its line."""
    before = statement.source[max(0, statement.start - _LOOK_BACK) : statement.start]
    return before.rpartition("\n")[2].rpartition("\r")[2]


def _is_formula(statement: Span) -> bool:
    return not statement.doubt and looks_like_formula(statement.plain.rstrip(".?"))
