"""What `unknown` shows: two situations, the fallacy, and a premise that would help."""

import random

import pytest

import tollens
from evals.deductive_logic import oracle
from tests.evidence import first_order

FURTHER = "The conclusion would follow with one further premise: "


def evidence(argument):
    fields = tollens.check(argument, syntax="formula").to_dict()
    assert fields["verdict"] == "unknown"
    return fields


def further_premise(fields):
    return next((note.removeprefix(FURTHER) for note in fields.get("notes", []) if note.startswith(FURTHER)), None)


@pytest.mark.parametrize(
    ("argument", "fallacy"),
    [
        ("r, p → q, q ∴ p", "affirming the consequent: premise 2"),
        ("p → q, ¬p ∴ ¬q", "denying the antecedent: premise 1"),
        ("p → q ∴ ¬p → ¬q", "denying the antecedent"),
        ("p ∨ q, p ∴ ¬q", "affirming a disjunct"),
        ("¬(p ∧ q), ¬p ∴ q", "denying a conjunct"),
        ("p → q ∴ q → p", "illicit conversion"),
        ("∀x (P(x) → Q(x)), Q(a) ∴ P(a)", "affirming the consequent"),
        ("∀x (P(x) → Q(x)) ∴ ∀x (Q(x) → P(x))", "illicit conversion"),
        ("∀x (P(x) → M(x)), ∀x (Q(x) → M(x)) ∴ ∀x (P(x) → Q(x))", "the undistributed middle"),
        ("p ∧ q → r, p, r ∴ q", "affirming the consequent"),
        ("p ∧ q → r, ¬p, r ∴ q", None),
        ("p → q ∴ p", None),
        ("p → q, q ∴ ¬p", None),
        ("p ∨ q, p ∴ q", None),
        ("∀x (P(x) → Q(x)), Q(a) ∴ P(b)", None),
    ],
)
def test_fallacies(argument, fallacy):
    named = [note for note in evidence(argument).get("notes", []) if "fallacy" in note]
    assert [fallacy in note for note in named] == [True] if fallacy else not named


@pytest.mark.parametrize(
    ("argument", "premise"),
    [
        ("p → q ∴ q", "p"),
        ("p ∨ q ∴ q", "¬p"),
        ("p → q, q ∴ p", "q → p"),
        ("p → q ∴ p → r", "q → r"),
        ("∀x (P(x) → Q(x)) ∴ Q(a)", "P(a)"),
        ("P(a) ∴ Q(a)", "∀x (P(x) → Q(x))"),
        ("∀x (P(x) → Q(x)) ∴ ∃x Q(x)", "∃x P(x)"),
        ("∀x (Q(x) → R(x)) ∴ ∀x (P(x) → R(x))", "∀x (P(x) → Q(x))"),
        ("∃x (P(x) ∧ Q(x)), ∃x (Q(x) ∧ R(x)) ∴ ∃x (P(x) ∧ R(x))", "∀x (Q(x) → R(x))"),
        ("∀x (P(x) ∧ Q(x) → R(x)), P(a), R(a) ∴ Q(a)", "∀x (P(x) ∧ R(x) → Q(x))"),
        ("p ∴ q", None),
        ("p → q ∴ q → p", None),
    ],
)
def test_a_further_premise(argument, premise):
    assert further_premise(evidence(argument)) == premise


def test_situations_and_further_premises_are_what_they_claim():
    rng = random.Random(11)
    offered = 0
    for _ in range(300):
        pairs, (conclusion, _) = first_order.problem(rng, "propositional")
        premises = [text for text, _ in pairs]
        fields = tollens.check(premises=premises, conclusion=conclusion).to_dict()
        if fields["verdict"] != "unknown":
            continue
        for key, outcome in (("example", "entailed"), ("counterexample", "refuted")):
            assert set(fields[key]) == set("pqrs") & set("".join([*premises, conclusion]).replace("xor", ""))
            facts = [name if holds else f"~{name}" for name, holds in fields[key].items()]
            assert all(oracle.decide(facts, premise) == "entailed" for premise in premises)
            assert oracle.decide(facts, conclusion) == outcome
        if premise := further_premise(fields):
            offered += 1
            assert oracle.decide([*premises, premise], conclusion) == "entailed"
            assert oracle.decide([premise], conclusion) == "unknown"
    assert offered > 30


def test_a_first_order_counterexample_has_nothing_needless():
    fields = evidence("∀x (Cat(x) → Pet(x)), ∃x Cat(x), ∃x Pet(x) ∴ ∀x (Cat(x) → Dog(x))")
    assert fields["counterexample"] == {"individuals": [["a"]], "facts": [["Cat", "a"], ["Pet", "a"]]}
    assert [fact["text"] for fact in fields["situations"]["counterexample"]["facts"]] == ["Cat(a)", "Pet(a)", "¬Dog(a)"]


def test_classes_are_empty_only_where_that_is_the_point():
    fields = evidence("∀x (A(x) → B(x)), ∃x (C(x) ∧ B(x)) ∴ ∃x (A(x) ∧ C(x))")
    assert "A" in {fact[0] for fact in fields["counterexample"]["facts"]}
    fields = evidence("∀x (A(x) → B(x)) ∴ ∀x (B(x) → A(x))")
    assert fields["example"] == {"individuals": [["a"]], "facts": [["A", "a"], ["B", "a"]]}
    assert evidence("∀x (A(x) → B(x)) ∴ ∃x (A(x) ∧ B(x))")["counterexample"]["facts"] == []


def test_a_thing_that_must_exist_is_not_made_out_of_a_named_one():
    situation = evidence("∀x (Pupil(x) → ∃y (Pen(y) ∧ Has(x, y))), Pupil(kim) ∴ Tall(kim)")["counterexample"]
    assert situation["individuals"] == [["kim"], ["a"]]
    assert sorted(situation["facts"]) == [["Has", "kim", "a"], ["Pen", "a"], ["Pupil", "kim"]]


def test_without_quantifiers_or_identity_a_situation_gives_each_atom_its_value():
    fields = evidence('R(a, b) → "q r", "q r" ∴ R(a, b)')
    assert fields["counterexample"] == {"R(a, b)": False, "q r": True}
    assert fields["situations"]["counterexample"]["individuals"] == []


def test_two_names_share_an_individual_only_where_they_must():
    fields = evidence("P(a), P(b), P(c) ∴ a = b")
    assert fields["example"]["individuals"] == [["a", "b"], ["c"]]
    assert fields["example"]["facts"] == [["P", "a"], ["P", "c"]]
    assert fields["counterexample"]["individuals"] == [["a"], ["b"], ["c"]]
