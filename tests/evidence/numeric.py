"""Random arguments with numbers, counts, enums and functions, as text."""

import random

NUMBERS = ["x", "y", "age(a)", "age(b)", "age(f(a))"]
THINGS = ["a", "b", "f(a)", "f(b)"]
DECLARATIONS = ["int x", "int y", "int age", "enum status {red, green, blue}"]


def number(rng, names):
    roll, name = rng.random(), rng.choice(names)
    if roll < 0.7:
        return name
    return f"{name} {rng.choice('+-')} {rng.choice([*names, '1', '0.5'])}" if roll < 0.9 else f"2 * {name}"


def leaf(rng, names, things):
    roll = rng.random()
    if roll < 0.6:
        bound = number(rng, names) + " + 0" if roll < 0.1 else rng.choice(["0", "1", "2", "3", "2.5", "-1"])
        return f"{number(rng, names)} + 0 {rng.choice(['<', '<=', '>', '>=', '=', '!='])} {bound}".replace(
            " + 0 <", " <"
        )
    if roll < 0.68:
        return f"count {{p, ~q, {rng.choice(names)} > 1}} {rng.choice(['<', '>=', '='])} {rng.randint(1, 3)}"
    if roll < 0.8 and things:
        return rng.choice(["P({})", "{} = {}", "{} = {}"]).format(*rng.sample(things, 2))
    return f"status = {rng.choice(['red', 'green'])}" if roll < 0.85 else rng.choice("pq")


def statement(rng, names, things):
    roll = rng.random()
    if things and roll < 0.15:
        return f"forall z. ({leaf(rng, ['age(z)'], ['z', 'a'])} -> {rng.choice(['P(z)', 'age(z) > 2', 'P(f(z))'])})"
    left, right = leaf(rng, names, things), leaf(rng, names, things)
    return (
        left if roll < 0.65 else f"~({left})" if roll < 0.7 else f"{left} {rng.choice(['->', '->', '|', '&'])} {right}"
    )


def argument(seed):
    """Premises and a conclusion."""
    rng = random.Random(seed)
    things = THINGS if rng.random() < 0.5 else []
    names = rng.sample(NUMBERS if things else NUMBERS[:2], rng.randint(1, 2))
    premises = [statement(rng, names, things) for _ in range(rng.randint(2, 5))] + rng.sample(DECLARATIONS, 2)
    rng.shuffle(premises)
    return premises, statement(rng, names, things)
