"""Compare Tollens with z3: `python -m evals.arithmetic.runner [--seed N] [--cases N] [FAMILY ...]`."""

import argparse
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from random import Random

import tollens
from evals.arithmetic.families import FAMILIES, MAY_DECLINE
from evals.arithmetic.generate import Problem, draw

VERDICTS = ("entailed", "refuted", "unknown", "inconsistent")
MARKS = ("unjudged", "declined", "uncertified", "wrong")

LONGEST_FOR_BDD = 250
"""In characters. By itself the ROBDD may run out of budget on a schedule of six tasks."""

BASE_SHARE = 0.25
LEAST_JUDGED = 0.9


def mark(problem: Problem, result: tollens.Result) -> str:
    """The verdict if it is z3's and its certificate is about the text, and else one of MARKS."""
    verdict = "inconsistent" if result.reason == "inconsistent_premises" else str(result.verdict)
    if verdict == "declined":
        return "declined"
    if problem.gold not in (verdict, None):
        return "wrong"
    try:
        tollens.verify(result.to_dict().get("certificate"), problem.text)
    except tollens.InvalidCertificate:
        return "uncertified"
    return verdict if problem.gold else "unjudged"


def results(problem: Problem, rng: Random) -> Iterator[tuple[str, tollens.Result]]:
    """From `check`, and now and then from a base that has answered under other premises before."""
    (engine,) = rng.choices(["auto", "sat", "bdd"], [8, 1, len(problem.text) <= LONGEST_FOR_BDD])
    yield f"check, engine {engine}", tollens.check(problem.text, engine=engine)
    if rng.random() < BASE_SHARE:
        half = rng.randint(1, len(problem.premises))
        base = tollens.KnowledgeBase(problem.premises[:half])
        base.ask(problem.conclusion)
        if problem.conclusion not in problem.premises:
            base.tell([problem.conclusion])
            base.ask(problem.conclusion)
            base.retract([problem.conclusion])
        base.tell(problem.premises[half:])
        yield f"a base that began with {half} premises", base.ask(problem.conclusion)


def run(seed: int, cases: int, families: Sequence[str] = (*FAMILIES,)) -> bool:
    """Print each failure, and the counts of each family."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    failures = 0
    for number in range(cases):
        if list(FAMILIES)[number % len(FAMILIES)] not in families:
            continue
        problem = draw(seed, number)
        try:
            marked = [(way, mark(problem, result)) for way, result in results(problem, Random(f"{seed} {number} put"))]
        except Exception as error:
            error.add_note(f"problem {number}: {problem.text}")
            raise
        for way, outcome in marked:
            counts[problem.family][outcome] += 1
            if outcome in ("wrong", "uncertified") or (outcome == "declined" and problem.family not in MAY_DECLINE):
                failures += 1
                print(f"{outcome}: problem {number} ({way}), where z3 says {problem.gold}: {problem.text}", flush=True)
    total = sum(counts.values(), Counter())
    print(" " * 20, *VERDICTS, *MARKS, sep="  ")
    for family, count in (*counts.items(), ("all", total)):
        print(f"{family:20}", *(f"{count[column]:{len(column)}}" for column in (*VERDICTS, *MARKS)), sep="  ")
    agreed = sum(total[verdict] for verdict in VERDICTS)
    passed = not failures and agreed >= LEAST_JUDGED * total.total() > 0
    print(f"arithmetic: {agreed} of {total.total()} agree, {total['wrong']} wrong: {'PASS' if passed else 'FAIL'}")
    return passed


def main(argv: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("families", nargs="*", default=list(FAMILIES), help=", ".join(FAMILIES))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cases", type=int, default=5000, help="shared equally among all the families")
    chosen = parser.parse_args(argv)
    if unknown := set(chosen.families) - set(FAMILIES):
        parser.error(f"no such family: {', '.join(sorted(unknown))}")
    return 0 if run(chosen.seed, chosen.cases, chosen.families) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
