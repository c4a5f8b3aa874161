"""Score the reader with the oracle in place of the engines: `python -m evals.reader_fidelity.runner`."""

import sys
from collections.abc import Iterator
from pathlib import Path

from evals import finite_models
from evals.casefile import Case
from evals.deduction_serve.runner import CORPUS, families
from evals.scoring import Answer, Marked, conclude
from evals.trees import orders_in, to_tree
from tollens.api.pipeline import read
from tollens.logic.verdict import Refusal


def answer(case: Case) -> Answer:
    try:
        readings = read(case["text"], assume=case.get("assume", ())).few_readings(256)
    except Refusal as refusal:
        return Answer("declined", str(refusal.reason))
    verdicts = set()
    for reading in readings:
        givens = [to_tree(given) for given in reading.givens]
        verdicts.add(finite_models.decide([*givens, *orders_in(givens)], to_tree(reading.conclusion.formula)))
    if len(verdicts) > 1:
        return Answer("declined", "ambiguous")
    verdict = verdicts.pop()
    return Answer("declined", "inconsistent_premises") if verdict == "inconsistent" else Answer(verdict)


def mark(corpus: Path) -> Iterator[Marked]:
    for family, cases in families(corpus).items():
        for case in cases:
            # The other declines come from gates that run after the reader.
            if "formal" in case or case.get("reason") == "ambiguous":
                yield Marked((family,), case, answer(case))


def main(corpus: Path = CORPUS) -> int:
    return conclude("reader_fidelity", mark(corpus))


if __name__ == "__main__":
    sys.exit(main())
