"""How the truth of a literal rests on its parts."""

from collections.abc import Iterator

from tollens.logic.formula import AND, IFF, IMPLIES, NOT, OR, XOR, Quantifier
from tollens.logic.table import Table


def signed_parts(table: Table, literal: int) -> list[int]:
    """The operands, each with every sign under which it helps to make the literal true."""
    symbol, operands = table.nodes[abs(literal)]
    if symbol in (IFF, XOR):
        return [*operands, -operands[0], -operands[1]]
    parts = list(operands) if literal > 0 else [-operand for operand in operands]
    if symbol in (NOT, IMPLIES):
        parts[0] = -parts[0]
    return parts


def is_disjunctive(table: Table, literal: int) -> bool:
    """Whether one true part makes the literal true. A quantifier counts, for one value of its variable."""
    symbol, operands = table.nodes[abs(literal)]
    return len(operands) == 1 or symbol in ((OR, IMPLIES) if literal > 0 else (AND,))


def outer_quantified(table: Table, literal: int, seen: set[int]) -> Iterator[int]:
    """The outermost quantified literals on which the truth of a literal may rest. Skips `seen`, and adds to it."""
    pending = [literal]
    while pending:
        literal = pending.pop()
        symbol, operands = table.nodes[abs(literal)]
        if operands and literal not in seen:
            seen.add(literal)
            if isinstance(symbol, Quantifier):
                yield literal
            else:
                pending += signed_parts(table, literal)
