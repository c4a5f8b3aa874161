"""A seeded problem as text, with z3's verdict on the formulas that were built beside the text."""

import re
from random import Random
from typing import NamedTuple

import z3

from evals.arithmetic.families import FAMILIES
from evals.arithmetic.writer import Writer

_EFFORT = 1_000_000
"""In z3's own units of work, so that a run does not depend on the clock."""

_VERDICTS = {
    (True, True): "unknown",
    (True, False): "entailed",
    (False, True): "refuted",
    (False, False): "inconsistent",
}


class Problem(NamedTuple):
    family: str
    premises: list[str]
    conclusion: str
    gold: str | None
    """None where z3 gives up."""

    @property
    def text(self) -> str:
        return f"{'; '.join(self.premises)} |- {self.conclusion}"


def draw(seed: int, number: int) -> Problem:
    family = list(FAMILIES)[number % len(FAMILIES)]
    writer = Writer(Random(f"{seed} {number}"))
    *premises, conclusion = FAMILIES[family](writer)
    texts = [premise.text for premise in premises]
    words = set(re.findall(r"\w+", " ".join([*texts, conclusion.text])))
    texts += [f"int {name}" for name in writer.integers if name in words]
    writer.rng.shuffle(texts)
    givens = [premise.meaning for premise in premises]
    answers = [_satisfiable([*givens, side]) for side in (conclusion.meaning, z3.Not(conclusion.meaning))]
    return Problem(family, texts, conclusion.text, _VERDICTS.get(tuple(answers)))


def _satisfiable(formulas: list[z3.BoolRef]) -> bool | None:
    solver = z3.SimpleSolver()
    solver.set(rlimit=_EFFORT)
    solver.add(formulas)
    return {"sat": True, "unsat": False}.get(str(solver.check()))
