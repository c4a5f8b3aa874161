"""Write the generated sets again, byte for byte: `python -m evals.deductive_logic.generate`."""

import itertools
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random

from evals.casefile import Case, write_cases
from evals.deductive_logic import oracle
from evals.deductive_logic.oracle import BRACKETS, LOOSEST_FIRST, SPELLINGS, Tree

FOLDER = Path(__file__).parent
SETS = {"dev": (20260604, 200), "holdout/v1": (70260604, 500)}
ALPHABETS = [
    ["p", "q", "r", "s", "t", "u", "v"],
    ["A", "a", "B", "b", "C", "c", "D"],
    ["door_open", "alarm", "x1", "notice", "order", "android", "iffy"],
    ["α", "β", "дождь", "雨", "größe", '"9P-FS"', '"in stock"'],
]

Argument = tuple[list[Tree], Tree]


def show(tree: Tree, rng: Random, outer: int = 0) -> str:
    """A formula in mixed notations, with brackets where precedence needs them and now and then elsewhere."""
    if tree[0] == "atom":
        return str(tree[1])
    spelling = rng.choice(SPELLINGS[str(tree[1]).lower() if tree[0] == "value" else tree[0]])
    if spelling.isalpha() and rng.random() < 0.3:
        spelling = spelling.upper()
    if tree[0] == "value":
        return spelling
    if tree[0] == "not":
        return spelling + " " * spelling[-1].isalpha() + show(tree[1], rng, len(LOOSEST_FIRST))
    level = LOOSEST_FIRST.index(tree[0])
    text = f"{show(tree[1], rng, level + 1)} {spelling} {show(tree[2], rng, level)}"
    if level >= outer and rng.random() < 0.85:
        return text
    opening = rng.choice("(((([{")
    return opening + text + BRACKETS[opening]


def _maybe_negated(rng: Random, tree: Tree) -> Tree:
    return ("not", tree) if rng.random() < 0.4 else tree


def _formula(rng: Random, atoms: list[Tree], depth: int) -> Tree:
    if depth == 0 or rng.random() < 0.2:
        return ("value", rng.random() < 0.5) if rng.random() < 0.03 else _maybe_negated(rng, rng.choice(atoms))
    operands = [_formula(rng, atoms, depth - 1) for _ in range(2)]
    tree = (rng.choice(LOOSEST_FIRST), *operands)
    return ("not", tree) if rng.random() < 0.15 else tree


def _mixed(rng: Random, atoms: list[Tree]) -> Argument:
    atoms = atoms[: rng.randint(2, 6)]
    return [_formula(rng, atoms, 2) for _ in range(rng.randint(1, 5))], _formula(rng, atoms, rng.randint(0, 2))


def _multi_hop(rng: Random, atoms: list[Tree]) -> Argument:
    """A chain of three to six rules, entered at either end and asked about at the other."""
    chain = [_maybe_negated(rng, atom) for atom in atoms[: rng.randint(4, 7)]]
    rules: list[Tree] = [("implies", *link) for link in itertools.pairwise(chain)]
    first, last = chain[0], chain[-1]
    fact, query = rng.choice([(first, last), (first, last), (("not", last), first), (last, first)])
    return [*rules, fact], _maybe_negated(rng, query)


def _cases(rng: Random, atoms: list[Tree]) -> Argument:
    left, right, middle, goal, other = (_maybe_negated(rng, atom) for atom in atoms[:5])
    rules = [("implies", left, middle), ("implies", middle, goal), ("implies", right, rng.choice([goal, goal, other]))]
    return [(rng.choice(["or", "xor"]), left, right), *rules], _maybe_negated(rng, goal)


def _parity(rng: Random, atoms: list[Tree]) -> Argument:
    def chain(count: int) -> Tree:
        tree, *rest = rng.sample(atoms[:count], count)
        for atom in rest:
            tree = (rng.choice(["xor", "iff"]), atom, tree)
        return tree

    count = rng.randint(3, 6)
    return [chain(count)], chain(count - (rng.random() < 0.25))


def _no_premises(rng: Random, atoms: list[Tree]) -> Argument:
    return [], _formula(rng, atoms[:2], 3)


def _crowded(rng: Random, atoms: list[Tree]) -> Argument:
    """So many premises on so few atoms that they usually clash."""
    atoms = atoms[: rng.randint(2, 4)]
    return [_formula(rng, atoms, 2) for _ in range(rng.randint(4, 8))], _formula(rng, atoms, 1)


Shapes = dict[str, Callable[[Random, list[Tree]], Argument]]
EVERYDAY: Shapes = {
    "mixed": _mixed,
    "multi_hop": _multi_hop,
    "cases": _cases,
    "parity": _parity,
    "no_premises": _no_premises,
}
CLASHING: Shapes = {"crowded": _crowded}


def random_cases(seed: int, shapes: Shapes = EVERYDAY) -> Iterator[Case]:
    """An endless stream of cases labelled by the oracle, inconsistent ones among them."""
    rng = Random(seed)
    while True:
        shape = rng.choice(list(shapes))
        atoms: list[Tree] = [("atom", name, ()) for name in rng.sample(rng.choice(ALPHABETS), 7)]
        trees, goal = shapes[shape](rng, atoms)
        rng.shuffle(trees)
        premises, query = [show(tree, rng) for tree in trees], show(goal, rng)
        yield {"class": shape, "premises": premises, "query": query, "gold": oracle.decide(premises, query)}


def identity(case: Case) -> tuple[frozenset[Tree], Tree]:
    """What two cases share when they differ only in notation or in the order of premises."""
    return frozenset(map(oracle.parse, case["premises"])), oracle.parse(case["query"])


def generate(folder: Path = FOLDER) -> None:
    seen = set()
    for name, (seed, count) in SETS.items():
        cases: list[Case] = []
        stream = random_cases(seed)
        while len(cases) < count:
            case = next(stream)
            if case["gold"] != "inconsistent" and identity(case) not in seen:
                seen.add(identity(case))
                cases.append({"id": f"{name.partition('/')[0]}-{len(cases) + 1:03}", **case})
        write_cases(folder / name / "cases.jsonl", cases)


if __name__ == "__main__":
    generate()
