"""What a statement is about. An example or a hint that makes it true by leaving it nothing to apply to is a trick."""

from __future__ import annotations

from tollens.logic.formula import AND, IMPLIES, NOT, Formula, Quantifier, exists, operands


def subject(formula: Formula) -> Formula | None:
    """'A' for 'if A then B', and 'there is an A' for 'all A are B', 'some A are B' and their denials."""
    end, quantifiers = len(formula), []
    while isinstance(main := formula[end - 1], Quantifier) or main == NOT:
        if isinstance(main, Quantifier):
            quantifiers.append(main)
        end -= 1
    restricted = AND if quantifiers and not quantifiers[-1].universal else IMPLIES
    if main != restricted:
        return None
    condition = operands(Formula(formula[:end]))[0]
    for quantifier in reversed(quantifiers):
        condition = exists(quantifier.variable, condition)
    return condition
