"""Score `check_reasoning` on each file of chains. It fails if a case is wrong and has no `known_fault`."""

import sys
from collections import Counter
from pathlib import Path

import tollens
from evals.casefile import Case, read_cases

SETS = {path.stem: path for path in sorted(Path(__file__).parent.glob("*.jsonl"))}
WRONG = ("passes a fault", "blames a sound claim")


def outcome(case: Case) -> str:
    """A fault that is found only in a later claim counts as unchecked."""
    chain = tollens.check_reasoning(case["premises"], case["reasoning"], case.get("question"))
    bad = case["first_bad"]
    if chain.failed_step is None:
        return "unchecked" if chain.status == "unchecked" else "passes a fault" if bad else "right"
    start, end = chain.to_dict(evidence=False)["steps"][chain.failed_step - 1]["span"]
    if not bad or end <= case["reasoning"].index(bad):
        return "blames a sound claim"
    return "right" if start < case["reasoning"].index(bad) + len(bad) else "unchecked"


def score(name: str) -> tuple[Counter[str], list[str]]:
    """The count of each outcome, and the cases that are wrong, or not wrong, against their `known_fault`."""
    cases = read_cases(SETS[name])
    found = [outcome(case) for case in cases]
    surprises = [
        case["id"] for case, one in zip(cases, found, strict=True) if (one in WRONG) != ("known_fault" in case)
    ]
    return Counter(found), surprises


def main(names: list[str]) -> int:
    status = 0
    for name in names or SETS:
        counts, surprises = score(name)
        print(f"{name}: {', '.join(f'{count} {kind}' for kind, count in counts.most_common())}", *surprises)
        status |= bool(surprises)
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
