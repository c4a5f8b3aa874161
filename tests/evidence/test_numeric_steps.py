"""Proofs with numbers and functions, and the premises that they use."""

import pytest

import tollens
from tests.evidence.numeric import argument
from tollens.evidence import reckoning


def fields(*statements):
    return tollens.check(premises=statements[:-1], conclusion=statements[-1]).to_dict()


def derived(*statements):
    return [(step["text"], step["because"]) for step in fields(*statements)["steps"] if "premise" not in step]


def test_a_threshold():
    assert derived("age >= 18 -> adult", "height = 180", "age = 20", "adult") == [
        ("age ≥ 18", "20 ≥ 18, by arithmetic, from line 2"),
        ("adult", "modus ponens, from lines 1 and 3"),
    ]


@pytest.mark.parametrize(
    ("statements", "because"),
    [
        ("age = 17; age >= 18", "17 < 18, by arithmetic, from line 1"),
        ("a = 80; b = 15.5; a + b <= 100", "80 + 15.5 = 95.5 ≤ 100, by arithmetic, from lines 1 and 2"),
        ("x = 1/3; x < 0.5", "1/3 < 0.5, by arithmetic, from line 1"),
        ("x < y; z >= y; z < 3; x < 5", "x < y ≤ z < 3 < 5, by arithmetic, from lines 1, 2 and 3"),
        ("age >= 21; age >= 18", "age ≥ 21 > 18, by arithmetic, from line 1"),
        ("x > 5; x < 3; p", "5 < x < 3 is impossible, by arithmetic, from lines 1 and 2"),
        ("x < y; y <= x; p", "x < y ≤ x is impossible, by arithmetic, from lines 1 and 2"),
        ("age >= 18; age = 17; p", "17 ≥ 18 is false, by arithmetic, from lines 1 and 2"),
        ("2*x + 3*y <= 12; x >= 3; y <= 2", "by arithmetic, from lines 1 and 2"),
        ("int x; x > 1; x < 3; x = 2", "by arithmetic, as x is a whole number, from lines 1, 2 and 3"),
        ("int x, y; x < y; x + 1 <= y", "by arithmetic, as x and y are whole numbers, from lines 1 and 2"),
        ("count {p, q, r} >= 2; ~p; q", "by counting, from lines 1 and 2"),
        ("count {p | q, r} = 2; p | q", "by counting, from line 1"),
        ("a = b; P(f(g(a))); P(f(g(b)))", "substitution of equals, from lines 1 and 2"),
        ("a = b; age(a) > 3; age(b) > 3", "substitution of equals, from lines 1 and 2"),
        ("f(a) = b; b = f(a)", "symmetry of identity, from line 1"),
        ("f(a) = b; age(b) > 4; age(f(a)) > 3", "by arithmetic and substitution of equals, from lines 1 and 2"),
        ("∀x P(x); P(f(g(a)))", "by premise 1, applied to f(g(a))"),
    ],
)
def test_one_step(statements, because):
    assert [reason for _, reason in derived(*statements.split("; "))] == [because]


def test_values_are_worked_out_one_at_a_time():
    assert derived("due = start + 2 * days", "days = 15", "start = 2026-03-01", "due < 2026-04-01") == [
        ("due = 2026-03-31", "2026-03-01 + 2 * 15 = 2026-03-31, by arithmetic, from lines 1, 2 and 3"),
        ("due < 2026-04-01", "2026-03-31 < 2026-04-01, by arithmetic, from line 4"),
    ]


def test_a_rule_is_applied_before_its_condition_is_shown():
    assert [text for text, _ in derived("∀x (age(x) >= 18 -> Adult(x))", "age(ann) = 20", "Adult(ann)")] == [
        "age(ann) ≥ 18 → Adult(ann)",
        "age(ann) ≥ 18",
        "Adult(ann)",
    ]


def test_a_term_that_only_the_proof_brings_up():
    assert derived("∀x P(x)", "∀x P(f(x))")[:2] == [
        ("Let a be anything at all", "arbitrary individual"),
        ("P(f(a))", "by premise 1, applied to f(a)"),
    ]


def test_an_enum_by_elimination():
    assert derived("enum s {low, mid, high}", "s != low", "s != high", "s = mid")[-1] == (
        "s = mid",
        "disjunctive syllogism, from lines 4, 2 and 3",
    )


def test_a_false_step_is_never_shown(monkeypatch):
    monkeypatch.setattr(reckoning, "fewest_that_clash", lambda formulas, minimal=True: [0])
    with pytest.raises(tollens.InternalError):
        fields("x > 2", "x > 1")


@pytest.mark.parametrize(
    ("statements", "used"),
    [
        ("int x; x > 1; x > 0", [1]),
        ("int x; int y; x > 1; y > 1; x >= 2", [0, 2]),
        ("int x; int x, y; x > 1; x >= 2", [0, 2]),
        ("int x; x > 1; x < 2; p", [0, 1, 2]),
        ("int age; age(ann) > 17; age(ann) < 18", [0, 1]),
        ("enum s {a, b}; s = a; s = a | p", [1]),
        ("enum s {a, b}; s = a; s != b", [0, 1]),
    ],
)
def test_a_declaration_is_used_only_where_it_is_needed(statements, used):
    assert fields(*statements.split("; "))["used"] == used


@pytest.mark.parametrize("first", range(0, 120, 40))
def test_random_arguments_have_steps_and_premises_that_are_just_enough(first):
    def outcome(premises, conclusion):
        result = tollens.check(premises=premises or ["true"], conclusion=conclusion)
        return result.verdict, result.reason

    proofs = 0
    for premises, conclusion in map(argument, range(first, first + 40)):
        found = fields(*premises, conclusion)
        if found["verdict"] != "unknown":
            used, expected = [premises[index] for index in found["used"]], (found["verdict"], found["reason"])
            assert found["steps"]
            assert outcome(used, conclusion) == expected
            assert all(outcome(used[:at] + used[at + 1 :], conclusion) != expected for at in range(len(used)))
            proofs += 1
    assert proofs > 10
