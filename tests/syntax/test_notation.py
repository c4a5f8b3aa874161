"""Whole arguments in the notations that people bring, and the advice that a slip gets."""

from pathlib import Path

import pytest

import tollens
from tollens.readers.formulas import looks_like_formula

LINES = Path(__file__).with_name("notation.txt").read_text(encoding="utf-8").splitlines()
CASES = [line.split(maxsplit=1) for line in LINES if line and not line.startswith("#")]


def answer(*text, **parts):
    result = tollens.check(*text, **parts)
    return (result.reason or result.verdict).value


@pytest.mark.parametrize(("wanted", "text"), CASES)
def test_an_argument_gets_its_verdict(wanted, text):
    assert answer(text.replace("⏎", "\n")) == wanted


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("d = 2026-02-30", "2026-02-30", "no date"),
        ("d = 2026-3-1", "2026-3-1", "year-month-day"),
        ("d = 03/01/2026", "03/01/2026", "year-month-day"),
        ("x / (2 - 2) > 3", "/", "by zero"),
        ("price > 1,000", ",", "'1000'"),
        ("x = 3,5", ",", "'2.5'"),
        ("x in {1,000, 2,000}", "1,000", "one number or two"),
        ("price > $50", "$50", "unit"),
        ("rate > 10%", "10%", "'0.1'"),
        ("age > 18 years", "years", "unit"),
        ("age => 18", "18", "'>='"),
        ("2x > 3", "2x", "'2*x'"),
        ("y = 2x, x = 3", "2x", "'2*x'"),
        ("2(x + 1) > 3", "(", "'2*x'"),
        ("x^2 > 3", "^", "no powers"),
        ("x**2 + y**2 > 3", "*", "no powers"),
        ("t > 10:30", ":", "minutes"),
        ("start-date < end-date", "start-date", "'start_date'"),
        ("x > 2 · y", "·", "times"),
        ("x != y != z", "!=", "distinct"),
        ("x in [1, 5]", "in", "braces"),
        ("flag = true", "true", "'~p'"),
        ("status = 'shipped'", "'shipped'", "double"),
        ("p == q, p", "p", "'<->'"),
        ("p >> q", ">", "'->'"),
        ("p nand q nand r", "nand", "brackets"),
        ("p nor q | r", "|", "brackets"),
        ("p <- q -> r", "<-", "brackets"),
        ("ITE(p, ~q, r) & Implies(p, q, r)", "Implies", "2 formulas"),
        ("p -> int x", "x", "of their own"),
        ("int age(x)", "(", "bare names"),
        ("real x", "x", "rationals"),
        ("enum s {a, b, a}", "a", "twice"),
        ("enum s {on hold}", "hold", "quotes"),
        ("forall x in {a, b}. P(x)", "in", "no range"),
        ("∀x Fx → Gx", "Gx", "outside its quantifier"),
        ("∀x (Dogx → Petx)", "Dogx", "'F(x)'"),
        ("∀x (Fx → Manx)", "Manx", "'F(x)'"),
        ("(x)(y)", "x", "connective"),
        ("P Q, R", "Q", "connective"),
        ("rain falls, wet", "falls", "connective"),
        ("p ⊣", "⊣", "tollens prove"),
    ],
)
def test_a_slip_is_refused_with_its_place_and_its_cause(text, place, words):
    found = tollens.check(f"{text} |- goal").to_dict()
    assert (found["reason"], text[slice(*found["span"])]) == ("malformed", place)
    assert words in f"{found['message']} {found['suggestion']}"


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("x * y > 3", "*"),
        ("1 / x > 3", "/"),
        ("∀x (x > 3 -> P(x))", "x"),
        ("n > 3, Age(ann, n), ∃y Age(bob, y)", "y"),
        ("Age(ann, x) & x >= 18 -> Adult(ann), Age(ann, 30)", "x"),
        ("abs(n) > 3", "abs"),
        ("count(p, q) >= 1", "count"),
        ("count {p, ∃x P(x)} >= 1", "∃"),
    ],
)
def test_what_lies_outside_the_logic_is_refused_with_its_place(text, place):
    found = tollens.check(f"{text} |- goal").to_dict()
    assert (found["reason"], text[slice(*found["span"])]) == ("out_of_regime", place)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("p <= q", "q -> r"),
        ("adult(ann)", "adult(ann) = 1"),
        ("size > small", "enum size {small, large}"),
        ("int n, rainy", "rainy -> n > 2"),
        ("enum open {yes, no}", "open(door)"),
    ],
)
def test_a_clash_of_sorts_names_both_places(first, second):
    result = tollens.check(premises=[first, "other > 1", second], conclusion="goal")
    assert result.reason == "malformed"
    assert f'"{first}" (premises[0]' in result.message
    assert f'"{second}" (premises[2]' in result.message


@pytest.mark.parametrize("conclusion", ["int n", "enum s {a, b}"])
def test_a_declaration_is_no_conclusion(conclusion):
    for result in (tollens.check(premises=["p"], conclusion=conclusion), tollens.KnowledgeBase(["p"]).ask(conclusion)):
        assert (result.reason, "declare" in result.message) == ("malformed", True)


def test_one_name_may_still_be_a_letter_a_constant_and_a_predicate():
    assert answer("p, p(p), p = 3, p -> q |- q & ∃x p(x)") == "entailed"


@pytest.mark.parametrize("text", ["P → Q, ¬Q", "P v Q\n~P", "rate = a / b"])
def test_formulas_with_no_conclusion_get_no_advice_on_english(text):
    result = tollens.check(text)
    assert (result.reason, "'∴'" in result.to_dict()["suggestion"]) == ("not_an_argument", True)


@pytest.mark.parametrize(
    ("premises", "conclusion", "wanted"),
    [
        (["feeds(a, b)", "- feeds(b, a)"], "feeds(b, a)", "ambiguous"),
        (["p", "- q"], "p", "entailed"),
        (["p"], "- p", "ambiguous"),
        (["- p", "- p -> q"], "- q", "entailed"),
        (["1. p\n   - q"], "q", "entailed"),
    ],
)
def test_a_spaced_minus_is_a_bullet_only_in_a_list(premises, conclusion, wanted):
    assert answer(premises=premises, conclusion=conclusion) == wanted


def test_each_reading_that_is_offered_can_be_typed_back():
    offered = tollens.check("owl(x) -> bird(x), owl(ivo) |- bird(ivo)").to_dict()["alternatives"]
    assert len(offered) == 2
    for reading in offered:
        assert answer(f"{reading['english']}, owl(ivo) |- bird(ivo)") == reading["verdict"]


def test_a_free_variable_is_likelier_to_be_meant_as_one():
    assert answer("owl(x) -> bird(x), owl(ivo) |- bird(ivo)", assume=["likeliest"]) == "entailed"
    assert answer('owl("x") -> bird("x"), owl(ivo) |- bird(ivo)') == "unknown"


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("∀x∀y R(x, y) |- Rainy", "unknown"),
        ("Ko, o = n |- Kn", "entailed"),
        ("P(e, d, a), Bed, e = a |- Bad", "unknown"),
        ('∀x F(x) |- "Fa"', "unknown"),
        ("Fa |- Fb", "unknown"),
        ("∀y (Fy -> Sunny), Fa |- Sunny", "entailed"),
    ],
)
def test_a_word_is_taken_apart_only_where_something_shows_it(text, wanted):
    assert answer(text) == wanted


@pytest.mark.parametrize("text", ["all men die", "some day", "count me in", "Ann - the elder - sings"])
def test_english_stays_english(text):
    assert not looks_like_formula(text)


def test_the_operator_reads_propositional_notation_and_nothing_more():
    assert tollens.evaluate_entailment(["Equivalent(p, q, r)", "-p v s", "s nand s"], "~r").outcome == "entailed"
    assert tollens.evaluate_entailment(["Fa", "PvQ"], "Fa & PvQ").outcome == "entailed"
    for text in ("age > 18", "int n", "count {p, q} = 1", "a in {b}", "(x)Fx", "Equivalent(p, 1)"):
        assert tollens.evaluate_entailment([text], "p").reason == "out_of_regime"
