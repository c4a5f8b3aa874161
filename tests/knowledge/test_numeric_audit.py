"""The audit of a base with numbers, enums and functions."""

import pytest

import tollens
from tollens.api.knowledge.audit import lint, settled


def base(statements):
    return tollens.KnowledgeBase(statements.replace("; ", "\n"))


@pytest.mark.parametrize(
    ("statements", "expected"),
    [
        ("int age; enum size {small, large}; age >= 18 -> adult; size = small -> cheap", []),
        ("age >= 18 -> adult; age >= 21 -> adult", [("redundant", 2, [1])]),
        ("age > 65 & age < 60 -> odd", [("never applies", 1, [])]),
        ("n > 1 & n < 2 -> odd", []),
        ("int n; int m; m > 0; n > 1 & n < 2 -> odd", [("never applies", 4, [1])]),
        ("int n; n > 1; n >= 2", [("redundant", 2, [3]), ("redundant", 3, [1, 2])]),
        ("int n; int m, n; m < n", [("redundant", 1, [2])]),
        ("enum s {a, b}; s = a & s = b -> odd", [("never applies", 2, [1])]),
        ("∀x (age(x) <= 120); ∀x (age(x) > 200 -> Old(x))", [("never applies", 2, [1])]),
        ("x > 1; x < 2; int x; y > 3; y < 2", [("contradiction", 3, [1, 2]), ("contradiction", 5, [4])]),
        ("int x; x > 1; x < 2", [("contradiction", 3, [1, 2])]),
    ],
)
def test_lint(statements, expected):
    assert [(issue.kind, issue.line, issue.because) for issue in lint(base(statements))] == expected


@pytest.mark.parametrize(
    ("statements", "expected"),
    [
        ("age >= 18 -> adult; age > 20", ["adult"]),
        ("total = price + 4.5; price = 10; other > 3", ["total = 14.5", "price = 10"]),
        ("int n; 1 < n < 3; due = 2026-03-01 + n", ["n = 2", "due = 2026-03-03"]),
        ("enum s {a, b}; enum t {c, d}; s != a", ["s = b"]),
        ("count {p, q} = 2", ["p", "q"]),
        ("f(a) = b; P(f(a)); g(a) != b", ["P(b)", "P(f(a))", "f(a) = b"]),
        ("∀x (Box(x) -> size(x) = 3); Box(a); b != a", ["Box(a)", "size(a) = 3"]),
        ("P(x + 1); x = 2", ["P(x + 1)", "x = 2"]),
    ],
)
def test_settled(statements, expected):
    assert settled(base(statements)) == [(fact, True) for fact in expected]


def test_a_number_that_the_base_never_mentions():
    found = base("int n; age >= 18 -> adult").ask("agee + n > 3").to_dict(evidence=False)
    assert found["notes"] == ["The base never mentions agee. Did you mean age?"]
