"""Score facts and rules about named individuals, as formulas and in English: `python -m evals.finite_entity.runner`."""

import sys
from collections.abc import Iterator
from pathlib import Path

from evals.casefile import read_cases
from evals.finite_entity.generate import CASES
from evals.scoring import Marked, check_with_each_engine, conclude


def mark(path: Path) -> Iterator[Marked]:
    for case in read_cases(path):
        formulas = {"premises": case["premises"], "conclusion": case["conclusion"]}
        yield from check_with_each_engine(("formulas", case["class"]), case, **formulas)
        yield from check_with_each_engine(("english", case["class"]), case, text=case["text"])


def main(path: Path = CASES) -> int:
    return conclude("finite_entity", mark(path))


if __name__ == "__main__":
    sys.exit(main())
