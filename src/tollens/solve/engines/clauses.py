"""From formulas to the clauses that both engines start from. A gate is a node whose symbol is a connective."""

from collections.abc import Callable, Container, Iterable, Iterator
from typing import Final

from tollens.logic.clause import Clause
from tollens.logic.formula import AND, FALSE, IFF, IMPLIES, NOT, OR, TRUE, XOR, Atom, Formula
from tollens.logic.graph import Graph, Op
from tollens.solve.engines.prooflog import ProofLog

DEFINITIONS: Final[dict[Op, Callable[..., tuple[Clause, ...]]]] = {
    FALSE: lambda n: ((-n,),),
    TRUE: lambda n: ((n,),),
    NOT: lambda n, a: ((-n, -a), (n, a)),
    AND: lambda n, a, b: ((-n, a), (-n, b), (n, -a, -b)),
    OR: lambda n, a, b: ((n, -a), (n, -b), (-n, a, b)),
    IMPLIES: lambda n, a, b: ((n, a), (n, -b), (-n, -a, b)),
    IFF: lambda n, a, b: ((-n, -a, b), (-n, a, -b), (n, a, b), (n, -a, -b)),
    XOR: lambda n, a, b: ((n, -a, b), (n, a, -b), (-n, a, b), (-n, -a, -b)),
}
"""Tseitin's clauses for a gate `n`, each with the gate's own literal first."""

_NOT, _AND, _OR, _IMPLIES = NOT, AND, OR, IMPLIES
"""Names of this module's own can be C variables."""
_LONGEST_COPIED: Final = 3
"""A conjunction is distributed over at most this many other literals, which keeps the clauses linear in size."""


def as_clause(graph: Graph, formula: Formula) -> Clause | None:
    """The leaves of a formula that is a clause in all but shape, such as 'a & b -> c'. It adds no gate to the graph."""
    letters, nodes = graph.letters, graph.nodes
    waiting = []  # the signs of left operands
    literals = []
    sign, at = 1, len(formula)
    while True:
        at -= 1
        symbol = formula[at]
        if type(symbol) is int:
            connective = symbol
            if connective == _NOT:
                sign = -sign
            elif connective == (_OR if sign > 0 else _AND):
                waiting.append(sign)
            elif connective == _IMPLIES and sign > 0:
                waiting.append(-1)
            else:
                return None
            continue
        if type(symbol) is str:
            node = letters.setdefault(symbol, len(nodes))
            if node == len(nodes):  # `graph.node` written out, as the call would double the time of a large base
                nodes.append((symbol, ()))
        elif type(symbol) is Atom:
            node = graph.add_atom(symbol)
        else:
            return None
        literals.append(sign * node)
        if not at:
            return tuple(literals)
        sign = waiting.pop()


def leading_clauses(graph: Graph, formulas: Iterable[Formula]) -> list[Clause]:
    """`as_clause` of each formula, up to the first that is none."""
    clauses = []
    for formula in formulas:
        clause = as_clause(graph, formula)
        if clause is None:
            break
        clauses.append(clause)
    return clauses


def flatten(graph: Graph, clause: Clause, log: ProofLog | None = None, source: int = 0) -> Iterator[tuple[Clause, int]]:
    """Equivalent clauses with the outer connectives taken apart, and no literal twice.

    With a log, in which `clause` has the index `source`, each comes with the index of its own derivation.
    """
    nodes = graph.nodes
    pending: list[tuple[Clause, int, list[int]]] = [(clause, source, [])]
    while pending:
        clause, source, opened = pending.pop()
        literals: list[int] = []
        conjunctions: list[int] = []
        seen: set[int] = set()
        unread = list(reversed(clause))
        while unread:
            literal = unread.pop()
            if literal in seen:
                continue
            seen.add(literal)
            symbol, operands = nodes[abs(literal)]
            if symbol == NOT or symbol == (OR if literal > 0 else AND) or (symbol == IMPLIES and literal > 0):
                unread += reversed(_parts(literal, symbol, operands))
                opened.append(abs(literal))
            else:
                literals.append(literal)
                if symbol in (AND, OR, IMPLIES):
                    conjunctions.append(literal)
        if log and opened:
            source = log.add(tuple(literals), (source,), opened)
        if len(conjunctions) != 1 or len(literals) > _LONGEST_COPIED + 1:
            yield tuple(literals), source
            continue
        (literal,) = conjunctions
        literals.remove(literal)
        for part in reversed(_parts(literal, *nodes[abs(literal)])):
            pending.append(((*literals, part), source, [abs(literal)]))


def _parts(literal: int, symbol: Op, operands: tuple[int, ...]) -> Clause:
    """The disjuncts or conjuncts of a literal."""
    sign = 1 if literal > 0 else -1
    if symbol == NOT:
        return (-sign * operands[0],)
    return (-sign if symbol == IMPLIES else sign) * operands[0], sign * operands[1]


def below(graph: Graph, literals: Iterable[int], known: Container[int] = ()) -> list[int]:
    """The nodes of the literals and all under them, down to leaves and `known` nodes. Operands come first."""
    nodes = graph.nodes
    found: set[int] = set()
    pending = list(map(abs, literals))
    while pending:
        node = pending.pop()
        if node not in found and node not in known:
            found.add(node)
            symbol, operands = nodes[node]
            if type(symbol) is int:
                pending += operands
    return sorted(found)


def is_leaf(graph: Graph, node: int) -> bool:
    return type(graph.nodes[node][0]) is not int


def definition(graph: Graph, node: int) -> tuple[Clause, ...]:
    """The clauses that tie a gate to its operands. A leaf has none."""
    symbol, operands = graph.nodes[node]
    return DEFINITIONS[symbol](node, *operands) if type(symbol) is int else ()
