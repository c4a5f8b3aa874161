import random
from itertools import product

from tollens.solve.engines.units import unsettled

LEAVES = range(1, 7)


def allowed(clauses, asked):
    rows = product(*((leaf, -leaf) for leaf in LEAVES))
    return {tuple(row[leaf - 1] for leaf in asked) for row in rows if all(set(row) & set(one) for one in clauses)}


def test_what_is_left_allows_the_same_values():
    rng, shrunk, clashed = random.Random(1), 0, 0
    for _ in range(600):
        lengths = rng.choices([0, 1, 2, 3], [1, 60, 150, 100], k=rng.randint(0, 12))
        clauses = [tuple(rng.choice(LEAVES) * rng.choice([1, -1]) for _ in range(length)) for length in lengths]
        asked = rng.sample(LEAVES, 2)
        left = unsettled(clauses, len(LEAVES) + 1, asked)
        assert allowed(left, asked) == allowed(clauses, asked)
        shrunk += len(left) < len(clauses)
        clashed += left == [()]
    assert shrunk > 200 and clashed > 50


def test_a_chain_leaves_only_what_was_asked():
    assert unsettled([(-2, 3), (1,), (-3, -4), (-1, 2), (4, 5, 6)], 7, [3]) == [(3,), (5, 6)]
