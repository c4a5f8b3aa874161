"""A statement seen as a rule: what it is about, its condition and its consequence."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Final

from tollens.evidence.terms import function_terms, substituted
from tollens.logic.formula import (
    AND,
    IFF,
    IMPLIES,
    NOT,
    TOP,
    XOR,
    Atom,
    Call,
    Formula,
    Numeral,
    Part,
    Quantifier,
    Symbol,
    Term,
    Variable,
    conjoin,
    connect,
    forall,
    is_comparison,
    leaves,
    negate,
    operands,
    parts_of,
)
from tollens.logic.records import NamedTuple
from tollens.logic.sorts import INDIVIDUAL, NUMERIC

LONGEST: Final = 400
"""A longer statement is not taken apart."""

Topic = tuple[str, tuple[Part, ...]]
"""A predicate or a function, with what it is said of."""


class Rule(NamedTuple):
    variables: tuple[Variable, ...]
    condition: Formula
    consequence: Formula

    @property
    def body(self) -> Formula:
        return connect(IMPLIES, self.condition, self.consequence)

    @property
    def closed(self) -> Formula:
        return Formula((*self.body, *(Quantifier(True, variable) for variable in self.variables[::-1])))

    def about(self, things: Mapping[Part, Part]) -> Rule:
        """With these in the place of its variables."""
        return Rule((), substituted(self.condition, things), substituted(self.consequence, things))


def rules_in(formula: Formula) -> Iterator[Rule]:
    """One for each part of an "and". A plain fact has ⊤ for its condition."""
    pending: list[tuple[tuple[Variable, ...], tuple[Formula, ...], Formula]] = [((), (), formula)]
    while pending and len(formula) <= LONGEST:
        variables, conditions, part = pending.pop()
        main, inner = part[-1], part[-2] if len(part) > 1 else None
        if main == NOT and isinstance(inner, Quantifier) and not inner.universal and not conditions:
            pending.append((variables, conditions, forall(inner.variable, negate(Formula(part[:-2])))))
        elif isinstance(main, Quantifier) and main.universal and main.variable not in _bound_in(part[:-1]):
            # In "∃x A → ∀x B", the two must not be taken for one.
            taken = {*variables, *(one for condition in conditions for one in _bound_in(condition))}
            variable = Variable(f"{main.variable.name} {len(variables)}") if main.variable in taken else main.variable
            body = substituted(Formula(part[:-1]), {main.variable: variable})
            pending.append(((*variables, variable), conditions, body))
        elif main == AND:
            pending += [(variables, conditions, one) for one in operands(part)[::-1]]
        elif main == IMPLIES:
            condition, consequence = operands(part)
            pending.append((variables, (*conditions, condition), consequence))
        else:
            yield Rule(variables, conjoin(conditions) if conditions else TOP, part)


def _bound_in(symbols: Iterable[Symbol]) -> set[Variable]:
    return {symbol.variable for symbol in symbols if isinstance(symbol, Quantifier)}


def both_ways(rule: Rule) -> list[Rule]:
    """A definition as two rules: its grounds give what it defines, and their failure gives the opposite."""
    variables, condition, consequence = rule
    if consequence[-1] != IFF:
        return [rule]
    defined, grounds = sorted(operands(consequence), key=lambda side: len(side) > 2 or bool(values_in(side)))
    given = [] if condition == TOP else [condition]
    return [
        Rule(variables, conjoin([*given, grounds]), defined),
        Rule(variables, conjoin([*given, negate(grounds)]), negate(defined)),
    ]


def required(condition: Formula) -> list[Atom]:
    """The atoms that it joins by "and"."""
    parts = (rule.consequence for rule in rules_in(condition) if rule.condition == TOP)
    return [part[0] for part in parts if len(part) == 1 and isinstance(part[0], Atom)]


def units_in(formula: Formula) -> Iterator[tuple[Formula, bool | None]]:
    """Each atom or quantified part, in order, with the value that helps to make the whole true, if one does."""
    pending: list[tuple[Formula, bool | None]] = [(formula, True)]
    while pending:
        part, sign = pending.pop()
        main, flipped = part[-1], None if sign is None else not sign
        if not isinstance(main, int):
            yield part, sign
            continue
        first, second = (None, None) if main in (IFF, XOR) else (flipped if main in (NOT, IMPLIES) else sign, sign)
        pending += [*zip(operands(part), (first, second), strict=False)][::-1]


def with_value(formula: Formula, unit: Formula, value: bool) -> Formula:
    """With a truth value wherever the unit stands."""
    symbols, at = [], 0
    while at < len(formula):
        is_unit = formula[at : at + len(unit)] == unit
        symbols.append(int(value) if is_unit else formula[at])
        at += len(unit) if is_unit else 1
    return Formula(tuple(symbols))


def values_in(unit: Formula) -> list[Term]:
    """The numbers and function values that a comparison or an equation is about."""
    found = unit[0]
    if len(unit) > 1 or not isinstance(found, Atom) or not (is_comparison(found) or found.predicate == "="):
        return []
    return function_terms([unit], (INDIVIDUAL, *NUMERIC))


def topic_of(term: Term) -> Topic:
    *arguments, main = parts_of(term)
    assert isinstance(main, Call)
    return main.function, tuple(arguments)


def topics_in(unit: Formula) -> list[Topic]:
    if values := values_in(unit):
        return list(map(topic_of, values))
    found = [(leaf, ()) if isinstance(leaf, str) else leaf for leaf in leaves(unit)]
    return [(name, tuple(part for term in terms for part in parts_of(term))) for name, terms in found]


def matched(pattern: Topic, topic: Topic, variables: tuple[Variable, ...]) -> dict[Part, Part] | None:
    """The values of the variables that make the one the other. Any other variable, and any number, fits anything."""
    if pattern[0] != topic[0] or len(pattern[1]) != len(topic[1]):
        return None
    found: dict[Part, Part] = {}
    for own, theirs in zip(pattern[1], topic[1], strict=True):
        if own in variables and isinstance(theirs, str):
            own = found.setdefault(own, theirs)
        if own != theirs and not isinstance(own, Variable | Numeral) and not isinstance(theirs, Variable):
            return None
    return found
