"""Evidence for problems with choices. The gold is z3's or the brute-force oracle's verdict on each reading."""

import json
import random
from collections import Counter

import pytest

import tollens
from evals.deductive_logic import oracle
from tests.evidence import first_order
from tests.evidence.ambiguous import agreed_problems, claiming, on, problem, subsets
from tollens.api.result import InternalError
from tollens.evidence import readable
from tollens.logic.limits import Limits

HINT = "The conclusion would follow with one further premise: "


def forty(no, yes):
    return [(number, no.replace("#", str(number)), yes.replace("#", str(number))) for number in range(10, 50)]


GROUPINGS = forty("a# ∧ (b# ∨ c#)", "(a# ∧ b#) ∨ c#")
SCOPES = forty("∀x (A#(x) → ¬B#(x))", "¬∀x (A#(x) → B#(x))")


def evidence(verdict, premises, conclusion, **options):
    return claiming(verdict, problem(premises, conclusion), **options).to_dict()


def hints(fields):
    return [note.removeprefix(HINT) for note in fields["notes"] if note.startswith(HINT)]


@pytest.mark.parametrize("engine", ["auto", "sat", "bdd"])
@pytest.mark.parametrize("kind", ["propositional", "first-order"])
def test_every_agreed_verdict_has_a_certificate_and_minimal_premises(kind, engine):
    seen = Counter()
    for premises, conclusion, verdict, terms in agreed_problems(random.Random(kind + engine), kind, 40):
        fields = evidence(verdict, premises, conclusion, engine=engine)
        certificate = fields["certificate"]
        assert (certificate["version"], tollens.verify(certificate)) == (2, verdict)
        seen[verdict] += 1
        seen["split"] += len(certificate.get("example", [])) > 1
        used = fields.get("used", [])
        for dropped in [None, *used] * (verdict != "unknown"):
            kept = [premises[index] for index in used if index != dropped]
            verdicts = {
                first_order.z3_verdict([terms[on(tree, taken)] for tree in kept], terms[on(conclusion, taken)])
                for taken in subsets([0, 1, 2])
            }
            assert (verdicts == {verdict}) == (dropped is None)
    assert all(seen[key] for key in ("entailed", "refuted", "unknown", "declined", "split"))


def test_version_1_is_written_while_the_readings_are_few():
    premises = ["p", *GROUPINGS[:3]]
    listed = evidence("entailed", premises, "p", limits=Limits(readings=8))["certificate"]
    assert (listed["version"], len(listed["readings"])) == (1, 8)
    assert evidence("entailed", premises, "p", limits=Limits(readings=7))["certificate"]["version"] == 2


@pytest.mark.parametrize("irrelevant", [GROUPINGS, SCOPES])
@pytest.mark.parametrize(("conclusion", "verdict"), [("q", "entailed"), ("¬q", "refuted"), ("s", "unknown")])
def test_forty_irrelevant_statements_cost_little_and_change_nothing(irrelevant, conclusion, verdict):
    premises = ["p → q", "p", "r → s"]
    alone = evidence(verdict, premises, conclusion)
    fields = evidence(verdict, [*premises, *irrelevant], conclusion, limits=Limits())
    certificate = fields["certificate"]
    assert tollens.verify(certificate) == verdict
    assert len(json.dumps(certificate)) < 50_000
    assert all(len(certificate[key]) == 1 for key in ("example", "counterexample") if key in certificate)
    assert (fields.get("used"), fields.get("steps")) == (alone.get("used"), alone.get("steps"))
    assert hints(fields) == ["r"] * (verdict == "unknown")


def test_used_has_what_any_reading_needs_and_steps_follow_the_likeliest():
    fields = evidence("entailed", [(0, "p", "r"), "p → q", "t", "r → q", *GROUPINGS], "q")
    assert fields["used"] == [0, 1, 3]
    assert [step["formula"] for step in fields["steps"]] == ["p", "p → q", "q"]


def test_a_further_premise_must_serve_every_reading():
    assert hints(evidence("unknown", [(0, "p → q", "p ∨ r → q"), *GROUPINGS], "q")) == ["p"]
    assert hints(evidence("unknown", [(0, "p → q", "r → q"), *GROUPINGS], "q")) == []
    assert hints(evidence("unknown", ["p → q", (0, "s", "¬p"), *GROUPINGS], "q")) == []


def test_irrelevant_statements_do_not_crowd_out_a_further_premise():
    assert hints(evidence("unknown", [*GROUPINGS, "p → q", "q → r"], "r")) == ["p"]


def test_situations_are_those_of_the_likeliest_reading():
    premises = [(0, "p ∧ ¬q", "¬p ∧ other"), (1, "r", "¬r")]
    result = claiming("unknown", problem(premises, "s"))
    fields = result.to_dict()
    assert fields["example"] == {"p": True, "q": False, "r": True, "s": True}
    assert fields["counterexample"] == {"p": True, "q": False, "r": True, "s": False}
    assert "s is false" in result.explain()


def test_a_situation_has_nobody_from_another_reading():
    fields = evidence("unknown", [(0, "∃x Cat(x)", "Dog(rex) ∧ ∃x Owns(x, rex)")], "∀x Pet(x)")
    assert fields["counterexample"] == {"individuals": [["a"]], "facts": [["Cat", "a"]]}


def test_over_budget_the_situations_come_from_the_tree(monkeypatch):
    def over_budget(*_):
        raise Limits().exceeded("solver_work")

    monkeypatch.setattr(readable, "certify_each", over_budget)
    fields = evidence("unknown", [(0, "p", "¬p")], "q")
    assert (fields["example"], fields["counterexample"]) == ({"p": True, "q": True}, {"p": True, "q": False})


@pytest.mark.parametrize("rival", ["q", "¬p", "p ∧ ¬p"])
def test_a_verdict_that_one_reading_lacks_is_an_internal_error(rival):
    assert oracle.decide([rival], "p") != "entailed"
    with pytest.raises(InternalError):
        evidence("entailed", [*GROUPINGS, (0, "p", rival)], "p")


def test_too_many_models_are_over_budget():
    fields = evidence("entailed", ["p", *forty("a#", "¬a#")], "p")
    assert "certificate" not in fields
    assert "no evidence" in fields["notes"][0]
