"""The classical questions about formulas and English."""

import random
from itertools import product

import pytest

import tollens
import tollens_check
from tollens.api.options import as_options
from tollens.api.proving import prove
from tollens.api.proving.matching import confirm
from tollens.api.proving.parts import MOST_GATED
from tollens.evidence.rendering.classical import render_answer

ENDLESS = "∀x ∃y L(x, y), ∀x ¬L(x, x), ∀x ∀y ∀z (L(x, y) ∧ L(y, z) → L(x, z))"
WITHOUT_MODEL = {"valid", "tautology", "contradiction", "equivalent", "inconsistent"}


def answer(text, **options):
    return prove(text, as_options(**options))


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("P, ¬P ⊢ Q", "valid"),
        ("⊢ P ∨ ¬P", "valid"),
        ("P ⊢ ¬P", "invalid"),
        (f"{ENDLESS} ⊢ ∀x ∀y (L(x, y) → ¬L(y, x))", "valid"),
        ("age >= 18 -> adult, age > 17 |- adult", "invalid"),
        ("int age; age >= 18 -> adult, age > 17 |- adult", "valid"),
        ("∃x (D(x) → ∀y D(y))", "tautology"),
        ("∃x ∀y (S(x, y) ↔ ¬S(y, y))", "contradiction"),
        ("∀x f(x) = x", "contingent"),
        ("x < y & y < x", "contradiction"),
        ("¬∀x F(x) ⊣⊢ ∃x ¬F(x)", "equivalent"),
        ("∀x ∃y R(x, y) -||- ∃y ∀x R(x, y)", "not equivalent"),
        ("∃y ∀x R(x, y) =||= ∀x ∃y R(x, y)", "not equivalent"),
        (r"x + 1 > 2 \dashv\vdash x > 1", "equivalent"),
        ('"a -||- b" -> p', "contingent"),
        ("p -> q\nq -> r\np", "consistent"),
        ("# a comment\np -> q\np\n~q", "inconsistent"),
        ("p cnf 2 3\n1 2 0\n-1 0\n-2 0\n", "inconsistent"),
        ("All herons wade. Pip is a heron. So Pip wades.", "valid"),
        ("All herons wade. Pip wades. So Pip is a heron.", "invalid"),
        ("All herons wade. Pip is a heron. So Pip does not wade.", "invalid"),
        ("Pip wades. Pip does not wade. So the kiln is hot.", "valid"),
        ("Not P. P and Q or R. Not R. So R.", "valid"),
        ("Every heron is a heron.", "tautology"),
        ("Pip wades and Pip does not wade.", "contradiction"),
        ("Some herons wade.", "contingent"),
        ("No heron is shy. ⊣⊢ Every heron is a heron.", "not equivalent"),
        ("No wug is a dax. ⊣⊢ No dax is a wug.", "equivalent"),
        ("All herons wade. Pip is a heron.", "consistent"),
        ("All herons wade. Pip is a heron. Pip does not wade.", "inconsistent"),
    ],
)
def test_each_answer_has_evidence_and_a_certificate_that_matches_its_text(text, word):
    found = answer(text)
    assert found.word == word, found.message
    proven = tollens_check.check(found.certificate).verdict
    assert proven == ("inconsistent_premises" if word in WITHOUT_MODEL else "entailed")
    assert confirm(found.certificate, text, as_options()) == word
    assert all(("used" if word in WITHOUT_MODEL else "model") in part for part in found.to_dict()["parts"])
    assert render_answer(found).startswith(f"{word}\n")


def random_formula(chance, depth):
    """Its text, and the rows of the truth table over p and q in which it is true."""
    rows = set(product([False, True], repeat=2))
    if not depth:
        place = chance.randrange(2)
        return "pq"[place], {row for row in rows if row[place]}
    (left, one), (right, other) = (random_formula(chance, chance.randrange(depth)) for _ in range(2))
    meanings = {"&": one & other, "|": one | other, "-> ~": rows - (one & other), "<-> ~": one ^ other}
    sign = chance.choice(list(meanings))
    return f"({left} {sign}{right})", meanings[sign]


def test_the_answers_agree_with_truth_tables():
    chance, seen = random.Random(0), set()
    for _ in range(60):
        (left, one), (right, other) = random_formula(chance, 3), random_formula(chance, 3)
        expected = {
            f"{left} |- {right}": "valid" if one <= other else "invalid",
            f"{left} -||- {right}": "equivalent" if one == other else "not equivalent",
            f"{left}, {right}": "consistent" if one & other else "inconsistent",
            left: {0: "contradiction", 4: "tautology"}.get(len(one), "contingent"),
        }
        assert {text: answer(text).word for text in expected} == expected
        seen.update(expected.values())
    assert len(seen) == 9


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Ivo is a bachelor. So Ivo is not married.", "word_meaning"),
        ("Ivo is a bachelor. Ivo is married.", "word_meaning"),
        ("Ivo is married. The kiln is hot. Ivo is a bachelor.", "word_meaning"),
        ("Ivo is a bachelor and Ivo is married.", "word_meaning"),
        ("Ivo dances with Una. Una does not dance with Ivo.", "word_meaning"),
        ("Ivo is a bachelor. Ivo is married. The kiln is hot. So the kiln is not hot.", "word_meaning"),
        ("Ivo bought a sofa. ⊣⊢ Ivo bought a couch.", "word_meaning"),
        ("All elks are not shy. Some elk is shy.", "ambiguous"),
        ("All elks are not shy. So no elk is shy.", "ambiguous"),
        ("P. So Q. So Q or R.", "ambiguous"),
        (" ".join(f"P{number} or Q." for number in range(MOST_GATED + 1)), "too_large"),
        ("p -> q, q ->", "malformed"),
        ("p, q -||- p & q", "malformed"),
        ("-||- p", "malformed"),
        ("p -||- q -||- r", "malformed"),
        ("P or Q. Therefore:", "not_an_argument"),
        ("", "not_an_argument"),
    ],
    ids=lambda value: value[:50],
)
def test_declines(text, reason):
    found = answer(text)
    assert render_answer(found).startswith(f"declined ({reason})\n")
    assert (found.to_dict()["reason"], found.certificate) == (reason, None)


def test_premises_with_only_infinite_models_are_not_called_consistent():
    assert answer(ENDLESS, limits={"ground_instances": 2_000}).word == "declined"


def test_a_statement_that_is_left_out_may_be_the_one_that_clashes():
    text = "Pip wades. Whether the canteen reopens depends on the caterers. The kiln is hot."
    assert answer(text, assume=["skip-unread"]).word == "declined"
    assert answer(f"{text} Pip does not wade.", assume=["skip-unread"]).word == "inconsistent"


def test_a_guess_is_listed():
    found = answer("All elks are not shy. So no elk is shy.", assume=["likeliest"])
    assert any(assumption.startswith("guess") for assumption in found.to_dict()["parts"][0]["assumptions"])


@pytest.mark.parametrize(
    ("made_for", "text"),
    [("p & q |- p", "p & q -||- p & q"), ("p |- p | p", "p -||- p | p"), ("p | q, q", "p | q"), ("p |- p", "p |- q")],
)
def test_a_certificate_for_another_question_or_for_half_of_it_does_not_match(made_for, text):
    with pytest.raises(tollens.InvalidCertificate, match="another problem"):
        confirm(answer(made_for).certificate, text, as_options())


@pytest.mark.parametrize("text", ["- p | p", "- 1 > 0", "- p ⊣⊢ ~p", "~p ⊣⊢ - p"])
def test_a_lone_spaced_minus_is_not_taken_for_a_bullet(text):
    assert answer(text).refusal.reason == "ambiguous"


def test_a_numeral_that_the_premises_leave_no_room_for_makes_nothing_valid():
    assert render_answer(answer("∀x (x = 1 | x = 2) ⊢ Open(7)")).startswith("declined (out_of_regime)")
