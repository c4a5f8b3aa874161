"""Terms and formulas, each built twice from the same random choices: as text, and for z3."""

import operator
from collections.abc import Callable, Sequence
from datetime import date
from fractions import Fraction
from random import Random
from typing import NamedTuple

import z3

THING = z3.DeclareSort("Thing")

SUM, PRODUCT, TIGHT = range(3)
"""How tightly a text holds together. A compound formula is as loose as a sum."""

RELATIONS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "!=": operator.ne,
}
ORDERS = ("<", "<=", ">", ">=")
CONNECTIVES = {"&": z3.And, "|": z3.Or, "->": z3.Implies, "<->": operator.eq, "xor": z3.Xor}
UNICODE = {"<=": "≤", ">=": "≥", "!=": "≠", "&": "∧", "|": "∨", "->": "→", "<->": "↔", "xor": "⊕", "not ": "¬"}


class Said(NamedTuple):
    text: str
    meaning: z3.ExprRef
    binding: int = TIGHT

    def within(self, binding: int) -> str:
        return self.text if self.binding >= binding else f"({self.text})"


class Writer:
    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.integers: list[str] = []
        """The names that need an `int` statement."""
        self._signs = UNICODE if rng.random() < 0.3 else {}

    def letter(self, name: str) -> Said:
        return Said(name, z3.Bool(name))

    def individual(self, name: str) -> Said:
        return Said(name, z3.Const(name, THING))

    def unknown(self, name: str, whole: bool) -> Said:
        return Said(name, z3.Const(name, self.numeric_sort(name, whole)))

    def numeric_sort(self, name: str, whole: bool) -> z3.SortRef:
        self.integers += [name] * whole
        return z3.IntSort() if whole else z3.RealSort()

    def function(self, name: str, *sorts: z3.SortRef) -> Callable[..., Said]:
        declared = z3.Function(name, *sorts)
        return lambda *terms: Said(f"{name}({_listed(terms)})", declared(*_meanings(terms)))

    def numeral(self, value: int, hundredths: bool = False) -> Said:
        if hundredths:
            text = f"{'-' * (value < 0)}{abs(value) // 100}.{abs(value) % 100:02}"
            return Said(text, z3.RealVal(Fraction(value, 100)))
        return Said(str(value), z3.IntVal(value))

    def day(self, number: int) -> Said:
        return Said(date.fromordinal(number).isoformat(), z3.IntVal(number))

    def plus(self, left: Said, right: Said) -> Said:
        return Said(f"{left.text} + {right.within(PRODUCT)}", left.meaning + right.meaning, SUM)

    def minus(self, left: Said, right: Said) -> Said:
        return Said(f"{left.text} - {right.within(PRODUCT)}", left.meaning - right.meaning, SUM)

    def opposite(self, term: Said) -> Said:
        return Said(f"(-{term.within(TIGHT)})", -term.meaning)

    def times(self, left: Said, right: Said) -> Said:
        return Said(f"{left.within(PRODUCT)} * {right.within(TIGHT)}", left.meaning * right.meaning, PRODUCT)

    def over(self, term: Said, divisor: int) -> Said:
        exact = z3.ToReal(term.meaning) if z3.is_int(term.meaning) else term.meaning
        return Said(f"{term.within(PRODUCT)} / {divisor}", exact / divisor, PRODUCT)

    def count(self, formulas: Sequence[Said]) -> Said:
        return Said(f"count {{{_listed(formulas)}}}", z3.Sum([z3.If(one, 1, 0) for one in _meanings(formulas)]))

    def compare(self, left: Said, right: Said, signs: Sequence[str] = (*RELATIONS,)) -> Said:
        sign = self.rng.choice(signs)
        return Said(f"{left.text} {self._sign(sign)} {right.text}", RELATIONS[sign](left.meaning, right.meaning))

    def between(self, low: Said, term: Said, high: Said, signs: Sequence[str] = ("<", "<=")) -> Said:
        first, second = self.compare(low, term, signs), self.compare(term, high, signs)
        return Said(first.text + second.text.removeprefix(term.text), z3.And(first.meaning, second.meaning))

    def among(self, term: Said, values: Sequence[Said]) -> Said:
        return Said(f"{term.text} in {{{_listed(values)}}}", z3.Or([term.meaning == one for one in _meanings(values)]))

    def distinct(self, terms: Sequence[Said]) -> Said:
        return Said(f"distinct {{{_listed(terms)}}}", z3.Distinct(*_meanings(terms)))

    def enum(self, term: Said, values: Sequence[Said]) -> Said:
        meaning = z3.And(self.distinct(values).meaning, self.among(term, values).meaning)
        return Said(f"enum {term.text} {{{_listed(values)}}}", meaning)

    def negate(self, formula: Said) -> Said:
        return Said(self._sign("not ") + formula.within(TIGHT), z3.Not(formula.meaning))

    def connect(self, sign: str, left: Said, right: Said) -> Said:
        text = f"{left.within(TIGHT)} {self._sign(sign)} {right.within(TIGHT)}"
        return Said(text, CONNECTIVES[sign](left.meaning, right.meaning), SUM)

    def quantify(self, universal: bool, variable: Said, body: Said) -> Said:
        words = ("∃{} ", "∀{} ") if self._signs else ("exists {}. ", "forall {}. ")
        meaning = (z3.ForAll if universal else z3.Exists)([variable.meaning], body.meaning)
        return Said(f"{words[universal].format(variable.text)}({body.text})", meaning, SUM)

    def compound(self, atom: Callable[[], Said], most: int) -> Said:
        """A random formula of up to `most` atoms."""
        rng = self.rng
        parts = [atom() for _ in range(rng.randint(1, most))]
        while True:
            part = parts.pop(rng.randrange(len(parts)))
            part = self.negate(part) if rng.random() < 0.15 else part
            if not parts:
                return part
            (sign,) = rng.choices([*CONNECTIVES], [3, 3, 4, 1, 1])
            parts.append(self.connect(sign, parts.pop(), part))

    def _sign(self, sign: str) -> str:
        return self._signs.get(sign, sign)


def _listed(items: Sequence[Said]) -> str:
    return ", ".join(item.text for item in items)


def _meanings(items: Sequence[Said]) -> list[z3.ExprRef]:
    return [item.meaning for item in items]
