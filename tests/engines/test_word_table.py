"""The table of machine words, against each row worked out on its own."""

import random
from itertools import product

import pytest

from tests.engines.test_refutations import TRUTH
from tollens.logic.formula import AND, FALSE, IFF, IMPLIES, NOT, OR, TRUE, XOR, conjoin, fold, letter
from tollens.solve.engines.word_table import possible_values


def random_formula(rng, names, depth):
    if not depth or rng.random() < 0.2:
        return (rng.choice([TRUE, FALSE, *names * 3]),)
    symbol = rng.choice([NOT, AND, OR, XOR, IMPLIES, IFF])
    return (*(one for _ in range(1 + (symbol != NOT)) for one in random_formula(rng, names, depth - 1)), symbol)


def holds(formula, row):
    return fold(formula, lambda symbol, values: row[symbol] if symbol in row else TRUTH[symbol](*values))


def test_random_problems_of_one_word_and_of_several():
    rng, answers = random.Random(1), set()
    for _ in range(150):
        names = list("abcdefgh"[: rng.choice([2, 6, 8])])
        *premises, query = (random_formula(rng, names, 3) for _ in range(rng.randint(1, 6)))
        rows = (dict(zip(names, values, strict=True)) for values in product([False, True], repeat=len(names)))
        values = {holds(query, row) for row in rows if all(holds(premise, row) for premise in premises)}
        answers.add(answer := possible_values(premises, query, 14))
        assert answer == (True in values, False in values)
    assert len(answers) == 4


@pytest.mark.parametrize("denied", range(14))
def test_each_of_fourteen_atoms_has_a_column_of_its_own(denied):
    names = [f"p{index}" for index in range(14)]
    premises = [(name, NOT) if index == denied else (name,) for index, name in enumerate(names)]
    assert possible_values(premises, (names[denied],), 14) == (False, True)
    assert possible_values([*premises, ("extra",)], (names[denied],), 14) is None


def test_what_does_not_fit_its_arrays_is_left():
    deepest = (*"p" * 128, *[AND] * 127)
    assert possible_values([], deepest, 14) == (True, True)
    assert possible_values([], conjoin([letter("p")] * 129), 14) is None
    assert possible_values([letter("p")], deepest, 14) is None
    assert possible_values([letter("p")] * 128, letter("p"), 14) is None
