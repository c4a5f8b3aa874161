"""The problem that a certificate states, read back into formulas."""

from __future__ import annotations

from typing import Final

from tollens.api.verification.effort import Effort
from tollens.evidence.document import KINDS
from tollens.evidence.values import SORT_NAMES
from tollens.logic.distinct import are_names
from tollens.logic.formula import (
    EQUALS,
    NOT,
    Atom,
    Call,
    Count,
    Formula,
    Numeral,
    Part,
    Quantifier,
    Symbol,
    Term,
    Variable,
    term_of,
)
from tollens.logic.problem import Case, Cases, Choice, Guard
from tollens.logic.records import NamedTuple
from tollens.logic.signature import ARITHMETIC
from tollens.logic.sorts import INDIVIDUAL
from tollens_check import InvalidCertificate, Reading
from tollens_check.formulas import QUANTIFIERS, Formulas

_CONNECTIVES: Final = {kind: symbol for symbol, kind in KINDS.items()}
_SORTS: Final = {name: sort for sort, name in SORT_NAMES.items()}
_RESERVED: Final = frozenset(function.name for function in ARITHMETIC)
"""To the checker, a predicate or a function with such a name is like any other. In a formula it is not."""


class Stated(NamedTuple):
    premises: list[Cases]
    assumptions: list[Cases]
    conclusion: Cases


def stated(reading: Reading, effort: Effort) -> Stated:
    choices = {name: number for number, name in enumerate(sorted(reading.choices))}

    def trees(nodes: list[int]) -> list[Cases]:
        return [_cases(reading.formulas, node, choices, effort) for node in dict.fromkeys(nodes)]

    (conclusion,) = trees([reading.conclusion])
    return Stated(trees(reading.premises), trees(reading.assumptions), conclusion)


def _cases(formulas: Formulas, statement: int, choices: dict[str, Choice], effort: Effort) -> Cases:
    found = []
    pending: list[tuple[int, Guard]] = [(statement, ())]
    while pending:
        node, guard = pending.pop()
        effort.spend(len(guard))
        if fork := formulas.fork(node):
            name, yes, no = fork
            pending += (yes, (*guard, (choices[name], True))), (no, (*guard, (choices[name], False)))
        else:
            found.append(Case(guard, _formula(formulas, node, effort)))
    return tuple(found)


def _formula(formulas: Formulas, root: int, effort: Effort, counted: bool = False) -> Formula:
    backwards: list[Symbol] = []
    pending = [root]
    while pending:
        kind, label, parts = formulas.nodes[pending.pop()]
        effort.spend(1)
        if kind == "ite" or (kind == "atom" and parts and label in _RESERVED) or (counted and kind in QUANTIFIERS):
            raise _unstatable()
        if kind in _CONNECTIVES:
            backwards.append(_CONNECTIVES[kind])
            pending += parts
        elif kind in QUANTIFIERS:
            backwards.append(Quantifier(kind == "forall", Variable(formulas.nodes[parts[0]][1])))
            pending.append(parts[1])
        else:
            terms = tuple([_term(formulas, part, effort, counted) for part in parts])
            if kind == "coincide" and (counted or backwards[-1:] != [NOT] or not are_names(terms)):
                raise _unstatable()
            predicate = label if kind == "atom" else EQUALS if kind in ("equals", "coincide") else kind
            backwards.append(Atom(predicate, terms) if terms else predicate)
    return Formula(tuple(reversed(backwards)))


def _term(formulas: Formulas, root: int, effort: Effort, counted: bool) -> Term:
    """A count holds no other, so this and `_formula` call each other once at most."""
    backwards: list[Part] = []
    pending = [root]
    while pending:
        kind, label, parts = formulas.nodes[node := pending.pop()]
        effort.spend(1)
        sort = _SORTS[formulas.sorts[node]]
        if (counted and kind == "count") or (parts and label in _RESERVED):
            raise _unstatable()
        if kind == "count":
            backwards.append(Count(tuple([_formula(formulas, part, effort, counted=True) for part in parts])))
        elif kind in ("number", "date"):
            value = formulas.values[node]
            backwards.append(Numeral(value.numerator if value.denominator == 1 else value, kind == "date"))
        elif sort == INDIVIDUAL and not parts:
            backwards.append(Variable(label) if kind == "var" else label)
        else:
            backwards.append(Call(label if kind == "apply" else kind, len(parts), sort))
            pending += parts
    return term_of(tuple(reversed(backwards)))


def _unstatable() -> InvalidCertificate:
    return InvalidCertificate("it is about another problem, with a formula that no argument can state")
