"""The oracle for first-order formulas: a search of every small world. It shares no code with the product.

A world has the named individuals and one more for each existential quantifier. That is enough when no existential
depends on a universal. Otherwise `entailed` and `refuted` mean only that no world of that size says otherwise.
"""

import itertools
from collections.abc import Iterable, Iterator, Mapping, Sequence

from evals.deductive_logic.oracle import Tree, atoms, label

Ground = bool | Tree
"""A truth value, ("fact", fact, value), or ("all" or "any", parts)."""


def decide(premises: Sequence[Tree], query: Tree) -> str:
    """`entailed`, `refuted`, `unknown` or `inconsistent`."""
    return label(has_model([*premises, query]), has_model([*premises, ("not", query)]))


def has_model(trees: Sequence[Tree]) -> bool:
    normal = [_push_negation(tree, True) for tree in trees]
    names = list(dict.fromkeys(name for tree in trees for name in constants(tree)))
    most = max(1, len(names) + sum(map(_count_existentials, normal)))
    worlds: Iterable[tuple[int, Sequence[int]]]
    if any(atom[1] == "=" for atom in atoms(trees)):
        worlds = ((size, naming) for size in range(1, most + 1) for naming in _namings(len(names), size))
    else:  # without equality a model can always be padded, so the largest world stands for all
        worlds = [(most, range(len(names)))]
    return any(
        _satisfiable(_join("all", (_expand(tree, dict(zip(names, naming, strict=True)), size) for tree in normal)))
        for size, naming in worlds
    )


def constants(tree: Tree) -> list[str]:
    if tree[0] == "atom":
        return list(tree[2])
    if tree[0] in ("forall", "exists"):
        return [name for name in constants(tree[2]) if name != tree[1]]
    return [name for part in tree[1:] if isinstance(part, tuple) for name in constants(part)]


def _namings(names: int, size: int) -> Iterator[tuple[int, ...]]:
    """Each way for names to share individuals, counting no mere reordering of the individuals twice."""
    for naming in itertools.product(range(min(names, size)), repeat=names):
        if all(individual <= max(naming[:index], default=-1) + 1 for index, individual in enumerate(naming)):
            yield naming


def _push_negation(tree: Tree, wanted: bool) -> Tree:
    """A formula of "all", "any" and quantifiers over literals that says that `tree` has the wanted value."""
    match tree:
        case ("value", value):
            return ("all" if value == wanted else "any", ())
        case ("not", inner):
            return _push_negation(inner, not wanted)
        case ("and" | "or" as kind, left, right):
            parts = (_push_negation(left, wanted), _push_negation(right, wanted))
            return ("all" if (kind == "and") == wanted else "any", parts)
        case ("implies", left, right):
            return _push_negation(("or", ("not", left), right), wanted)
        case ("iff", left, right):
            return _push_negation(("and", ("implies", left, right), ("implies", right, left)), wanted)
        case ("xor", left, right):
            return _push_negation(("iff", left, right), not wanted)
        case ("forall" | "exists" as kind, variable, body):
            return ("forall" if (kind == "forall") == wanted else "exists", variable, _push_negation(body, wanted))
    return ("literal", tree, wanted)


def _count_existentials(tree: Tree) -> int:
    if tree[0] == "literal":
        return 0
    if tree[0] in ("all", "any"):
        return sum(map(_count_existentials, tree[1]))
    return int(tree[0] == "exists") + _count_existentials(tree[2])


def _expand(tree: Tree, naming: Mapping[str, int], size: int) -> Ground:
    if tree[0] == "literal":
        _, (_, predicate, terms), wanted = tree
        individuals = [naming[term] for term in terms]
        if predicate == "=":
            return bool((individuals[0] == individuals[1]) == wanted)
        return ("fact", (predicate, *individuals), wanted)
    if tree[0] in ("all", "any"):
        return _join(tree[0], (_expand(part, naming, size) for part in tree[1]))
    instances = (_expand(tree[2], {**naming, tree[1]: individual}, size) for individual in range(size))
    return _join("all" if tree[0] == "forall" else "any", instances)


def _join(kind: str, parts: Iterable[Ground]) -> Ground:
    neutral = kind == "all"
    kept: list[Tree] = []
    for part in parts:
        if not isinstance(part, bool):
            kept += part[1] if part[0] == kind else [part]
        elif part != neutral:
            return part
    return (kind, tuple(kept)) if len(kept) > 1 else kept[0] if kept else neutral


def _assume(ground: Tree, facts: Mapping[Tree, bool]) -> Ground:
    if ground[0] == "fact":
        return bool(facts[ground[1]] == ground[2]) if ground[1] in facts else ground
    return _join(ground[0], (_assume(part, facts) for part in ground[1]))


def _satisfiable(ground: Ground) -> bool:
    if isinstance(ground, bool):
        return ground
    if ground[0] == "fact":
        return True
    if ground[0] == "any":
        return any(map(_satisfiable, ground[1]))
    if stated := {part[1]: part[2] for part in ground[1] if part[0] == "fact"}:
        return _satisfiable(_assume(ground, stated))
    # Existentials expand to the widest choices, and settling them first finds a clash soonest.
    choice = max(ground[1], key=lambda part: len(part[1]))
    others = [part for part in ground[1] if part is not choice]
    return any(_satisfiable(_join("all", [option, *others])) for option in choice[1])
