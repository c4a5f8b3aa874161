"""What the targets for TPTP and SMT-LIB share."""

from tollens.logic.formula import AND, OR, Atom, Formula, Quantifier, parts_of
from tollens.logic.verdict import Refusal


def assert_placed(refusal: Refusal, text: str, unless: str) -> None:
    """`unless` is in the one message that is about the whole text."""
    span = refusal.span
    assert (span and span.source == text and span.start <= span.end <= len(text)) or unless in refusal.message


def shape(formula: Formula) -> list[object]:
    """Without its names, and without how its conjunctions and disjunctions are bracketed."""
    found: list[object] = [formula.count(AND), formula.count(OR)]
    for symbol in formula:
        if isinstance(symbol, Atom):
            found.append([[type(part) for part in parts_of(term)] for term in symbol.terms])
        elif isinstance(symbol, Quantifier):
            found.append("∀" if symbol.universal else "∃")
        elif symbol not in (AND, OR):
            found.append(symbol if isinstance(symbol, int) else str)
    return found
