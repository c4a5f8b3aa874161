"""Examples and counterexamples with numbers and functions, and the notes on such an `unknown`."""

import json
from datetime import date

import pytest

import tollens
from tollens.api.result import report_of
from tollens.evidence.dates import before_the_calendar
from tollens.evidence.rendering.dot import render_dot
from tollens.evidence.rendering.truth_table import render_truth_table
from tollens.logic.limits import Limits
from tollens.logic.span import Span
from tollens.readers.formulas import parse_formula


def result(statements):
    *premises, conclusion = statements.split("; ")
    return tollens.check(premises=premises, conclusion=conclusion)


def notes(statements):
    return result(statements).to_dict().get("notes", [])


@pytest.mark.parametrize(
    ("statements", "expected"),
    [
        ("age >= 18 -> adult; age >= 16; adult", {"age": 17}),
        ("age >= 18 -> adult; age >= 65 -> senior; senior", {"age": 64}),
        ("age >= 18 -> adult; adult -> votes; age > 3; votes", {"age": 17}),
        ("2 * x >= 35 -> p; p", {"x": 17}),
        ("x > 5; x > 10", {"x": 10}),
        ("x + y > 10; x > 5", {"x": 5, "y": 6}),
        ("age >= 18 & pay > 1000 -> ok; weight > 70 -> heavy; ok", {"age": 18, "pay": 1000, "weight": 0}),
        ("price <= 49.99 -> cheap; cheap", {"price": 50}),
        ("price < 50; price <= 49.98", {"price": "49.99"}),
        ("x + 2 * y = 7; x >= 0; p", {"x": 1, "y": 3}),
        ("x != 3; x > 7", {"x": 7}),
        ("t <= -10 -> frost; frost", {"t": 0}),
        ("t < 5; t >= -3", {"t": -4}),
        ("3 * x = 1; p", {"x": "1/3"}),
        ("due = start + days; days = 30; start >= 2026-03-01; due < 2026-04-15", {"start": "2026-03-16", "days": 30}),
        ("start = 2026-03-01; end - start <= 30", {"end": "2026-04-01"}),
        ("d > 2026-03-01; d >= 2026-03-02", {"d": "2026-03-01 + 0.9"}),
        ("x > 1; x > 90000000000000000000", {"x": "90000000000000000000"}),
        ("age(ann) >= 18 -> Adult(ann); Adult(ann)", {"age(ann)": 17, "Adult(ann)": False}),
        ("count {p, q, r} >= 2; p", {"p": False, "q": True, "r": True}),
        ("P(x + 1); x > 2; P(4)", {"x": 4, "P(x + 1)": True, "P(4)": False}),
    ],
)
def test_a_counterexample_has_plain_values_at_the_boundary(statements, expected):
    found = result(statements).to_dict()["counterexample"]
    assert json.dumps({name: found[name] for name in expected}) == json.dumps(expected)


def test_in_words():
    unsettled = result("age >= 18 -> adult; age >= 16; adult")
    assert "holds\n  - age = 18\n  - adult is true" in unsettled.explain()
    assert "fails\n  - age = 17\n  - adult is false" in unsettled.explain()
    assert unsettled.to_dict()["situations"]["counterexample"]["values"] == [
        {"term": "age", "value": 17, "text": "age = 17", "otherwise": False}
    ]


def test_an_enum():
    unsettled = result("enum status {pending, shipped}; status = shipped -> paid; paid")
    assert unsettled.to_dict()["counterexample"]["values"] == {"status": "pending"}
    assert "fails\n  - status = pending\n  - ¬paid" in unsettled.explain()


def test_functions():
    assert result("father(ann) = bob; father(bob) = ann").to_dict()["counterexample"] == {
        "individuals": [["ann"], ["bob"], ["a"]],
        "facts": [],
        "values": {"father(ann)": "bob", "father(bob)": "a"},
    }
    assert result("∀x (age(x) >= 18 -> Adult(x)); age(bob) = 40; Adult(ann)").to_dict()["counterexample"] == {
        "individuals": [["bob"], ["ann"]],
        "facts": [["Adult", "bob"]],
        "values": {"age(bob)": 40, "age(ann)": 17},
    }


def test_nothing_is_said_of_the_values_of_an_enum():
    found = result("enum status {open, shut}; ∀x (status(x) = shut -> Safe(x)); Safe(door)").to_dict()["counterexample"]
    assert (found["facts"], found["values"], found["otherwise"]) == ([], {"status(door)": "open"}, {"status": "open"})


@pytest.mark.parametrize(
    ("statements", "condition", "verdict", "premise"),
    [
        ("x > 1; x < 3; x = 2", "x is a whole number", "entailed", "int x"),
        ("x > 1; y > 0; x < 2", "x is a whole number", "refuted", "int x"),
        ("x < y; x + 1 <= y", "x and y are whole numbers", "entailed", "int x, y"),
        ("price = 49.99; n > price; n >= 50", "n is a whole number", "entailed", "int n"),
        ("d > 2026-03-01; d >= 2026-03-02", "d is a whole day", "entailed", "int d"),
        ("∀x (age(x) > 17); age(ann) >= 18", "age is a whole number", "entailed", "int age"),
    ],
)
def test_the_note_on_whole_numbers(statements, condition, verdict, premise):
    assert notes(statements) == [f"If {condition}, the verdict is {verdict}. To say so, add the premise: {premise}"]
    assert result(f"{premise}; {statements}").verdict == verdict


@pytest.mark.parametrize("statements", ["x > 1; x < 4; x = 2", "x > 1; x < 2; x = 1.5", "x = 0.5; p"])
def test_no_note_where_whole_numbers_would_not_settle_it(statements):
    assert not any("whole" in note for note in notes(statements))


@pytest.mark.parametrize(
    ("statements", "premise"),
    [
        ("age >= 18 -> adult; adult", "age ≥ 18"),
        ("∀x (age(x) >= 18 -> Adult(x)); Adult(ann)", "age(ann) ≥ 18"),
        ("∀x (P(f(x)) -> Q(x)); Q(a)", "P(f(a))"),
        ("enum status {pending, shipped}; status = shipped -> paid; paid", "status = shipped"),
        ("count {p, q} >= 1; p", "¬q"),
    ],
)
def test_a_missing_premise(statements, premise):
    assert notes(statements) == [f"The conclusion would follow with one further premise: {premise}"]


def test_a_fallacy_is_seen_through_arithmetic():
    assert "denying the antecedent: premise 1" in notes("age >= 18 -> adult; age = 15; ~adult")[0]
    assert not any("fallacy" in note for note in notes("age >= 18 -> adult; age > 15; ~adult"))


@pytest.mark.parametrize("statements", ["x > 1; x > 2", "P(1 + 1); P(x + 2)", "count {p, q} > 0; p", "int x; p"])
@pytest.mark.parametrize("render", [render_truth_table, render_dot])
def test_comparisons_are_never_drawn_as_independent(statements, render):
    with pytest.raises(tollens.Refusal, match="An argument with numbers has no"):
        render(report_of(result(statements)))


def test_a_date_that_nothing_bears_on_is_told_as_a_date():
    premises = ["A claim is payable if and only if it is submitted within 30 days of the trip."]
    found = tollens.check(premises=[*premises, "The claim is submitted."], conclusion="Is the claim red?").to_dict()
    assert [one["text"] for one in found["situations"]["counterexample"]["values"]] == [
        "the date when the claim is submitted is the day before 1 January",
        "the date of the trip is the day before 1 January",
    ]


@pytest.mark.parametrize(
    ("day", "rule", "expected"),
    [
        (-29, "due > start", ("30 days before", 1)),
        (0, "due > 0001-01-31", ("31 days before", 31)),
        (0, "due > 2026-03-01", ("long before", date(2026, 3, 1).toordinal())),
        (1, "due > start", None),
    ],
)
def test_a_day_before_the_calendar_is_told_by_one_in_it(day, rule, expected):
    assert before_the_calendar(day, [parse_formula(Span.whole(rule), Limits())]) == expected
