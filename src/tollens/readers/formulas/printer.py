"""Formula to text that parses back to the same formula."""

from typing import Final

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
    Formula,
    Quantifier,
    Symbol,
    Term,
    Variable,
    arity,
    atoms,
    parts_of,
)
from tollens.readers.formulas.first_order import hides_variable
from tollens.readers.formulas.lexer import NAME, is_numeral, kind_of

_SIGNS: Final = {FALSE: "⊥", TRUE: "⊤", AND: " ∧ ", OR: " ∨ ", XOR: " ⊕ ", IMPLIES: " → ", IFF: " ↔ "}


def show(formula: Formula) -> str:
    """Unicode, with the brackets that a reader needs: '(p ∧ q) ∨ r', but 'p ∧ q ∧ r → s'."""
    leaves = _Leaves(formula)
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
            queue(position - 1, arity(last) == 2 or _is_equation(last))
        elif not isinstance(symbol, int):
            pieces.append(leaves.show(symbol))
        elif symbol == NOT and isinstance(last, Atom) and _is_equation(last):
            pieces.append(leaves.show(last, equals="≠"))
        elif symbol == NOT:
            pieces.append("¬")
            queue(position - 1, arity(last) == 2)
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


def _is_equation(symbol: Symbol) -> bool:
    return isinstance(symbol, Atom) and symbol.predicate == EQUALS


def _starts(formula: Formula) -> list[int]:
    """For each position, where the subformula that ends there begins."""
    starts: list[int] = []
    for position, symbol in enumerate(formula):
        start = position
        for _ in range(arity(symbol)):
            start = starts[start - 1]
        starts.append(start)
    return starts


class _Leaves:
    """Prints names, in quotes where the parser would take them for something else."""

    def __init__(self, formula: Formula) -> None:
        self._variables = {symbol.variable.name for symbol in formula if isinstance(symbol, Quantifier)}
        used = {term.name for found in atoms(formula) for term in found.terms if isinstance(term, Variable)}
        self._unused = self._variables - used

    def show(self, leaf: str | Atom, equals: str = "=") -> str:
        if isinstance(leaf, str):
            return _quoted(leaf) if leaf and hides_variable(leaf, self._variables, self._unused) else self._name(leaf)
        terms = map(self._term, leaf.terms)
        return f" {equals} ".join(terms) if _is_equation(leaf) else f"{self._name(leaf.predicate)}({', '.join(terms)})"

    def _term(self, term: Term) -> str:
        shown: list[str] = []
        for part in parts_of(term):
            if isinstance(part, Call):
                shown[-part.places :] = [f"{self._name(part.function)}({', '.join(shown[-part.places :])})"]
            elif isinstance(part, Variable):
                shown.append(part.name)
            else:
                shown.append(part if is_numeral(part) else self._name(part))
        return shown[0]

    def _name(self, name: str) -> str:
        return name if kind_of(name) == NAME and name not in self._variables else _quoted(name)


def _quoted(name: str) -> str:
    return '"' + name.replace("\\", "\\\\").replace('"', '\\"') + '"'
