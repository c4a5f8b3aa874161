"""The blind rounds, each case with the answer that it gets today. The labels are model-labelled.

After a change that answers more of them, `python -m scripts.pin_rounds` writes the new answers.
"""

import json
from pathlib import Path

import pytest

from scripts.pin_rounds import answer

ROUNDS = sorted(Path(__file__).with_name("rounds").glob("*.jsonl"))
VERDICTS = ("entailed", "refuted", "unknown", "inconsistent_premises")


@pytest.mark.parametrize("path", ROUNDS, ids=lambda path: path.stem)
def test_each_case_gets_its_pinned_answer(path):
    cases = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    answered = [case for case in cases if case["pinned"] in VERDICTS]
    wrong = [case["id"] for case in answered if case["pinned"] not in (case["gold"], *case.get("also", ()))]
    assert wrong == [case["id"] for case in cases if "known_fault" in case], "a wrong answer needs its cause"
    assert {case["id"]: answer(case) for case in cases} == {case["id"]: case["pinned"] for case in cases}
