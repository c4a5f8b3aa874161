"""Numerals, sorts and printing."""

import random
from fractions import Fraction

import pytest

import tollens
from tollens.api.pipeline import read
from tollens.logic import formula as f
from tollens.logic.limits import Limits
from tollens.logic.sorts import INDIVIDUAL, INTEGER, NUMBER
from tollens.logic.span import Span
from tollens.logic.verdict import Refusal
from tollens.readers.formulas import parse_formula, show

LIMITS = Limits()
POOL = [
    *("a > 3", "a = 7", "a = b", "b != c", "c = 8", "a + 2*b <= 4.5", "1 <= c < 9", "-a = b - -1", "p", "p -> q"),
    *("a = b & p", "~a != 2 | q", "distinct {a, b, c}", "int a, c", "enum s {c, d}", "s = c", "s != d -> p", "q > 1"),
    *("P(a)", "P(7)", "P(8) | P(007)", "Pa", "Pb", "Qc", '"Pa"', "∀x P(x)", "∃xQx", "P(x) -> Q(x)", "Q(x)", "-Q(c)"),
    *("s(a) = d", "f(a) = 3", "f(b) > c", "f(f(a)) = a", "count {p, Pa, a > 1} >= 2", "b in {1, 2}", 'b = "9"'),
    *("Equivalent(p, q)", "Equivalent(a, p)", "∀x Equivalent(x, x)", "exists x.(P(x)) -> p", "all x.Q(x)", "PvQ"),
]


def parse(text):
    return parse_formula(Span.whole(text), LIMITS)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *(("007", 7), ("-3", -3), ("−3", -3), ("3.10", Fraction(31, 10)), (".5", Fraction(1, 2)), ("2.0", 2)),
        *(
            ("1e3", 1000),
            ("2.5e-2", Fraction(1, 40)),
            ("1_000", 1000),
            ("0." + "3" * 40, Fraction(10**40 // 3, 10**40)),
        ),
    ],
)
def test_a_numeral_is_exact(text, value):
    found = parse(f"x > {text}")[0].terms[1].value
    assert (found, type(found)) == (value, type(value))


@pytest.mark.parametrize(
    ("text", "bracketed"),
    [
        ("a - b - 2*c/3 + d > 0", "((a - b) - ((2*c)/3)) + d > 0"),
        ("~a + 1 < b & p", "(~((a + 1) < b)) & p"),
        ("1 < a <= b = c", "1 < a & a <= b & b = c"),
        ("-a*2 > b-1", "(-a)*2 > b - 1"),
        ("a not in {1, 2}", "~(a = 1 | a = 2)"),
        ("∃!x P(x)", "∃y ∀x (P(x) <-> x = y)"),
        ("a <- b <- c", "c -> (b -> a)"),
    ],
)
def test_grouping(text, bracketed):
    assert parse(text) == parse(bracketed)


@pytest.mark.parametrize(
    ("others", "sort"),
    [
        *(("p", NUMBER), ("int a", INTEGER), ("P(a)", INDIVIDUAL), ("a = b, P(b)", INDIVIDUAL)),
        *(("∃x x = a", INDIVIDUAL), ("P(a), P(b), b > 1", NUMBER), ("enum a {7, none}", INDIVIDUAL)),
    ],
)
def test_a_sort_comes_from_all_statements(others, sort):
    (equation,) = read(f"{others} |- a = 7").reading().conclusion.formula
    assert f.sort_of(equation.terms[0]) == sort


def test_numerals_are_kept_apart_only_beside_equality_and_never_in_too_many_pairs():
    facts = [f"P({number})" for number in range(200)]
    assert read(premises=facts, conclusion="P(a)").additions == ()
    (added,) = read(premises=[*facts, "P(a)", "a = 5"], conclusion="a != 6").additions
    assert len(added.cases[0].formula) < 2 * len(facts)
    assert tollens.check(premises=[*facts, "P(a)", "a = 5"], conclusion="a != 6").verdict == "entailed"


@pytest.mark.parametrize(
    "text",
    [
        "a - (b - c) ≥ -(d + 1) * 2",
        "-(3) < -3 - -a / 4",
        "¬(age(father(ann)) < 17.25) ∧ d ≠ 2026-03-01",
        "∀x (count {P(x), a > 1 ∨ q} = 1)",
        '"abs"(a) + "net pay" ≤ 2 * (3 * b)',
        'F(a) ∧ "Fa" ∧ "Equivalent"(a, b) ∧ P("007", 2nd, -1.5)',
        "int a, b",
    ],
)
def test_a_term_prints_as_it_is_written(text):
    assert show(parse(text)) == text


def test_a_fraction_prints_exactly():
    third = f.apply("/", f.Call("a", 0, NUMBER), f.Numeral(Fraction(-1, 3)), sort=NUMBER)
    assert show(f.atom("<", third, f.Numeral(Fraction(1, 8)))) == "a / (-1/3) < 0.125"


def test_a_problem_prints_as_itself():
    rng, compared = random.Random(2), 0
    for _ in range(600):
        *premises, conclusion = rng.sample([one for one in POOL if not one.startswith("enum")], rng.randint(2, 4))
        try:
            reading = read(premises=premises, conclusion=conclusion).reading()
        except Refusal:
            continue
        *shown, last = (reading.say(claim.formula) for claim in (*reading.premises, reading.conclusion))
        again = read(premises=shown, conclusion=last).reading()
        assert (again.givens, again.conclusion.formula) == (reading.givens, reading.conclusion.formula), shown
        compared += 1
    assert compared > 400


@pytest.mark.parametrize(
    "text",
    [
        "P(" + "f(" * 10_000 + "a" + ")" * 10_001,
        "(1 + " * 10_000 + "x" + ")" * 10_000 + " > 1",
        "And(p, " * 10_000 + "q" + ")" * 10_000,
    ],
    ids=["functions", "brackets", "calls"],
)
def test_depth_costs_no_recursion(text):
    assert len(show(parse(text))) > 20_000


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("x = " + "9" * 1_000_000, "digits"),
        ("x = 1e999999999", "digits"),
        ("99 * (" * 1000 + "x" + ")" * 1000 + " > 1", "digits"),
        ("ITE(" * 100 + "a" + ", b, c)" * 100, "expansion"),
        ("distinct {" + ", ".join(f"f(a{n})" for n in range(2000)) + "}", "expansion"),
    ],
    ids=["numeral", "exponent", "product", "conditions", "distinct"],
)
def test_what_would_grow_too_large_names_its_limit(text, limit):
    result = tollens.check(f"{text} |- p")
    assert (result.reason, f"'{limit}'" in result.message) == ("too_large", True)


def test_the_limit_on_digits_can_be_raised_past_pythons_own():
    formula = parse_formula(Span.whole("x > 1" + "0" * 5000), Limits(digits=6000))
    assert (formula[0].terms[1].value, show(formula)) == (10**5000, "x > 1" + "0" * 5000)
