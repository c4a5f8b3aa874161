"""The product's formulas as the oracle's trees."""

from evals.deductive_logic.oracle import Tree
from tollens.logic import formula as product

CONNECTIVES = {
    product.NOT: "not",
    product.AND: "and",
    product.OR: "or",
    product.XOR: "xor",
    product.IMPLIES: "implies",
    product.IFF: "iff",
}


def to_tree(formula: product.Formula) -> Tree:
    return product.fold(formula, _node)


def _node(symbol: product.Symbol, operands: list[Tree]) -> Tree:
    if isinstance(symbol, str):
        return ("atom", symbol, ())
    if isinstance(symbol, product.Atom):
        return ("atom", symbol.predicate, tuple(map(_term, symbol.terms)))
    if isinstance(symbol, product.Quantifier):
        return ("forall" if symbol.universal else "exists", _term(symbol.variable), *operands)
    return (CONNECTIVES[symbol], *operands) if operands else ("value", symbol == product.TRUE)


def _term(term: product.Term) -> str:
    return term if isinstance(term, str) else f"?{term.name}"
