"""Fields, labels and their audit."""

import html

import pytest

import tollens
from tests.fronts.batch.samples import jsonl, outcomes, records
from tests.fronts.texts import GUESS, LENIENT, MANY_READINGS, PASTED, PROVISIONAL, UNREAD


@pytest.mark.parametrize("evidence", [False, True])
def test_a_line_is_the_librarys_dict_with_an_id(batch, evidence):
    done = batch("-", *["--evidence"] * evidence, stdin='{"text": "p ∴ p | q"}')
    assert records(done.stdout) == [{"id": 1, **tollens.check("p ∴ p | q").to_dict(evidence=evidence)}]


def test_other_field_names_and_labels(batch):
    rows = [
        {"n": 0, "context": ["p"], "Claim": "p", "answer": True, "text": "a title"},
        {"n": 1, "context": ["p"], "Claim": "q", "answer": "C", "fixed": None},
        {"n": 2, "context": ["p"], "Claim": "~p", "answer": "neutral", "fixed": "Contradiction"},
    ]
    fields = ["id=n", "premises=context", "conclusion=claim", "gold=fixed,answer"]
    done = batch("-", *(f"--field={field}" for field in fields), "--label", "c=unknown", stdin=jsonl(rows))
    assert [(line["id"], line["audit"]) for line in records(done.stdout)] == [(n, "agrees") for n in range(3)]
    assert "true = entailed" in done.stderr


def test_a_misspelt_field_is_no_clean_audit(batch):
    done = batch("-", "--field", "gold=answr", stdin='{"text": "p ∴ q", "answer": "True"}')
    assert done.returncode == 2
    assert "'answr'" in done.stderr


def test_switches_and_labels_may_be_loosely_typed(batch):
    done = batch("-", stdin='{"text": "p ∴ p", "assume": [" All_Persons "], "gold": " TRUE."}')
    assert records(done.stdout)[0]["audit"] == "agrees"


def test_the_audit_shows_each_disputed_label_with_its_evidence(batch, tmp_path):
    rows = [
        {"id": "<script>alert(1)</script>", "text": 'p -> "<img src=x>", p ∴ "<img src=x>"', "gold": "invalid"},
        {"id": "\x1b[2J", "text": "p | q ∴ p", "gold": "valid"},
        {"id": "clash", "text": "p, ~p ∴ q", "gold": "unknown"},
        {"id": "unread", "text": "Good morning!", "gold": "valid"},
    ]
    done = batch("-", "--report", "audit.html", stdin=jsonl(rows))
    proof, counterexample, clash, _ = lines = records(done.stdout)
    assert [line["audit"] for line in lines] == ["disputed", "disputed", "disputed", "unchecked"]
    assert (proof["used"], counterexample["counterexample"], clash["used"]) == ([0, 1], {"p": False, "q": True}, [0, 1])
    assert done.returncode == 1
    report = (tmp_path / "audit.html").read_text("utf-8")
    for shown in done.stderr, report:
        assert "modus ponens" in shown
        assert "3 disputed, 1 unchecked" in shown
        assert "\x1b" not in shown
    assert "&lt;script&gt;" in report
    assert "<script" not in report
    assert "<img" not in report


@pytest.mark.parametrize("flags", [[], ["--evidence"]])
def test_a_provisional_answer_neither_confirms_nor_disputes_a_label(batch, flags):
    done = batch("-", *flags, stdin=jsonl({"text": PASTED, "gold": gold} for gold in ("valid", "invalid")))
    assert done.returncode == 0
    for record in records(done.stdout):
        assert (record["verdict"], record["audit"], record["unread"][0]["text"]) == ("declined", "unchecked", UNREAD)
        assert record.get("provisional") == (PROVISIONAL if flags else None)
    assert ("provisional answer, which is no verdict: 2" in done.stderr) == bool(flags)


def test_the_audit_says_what_rests_on_a_guess_also_when_resumed(batch, tmp_path):
    rows = jsonl([{"text": PASTED, "gold": "invalid"}, {"text": MANY_READINGS, "gold": "invalid"}])
    for _ in range(2):
        done = batch("-", *LENIENT, "-o", "out.jsonl", "--resume", "--report", "audit.html", stdin=rows)
        for shown in done.stderr, html.unescape((tmp_path / "audit.html").read_text("utf-8")):
            assert "1: labelled invalid, but it is entailed, on a guess" in shown
            assert "Answers that rest on a guess, listed in their `assumptions`: 1" in shown
            assert GUESS in shown
    assert [one["certificate"]["version"] for one in records((tmp_path / "out.jsonl").read_text("utf-8"))] == [1, 2]


def test_the_advice_for_an_unknown_label_guesses_no_meaning(batch):
    (record,) = records(batch("-", stdin=jsonl([{"text": "p ∴ q", "gold": "can't tell"}])).stdout)
    assert "=entailed" not in record["error"]
    assert """--label 'can'"'"'t tell=MEANING', where MEANING is one of entailed, refuted, unknown""" in record["error"]


def test_premises_that_are_named_may_all_be_empty(batch):
    done = batch("-", "--field", "premises=context", stdin="context,conclusion\n,p | ~p\n")
    assert (done.returncode, outcomes(done)) == (0, [(1, "entailed")])
