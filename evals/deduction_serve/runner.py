"""Score the pipeline that `tollens chat` runs: `python -m evals.deduction_serve.runner [--report FILE]`."""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from evals.casefile import Case, read_cases
from evals.scoring import Answer, Marked, certified_answer, conclude
from tollens.fronts.conversation import Conversation

LANE = "deduction_serve_v1"
CORPUS = Path(__file__).with_name("corpus")
MODES = {"served": "auto", "robdd": "bdd"}


def families(corpus: Path = CORPUS) -> dict[str, list[Case]]:
    return {path.stem: read_cases(path) for path in sorted(corpus.glob("*.jsonl"))}


def answer(case: Case, engine: str) -> Answer:
    assume = case.get("assume", ())
    result = Conversation({"assume": assume, "engine": engine}).respond(case["text"]).result
    if result is None:
        return Answer("declined", "not_an_argument")
    return certified_answer(result, text=case["text"], assume=assume)


def mark(corpus: Path = CORPUS) -> Iterator[Marked]:
    for family, cases in families(corpus).items():
        for case in cases:
            for mode, engine in MODES.items():
                yield Marked((mode, family), case, answer(case, engine))


def report(marked: Sequence[Marked]) -> bytes:
    """Inputs, labels and typed verdicts only, so that rewording a message leaves it unchanged."""
    cases: dict[str, Case] = {}
    for item in marked:
        cases.setdefault(item.case["id"], dict(item.case))[item.group[0]] = item.answer.verdict
    counts = Counter(item.mark for item in marked)
    summary = {
        "lane": LANE,
        "correct": counts["correct"],
        "wrong": counts["wrong"],
        "mismatched_declines": counts["refused"],
        "uncertified": counts["uncertified"],
        "cases": list(cases.values()),
    }
    return (json.dumps(summary, ensure_ascii=False, indent=1) + "\n").encode()


def main(arguments: Sequence[str] = (), corpus: Path = CORPUS) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--report", type=Path, metavar="FILE", help="also write the report, as JSON")
    destination = parser.parse_args(arguments).report
    marked = list(mark(corpus))
    if destination:
        destination.write_bytes(report(marked))
    return conclude(LANE, marked, refused="mismatched declines")


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
