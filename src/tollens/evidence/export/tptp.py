"""TPTP: FOF, or TFF where there are numbers."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import combinations, islice
from typing import Final

from tollens.evidence.export.names import Names
from tollens.evidence.export.writer import Pieces, Slot, Writer, between
from tollens.logic.formula import AND, EQUALS, FALSE, IFF, IMPLIES, NOT, OR, TRUE, XOR, Rational, Variable
from tollens.logic.graph import Graph
from tollens.logic.sorts import BOOL, INDIVIDUAL, INTEGER, NUMBER, NUMERIC, Sort

_TYPES: Final = {BOOL: "$o", INDIVIDUAL: "$i", INTEGER: "$int", NUMBER: "$rat"}
_TRUTH_VALUES: Final = {FALSE: "$false", TRUE: "$true"}
_CONNECTIVES: Final = {AND: " & ", OR: " | ", XOR: " <~> ", IMPLIES: " => ", IFF: " <=> "}
_ARITHMETIC: Final = {
    ("<", 2): "$less",
    ("<=", 2): "$lesseq",
    (">", 2): "$greater",
    (">=", 2): "$greatereq",
    ("+", 2): "$sum",
    ("-", 2): "$difference",
    ("-", 1): "$uminus",
    ("*", 2): "$product",
    ("/", 2): "$quotient",
}


class TptpWriter(Writer):
    COMMENT = "%"
    ANSWERS = ("Theorem or ContradictoryAxioms", "CounterSatisfiable")
    TO_RATIONAL = "$to_rat"

    def __init__(self, graph: Graph, names: Names) -> None:
        super().__init__(graph, names)
        self._counted: dict[int, tuple[str, list[str]]] = {}
        """TFF has no terms with cases, so the count of one formula is a function of its variables."""

    @cached_property
    def _language(self) -> str:
        return "tff" if any(sort in NUMERIC for sort in self._sorts) else "fof"

    def declarations(self) -> Iterator[str]:
        for (_, arguments, result), name in self._names.functions.items() if self._language == "tff" else ():
            yield _declaration(name, arguments, result)
        for node, (name, variables) in self._counted.items():
            formula, term = self._text(node), _call(name, variables)
            prefix = "".join(f"![{variable}]: " for variable in variables)
            yield _declaration(name, [INDIVIDUAL] * len(variables), INTEGER)
            cases = f"({formula} => ({term} = 1)) & (~ {formula} => ({term} = 0))"
            yield f"tff({name}_cases, axiom, {prefix}({cases}))."

    def given(self, label: str, node: int) -> str:
        return f"{self._language}({label}, axiom, {self._text(node)})."

    def conclusion(self, node: int) -> str:
        return f"{self._language}(conclusion, conjecture, {self._text(node)})."

    def _connected(self, connective: int, operands: Sequence[Slot]) -> Pieces:
        if connective in _TRUTH_VALUES:
            return [_TRUTH_VALUES[connective]]
        return ["~ ", *operands] if connective == NOT else between("(", operands, _CONNECTIVES[connective], ")")

    def _quantified(self, universal: bool, variable: str, body: Slot) -> Pieces:
        return [f"({'!' if universal else '?'}[{variable}]: ", body, ")"]

    def _applied(self, name: str, arguments: Sequence[Slot]) -> Pieces:
        return between(f"{name}(", arguments, ", ", ")") if arguments else [name]

    def _built_in(self, sign: str, arguments: Sequence[Slot]) -> Pieces:
        if sign == EQUALS:
            return between("(", arguments, " = ", ")")
        return self._applied(_ARITHMETIC[sign, len(arguments)], arguments)

    def _coincidence(self, names: Sequence[Slot]) -> Pieces:
        """In pairs, since not every prover reads `$distinct` under a connective."""
        equations = (piece for pair in combinations(names, 2) for piece in (" | ", *self._built_in(EQUALS, pair)))
        return ["(", *islice(equations, 1, None), ")"]

    def _count(self, formulas: Sequence[Slot]) -> Pieces:
        for node, _ in formulas:
            if node not in self._counted:
                self._counted[node] = f"count_{len(self._counted) + 1}", self._variables_in(node)
        *others, last = (_call(*self._counted[node]) for node, _ in formulas)
        return [*(f"$sum({term}, " for term in others), last, ")" * len(others)]

    def _variables_in(self, formula: int) -> list[str]:
        """A counted formula has no quantifier, so all are free."""
        found, pending = set(), [formula]
        while pending:
            op, children = self._graph.nodes[pending.pop()]
            pending += children
            if isinstance(op, Variable):
                found.add(self._names[op])
        return sorted(found)

    def _number(self, value: Rational, sort: Sort) -> str:
        return str(value) if sort == INTEGER else f"{value.numerator}/{value.denominator}"


def _call(name: str, variables: Sequence[str]) -> str:
    return f"{name}({', '.join(variables)})" if variables else name


def _declaration(name: str, arguments: Sequence[Sort], result: Sort) -> str:
    taken = " * ".join(_TYPES[sort] for sort in arguments)
    domain = f"({taken}) > " if len(arguments) > 1 else f"{taken} > " * len(arguments)
    return f"tff(type_{name}, type, {name}: {domain}{_TYPES[result]})."
