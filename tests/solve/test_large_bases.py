"""Many names under many rules: the work follows the question, and the answers are those of the plain route."""

from random import Random

import pytest

import tollens
from tollens.evidence import minimal
from tollens.solve.instantiation import deepening, grounding
from tollens.solve.search import Search
from tollens.solve.theories import equality

SIZE = 70
CHAIN = [f"∀x (P{at}(x) → P{at + 1}(x))" for at in range(SIZE)]
CROWD = [f"P0(c{at})" for at in range(SIZE)]
FEWER_THAN_ALL = {"ground_instances": SIZE * SIZE // 2}
LETTERS = [f"p{at}" for at in range(SIZE)]


@pytest.fixture
def solves(monkeypatch):
    asked, solve = [], Search.solve
    monkeypatch.setattr(Search, "solve", lambda self, assumed: asked.append(assumed) or solve(self, assumed))
    return asked


def test_names_that_are_alike_share_their_instances():
    result = tollens.check(premises=CROWD + CHAIN, conclusion="P70(c5)", limits=FEWER_THAN_ALL)
    assert tollens.verify(result.certificate) == "entailed"


def test_names_of_two_kinds_are_set_apart_in_few_rounds(monkeypatch):
    checks, check = [], equality.Equality.check
    monkeypatch.setattr(equality.Equality, "check", lambda *arguments: checks.append(1) or check(*arguments))
    premises = [*CROWD, *(f"¬P70(d{at})" for at in range(SIZE)), *CHAIN]
    assert tollens.check(premises=premises, conclusion="P0(d5)").verdict == "refuted"
    assert len(checks) < SIZE


def test_a_clash_about_a_name_that_is_not_asked_about_is_noticed():
    result = tollens.check(premises=[*CROWD, *CHAIN, "¬P70(c60)"], conclusion="P1(c5)", limits=FEWER_THAN_ALL)
    assert result.reason == "inconsistent_premises"


def test_situations_say_that_names_share_an_individual():
    fields = tollens.check(premises=[*CROWD, *CHAIN, "¬P70(d)"], conclusion="Q(c5)", limits=FEWER_THAN_ALL).to_dict()
    assert ["d"] in fields["example"]["individuals"]
    assert any("many names stand for one individual" in note for note in fields["notes"])


def test_open_existentials_do_not_try_every_witness():
    premises = [f"∃x A{at}(x)" for at in range(SIZE)] + [f"∀x (A{at}(x) → ∃y R{at}(x, y))" for at in range(SIZE)]
    assert tollens.check(premises=premises, conclusion="q", limits={"ground_instances": 1_000}).verdict == "unknown"


@pytest.mark.parametrize(
    ("premises", "conclusion"),
    [
        (CHAIN, "∀x (P0(x) → P70(x))"),
        (["P(c0)", *(f"R(c{at}, c{at + 1})" for at in range(SIZE)), "∀x ∀y (P(x) ∧ R(x, y) → P(y))"], "P(c70)"),
        ([" ∨ ".join(LETTERS), *(f"{letter} → q" for letter in LETTERS)], "q"),
        (LETTERS, " ∧ ".join(LETTERS)),
    ],
)
def test_needed_premises_are_found_without_a_search_for_each(solves, premises, conclusion):
    fields = tollens.check(premises=[*premises, "spare"], conclusion=conclusion).to_dict()
    assert fields["used"] == list(range(len(premises)))
    assert len(solves) < 15


def random_premises(rng):
    def literal(terms, denied):
        first, second = rng.choice(terms), rng.choice(terms)
        atoms = [f"{name}({first})" for name in "PQS"] + [f"R({first}, {second})"] * 2
        return "¬" * (rng.random() < denied) + rng.choice(atoms)

    def rule():
        terms = ["x", "x", "y", "y", "ann"]
        head = rng.choice([literal(terms, 0.2)] * 4 + [f"{literal(terms, 0)} ∨ {literal(terms, 0)}", "∃z R(x, z)"])
        return f"∀x ∀y ({literal(terms, 0.1)} ∧ {literal(terms, 0.1)} → {head})"

    return [literal(["ann", "bob", "cy", "di"], 0.15) for _ in range(7)] + [rule() for _ in range(5)]


@pytest.mark.parametrize("seed", range(12))
def test_the_routes_for_large_problems_agree_with_the_plain_ones(monkeypatch, seed):
    conclusion, *premises = random_premises(Random(seed))
    plain = tollens.check(premises=premises, conclusion=conclusion)
    monkeypatch.setattr(grounding.Grounding, "is_large", True)
    for name in ("MOST_EAGER_AT_ONCE", "FEW_TERMS"):
        monkeypatch.setattr(grounding, name, 0)
    monkeypatch.setattr(deepening, "MANY_NAMES", 2)
    monkeypatch.setattr(deepening, "SPARE_REPAIRS", -100 if seed % 2 else 100)
    monkeypatch.setattr(equality, "_MANY_ATOMS", 0)
    monkeypatch.setattr(minimal, "ROTATE_FROM", 2)
    result = tollens.check(premises=premises, conclusion=conclusion)
    assert (result.verdict, result.reason) == (plain.verdict, plain.reason)
    used = result.to_dict().get("used", [])
    for dropped in used:
        rest = ["⊤", *(premises[index] for index in used if index != dropped)]
        assert tollens.check(premises=rest, conclusion=conclusion).verdict != result.verdict
