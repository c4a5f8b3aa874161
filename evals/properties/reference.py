"""z3's answers about the oracle's trees."""

from collections.abc import Sequence

import z3

from evals.deductive_logic.oracle import Tree, label

_WORK = 2_000_000

Names = dict[tuple[str, int | None], str]
"""The SMT-LIB name of each predicate, by its number of places, and of each term, which has None."""


class NoAnswer(Exception):
    """z3 gave up, so the case shows nothing."""


def decide(premises: Sequence[Tree], query: Tree) -> str:
    return label(_satisfiable([*premises, query]), _satisfiable([*premises, ("not", query)]))


def equivalent(one: Tree, other: Tree) -> bool:
    return one == other or not _satisfiable([("xor", one, other)])


def _satisfiable(trees: Sequence[Tree]) -> bool:
    names: Names = {}
    assertions = [f"(assert {_expression(tree, names)})" for tree in trees]
    declarations = [
        f"(declare-const {name} Thing)" if places is None else f"(declare-fun {name} ({'Thing ' * places}) Bool)"
        for (_, places), name in names.items()
    ]
    solver = z3.SimpleSolver()
    solver.set(rlimit=_WORK)
    solver.from_string("".join(["(declare-sort Thing 0)", *declarations, *assertions]))
    answer = solver.check()
    if answer == z3.unknown:
        raise NoAnswer
    return bool(answer == z3.sat)


def _expression(tree: Tree, names: Names) -> str:
    def name(symbol: str, places: int | None = None) -> str:
        return names.setdefault((symbol, places), f"s{len(names)}")

    match tree:
        case ("value", value):
            return "true" if value else "false"
        case ("atom", predicate, terms):
            head = "=" if predicate == "=" else name(predicate, len(terms))
            return f"({head} {' '.join(map(name, terms))})" if terms else head
        case ("forall" | "exists" as kind, variable, body):
            return f"({kind} (({name(variable)} Thing)) {_expression(body, names)})"
    connective = {"implies": "=>", "iff": "="}.get(tree[0], tree[0])
    return f"({connective} {' '.join(_expression(part, names) for part in tree[1:])})"
