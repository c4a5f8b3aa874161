"""Score the operator with each engine: `python -m evals.deductive_logic.runner`."""

import sys
from collections.abc import Iterator
from pathlib import Path

import tollens
from evals.casefile import Case, read_cases
from evals.scoring import ENGINES, Answer, Marked, certified_answer, conclude

FOLDER = Path(__file__).parent
SETS = ("dev", "holdout/v1", "external/v1", "refusal/v1")


def answer(case: Case, engine: str) -> Answer:
    decision = tollens.evaluate_entailment(case["premises"], case["query"], engine=engine, limits=case.get("limits"))
    if decision.outcome == "refused":
        return Answer("refused", str(decision.reason))
    problem = {"premises": case["premises"], "conclusion": case["query"], "syntax": "formula"}
    evidence = certified_answer(tollens.check(**problem, engine=engine), **problem)
    return Answer(str(decision.outcome), certified=evidence.certified and evidence.verdict == decision.outcome)


def mark(folder: Path) -> Iterator[Marked]:
    for name in SETS:
        for case in read_cases(folder / name / "cases.jsonl"):
            for engine in ENGINES:
                yield Marked((engine, name, case["class"]), case, answer(case, engine))


def main(folder: Path = FOLDER) -> int:
    return conclude("deductive_logic", mark(folder), refused="refused")


if __name__ == "__main__":
    sys.exit(main())
