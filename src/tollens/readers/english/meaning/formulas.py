"""Small steps in building formulas. Within a sentence each variable is bound once, so none can be captured."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from math import comb
from typing import Final

from tollens.logic.formula import (
    EQUALS,
    IFF,
    IMPLIES,
    TOP,
    Application,
    Atom,
    Count,
    Formula,
    Quantifier,
    Symbol,
    Term,
    Variable,
    arity,
    atom,
    conjoin,
    connect,
    disjoin,
    exists,
    forall,
    negate,
    parts_of,
)
from tollens.readers.english.chart import TooComplex

_MOST_COMBINATIONS: Final = 2000
_VARIABLE_NAMES: Final = "xyzuvw"


def both(*parts: Formula) -> Formula:
    said = [part for part in parts if part != TOP]
    return said[0] if len(said) == 1 else conjoin(said)


def implies(condition: Formula, consequence: Formula) -> Formula:
    return consequence if condition == TOP else connect(IMPLIES, condition, consequence)


def same(first: Formula, second: Formula) -> Formula:
    return connect(IFF, first, second)


def equal(first: Term, second: Term) -> Formula:
    return atom(EQUALS, first, second)


def for_all(variables: Sequence[Variable], body: Formula) -> Formula:
    for variable in reversed(variables):
        body = forall(variable, body)
    return body


def for_some(variables: Sequence[Variable], body: Formula) -> Formula:
    for variable in reversed(variables):
        body = exists(variable, body)
    return body


def substitute(formula: Formula, terms: Mapping[Term, Term]) -> Formula:
    return Formula(tuple([_with_terms(symbol, terms) if type(symbol) is Atom else symbol for symbol in formula]))


def _with_terms(found: Atom, terms: Mapping[Term, Term]) -> Atom:
    return Atom(found.predicate, tuple([_replaced(term, terms) for term in found.terms]))


def _replaced(term: Term, terms: Mapping[Term, Term]) -> Term:
    if type(term) is Application:
        return Application(tuple(new for part in term.parts for new in parts_of(_replaced(part, terms))))
    if type(term) is Count:
        return Count(tuple(substitute(counted, terms) for counted in term.formulas))
    return terms.get(term, term)


def individuals_in(formula: Formula) -> list[str | Variable]:
    """Each name and variable, with repeats, those inside numeric terms included."""
    found: list[str | Variable] = []
    for symbol in formula:
        for term in symbol.terms if type(symbol) is Atom else ():
            for part in term.parts if type(term) is Application else (term,):
                if isinstance(part, (str, Variable)):
                    found.append(part)
                elif type(part) is Count:
                    found += (one for counted in part.formulas for one in individuals_in(counted))
    return found


def unbind(formula: Formula, variables: Iterable[Variable]) -> Formula:
    """Leave out the existential quantifiers of some variables, so that they can be bound further out."""
    dropped = {Quantifier(False, variable) for variable in variables}
    return Formula(tuple(symbol for symbol in formula if symbol not in dropped)) if dropped else formula


def free_variables(formula: Formula) -> set[Variable]:
    used = {term for term in individuals_in(formula) if isinstance(term, Variable)}
    return used and used - {symbol.variable for symbol in formula if type(symbol) is Quantifier}


def renamed(formula: Formula) -> Formula:
    """With variables named by their depth, so that one phrase always gives one formula."""
    if Quantifier not in map(type, formula):
        return formula
    backwards: list[Symbol] = []
    scopes: list[tuple[int, dict[Term, Term]]] = [(0, {})]
    for symbol in reversed(formula):
        depth, names = scope = scopes.pop()
        if type(symbol) is Atom:
            symbol = _with_terms(symbol, names) if depth else symbol
        elif type(symbol) is Quantifier:
            name = _at_depth(depth)
            scopes.append((depth + 1, {**names, symbol.variable: name}))
            symbol = Quantifier(symbol.universal, name)
        else:
            scopes += [scope] * arity(symbol)
        backwards.append(symbol)
    return Formula(tuple(reversed(backwards)))


def _at_depth(depth: int) -> Variable:
    return Variable(_VARIABLE_NAMES[depth] if depth < len(_VARIABLE_NAMES) else f"x{depth}")


def between(least: int, most: int | None, parts: Sequence[Formula]) -> Formula:
    """That so many of the parts are true."""
    if any(comb(len(parts), size) > _MOST_COMBINATIONS for size in (least, (most or 0) + 1)):
        raise TooComplex("sentence_words")
    enough = disjoin(map(conjoin, combinations(parts, least))) if least else TOP
    return both(enough, *(() if most is None else map(negate, map(conjoin, combinations(parts, most + 1)))))
