"""What ten times the input costs in time and memory."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

import tollens
from benchmarks import problems, solvers
from benchmarks.growing import WITH_EVIDENCE, coined
from benchmarks.measure import measure

_MOST_TIME = 15
_MOST_MEMORY = 12
_MOST_MEGABYTES = 500
_DEADLINE = 120.0


def _chain(length: int) -> Callable[[], list[str]]:
    return solvers.operator([problems.chain(length, seed=1)])


def _base(rules: int) -> Callable[[], list[str]]:
    return solvers.knowledge_base([problems.rule_base(rules, 1_000, seed=1)])


def _english(sentences: int) -> Callable[[], list[str]]:
    """A chain of rules over made-up nouns, no sentence twice."""
    nouns = coined(sentences, "z", "p")
    rules = " ".join(f"Every {noun} is a {wider}." for noun, wider in pairwise(nouns))
    text = f"Ann is a {nouns[0]}. {rules} So Ann is a {nouns[-1]}."
    check = tollens.check
    check("All cats purr. Bo is a cat. So Bo purrs.")  # loads the lexicon, which would flatter the ratio
    return lambda: [check(text).verdict]


GROWING: dict[str, tuple[int, Callable[[int], Callable[[], list[str]]]]] = {
    "implications in a chain": (10_000, _chain),
    "rules in a base": (10_000, _base),
    "English sentences": (500, _english),
    **WITH_EVIDENCE,
}


def growth(name: str) -> tuple[str, bool]:
    size, prepare = GROWING[name]
    small, large = (
        min((measure(partial(prepare, count), _DEADLINE, cold=True) for _ in range(3)), key=lambda run: run.seconds)
        for count in (size, 10 * size)
    )
    time, memory = large.seconds / small.seconds, large.megabytes / small.megabytes
    decided = all(run.verdicts and set(run.verdicts) <= {"entailed", "refuted", "unknown"} for run in (small, large))
    text = (
        f"{size:,} and {10 * size:,} {name}\n"
        f"  {small.seconds:.3f} s and {large.seconds:.3f} s ({time:.1f}×), "
        f"{small.megabytes:.0f} MB and {large.megabytes:.0f} MB ({memory:.1f}×); "
        f"target {_MOST_TIME}×, {_MOST_MEMORY}× and {_MOST_MEGABYTES} MB"
    )
    return text, decided and time <= _MOST_TIME and memory <= _MOST_MEMORY and large.megabytes < _MOST_MEGABYTES
