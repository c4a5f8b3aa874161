import functools
import hashlib
import itertools
import json
import shutil

import pytest

import tollens
from evals import scoring
from evals.casefile import read_cases, write_cases
from evals.deduction_serve import runner as serve
from evals.deductive_logic import runner as logic
from evals.finite_entity import runner as finite_entity
from evals.reader_fidelity import runner as fidelity
from evals.syllogisms import runner as syllogisms
from scripts import verify_lane_shas


@pytest.mark.parametrize("lane", [logic, fidelity, finite_entity, syllogisms], ids=lambda lane: lane.__package__)
def test_every_case_is_correct(lane, capsys):
    status = lane.main()
    assert status == 0, capsys.readouterr().out


def test_the_serve_lane_is_all_correct_and_matches_its_pin(tmp_path, capsys):
    status = serve.main(["--report", str(tmp_path / "report.json")])
    report = (tmp_path / "report.json").read_bytes()
    assert json.loads(report)["wrong"] == 0, capsys.readouterr().out
    assert status == 0, capsys.readouterr().out
    assert hashlib.sha256(report).hexdigest() == verify_lane_shas.PINS[serve.LANE][1]


def test_a_changed_report_fails_its_pin(monkeypatch):
    monkeypatch.setattr(verify_lane_shas, "report_digest", lambda runner: "0" * 64)
    assert verify_lane_shas.main() == 1


def flipped(cases, gold="refuted"):
    first = next(case for case in cases if case["gold"] == "entailed")
    return [first | {"gold": gold}]


def test_the_logic_lane_fails_on_a_flipped_label(tmp_path, capsys):
    for name in logic.SETS:
        write_cases(tmp_path / name / "cases.jsonl", [])
    write_cases(tmp_path / "dev/cases.jsonl", flipped(read_cases(logic.FOLDER / "dev/cases.jsonl")))
    assert logic.main(tmp_path) == 1
    assert "3 wrong: FAIL" in capsys.readouterr().out


def test_the_logic_lane_fails_when_an_in_regime_case_is_refused(tmp_path, capsys):
    for name in logic.SETS:
        case = {"class": "clash", "premises": ["a", "~a"], "query": "a", "gold": "entailed"}
        write_cases(tmp_path / name / "cases.jsonl", [case])
    assert logic.main(tmp_path) == 1
    assert "0 wrong: FAIL" in capsys.readouterr().out


@pytest.mark.parametrize("main", [functools.partial(serve.main, ()), fidelity.main], ids=["serve", "fidelity"])
def test_the_corpus_lanes_fail_on_a_flipped_label(main, tmp_path):
    shutil.copy(serve.CORPUS / "formulas.jsonl", tmp_path)
    assert main(tmp_path) == 0
    write_cases(tmp_path / "formulas.jsonl", flipped(serve.families()["formulas"]))
    assert main(tmp_path) == 1


def test_the_first_order_lanes_fail_on_a_flipped_label(tmp_path):
    write_cases(tmp_path / "cases.jsonl", flipped(read_cases(finite_entity.CASES)))
    assert finite_entity.main(tmp_path / "cases.jsonl") == 1
    assert syllogisms.main(flipped(syllogisms.forms())) == 1


def test_a_lane_with_no_cases_fails():
    assert syllogisms.main([]) == 1


def test_a_lane_fails_on_a_certificate_for_another_problem(monkeypatch, capsys):
    other = tollens.check("p ∴ p").certificate
    monkeypatch.setattr(tollens.Result, "certificate", other)
    assert syllogisms.main(itertools.islice(syllogisms.forms(), 1)) == 1
    assert "uncertified (auto" in capsys.readouterr().out


def test_wrong_answers_are_counted_apart_from_mismatched_declines():
    def marked(name, gold, *answer, **more):
        return scoring.Marked(("served",), {"id": name, "gold": gold, **more}, scoring.Answer(*answer))

    counts = json.loads(
        serve.report(
            [
                marked("false unknown", "entailed", "unknown"),
                marked("guess", "declined", "entailed"),
                marked("shy", "entailed", "declined", "unreadable"),
                marked("other reason", "declined", "declined", "unreadable", reason="ambiguous"),
                marked("fine", "declined", "declined", "unreadable"),
            ]
        )
    )
    assert (counts["wrong"], counts["mismatched_declines"], counts["correct"]) == (2, 2, 1)
