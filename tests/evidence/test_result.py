"""Results: their fields, lazy evidence, failures of evidence, and `verify`."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import tollens
from tests.evidence.ambiguous import claiming, problem
from tollens.api.pipeline import read
from tollens.api.result import InternalError
from tollens.api.verification import InvalidCertificate
from tollens.evidence import certificate, steps
from tollens.logic.limits import Limits
from tollens_check import models

ALWAYS = {"schema", "verdict", "reason", "message", "reading"}
PONENS = {"premises": ["p -> q", "p"], "conclusion": "q"}


@pytest.mark.parametrize(
    ("argument", "extra"),
    [
        ("p ∴ p", {"used", "steps", "example", "situations", "certificate"}),
        ("p ∴ ¬p", {"used", "steps", "counterexample", "situations", "certificate"}),
        ("p ∴ q", {"example", "counterexample", "situations", "missing", "certificate"}),
        ("p, ¬p ∴ q", {"used", "steps", "certificate"}),
        ("p & ∴ q", {"provisional"}),
        ("q & ∴ q", set()),
    ],
)
def test_fields(argument, extra):
    result = tollens.check(argument)
    bare, full = result.to_dict(evidence=False), result.to_dict()
    assert ALWAYS <= set(bare) <= ALWAYS | {"span", "part", "suggestion", "unread"}
    assert set(full) == set(bare) | extra
    assert json.loads(json.dumps(full)) == full
    assert (full["verdict"], full["reason"], full["message"]) == (result.verdict, result.reason, result.message)
    assert result.certificate == full.get("certificate")


def test_a_result_is_neither_true_nor_false():
    with pytest.raises(TypeError, match="verdict"):
        bool(tollens.check(**PONENS))


def test_evidence_is_made_once_when_asked_for_whatever_the_threads(monkeypatch):
    calls = []
    real = certificate.certify
    monkeypatch.setattr(certificate, "certify", lambda *arguments: calls.append(1) or real(*arguments))
    result = tollens.check(**PONENS)
    assert result.to_dict(evidence=False)["verdict"] == "entailed"
    assert not calls
    with ThreadPoolExecutor(8) as pool:
        first, *others = pool.map(lambda _: result.to_dict(), range(32))
    assert others == [first] * 31
    assert len(calls) == 1


def test_changing_the_data_does_not_change_the_result():
    result = tollens.check("p → q, q ∴ p")
    expected = tollens.check("p → q, q ∴ p").to_dict()
    for _ in range(2):
        fields = result.to_dict()
        assert fields == expected
        fields["certificate"]["readings"].clear()
        fields["notes"].clear()


@pytest.mark.parametrize("argument", ["p ∴ p", "p ∴ ¬p", "p ∴ q", "∀x P(x) ∴ P(a)", "P(a) ∴ ∀x P(x)"])
def test_a_wrong_verdict_is_an_internal_error(argument):
    for verdict in {"entailed", "refuted", "unknown"} - {tollens.check(argument).verdict}:
        with pytest.raises(InternalError, match="could not confirm"):
            claiming(verdict, read(argument)).explain()


def test_evidence_that_the_checker_rejects_is_never_shown(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(certificate, "write_model", lambda _: {"size": 1, "constants": {}, "facts": []})
        with pytest.raises(InternalError, match="checker rejected"):
            tollens.check(**PONENS).explain()
    monkeypatch.setattr(steps, "prove", lambda context, goal: [context.write(goal, "modus ponens")])
    with pytest.raises(InternalError, match="checker rejected"):
        tollens.check(**PONENS).explain()


def test_over_budget_the_verdict_stands_without_evidence():
    result = tollens.check(**PONENS, limits={"evidence_steps": 2})
    assert result.verdict == "entailed"
    assert set(result.to_dict()) == ALWAYS | {"notes"}
    assert "no evidence" in result.explain()
    assert "evidence_steps" in result.explain()


def test_a_model_too_large_to_check_is_over_budget_and_no_error(monkeypatch):
    monkeypatch.setattr(models, "WORK_LIMIT", 5)
    assert "no evidence" in tollens.check("∀x ∀y R(x, y), P(a), P(b), ∃x Q(x) ∴ q").explain()


def test_evidence_covers_every_reading():
    fields = claiming("entailed", problem([(0, "p", "q"), (0, "q", "p"), "r"], "p"), Limits()).to_dict()
    assert len(fields["certificate"]["readings"]) == 2
    assert fields["used"] == [0, 1]
    assert "2 readings" in fields["notes"][0]
    with pytest.raises(InternalError):
        claiming("entailed", problem([(0, "p", "r"), "q"], "p"), Limits()).to_dict()


def test_assumptions_are_premises_of_the_certificate_and_lines_of_the_proof():
    fields = claiming("entailed", problem(["p -> q"], "q", added=["p"])).to_dict()
    assert (fields["used"], fields["assumptions"]) == ([0], ["description: p"])
    assert fields["steps"][1]["because"] == "assumed: description"
    assert tollens.verify(fields["certificate"]) == "entailed"
    with pytest.raises(InvalidCertificate, match="other assumptions"):
        tollens.verify(fields["certificate"], premises=["p -> q"], conclusion="q")


def test_evidence_does_not_depend_on_the_hash_seed():
    program = """if True:
        import json, random, tollens
        from tests.evidence.first_order import problem
        rng = random.Random(3)
        for kind in ["propositional", "monadic with equality", "general"] * 15:
            premises, conclusion = problem(rng, kind)
            result = tollens.check(premises=[text for text, _ in premises], conclusion=conclusion[0])
            print(json.dumps(result.to_dict()))
    """
    root = os.path.dirname(os.path.dirname(os.path.dirname(__file__)))
    first, second = (
        subprocess.check_output([sys.executable, "-c", program], cwd=root, env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    )
    assert first == second
