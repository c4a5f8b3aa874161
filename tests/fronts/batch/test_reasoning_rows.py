"""Rows whose reasoning is checked claim by claim."""

import html

import pytest

import tollens
from tests.fronts.batch.samples import jsonl, records
from tests.fronts.texts import CLUB

PREMISES = "If the pump runs, the tank fills. The pump runs."
SOUND = "The pump runs. So the tank fills."
FAULTY = "The pump runs. So the tank does not fill."


def answers(done):
    return [(one.get("status") or one.get("verdict"), one.get("audit")) for one in records(done.stdout)]


@pytest.mark.parametrize("evidence", [False, True])
def test_a_line_is_the_chains_dict(batch, evidence):
    row = {"premises": PREMISES, "reasoning": f"{SOUND}\nAnswer: No", "question": "Does the tank fill?"}
    (record,) = records(batch("-", *["--evidence"] * evidence, stdin=jsonl([row])).stdout)
    assert (record["status"], record["failed_step"]) == ("faulty", 3)
    assert record == {"id": 1, **tollens.check_reasoning(**row).to_dict(evidence), "digest": record["digest"]}


def test_labels_are_audited(batch, tmp_path):
    lines = [(SOUND, "Sound"), (FAULTY, "invalid"), (FAULTY, "sound"), ("So of the and.", "faulty"), ("", "sound")]
    text = "Premises,Reasoning,Gold\n" + "".join(f"{PREMISES.replace(',', ' then')},{a},{b}\n" for a, b in lines)
    done = batch("-", "--report", "audit.html", stdin=text)
    assert answers(done) == [
        ("sound", "agrees"),
        ("faulty", "agrees"),
        ("faulty", "disputed"),
        *[("unchecked",) * 2] * 2,
    ]
    assert done.returncode == 1
    page = html.unescape((tmp_path / "audit.html").read_text("utf-8"))
    for shown in done.stderr, page:
        assert "Rows: 5 (1 sound, 2 faulty, 2 unchecked, 0 broken)" in shown
        assert "3: labelled sound, but it is faulty" in shown
        assert "the tank does not fill" in shown
    assert "5: labelled sound, but not checked (not_an_argument)" in page


def test_steps_may_be_a_list_and_rows_of_both_kinds_may_mix(batch):
    done = batch("-", stdin=jsonl([{"premises": ["p", "p -> q"], "reasoning": ["p", "q"]}, {"text": "p ∴ q"}]))
    assert [step["text"] for step in records(done.stdout)[0]["steps"]] == ["p", "q"]
    assert "0 refuted, 1 unknown, 0 declined, 1 sound, 0 faulty" in done.stderr


@pytest.mark.parametrize(
    "text",
    [
        jsonl([{"text": "p ∴ q", "reasoning": "p", "gold": "invalid"}]),
        jsonl([{"premises": "p", "query": "q", "reasoning": {"depth": 1}, "question": 7, "gold": "invalid"}]),
        "premises,conclusion,reasoning,reasoning,question,question,gold\np,q,p,p,a,b,invalid\n",
    ],
)
def test_reasoning_beside_an_argument_is_passed_over_and_the_summary_says_so(batch, text):
    done = batch("-", stdin=text)
    assert (done.returncode, answers(done)) == (0, [("unknown", "agrees")])
    assert "--field reasoning=reasoning" in done.stderr


def test_a_misspelt_question_is_named_in_the_summary(batch):
    done = batch("-", stdin=jsonl([{"premises": PREMISES, "reasoning": SOUND, "qestion": "Does the tank fill?"}]))
    assert "Fields that were not read: 'qestion'." in done.stderr


def test_naming_the_field_checks_the_reasoning_instead(batch):
    row = jsonl([{"premises": PREMISES, "conclusion": "The tank fills.", "cot": "Answer: No", "gold": "B"}])
    done = batch("-", "--field", "reasoning=cot", "--field", "question=conclusion", "--label", "B=faulty", stdin=row)
    assert answers(done) == [("faulty", "agrees")]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ({"reasoning": "p"}, "needs 'premises'"),
        ({"premises": "p", "reasoning": 3}, "'reasoning' must be"),
        ({"premises": "p", "reasoning": "p", "gold": True}, "one of sound, faulty, unchecked"),
        ({"premises": "p", "conclusion": "p", "reasoning": "p", "gold": "sound"}, "--field reasoning=reasoning"),
        ({"premises": "p", "conclusion": "", "reasoning": "p", "gold": "valid"}, "'premises' with 'conclusion'"),
    ],
)
def test_a_broken_row_says_why(batch, row, cause):
    assert cause in records(batch("-", stdin=jsonl([row])).stdout)[0]["error"]


def test_against_a_base(batch, tmp_path):
    (tmp_path / "club.md").write_text(CLUB)
    asked = {"given": "Ida is a skipper.", "question": "Is Ida insured?"}
    rows = jsonl(
        [
            {**asked, "reasoning": "Every skipper is insured. So Ida is insured.\nAnswer: Yes", "expected": "sound"},
            {**asked, "reasoning": "So Ida is a member."},
            {"reasoning": "So of the and.", "expected": "sound"},
            {**asked, "reasoning": "See the second rule.", "expected": "yes"},
        ]
    )
    for _ in range(2):
        done = batch("-", "--base", "club.md", "-o", "out.jsonl", "--resume", stdin=rows)
        done.stdout = (tmp_path / "out.jsonl").read_text("utf-8")
        assert answers(done) == [
            ("sound", "agrees"),
            ("faulty", None),
            ("unchecked", "disputed"),
            ("entailed", "agrees"),
        ]
        assert (done.returncode, "Tests: 3 (2 passed, 1 failed)" in done.stderr) == (1, True)
    (tmp_path / "club.md").write_text(f"{CLUB}Ida is a member.\n")
    assert "club.md has changed" in batch("-", "--base", "club.md", "-o", "out.jsonl", "--resume", stdin=rows).stderr
