"""Seeded problems, as trees that each solver gets in its own notation."""

import random
from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from itertools import combinations, product
from typing import NamedTuple, TypeVar

Tree = str | tuple["Tree", ...]
"""An atom, or a connective ("~", "&", "|", "xor", "->" or "<->") followed by its operands."""

T = TypeVar("T")


class Problem(NamedTuple):
    premises: list[Tree]
    queries: list[Tree]

    def texts(self) -> list[str]:
        """The premises and then the queries, as Tollens reads them."""
        return [infix(tree) for tree in (*self.premises, *self.queries)]

    def atoms(self) -> list[str]:
        """In order of first appearance."""
        found: dict[str, None] = {}
        for tree in (*self.premises, *self.queries):
            fold(tree, found.setdefault, lambda *_: None)
        return list(found)


def fold(tree: Tree, atom: Callable[[str], T], connect: Callable[..., T]) -> T:
    if isinstance(tree, str):
        return atom(tree)
    return connect(tree[0], *(fold(operand, atom, connect) for operand in tree[1:]))


def infix(tree: Tree) -> str:
    text = fold(tree, str, lambda sign, *parts: f"~{parts[0]}" if sign == "~" else f"({f' {sign} '.join(parts)})")
    return text.removeprefix("(")[:-1] if text.startswith("(") else text


def small_rule_sets(count: int, seed: int) -> list[Problem]:
    """Distinct problems over 7 atoms, each with 2 to 8 facts, rules and disjunctions."""
    rng = random.Random(seed)
    atoms = list("abcdefg")
    found: dict[tuple[Tree, ...], None] = {}
    while len(found) < count:
        found[(*(_rule(rng, atoms) for _ in range(rng.randint(2, 8))), _literal(rng, rng.choice(atoms)))] = None
    return [Problem(list(trees[:-1]), [trees[-1]]) for trees in found]


def rule_base(rules: int, questions: int, seed: int) -> Problem:
    """Rules over half as many atoms. All hold in one hidden model, so the base is consistent."""
    rng = random.Random(seed)
    atoms = [f"x{index}" for index in range(rules // 2)]
    hidden = {atom: rng.random() < 0.5 for atom in atoms}
    premises: list[Tree] = [atom if hidden[atom] else ("~", atom) for atom in rng.sample(atoms, rules // 50)]
    while len(premises) < rules:
        *conditions, result = rng.sample(atoms, rng.choice((2, 3, 3)))
        wanted = rng.random() < 0.8
        if hidden[result] == wanted or not all(hidden[atom] for atom in conditions):
            premises.append(("->", _join("&", conditions), result if wanted else ("~", result)))
    return Problem(premises, [_literal(rng, atom) for atom in rng.sample(atoms, questions)])


def chain(length: int, seed: int) -> Problem:
    premises: list[Tree] = ["x0", *(("->", f"x{index}", f"x{index + 1}") for index in range(length))]
    random.Random(seed).shuffle(premises)
    return Problem(premises, [f"x{length}"])


def random_3sat(atoms: int, ratio: float, seed: int) -> Problem:
    rng = random.Random(seed)
    names = [f"x{index}" for index in range(atoms)]
    clauses = [_join("|", [_literal(rng, atom) for atom in rng.sample(names, 3)]) for _ in range(round(atoms * ratio))]
    return Problem(clauses, ["x0"])


def parity(atoms: int, seed: int) -> Problem:
    """Two chains of xor over the same atoms, each shuffled, are equivalent."""
    rng = random.Random(seed)
    names = [f"x{index}" for index in range(atoms)]
    return Problem([], [("<->", _join("xor", rng.sample(names, atoms)), _join("xor", rng.sample(names, atoms)))])


def tseitin(vertices: int, seed: int) -> Problem:
    """Clauses for a random 4-regular graph in which exactly one vertex has an odd number of chosen edges."""
    rng = random.Random(seed)
    edges: set[tuple[int, ...]] = set()
    while len(edges) < 2 * vertices or any(left == right for left, right in edges):
        ends = rng.sample(range(vertices), 4 * vertices, counts=[4] * vertices)
        edges = {tuple(sorted(pair)) for pair in zip(ends[::2], ends[1::2], strict=True)}
    clauses = []
    for vertex in range(vertices):
        names = [f"e{left}_{right}" for left, right in sorted(edges) if vertex in (left, right)]
        for values in product((False, True), repeat=4):
            if sum(values) % 2 != (vertex == 0):
                clauses.append(
                    _join("|", [("~", name) if on else name for name, on in zip(names, values, strict=True)])
                )
    return Problem(clauses, ["q"])


def pigeonhole(holes: int) -> Problem:
    pigeons = range(holes + 1)
    clauses = [_join("|", [f"p{pigeon}_{hole}" for hole in range(holes)]) for pigeon in pigeons]
    for hole, (one, other) in product(range(holes), combinations(pigeons, 2)):
        clauses.append(("|", ("~", f"p{one}_{hole}"), ("~", f"p{other}_{hole}")))
    return Problem(clauses, ["q"])


def _rule(rng: random.Random, atoms: Sequence[str]) -> Tree:
    a, b, c = (_literal(rng, atom, negated=0.25) for atom in rng.sample(atoms, 3))
    return rng.choice([a, ("->", a, b), ("->", a, b), ("->", ("&", a, b), c), ("->", a, ("|", b, c)), ("|", a, b)])


def _literal(rng: random.Random, atom: str, negated: float = 0.5) -> Tree:
    return ("~", atom) if rng.random() < negated else atom


def _join(sign: str, trees: Iterable[Tree]) -> Tree:
    return reduce(lambda left, right: (sign, left, right), trees)
