"""z3's answers about the oracle's trees."""

from collections.abc import Sequence
from typing import Any

import z3

from evals.deductive_logic.oracle import Tree, label

_WORK = 2_000_000
_THING = z3.DeclareSort("Thing")
_CONNECTIVES = {
    "not": z3.Not,
    "and": z3.And,
    "or": z3.Or,
    "xor": z3.Xor,
    "implies": z3.Implies,
    "iff": lambda a, b: a == b,
}


class NoAnswer(Exception):
    """z3 gave up, so the case shows nothing."""


def decide(premises: Sequence[Tree], query: Tree) -> str:
    return label(_satisfiable([*premises, query]), _satisfiable([*premises, ("not", query)]))


def equivalent(one: Tree, other: Tree) -> bool:
    return one == other or not _satisfiable([("xor", one, other)])


def _satisfiable(trees: Sequence[Tree]) -> bool:
    solver = z3.SimpleSolver()
    solver.set(rlimit=_WORK)
    solver.add(*map(_expression, trees))
    answer = solver.check()
    if answer == z3.unknown:
        raise NoAnswer
    return bool(answer == z3.sat)


def _expression(tree: Tree) -> Any:
    if tree[0] == "value":
        return z3.BoolVal(tree[1])
    if tree[0] == "atom":
        terms = [z3.Const(term, _THING) for term in tree[2]]
        if tree[1] == "=":
            return terms[0] == terms[1]
        return z3.Function(tree[1], *[_THING] * len(terms), z3.BoolSort())(*terms)
    if tree[0] in ("forall", "exists"):
        return (z3.ForAll if tree[0] == "forall" else z3.Exists)(z3.Const(tree[1], _THING), _expression(tree[2]))
    return _CONNECTIVES[tree[0]](*map(_expression, tree[1:]))
