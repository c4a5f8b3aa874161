"""SMT-LIB 2, with quantifiers and arithmetic."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Final

from tollens.evidence.export.writer import Pieces, Slot, Writer, between
from tollens.logic.formula import AND, FALSE, IFF, IMPLIES, NOT, OR, TRUE, XOR, Rational
from tollens.logic.sorts import BOOL, INDIVIDUAL, INTEGER, NUMBER, Sort

_SORTS: Final = {BOOL: "Bool", INDIVIDUAL: "Individual", INTEGER: "Int", NUMBER: "Real"}
_CONNECTIVES: Final = {
    FALSE: "false",
    TRUE: "true",
    NOT: "not",
    AND: "and",
    OR: "or",
    XOR: "xor",
    IMPLIES: "=>",
    IFF: "=",
}


class SmtlibWriter(Writer):
    COMMENT = ";"
    ANSWERS = ("unsat", "sat")
    TO_RATIONAL = "to_real"

    def declarations(self) -> Iterator[str]:
        yield "(set-logic ALL)"
        yield f"(declare-sort {_SORTS[INDIVIDUAL]} 0)"
        for (_, arguments, result), name in self._names.functions.items():
            yield f"(declare-fun {name} ({' '.join(_SORTS[sort] for sort in arguments)}) {_SORTS[result]})"

    def given(self, label: str, node: int) -> str:
        return f"(assert (! {self._text(node)} :named {label}))"

    def conclusion(self, node: int) -> str:
        return f"(assert (! (not {self._text(node)}) :named denied_conclusion))\n(check-sat)"

    def _connected(self, connective: int, operands: Sequence[Slot]) -> Pieces:
        return self._applied(_CONNECTIVES[connective], operands)

    def _quantified(self, universal: bool, variable: str, body: Slot) -> Pieces:
        return [f"({'forall' if universal else 'exists'} (({variable} {_SORTS[INDIVIDUAL]})) ", body, ")"]

    def _applied(self, name: str, arguments: Sequence[Slot]) -> Pieces:
        return between(f"({name} ", arguments, " ", ")") if arguments else [name]

    def _built_in(self, sign: str, arguments: Sequence[Slot]) -> Pieces:
        return self._applied(sign, arguments)

    def _coincidence(self, names: Sequence[Slot]) -> Pieces:
        return between("(not (distinct ", names, " ", "))")

    def _count(self, formulas: Sequence[Slot]) -> Pieces:
        return between("(+ 0 (ite ", formulas, " 1 0) (ite ", " 1 0))")

    def _number(self, value: Rational, sort: Sort) -> str:
        size = f"{abs(value.numerator)}{'.0' * (sort == NUMBER)}"
        signed = f"(- {size})" if value < 0 else size
        return signed if value.denominator == 1 else f"(/ {signed} {value.denominator}.0)"
