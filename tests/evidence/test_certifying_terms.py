"""Writing certificates for numbers and functions, and matching them with their text."""

import json

import pytest

import tollens
import tollens_check
from tests.evidence import ambiguous
from tests.evidence.written import document, given, model, table
from tollens import InvalidCertificate
from tollens.api.pipeline import read
from tollens.evidence.certificate import certify_consistency
from tollens.evidence.document import Graphed, first_models
from tollens.logic.limits import Limits
from tollens.solve.search import Search

RULE = "int age, ∀p (age(p) >= 18 → Adult(p)), age(boss(ann)) = 2 * 10 + count {q, r} ∴ Adult(boss(ann))"


@pytest.mark.parametrize(
    ("text", "version"),
    [
        ("∀x P(x) ∴ P(a)", 1),
        ("Age(ann, 30) ∴ ∃x Age(ann, x)", 1),
        ("enum status {open, shut}, status != open ∴ status = shut", 1),
        ("P(f(a)) ∴ ∃x P(x)", 2),
        ("x < y ∴ x <= y", 2),
        ("⊤ ∴ 1 < 2", 2),
        ("p ∴ count {p, q} >= 1", 2),
    ],
)
def test_version_1_is_written_wherever_it_suffices(text, version):
    certificate = tollens.check(text).certificate
    assert certificate["version"] == version
    assert tollens.verify(json.dumps(certificate), text) == "entailed"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("int age", "⊤"),
        ("int age, ", ""),
        (">= 18", ">= 17"),
        (">= 18", "> 18"),
        ("2 * 10", "10 * 2"),
        ("2 * 10", "2 * 10.5"),
        ("10 + count", "10 - count"),
        ("{q, r}", "{q, s}"),
        ("{q, r}", "{q, r, r}"),
        ("{q, r}", "{q ∧ r}"),
        ("boss", "chief"),
        ("boss(ann)", "boss(boss(ann))"),
        ("age", "years"),
    ],
)
def test_a_certificate_is_about_its_own_terms(old, new):
    other = RULE.replace(old, new)
    assert tollens.check(other).verdict == "entailed"
    for proven, asked in (RULE, other), (other, RULE):
        with pytest.raises(InvalidCertificate, match="about another problem"):
            tollens.verify(tollens.check(proven).certificate, asked)


@pytest.mark.parametrize(("old", "new"), [("(p)", "(who)"), (">=", "≥"), ("18", "18.0"), ("2 * 10", "(2 * 10)")])
def test_the_same_terms_may_be_written_otherwise(old, new):
    other = RULE.replace(old, new).replace("∀p", "∀who" if "who" in new else "∀p")
    assert tollens.verify(tollens.check(RULE).certificate, other) == "entailed"


def test_a_proof_about_integers_is_not_about_rationals():
    certificate = tollens.check("int x, x > 0 ∴ x >= 1").certificate
    assert tollens.verify(certificate, "x > 0, int x ∴ x >= 1") == "entailed"
    with pytest.raises(InvalidCertificate, match="about another problem"):
        tollens.verify(certificate, "int y, x > 0, ⊤ ∴ x >= 1")


def with_constants(text, constant):
    """A version 1 certificate for the text, in which the name `five` has become a numeral."""
    return json.loads(json.dumps(tollens.check(text).certificate).replace("five", constant))


@pytest.mark.parametrize("numeral", ["5", "005", "5.50", "50", "0.0"])
def test_a_stored_certificate_may_take_a_numeral_for_a_constant(numeral):
    for text in "x = five, y = x ∴ y = five", "P(five) ∴ ∃x P(x)", "x = five ∴ y = five":
        stored = with_constants(text, numeral)
        assert stored["version"] == 1
        assert tollens.verify(stored, text.replace("five", numeral)) == stored["verdict"]
        with pytest.raises(InvalidCertificate, match="about another problem"):
            tollens.verify(stored, text.replace("five", "500"))


def test_a_stored_certificate_cannot_make_two_numerals_one():
    stored = json.dumps(with_constants("x = five ∴ x != six", "5")).replace("six", "6")
    assert tollens.verify(stored) == "unknown"
    with pytest.raises(InvalidCertificate, match="the answer to this problem is 'entailed'"):
        tollens.verify(stored, "x = 5 ∴ x != 6")


def stating(nodes, premise, assumptions=(), functions=(), facts=()):
    """That a premise entails itself."""
    world = model(*facts, functions=[table("x", [], "number", "1"), *functions])
    certificate = document("entailed", nodes, [premise], premise, steps=[given(premise)], example=[world])
    return certificate | {"assumptions": list(assumptions)}


POSITIVE = [["apply", "x", "number"], ["number", "0"], [">", 1, 2]]


def test_an_assumption_about_numbers_must_follow_from_the_text():
    nodes = [*POSITIVE, [">=", 1, 2], ["number", "1"], [">=", 1, 5], ["apply", "y", "integer"], ["equals", 1, 7]]
    y = [table("y", [], "integer", "1")]
    assert tollens.verify(stating(nodes, 3, [4], y), "x > 0 ∴ x > 0") == "entailed"
    for smuggled in 6, 8:
        with pytest.raises(InvalidCertificate, match="other assumptions"):
            tollens.verify(stating(nodes, 3, [smuggled], y), "x > 0 ∴ x > 0")


def test_a_name_cannot_stand_in_for_a_sign():
    predicate = stating([*POSITIVE, ["atom", ">", 1, 2]], 4, facts=[[">", "1", "0"]])
    plus = [table("+", ["number", "number"], "number", "1")]
    function = stating([*POSITIVE, ["apply", "+", "number", 1, 2], [">", 4, 2]], 5, functions=plus)
    for certificate, text in (predicate, "x > 0 ∴ x > 0"), (function, "x + 0 > 0 ∴ x + 0 > 0"):
        assert tollens.verify(certificate) == "entailed"
        with pytest.raises(InvalidCertificate, match="no argument can state"):
            tollens.verify(certificate, text)


def test_vast_shared_terms_and_deep_counts_are_not_unfolded(monkeypatch):
    monkeypatch.setattr("tollens.api.verification.effort.LEAST_WORK", 10_000)
    doubled = [*POSITIVE, ["+", 1, 1], *(["+", node, node] for node in range(4, 100)), [">", 100, 2]]
    with pytest.raises(InvalidCertificate, match="too much work to tell"):
        tollens.verify(stating(doubled, 101), "x > 0 ∴ x > 0")
    nested = POSITIVE + [node for last in range(3, 5_000, 2) for node in (["count", last], [">", last + 1, 2])]
    with pytest.raises(InvalidCertificate, match="no argument can state"):
        tollens.verify(stating(nested, len(nested)), "x > 0 ∴ x > 0")


def test_a_valid_certificate_does_not_vouch_for_an_unsound_step():
    certificate = tollens.check("P → Q, Q, P ∴ P ∨ R").certificate
    with pytest.raises(InvalidCertificate, match="does not follow from what stands before"):
        tollens.verify(certificate, "If P then Q. Q. Therefore P. Therefore P or R.")


@pytest.mark.parametrize("limits", [Limits(), ambiguous.NEVER_LISTED])
@pytest.mark.parametrize(
    ("conclusion", "verdict"), [("x + y > 2", "entailed"), ("x < 1", "refuted"), ((0, "y > 9", "y > 8"), "unknown")]
)
def test_readings_with_numbers_share_one_certificate(limits, conclusion, verdict):
    premises = [(0, "1 < x < 2", "x > 5"), (1, "y > 1", (0, "y >= x", "y > 3 ∧ P(f(a))"))]
    certificate = ambiguous.claiming(verdict, ambiguous.problem(premises, conclusion), limits).certificate
    proven = tollens_check.check(certificate)
    assert (proven.version, proven.verdict, proven.readings[0].choices) == (2, verdict, {"c0", "c1"})


def test_the_first_of_a_few_readings_has_the_model_that_it_has_alone():
    premises = [(0, "age(ann) > 17", "age(ann) > 40 ∧ Old(ann)"), "∀p (age(p) > 17 → Adult(p))"]
    both, alone = (
        ambiguous.claiming("unknown", ambiguous.problem(some, "Wise(ann)"), Limits()).certificate
        for some in (premises, [ambiguous.on(tree, ()) for tree in premises])
    )
    assert first_models(both) == first_models(alone)
    assert first_models(both)["counterexample"]["facts"] == [["Adult", 0]]


@pytest.mark.parametrize("finished", [False, True])
@pytest.mark.parametrize(
    ("text", "verdict"), [("x > 1 ∴ x > 2", "entailed"), ("x > 2 ∴ x > 1", "inconsistent_premises")]
)
def test_consistency_alone_is_certified(monkeypatch, text, verdict, finished):
    problem = Graphed.of(read(text).reading())
    literals = [*problem.givens, -problem.conclusion]
    search = Search(problem.graph, literals, "auto", Limits())
    done = (search, search.solve(literals)) if finished else None
    if finished:
        monkeypatch.delattr(Search, "solve")
    certificate = certify_consistency(problem.graph, literals, "auto", Limits(), done)
    premise, denied = text.split(" ∴ ")
    assert tollens_check.describe(certificate).splitlines()[1:] == [
        f"premise:    {premise}",
        f"premise:    ¬({denied})",
        "conclusion: ⊤",
        f"verified:   {verdict}",
    ]


def test_a_number_too_long_for_a_certificate_leaves_the_verdict_standing():
    result = tollens.check(f"x > {' * '.join(['9' * 900] * 5)} ∴ x > 0", limits={"digits": 5_000})
    assert (result.verdict, result.certificate) == ("entailed", None)
    assert "no evidence for it within the budget" in result.to_dict()["notes"][0]
