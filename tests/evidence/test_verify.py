"""`verify` with a problem: it agrees with `check`, and the certificate is about that problem."""

import json

import pytest

import tollens
from tests.evidence import ambiguous
from tests.evidence.test_checker import certificate, given, model
from tollens import InvalidCertificate
from tollens.api import verification
from tollens.api.verification import effort
from tollens.logic.limits import Limits
from tollens.logic.verdict import Verdict
from tollens.readers.formulas import show

PONENS = {"premises": ["p -> q", "p"], "conclusion": "q"}


def english(formula):
    """Any voice that differs from `show` marks a problem as English."""
    return f"it holds that {show(formula)}"


def certified(verdict, *parts, limits=ambiguous.NEVER_LISTED):
    return ambiguous.claiming(verdict, ambiguous.problem(*parts), limits).certificate


@pytest.fixture
def verify_against(monkeypatch):
    """Verify as if the reader had given this problem, and `check` this verdict."""

    def verify(proof, *parts, verdict="entailed", say=english):
        result = ambiguous.claiming(verdict, ambiguous.problem(*parts, say=say, text="It is room 13."), Limits())
        monkeypatch.setattr(verification, "check", lambda *_, **__: result)
        return tollens.verify(proof, "the text")

    return verify


def test_the_same_problem_however_it_is_written():
    proof = tollens.check(**PONENS).certificate
    assert tollens.verify(proof, **PONENS) is Verdict.ENTAILED
    assert tollens.verify(json.dumps(proof), "p, (p → q), p ∴ q") is Verdict.ENTAILED
    assert tollens.verify(tollens.check("p, ¬p ∴ q").certificate, "p, ¬p ∴ q") is Verdict.DECLINED
    assert tollens.verify(tollens.check("∀x P(x) ∴ P(a)").certificate, "∀y P(y) ∴ P(a)") is Verdict.ENTAILED


@pytest.mark.parametrize(
    ("problem", "message"),
    [
        ({"text": "p → q ∴ q"}, "other premises"),
        ({"text": "p → q, p, ¬q ∴ q"}, "other premises"),
        ({"text": "q → p, p ∴ q"}, "other premises"),
        ({"text": "p → r, p ∴ r"}, "other premises"),
        ({"text": "q → p, q ∴ p"}, "other premises"),
        ({"text": "P → Q, P ∴ Q"}, "other premises"),
        ({"text": "p_2 → q, p_2 ∴ q"}, "other premises"),
        ({"text": "p → q, p ∴ ¬q"}, "another conclusion"),
        ({"conclusion": "q"}, "other premises|cannot be read"),
        ({"premises": ["p -> q", "p"]}, "cannot be read"),
        ({"text": ""}, "cannot be read"),
    ],
)
def test_another_problem_is_rejected(problem, message):
    with pytest.raises(InvalidCertificate, match=message):
        tollens.verify(tollens.check(**PONENS).certificate, **problem)


def test_variables_keep_their_places():
    proof = tollens.check("∀x ∃y R(x, y) ∴ p").certificate
    for other in ("∀x ∃y R(y, x) ∴ p", "∀x ∃y R(x, x) ∴ p", "∃x ∃y R(x, y) ∴ p", "∀x ∃y x = y ∴ p"):
        with pytest.raises(InvalidCertificate, match="other premises"):
            tollens.verify(proof, other)


@pytest.mark.parametrize("junk", [None, 3, "", "[]", {}, b"\x00"])
def test_what_is_no_certificate_is_rejected(junk):
    with pytest.raises(InvalidCertificate):
        tollens.verify(junk, **PONENS)


def test_a_step_that_does_not_follow_is_no_premise():
    proof = tollens.check("A → B, B, A ∴ A ∨ C").certificate
    with pytest.raises(InvalidCertificate, match=r"declined \(ambiguous\).*does not follow"):
        tollens.verify(proof, "A -> B. B. So A. Therefore A or C.")


def test_an_unknown_that_check_declines_is_not_confirmed():
    text = "Ida is a widow. So Ida is a woman."
    assert tollens.check(text).reason == "word_meaning"
    with pytest.raises(InvalidCertificate, match=r"declined \(word_meaning\)"):
        tollens.verify(tollens.check("widow(Ida) ∴ woman(Ida)").certificate, text)


def test_one_reading_is_not_confirmed_where_the_readings_disagree():
    proof = tollens.check("P ∧ (Q ∨ R) ∴ P").certificate
    with pytest.raises(InvalidCertificate, match=r"declined \(ambiguous\)"):
        tollens.verify(proof, "P and Q or R. So P.", syntax="english")


def test_the_switches_count():
    text = "All griffins are winged. So some griffins are winged."
    with_switch, without = (tollens.check(text, assume=assume).certificate for assume in (["nonempty"], []))
    assert tollens.verify(with_switch, text, assume=["nonempty"]) == "entailed"
    with pytest.raises(InvalidCertificate, match="other assumptions"):
        tollens.verify(with_switch, text)
    with pytest.raises(InvalidCertificate, match="it proves 'unknown', but the answer to this problem is 'entailed'"):
        tollens.verify(without, text, assume=["nonempty"])


def test_english_of_the_same_form_about_other_things_is_rejected():
    text = "All {0}s are pets. Tom is a {0}. So Tom is a pet."
    proof = tollens.check(text.format("cat")).certificate
    assert tollens.verify(proof, "Tom is a cat. All cats are pets. So Tom is a pet.") == "entailed"
    with pytest.raises(InvalidCertificate, match="other premises"):
        tollens.verify(proof, text.format("dog"))


@pytest.mark.parametrize(
    ("stored", "today", "same"),
    [
        ("open", "open_2", True),
        ("Greek", "greek", True),
        ("stays_in", "stay_in", True),
        ("was_released", "released", True),
        ("flew", "flies", True),
        ("wumpuses", "wumpus", True),
        ("cat", "dog", False),
        ("cat", "cat_owner", False),
        ("can_vote", "vote", False),
        ("teacher", "teaches", False),
        ("Jan", "Jane", False),
        ("room_12", "room_13", False),
    ],
)
def test_names_from_the_same_words_may_be_exchanged(verify_against, stored, today, same):
    for form in ("{}(ann)", "tall({})", "{}"):
        proof = certified("entailed", [form.format(stored)], form.format(stored))
        problem = [form.format(today)], form.format(today)
        if same:
            assert verify_against(proof, *problem) == "entailed"
        else:
            with pytest.raises(InvalidCertificate, match="other premises"):
                verify_against(proof, *problem)


def test_the_renaming_is_one_to_one(verify_against):
    one = ["open(a) → p", "open(a)"], "p ∨ ¬p"
    two = ["open(a) → p", "open_2(a)"], "p ∨ ¬p"
    for stored, today in ((one, two), (two, one)):
        with pytest.raises(InvalidCertificate, match="other premises"):
            verify_against(certified("entailed", *stored), *today)


def test_equal_names_are_given_up_where_they_do_not_fit(verify_against):
    proof = certified("entailed", ["open(a)", "open_2(a)", "open(b) → p", "open_2(b) → p"], "open(a) ∨ ¬open_2(a)")
    today = ["open(a)", "open_2(a)", "open(b) → p", "open_2(b) → p"], "open_2(a) ∨ ¬open(a)"
    assert verify_against(proof, *today) == "entailed"


def test_the_search_for_a_renaming_is_bounded(verify_against, monkeypatch):
    monkeypatch.setattr(effort, "LEAST_WORK", 10_000)
    facts = [f"open_{number}" for number in range(30)]
    with pytest.raises(InvalidCertificate, match="too much work"):
        verify_against(certified("entailed", [*facts, "p"], "p"), [*facts[1:], "p"], "p")


def test_a_vast_formula_in_a_small_table_is_not_unfolded(monkeypatch):
    monkeypatch.setattr(effort, "LEAST_WORK", 10_000)
    nodes = [["atom", "p"]] + [["and", node, node] for node in range(1, 100)]
    with pytest.raises(InvalidCertificate, match="too much work"):
        tollens.verify(certificate("entailed", nodes, [1, 100], 1, steps=[given(1)], example=model("p")), "p ∴ p")


def test_a_predicate_named_like_identity_is_not_identity():
    nodes = [["atom", "=", "a", "a"], ["true"], ["not", 1]]
    proof = certificate("unknown", nodes, [2], 1, example=model(("=", 0, 0), a=0), counterexample=model(a=0))
    with pytest.raises(InvalidCertificate, match="no argument can state"):
        tollens.verify(proof, "⊤ ∴ a = a")


FORTY = [(number, f"a{number} ∨ b{number}", f"a{number} ∧ b{number}") for number in range(40)]


def test_version_1_matches_any_one_reading(verify_against):
    reading = [ambiguous.on(tree, {3, 17, 39}) for tree in FORTY]
    proof = certified("entailed", ["p", *reversed(reading)], "p")
    assert proof["version"] == 1
    assert verify_against(proof, [*FORTY, "p"], "p") == "entailed"


def test_version_1_must_answer_a_shared_choice_one_way(verify_against):
    today = ["p", (0, "q", "r"), (0, "s", "t")], "p"
    assert verify_against(certified("entailed", ["p", "r", "t"], "p"), *today) == "entailed"
    for premises in (["p", "r", "s"], ["p", "q", "r", "s", "t"], ["p", "q"]):
        with pytest.raises(InvalidCertificate, match="other premises"):
            verify_against(certified("entailed", premises, "p"), *today)


def test_version_1_may_also_have_readings_that_are_gone(verify_against):
    proof = certified("entailed", ["p", (0, "q", "r")], "p", limits=Limits())
    assert len(proof["readings"]) == 2
    assert verify_against(proof, ["p", (0, "s", "r")], "p") == "entailed"


@pytest.mark.parametrize(
    ("stored", "today", "same"),
    [
        ([], ["person(ann)"], True),
        (["person(ann)"], ["person(ann)", "ann != bob"], True),
        (["Person(ann)"], ["person(ann)"], True),
        (["bob != ann"], ["ann != bob"], True),
        (["person(ann)"], ["∀x (sings(x) → person(x))"], True),
        (["∃x sings(x)"], [], True),
        (["person(ann)"], [(0, "⊤", "person(ann)")], True),
        (["person(ann)"], [], False),
        (["person(ann)"], ["person(bob)"], False),
        (["dog(ann)"], ["cat(ann)"], False),
        (["sings_2(ann)"], [], False),
        (["person(ann)", "person(bob)"], [(0, "person(ann)", "person(bob)")], False),
    ],
)
def test_each_assumption_of_version_1_must_follow_today(verify_against, stored, today, same):
    proof = certified("entailed", ["sings(ann)"], "sings(ann)", stored)
    if same:
        assert verify_against(proof, ["sings(ann)"], "sings(ann)", today) == "entailed"
    else:
        with pytest.raises(InvalidCertificate, match="other assumptions"):
            verify_against(proof, ["sings(ann)"], "sings(ann)", today)


def test_version_2_matches_with_premises_in_any_order_and_choices_numbered_afresh(verify_against):
    proof = certified("entailed", [*FORTY, "p"], "p", [(5, "⊤", "ann != bob")])
    assert proof["version"] == 2
    today = [(39 - choice, no, yes) for choice, no, yes in reversed(FORTY)]
    assert verify_against(proof, ["p", *today], "p", [(34, "⊤", "bob != ann")], say=show) == "entailed"


@pytest.mark.parametrize(
    ("premises", "added", "message"),
    [
        (["p", "q", "s"], ["u"], "other premises"),
        (["p", (0, "q", "r"), (1, "s", "t")], ["u"], "other premises"),
        (["p", (0, "q", "r"), (0, "t", "s")], ["u"], "other premises"),
        (["p", (0, "q", (1, "r", "v")), (0, "s", "t")], ["u"], "other premises"),
        (["p", (0, "q", "r"), (0, "s", "t")], [], "other assumptions"),
        (["p", (0, "q", "r"), (0, "s", "t")], [(0, "u", "⊤")], "other assumptions"),
        (["p", (0, "q", "r"), (0, "s", "t")], ["u", "v"], "other assumptions"),
    ],
)
def test_version_2_is_about_that_very_problem(verify_against, premises, added, message):
    problem = ["p", (0, "q", "r"), (0, "s", "t")], "p", ["u"]
    proof = certified("entailed", *problem)
    assert verify_against(proof, *problem) == "entailed"
    with pytest.raises(InvalidCertificate, match=message):
        verify_against(proof, premises, "p", added)


def test_version_2_without_choices_is_not_taken_for_one_reading(verify_against):
    (reading,) = certified("entailed", ["p", "q"], "p")["readings"]
    proof = {"format": "tollens-certificate", "version": 2, "verdict": "entailed"} | reading
    proof["example"] = [proof["example"]]
    assert verify_against(proof, ["p", "q"], "p") == "entailed"
    with pytest.raises(InvalidCertificate, match="other premises"):
        verify_against(proof, ["p", (0, "q", "r")], "p")
