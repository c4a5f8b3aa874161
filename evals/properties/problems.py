"""Drawing a random argument whose verdict z3 can give."""

from random import Random

from evals.deductive_logic.oracle import parse
from evals.properties import reference
from evals.properties.sentences import ALL_PERSONS, BACKGROUND, Argument, Writer


def formulas_of(argument: Argument) -> list[str]:
    return [*(premise.formula for premise in argument.premises), *BACKGROUND]


def gold_of(argument: Argument, *further: str) -> str:
    return reference.decide([*map(parse, [*formulas_of(argument), *further])], parse(argument.conclusion.formula))


def draw_argument(rng: Random) -> Argument:
    """Most random arguments are `unknown`, so up to a few are tried for one that is not."""
    for _ in range(rng.choice([1, 12])):
        argument = Writer(rng).argument()
        gold = gold_of(argument)
        if gold in ("entailed", "refuted"):
            break
    # "A bald monk" may be read as one predicate. That proves nothing false, but it can hide a contradiction.
    unsure = gold == "inconsistent" and argument.has_adjective_before_noun()
    return draw_argument(rng) if unsure or gold != gold_of(argument, ALL_PERSONS) else argument
