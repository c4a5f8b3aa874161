"""What each operator makes of its operands.

Terms and formulas share one grammar, because a bracket or a name may begin either. 'f(a)' stays undecided until an
operator takes it. Operands hold nested lists, so that joining, swapping and repeating them copies nothing.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto
from itertools import combinations, pairwise
from typing import Any, Final

from tollens.logic.distinct import MOST_IN_PAIRS, are_names
from tollens.logic.formula import (
    AND,
    EQUALS,
    IFF,
    IMPLIES,
    NOT,
    OR,
    XOR,
    Atom,
    Call,
    Count,
    Formula,
    Numeral,
    Rational,
    Term,
    Variable,
    term_of,
)
from tollens.logic.limits import Limits
from tollens.logic.rationals import calculate
from tollens.logic.sorts import NUMBER
from tollens.logic.span import Span
from tollens.logic.verdict import Refusal
from tollens.readers.formulas import advice
from tollens.readers.formulas.draft import Word
from tollens.readers.formulas.lexer import Token, beyond, malformed

Rope = list[Any]
"""Symbols, or parts of a term, in postfix order among further ropes."""

PREDICATES: Final = {"=": EQUALS, "≠": EQUALS, "<": "<", "≤": "<=", ">": ">", "≥": ">="}
CONNECTIVES: Final = {"∧": AND, "·": AND, "↑": AND, "∨": OR, "↓": OR, "⊕": XOR, "^": XOR, "→": IMPLIES, "↔": IFF}
_BITS_IN_A_DIGIT: Final = 3.33


class Role(Enum):
    FORMULA = auto()
    TERM = auto()
    EITHER = auto()


@dataclass(slots=True)
class Operand:
    role: Role
    rope: Rope
    token: Token
    """Its name or its main operator."""
    size: int = 1
    head: Word | Variable | None = None
    """While it is a name, with or without arguments."""
    arguments: tuple[Rope, ...] = ()
    minuses: int = 0
    """Before an undecided operand, each is "not" or a change of sign."""
    constant: Rational | None = None
    """Its value, if it is made of numerals alone."""
    bits: int = 0
    """How long the factors of its unknowns may be, once it is multiplied out."""
    last: Operand | None = None
    """The right side of a comparison, which a chain goes on from."""
    is_bracketed: bool = False

    @property
    def is_name(self) -> bool:
        return self.head is not None and not self.arguments and not self.minuses


def flat(rope: Rope) -> tuple[Any, ...]:
    backwards, pending = [], rope[:]
    while pending:
        item = pending.pop()
        if type(item) is list:
            pending += item
        else:
            backwards.append(item)
    return tuple(backwards[::-1])


def joined(connective: int, ropes: list[Rope]) -> Rope:
    return [ropes[0], *([rope, connective] for rope in ropes[1:])]


def called(kind: str, ropes: list[Rope]) -> Rope:
    """A connective before its operands, as sympy has it. Its '↔' says that all of them are alike."""
    if kind == "ITE":
        condition, then, otherwise = ropes
        return [condition, then, IMPLIES, condition, NOT, otherwise, IMPLIES, AND]
    if kind == "↔":
        return joined(AND, [[*pair, IFF] for pair in pairwise(ropes)])
    rope = joined(XOR if kind == "Xnor" else CONNECTIVES[kind], ropes)
    return [rope, NOT] if kind in ("↑", "↓", "Xnor") else rope


class Builder:
    """For one statement. Its methods raise Refusal."""

    def __init__(self, span: Span, limits: Limits, first_order: bool) -> None:
        self.span, self.limits, self._first_order = span, limits, first_order
        self.letters: list[Word] = []
        self.predicates: list[Word] = []
        self.constants: list[Word] = []
        self.used: set[str] = set()
        """The variables that stand as terms."""
        self.has_minus_for_not = False
        self.growth = 0
        self.not_linear: Refusal | None = None
        """Kept for the end, since a syntax error would show that this is no arithmetic at all."""

    def require_first_order(self, token: Token, what: str) -> None:
        if not self._first_order:
            message = f"{token} is {what}, and the operator decides propositional formulas only."
            raise beyond(self.span, token, message, "Use tollens.check for first-order formulas and arithmetic.")

    def formula(self, operand: Operand) -> Rope:
        head = operand.head
        if operand.role is Role.FORMULA:
            return operand.rope
        if isinstance(head, Variable):
            raise advice.variable_as_formula(self.span, operand.token)
        if head is None or operand.role is Role.TERM:
            raise advice.term_as_formula(self.span, operand.token)
        self.has_minus_for_not |= bool(operand.minuses)
        if not operand.arguments:
            self.letters.append(head)
            return [head, [NOT] * operand.minuses]
        if head == EQUALS:
            raise malformed(self.span, operand.token, "equality is no name for a predicate", "Write 'a = b'.")
        self.predicates.append(head)
        return [Atom(head, tuple(term_of(flat(rope)) for rope in operand.arguments)), [NOT] * operand.minuses]

    def term(self, operand: Operand, taker: Token) -> Rope:
        head = operand.head
        if operand.role is Role.FORMULA:
            raise advice.formula_as_term(self.span, operand.token, taker)
        if isinstance(head, Variable):
            self.used.add(head.name)
        elif head is not None and not operand.arguments:
            self.constants.append(head)
        return [operand.rope, [Call("-", 1, NUMBER)] * operand.minuses] if operand.minuses else operand.rope

    def whole_term(self, operand: Operand, taker: Token) -> Term:
        return term_of(flat(self.term(operand, taker)))

    def grow(self, symbols: int, token: Token) -> None:
        self.growth += symbols
        if self.growth > self.limits.expansion:
            raise self.limits.exceeded("expansion", self.span.at(token.start, token.end))

    def minus(self, sign: Token, operand: Operand) -> Operand:
        if operand.role is Role.FORMULA:
            self.has_minus_for_not = True
            return Operand(Role.FORMULA, [operand.rope, NOT], sign, operand.size + 1)
        if operand.role is Role.EITHER:
            operand.minuses += 1
            return operand
        value, first = operand.constant, operand.rope[0]
        is_signed = operand.size == 1 and value is not None and value >= 0 and not operand.is_bracketed
        if is_signed and not first.is_date:
            rope: Rope = [Numeral(-first.value)]
        else:
            rope = [self.term(operand, sign), Call("-", 1, NUMBER)]
        constant = None if value is None else -value
        return Operand(Role.TERM, rope, operand.token, operand.size + 1, constant=constant, bits=operand.bits)

    def apply(self, function: Operand, arguments: list[Operand]) -> Operand:
        token = function.token
        if not isinstance(function.head, Word):
            raise advice.variable_as_formula(self.span, token)
        ropes = tuple(self.term(argument, token) for argument in arguments)
        rope, size = [*ropes, Call(function.head, len(ropes))], 1 + sum(one.size for one in arguments)
        return Operand(Role.EITHER, rope, token, size, function.head, ropes)

    def calculate(self, sign: Token, left: Operand, right: Operand) -> Operand:
        rope = [self.term(left, sign), self.term(right, sign), Call(sign.kind, 2, NUMBER)]
        result = Operand(Role.TERM, rope, sign, left.size + right.size + 1, bits=max(left.bits, right.bits))
        first, second = left.constant, right.constant
        if sign.kind == "/" and second == 0:
            raise malformed(self.span, sign, "this divides by zero", "Correct the divisor.")
        if first is not None and second is not None:
            result.constant = calculate(sign.kind, [first, second])
        elif sign.kind in "*/":
            factor = first if second is None and sign.kind == "*" else second
            if factor is None:
                self.not_linear = self.not_linear or self._not_linear(sign, left, right)
            result.bits += _bits(factor or 1) - 1
        if max(result.bits, _bits(result.constant or 0)) > _BITS_IN_A_DIGIT * self.limits.digits + 1:
            raise self.limits.exceeded("digits", self.span.at(sign.start, sign.end))
        return result

    def compare(self, sign: Token, left: Operand, right: Operand) -> Operand:
        link = None if left.is_bracketed else left.last
        if link and "≠" in (sign.kind, left.token.kind):
            hint = "Join the comparisons with '&', or write 'distinct {a, b, c}'."
            raise malformed(self.span, sign, "a chain with '≠' leaves open which of its terms differ", hint)
        terms = self.whole_term(link or left, sign), self.whole_term(right, sign)
        self.require_first_order(sign, "a relation between terms")
        rope: Rope = [Atom(PREDICATES[sign.kind], terms), [NOT] * (sign.kind == "≠")]
        size = left.size + right.size + 1 + (link.size if link else 0)
        return Operand(Role.FORMULA, [left.rope, rope, AND] if link else rope, sign, size, last=right)

    def connect(self, sign: Token, left: Operand, right: Operand) -> Operand:
        ropes = [self.formula(left), self.formula(right)]
        rope = [*ropes[::-1], IMPLIES] if sign.kind == "←" else called(sign.kind, ropes)
        return Operand(Role.FORMULA, rope, sign, left.size + right.size + 1)

    def call(self, name: Token, kind: str, operands: list[Operand]) -> Operand:
        least, most = {"→": (2, 2), "ITE": (3, 3)}.get(kind, (2, len(operands)))
        if not least <= len(operands) <= most:
            hint = f'Check its commas. For a predicate of your own, put its name in quotes: "{name.text}".'
            raise malformed(self.span, name, f"{name} takes {least} formulas, but has {len(operands)}", hint)
        repeated = sum(one.size for one in {"ITE": operands[:1], "↔": operands[1:-1]}.get(kind, []))
        self.grow(repeated, name)
        size = repeated + sum(one.size + 1 for one in operands)
        rope = called(kind, [self.formula(one) for one in operands])
        return Operand(Role.FORMULA, rope, name, size, is_bracketed=True)

    def among(self, sign: Token, member: Operand, values: list[Operand]) -> Operand:
        self.require_first_order(sign, "a relation between terms")
        self.grow(member.size * (len(values) - 1), sign)
        term = self.whole_term(member, sign)
        rope = joined(OR, [[Atom(EQUALS, (term, self.whole_term(value, sign)))] for value in values])
        size = sum(member.size + value.size + 2 for value in values)
        return Operand(Role.FORMULA, [rope, NOT] if sign.kind == "∉" else rope, sign, size)

    def distinct(self, name: Token, is_counted: bool, operands: list[Operand]) -> Operand:
        self.require_first_order(name, "a relation between terms")
        if len(operands) < 2:
            raise malformed(self.span, name, f"{name} needs two terms or more")
        terms = [self.whole_term(one, name) for one in operands]
        if len(terms) > MOST_IN_PAIRS and not is_counted and are_names(terms):
            return Operand(Role.FORMULA, [Atom(EQUALS, tuple(terms)), NOT], name, 2 * len(terms))
        size = (len(operands) - 1) * sum(one.size + 1 for one in operands)
        self.grow(size, name)
        return Operand(Role.FORMULA, all_differ(terms), name, size)

    def count(self, name: Token, operands: list[Operand]) -> Operand:
        self.require_first_order(name, "a number")
        counted = Count(tuple(Formula(flat(self.formula(one))) for one in operands))
        return Operand(Role.TERM, [counted], name, 1 + sum(one.size for one in operands))

    def _not_linear(self, sign: Token, left: Operand, right: Operand) -> Refusal:
        needs = "the divisor" if sign.kind == "/" else "one factor"
        message = f"{sign} at character {sign.start - self.span.start + 1} is not linear: {needs} must be a numeral."
        hint = "Put in the number that is known, or give the result a name of its own."
        if sign.kind == "/" and left.is_name and right.is_name:
            hint += " For a conclusion after a slash, write '/ ∴'."
        return beyond(self.span, sign, message, hint)


def all_differ(terms: list[Term]) -> Rope:
    return joined(AND, [[Atom(EQUALS, pair), NOT] for pair in combinations(terms, 2)])


def _bits(value: Rational) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())
