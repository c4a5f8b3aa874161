"""From the graph of a script's terms to flat formulas, which share nothing and have no terms with cases.

So each `ite`, each rounding and each large term that is used twice gets a name, with a definition. Every model of the
script gives those names just one value, so they change no answer.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Final, TypeVar

from tollens.logic.formula import (
    AND,
    EQUALS,
    IFF,
    IMPLIES,
    NOT,
    Atom,
    Call,
    Formula,
    Numeral,
    Part,
    Rational,
    Symbol,
    Term,
    apply,
    atom,
    connect,
    letter,
    negate,
    term_of,
)
from tollens.logic.sorts import INDIVIDUAL, INTEGER, NUMBER
from tollens.readers.exchange.smtlib.terms import BOOL, INT, REAL, Declared, Terms
from tollens.readers.exchange.task import unsupported

_LARGEST_COPIED: Final = 24
_SORTS: Final = {INT: INTEGER, REAL: NUMBER}
_LINEAR: Final = ("+", "-", "*", "/", "to_real")
_ALWAYS_NAMED: Final = ("ite", "div", "to_int")

T = TypeVar("T")


def flatten(terms: Terms, roots: Sequence[int]) -> tuple[list[Formula], list[Formula]]:
    """The formula of each root, and the definitions. Raises Refusal at a term that is not linear."""
    nodes = terms.below(roots)
    _check_linear(terms, nodes)
    writer = _Writer(terms, _names(terms, nodes, roots))
    return [writer.formula(root) for root in roots], [one for node in writer.names for one in writer.definitions(node)]


def _check_linear(terms: Terms, nodes: list[int]) -> None:
    """Also bounds the coefficients, which nested products and shared sums multiply."""
    weights: dict[int, int] = {}
    for node in nodes:
        op, children, _ = terms.nodes[node]
        terms.here = terms.spans[node]
        weights[node] = sum(weights[child] for child in children) if op in _LINEAR else int(terms.value(node) is None)
        if op in ("*", "/", "div"):
            factor = _factor(terms, node)
            weights[node] *= max(abs(factor.numerator), factor.denominator)
        terms.check_bits(weights[node].bit_length())


def _factor(terms: Terms, node: int) -> Rational:
    op, children, _ = terms.nodes[node]
    left, right = map(terms.value, children)
    factor = left if op == "*" and right is None else right
    if factor is None:
        what = "a product of two unknowns" if op == "*" else "division by an unknown"
        raise unsupported(f"{what}, which is not linear", terms.here)
    if factor == 0 and op != "*":
        raise unsupported("division by zero", terms.here)
    return factor


def _names(terms: Terms, nodes: list[int], roots: Sequence[int]) -> dict[int, str]:
    uses = Counter([*roots, *(child for node in nodes for child in terms.nodes[node].children)])
    ites = [node for node in nodes if terms.nodes[node].op == "ite"]
    further_cases = {case for node in ites for case in terms.nodes[node].children if uses[case] == 1}.intersection(ites)
    sizes: dict[int, int] = {}
    names: dict[int, str] = {}
    for node in nodes:
        op, children, _ = terms.nodes[node]
        sizes[node] = 1 + sum(sizes[child] for child in children)
        if node not in further_cases and (op in _ALWAYS_NAMED or (uses[node] > 1 and sizes[node] > _LARGEST_COPIED)):
            names[node], sizes[node] = f"{op if op in _ALWAYS_NAMED else 'let'}#{len(names) + 1}", 1
    return names


class _Writer:
    def __init__(self, terms: Terms, names: dict[int, str]) -> None:
        self._terms, self._nodes, self.names = terms, terms.nodes, names

    def formula(self, node: int) -> Formula:
        return Formula(_postfix(self._symbols(node), self._symbols))

    def definitions(self, node: int) -> Iterator[Formula]:
        op, children, sort = self._nodes[node]
        if sort == BOOL:
            yield connect(IFF, letter(self.names[node]), Formula(_postfix(self._own_symbols(node), self._symbols)))
            return
        name = self._term(node)
        if op == "ite":
            yield from self._cases(node)
        elif op in ("div", "to_int"):
            divisor = self._terms.value(children[1]) or 1 if op == "div" else 1
            multiple = name if divisor == 1 else apply("*", Numeral(divisor), name, sort=NUMBER)
            remainder = apply("-", self._term(children[0]), multiple, sort=NUMBER)
            yield atom(">=", remainder, Numeral(0))
            yield atom("<", remainder, Numeral(max(divisor, -divisor)))
        else:
            yield atom(EQUALS, name, term_of(_postfix(self._own_parts(node), self._parts)))

    def _cases(self, root: int) -> Iterator[Formula]:
        """A tree of `ite`s has one name, which spares the solver a chain of equations. Each path has a letter."""
        pending: list[tuple[Formula | None, int]] = [(None, root)]
        while pending:
            path, node = pending.pop()
            test, *values = self._nodes[node].children
            condition = self.formula(test)
            for side, value in zip((condition, negate(condition)), values, strict=True):
                case = connect(AND, path, side) if path else side
                if self._nodes[value].op == "ite" and value not in self.names:
                    pending.append((reached := letter(f"case#{value}"), value))
                    yield connect(IFF, reached, case)
                else:
                    yield connect(IMPLIES, case, atom(EQUALS, self._term(root), self._term(value)))

    def _term(self, node: int) -> Term:
        return term_of(_postfix(self._parts(node), self._parts))

    def _symbols(self, node: int) -> list[int | list[Symbol]]:
        return [[self.names[node]]] if node in self.names else self._own_symbols(node)

    def _own_symbols(self, node: int) -> list[int | list[Symbol]]:
        op, children, _ = self._nodes[node]
        if isinstance(op, int):
            return [*children, [op]] if op <= NOT else _from_the_left(children, op)
        name = op.name if isinstance(op, Declared) else str(op)
        return [[Atom(name, tuple(map(self._term, children))) if children else name]]

    def _parts(self, node: int) -> list[int | list[Part]]:
        return [[_call(self.names[node], 0, self._nodes[node].sort)]] if node in self.names else self._own_parts(node)

    def _own_parts(self, node: int) -> list[int | list[Part]]:
        op, children, sort = self._nodes[node]
        if isinstance(op, Numeral):
            return [[op]]
        if isinstance(op, Declared):
            return [*children, [_call(op.name, len(children), sort)]]
        if op == "to_real":
            return [*children]
        if len(children) == 1:
            return [*children, [Call(str(op), 1, NUMBER)]]
        return _from_the_left(children, Call(str(op), 2, NUMBER))


def _call(name: str, places: int, sort: str) -> Part:
    """With no quantifiers to count them, the members of all declared sorts can be individuals alike."""
    return Call(name, places, _SORTS.get(sort, INDIVIDUAL)) if places or sort in _SORTS else name


def _from_the_left(children: Sequence[int], joint: T) -> list[int | list[T]]:
    written: list[int | list[T]] = [children[0]]
    for child in children[1:]:
        written += child, [joint]
    return written


def _postfix(start: list[int | list[T]], opened: Callable[[int], list[int | list[T]]]) -> tuple[T, ...]:
    """An int is a node that is still to be opened, and a list is output."""
    written: list[T] = []
    pending = start[::-1]
    while pending:
        piece = pending.pop()
        if isinstance(piece, int):
            pending += reversed(opened(piece))
        else:
            written += piece
    return tuple(written)
