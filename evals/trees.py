"""The product's formulas as the oracle's trees."""

import re
from collections.abc import Sequence

from evals.deductive_logic.oracle import Tree, atoms
from tollens.logic import formula as product

CONNECTIVES = {
    product.NOT: "not",
    product.AND: "and",
    product.OR: "or",
    product.XOR: "xor",
    product.IMPLIES: "implies",
    product.IFF: "iff",
}
_ON_ONE_SCALE = re.compile(r"_ ([^_]+) _ \1 [<>]")


def to_tree(formula: product.Formula) -> Tree:
    return product.fold(formula, _node)


def _node(symbol: product.Symbol, operands: list[Tree]) -> Tree:
    if isinstance(symbol, str):
        return ("atom", symbol, ())
    if isinstance(symbol, product.Atom) and product.is_comparison(symbol):
        return _comparison(symbol)
    if isinstance(symbol, product.Atom):
        return ("atom", symbol.predicate, tuple(map(_term, symbol.terms)))
    if isinstance(symbol, product.Quantifier):
        return ("forall" if symbol.universal else "exists", _term(symbol.variable), *operands)
    return (CONNECTIVES[symbol], *operands) if operands else ("value", symbol == product.TRUE)


def _comparison(compared: product.Atom) -> Tree:
    """The oracle has no numbers, so "height(Ida) > height(Joe)" is one relation between Ida and Joe."""
    parts = [part for term in compared.terms for part in product.parts_of(term)]
    things = [part for part in parts if isinstance(part, str | product.Variable)]
    shape = " ".join("_" if part in things else repr(part) for part in parts)
    return ("atom", f"{shape} {compared.predicate}", tuple(map(_term, things)))


def orders_in(trees: Sequence[Tree]) -> list[Tree]:
    """That each relation which compares two things on one scale is transitive."""
    shapes = dict.fromkeys(atom[1] for atom in atoms(trees) if _ON_ONE_SCALE.fullmatch(atom[1]))
    return [_transitive(shape) for shape in shapes]


def _transitive(shape: str) -> Tree:
    first, second, third = (("atom", shape, pair) for pair in (("?a", "?b"), ("?b", "?c"), ("?a", "?c")))
    return ("forall", "?a", ("forall", "?b", ("forall", "?c", ("implies", ("and", first, second), third))))


def _term(term: product.Term) -> str:
    return term if isinstance(term, str) else f"?{term.name}"
