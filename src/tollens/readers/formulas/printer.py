"""Formula to text that parses back to the same formula."""

from __future__ import annotations

from collections.abc import Container, Iterator
from typing import Final

from tollens.logic.distinct import is_coincidence
from tollens.logic.formula import (
    AND,
    EQUALS,
    FALSE,
    IFF,
    IMPLIES,
    NOT,
    OR,
    TRUE,
    XOR,
    Atom,
    Call,
    Count,
    Formula,
    Integers,
    Numeral,
    Part,
    Quantifier,
    Symbol,
    Term,
    Variable,
    arity,
    is_comparison,
    parts_of,
    sort_of,
)
from tollens.logic.sorts import INDIVIDUAL
from tollens.readers.formulas.lexer import ARITHMETIC
from tollens.readers.formulas.numerals import spell
from tollens.readers.formulas.quoting import Names

_SIGNS: Final = {FALSE: "⊥", TRUE: "⊤", AND: " ∧ ", OR: " ∨ ", XOR: " ⊕ ", IMPLIES: " → ", IFF: " ↔ "}
_RELATIONS: Final = {"<=": "≤", ">=": "≥"}
_SUM, _PRODUCT, _SIGNED, _WHOLE = range(4)
"""How tightly a term holds together."""


def show(formula: Formula, quoted: Container[str] = ()) -> str:
    """Unicode, with the brackets that a reader needs: '(p ∧ q) ∨ r', but 'p ∧ q ∧ r → s'.

    `quoted` has the names that the other statements of a problem would turn into something else.
    """
    return _formula(formula, Names(formula, quoted))


def show_term(term: Term) -> str:
    return _term(term, Names(Formula((Atom("", (term,)),)), ()))


def _formula(formula: Formula, names: Names) -> str:
    starts = _starts(formula)
    pieces: list[str] = []
    pending: list[int | str] = [len(formula) - 1]  # text to write, or the position of a subformula's main symbol

    def queue(position: int, bracketed: bool) -> None:
        pending.extend((")", position, "(") if bracketed else (position,))

    while pending:
        position = pending.pop()
        if isinstance(position, str):
            pieces.append(position)
            continue
        symbol, last = formula[position], formula[position - 1]
        if isinstance(symbol, Quantifier):
            pieces.append(f"{'∀' if symbol.universal else '∃'}{symbol.variable.name} ")
            queue(position - 1, arity(last) == 2 or _is_infix(last))
        elif not isinstance(symbol, int):
            pieces.append(_leaf(symbol, names))
        elif symbol == NOT and is_coincidence(last):
            pieces.append(_distinct(last, names))
        elif symbol == NOT and isinstance(last, Atom) and last.predicate == EQUALS:
            pieces.append(" ≠ ".join(_term(term, names) for term in last.terms))
        elif symbol == NOT:
            pieces.append("¬")
            queue(position - 1, arity(last) == 2 or _is_infix(last))
        elif symbol < NOT:
            pieces.append(_SIGNS[symbol])
        else:
            left = starts[position - 1] - 1
            queue(position - 1, _needs_brackets(last, symbol))
            pending.append(_SIGNS[symbol])
            chained = formula[left] == symbol and symbol < IMPLIES
            queue(left, not chained and _needs_brackets(formula[left], symbol))
    return "".join(pieces)


def _needs_brackets(inner: Symbol, outer: int) -> bool:
    return arity(inner) == 2 and not (inner in (AND, OR) and outer >= IMPLIES)


def _is_infix(symbol: Symbol) -> bool:
    return isinstance(symbol, Atom) and (
        symbol.predicate == EQUALS or (len(symbol.terms) == 2 and is_comparison(symbol))
    )


def _starts(formula: Formula) -> list[int]:
    """For each position, where the subformula that ends there begins."""
    starts: list[int] = []
    for position, symbol in enumerate(formula):
        start = position
        for _ in range(arity(symbol)):
            start = starts[start - 1]
        starts.append(start)
    return starts


def _leaf(leaf: str | Atom | Integers, names: Names) -> str:
    if isinstance(leaf, str):
        return names.letter(leaf)
    if isinstance(leaf, Integers):
        return "int " + ", ".join(map(names.plain, leaf.functions))
    if is_coincidence(leaf):
        return "¬" + _distinct(leaf, names)
    terms = [_term(term, names) for term in leaf.terms]
    if _is_infix(leaf):
        return f" {_RELATIONS.get(leaf.predicate, leaf.predicate)} ".join(terms)
    return f"{names.predicate(leaf)}({', '.join(terms)})"


def _distinct(coincidence: Atom, names: Names) -> str:
    return f"distinct {{{', '.join(_term(term, names) for term in coincidence.terms)}}}"


def _term(term: Term, names: Names) -> str:
    parts = parts_of(term)
    if len(parts) == 1:
        return _simple(parts[0], names)
    operands = _operands(parts)
    pieces: list[str] = []
    pending: list[int | str] = [len(parts) - 1]  # text to write, or the position of a term's last part
    while pending:
        at = pending.pop()
        if isinstance(at, str):
            pieces.append(at)
        elif operands[at]:
            pending += reversed([*_applied(parts, at, operands[at], names)])
        else:
            pieces.append(_simple(parts[at], names))
    return "".join(pieces)


def _applied(parts: tuple[Part, ...], at: int, operands: list[int], names: Names) -> Iterator[int | str]:
    call = parts[at]
    assert isinstance(call, Call)

    def operand(position: int, least: int) -> tuple[int | str, ...]:
        return ("(", position, ")") if _tightness(parts[position]) < least else (position,)

    tightness = _tightness(call)
    if tightness == _WHOLE:
        is_of_numbers = any(sort_of(parts[position]) != INDIVIDUAL for position in operands)
        yield f"{names.function(call, is_of_numbers)}("
        yield from [one for position in operands for one in (", ", position)][1:]
        yield ")"
    elif tightness == _SIGNED:
        yield "-"
        yield from operand(operands[0], _WHOLE + isinstance(parts[operands[0]], Numeral))
    else:
        yield from operand(operands[0], tightness)
        yield f" {call.function} "
        yield from operand(operands[1], tightness + 1)


def _simple(part: Part, names: Names) -> str:
    if isinstance(part, Numeral):
        return spell(part)
    if isinstance(part, Count):
        return f"count {{{', '.join(_formula(counted, names) for counted in part.formulas)}}}"
    if isinstance(part, Variable):
        return part.name
    return names.constant(part) if isinstance(part, str) else names.number(part.function)


def _tightness(part: Part) -> int:
    if isinstance(part, Numeral):
        return _PRODUCT if "/" in spell(part) else _SIGNED if part.value < 0 else _WHOLE
    if isinstance(part, Call) and part.places and part.sort != INDIVIDUAL and part.function in ARITHMETIC:
        return _SIGNED if part.places == 1 else _SUM if part.function in "+-" else _PRODUCT
    return _WHOLE


def _operands(parts: tuple[Part, ...]) -> list[list[int]]:
    """For each position, where the terms end that its function is applied to."""
    found: list[list[int]] = []
    stack: list[int] = []
    for at, part in enumerate(parts):
        first = len(stack) - (part.places if isinstance(part, Call) else 0)
        found.append(stack[first:])
        stack[first:] = [at]
    return found
