"""Try each property on random arguments: `python -m evals.properties.runner [--seed N] [--cases N] [PROPERTY ...]`."""

import argparse
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from random import Random

from evals.properties import arguments, reference
from evals.properties.bases import a_base_answers_as_check_does
from evals.properties.marks import an_unmarked_word_creates_no_proof
from evals.properties.outcomes import Untested, Violation
from evals.properties.problems import draw_argument
from evals.properties.sentences import Argument
from evals.properties.unrelated import unrelated_sentences_change_no_verdict
from evals.properties.words import Words, choose_words

LEAST_TESTED = 0.7
"""A property that is declined more often than this allows has not been tested."""

Property = Callable[[Random], None]


def _on_a_random_argument(check: Callable[[Argument, Words, Random], None]) -> Property:
    return lambda rng: check(draw_argument(rng), choose_words(rng), rng)


PROPERTIES: dict[str, Property] = {check.__name__: _on_a_random_argument(check) for check in arguments.PROPERTIES} | {
    check.__name__: check
    for check in (
        unrelated_sentences_change_no_verdict,
        an_unmarked_word_creates_no_proof,
        a_base_answers_as_check_does,
    )
}


def holds(name: str, seed: int, cases: int) -> bool:
    """Try one property, and print each violation and the counts."""
    counts: Counter[str] = Counter()
    for number in range(cases):
        rng = Random(f"{name} {seed} {number}")
        try:
            PROPERTIES[name](rng)
            counts["held"] += 1
        except (Untested, reference.NoAnswer):
            counts["untested"] += 1
        except Violation as violation:
            counts["violated"] += 1
            print(f"  {violation}")
    passed = not counts["violated"] and counts["held"] >= LEAST_TESTED * cases
    summary = ", ".join(f"{counts[outcome]} {outcome}" for outcome in ("held", "untested", "violated"))
    print(f"{name}: {summary}: {'PASS' if passed else 'FAIL'}", flush=True)
    return passed


def main(argv: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("properties", nargs="*", default=list(PROPERTIES), help=", ".join(PROPERTIES))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cases", type=int, default=2000, help="for each property")
    chosen = parser.parse_args(argv)
    if unknown := set(chosen.properties) - set(PROPERTIES):
        parser.error(f"no such property: {', '.join(sorted(unknown))}")
    results = [holds(name, chosen.seed, chosen.cases) for name in chosen.properties]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
