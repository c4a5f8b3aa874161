"""How the truth of a literal rests on its parts."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from tollens.logic.formula import AND, IFF, IMPLIES, NOT, OR, XOR, Quantifier
from tollens.logic.graph import Graph


def signed_parts(graph: Graph, literal: int) -> list[int]:
    """The operands, each with every sign under which it helps to make the literal true."""
    symbol, operands = graph.nodes[abs(literal)][0], graph.operands(abs(literal))
    if symbol in (IFF, XOR):
        return [*operands, -operands[0], -operands[1]]
    parts = list(operands) if literal > 0 else [-operand for operand in operands]
    if symbol in (NOT, IMPLIES):
        parts[0] = -parts[0]
    return parts


def is_disjunctive(graph: Graph, literal: int) -> bool:
    """Whether one true part makes the literal true. A quantifier counts, for one value of its variable."""
    symbol = graph.nodes[abs(literal)][0]
    return isinstance(symbol, Quantifier) or symbol in ((NOT, OR, IMPLIES) if literal > 0 else (NOT, AND))


def is_universal(graph: Graph, literal: int) -> bool:
    """Whether it means "for all"."""
    symbol = graph.nodes[abs(literal)][0]
    return isinstance(symbol, Quantifier) and symbol.universal == (literal > 0)


def outer_quantified(graph: Graph, literal: int, seen: set[int]) -> Iterator[int]:
    """The outermost quantified literals on which the truth of a literal may rest. Skips `seen`, and adds to it."""
    pending = [literal]
    while pending:
        literal = pending.pop()
        if graph.operands(abs(literal)) and literal not in seen:
            seen.add(literal)
            if isinstance(graph.nodes[abs(literal)][0], Quantifier):
                yield literal
            else:
                pending += signed_parts(graph, literal)


def signed_leaves(graph: Graph, literals: Iterable[int], seen: set[int]) -> Iterator[int]:
    """The signed atoms on which the truth of some literals may rest. Skips `seen`, and adds to it."""
    pending = list(literals)
    for literal in pending:
        if literal not in seen:
            seen.add(literal)
            if graph.operands(abs(literal)):
                pending += signed_parts(graph, literal)
            else:
                yield literal


def sure_parts(graph: Graph, literal: int) -> list[int]:
    """The parts that are true whenever the literal is, with conjunctions and negations taken apart."""
    parts, pending = {}, [literal]
    while pending:
        literal = pending.pop()
        symbol = graph.nodes[abs(literal)][0]
        if literal not in parts:
            parts[literal] = symbol != NOT and (symbol not in (AND, OR, IMPLIES) or is_disjunctive(graph, literal))
            pending += [] if parts[literal] else signed_parts(graph, literal)
    return [part for part, is_whole in parts.items() if is_whole]
