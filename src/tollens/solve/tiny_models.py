"""Showing that a question is open by models of one or two individuals, in which each atom is a sentence letter.

It makes no instances and no witnesses, and restates each statement only once for all the questions that have it.
"""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import product
from typing import Final

from tollens.logic.formula import (
    AND,
    EQUALS,
    FALSE,
    NOT,
    OR,
    TRUE,
    Atom,
    Formula,
    Integers,
    Quantifier,
    Symbol,
    Term,
    Variable,
    atoms,
    fold,
)
from tollens.logic.limits import Limits
from tollens.logic.problem import Case, Cases
from tollens.logic.verdict import Refusal, Verdict
from tollens.solve.session import Answer, Session

_MOST_DOUBLINGS: Final = 5
"""Each quantifier doubles the size of a formula about two individuals, and each name that of an atom."""

_Letters = tuple[Symbol, ...]
_Row = tuple[int, ...]
"""An individual for each variable of a formula."""


class _Restated(dict[Cases, Cases | None]):
    """What each statement says of so many individuals. None if it has numbers or functions, or would be too large."""

    def __init__(self, size: int) -> None:
        self._size = size

    def __missing__(self, cases: Cases) -> Cases | None:
        found = [Case(guard, letters) for guard, formula in cases if (letters := _in_letters(formula, self._size))]
        self[cases] = restated = tuple(found) if len(found) == len(cases) else None
        return restated


class TinyModels:
    def __init__(self) -> None:
        self._restated = _Restated(1), _Restated(2)

    def __len__(self) -> int:
        """How many statements it keeps."""
        return len(self._restated[0])

    def show_open(self, premises: Sequence[Cases], conclusion: Cases, engine: str, limits: Limits) -> bool:
        """True if on every reading one such model has the conclusion and one lacks it. False shows nothing."""
        for restated in self._restated:
            told, asked = list(map(restated.__getitem__, premises)), restated[conclusion]
            if asked is None or None in told:
                break
            session = Session(engine, limits)
            session.hold(filter(None, told))
            with suppress(Refusal):
                if session.ask(asked) == Answer(Verdict.UNKNOWN):
                    return True
        return False


def _in_letters(formula: Formula, size: int) -> Formula | None:
    bound = [one.variable for one in formula if isinstance(one, Quantifier)]
    variables = list(dict.fromkeys(bound))
    terms = [one.terms for one in atoms(formula)]
    if Integers in map(type, formula) or not all(type(one) is str or one in variables for own in terms for one in own):
        return None
    if size == 1:
        kept = (one for one in formula if not isinstance(one, Quantifier))
        return Formula(
            tuple(_letter(one.predicate, (0,) * len(one.terms)) if type(one) is Atom else one for one in kept)
        )
    if max([len(bound), *map(len, terms)]) > _MOST_DOUBLINGS:
        return None
    rows = list(product(range(size), repeat=len(variables)))
    return Formula(fold(formula, partial(_on_each_row, variables, rows))[rows[0]])


def _on_each_row(
    variables: list[Variable], rows: list[_Row], symbol: Symbol, operands: list[dict[_Row, _Letters]]
) -> dict[_Row, _Letters]:
    if isinstance(symbol, Atom):
        return {row: _of_atom(symbol, dict(zip(variables, row, strict=True))) for row in rows}
    if isinstance(symbol, Quantifier):
        at, body, connective = variables.index(symbol.variable), operands[0], AND if symbol.universal else OR
        return {
            row: (*body[*row[:at], 0, *row[at + 1 :]], *body[*row[:at], 1, *row[at + 1 :]], connective) for row in rows
        }
    return {row: (*(letter for operand in operands for letter in operand[row]), symbol) for row in rows}


def _of_atom(found: Atom, individuals: dict[Term, int]) -> _Letters:
    """A letter for each name says which of the two individuals it stands for."""
    name = next((term for term in found.terms if term not in individuals), None)
    if name is None:
        return (_letter(found.predicate, tuple(individuals[term] for term in found.terms)),)
    first, second = (_of_atom(found, individuals | {name: one}) for one in (0, 1))
    is_second = f"{name} is the second"
    return (is_second, NOT, *first, AND, is_second, *second, AND, OR)


def _letter(predicate: str, individuals: _Row) -> Symbol:
    """If two atoms got one letter, that would only leave fewer models."""
    if predicate == EQUALS:
        return TRUE if len(set(individuals)) < len(individuals) else FALSE
    return f"{predicate}{individuals}"
