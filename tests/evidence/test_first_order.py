"""First-order verdicts: known answers, and a seeded fuzz against z3."""

from itertools import combinations

import pytest

import tollens
from tests.evidence import first_order
from tollens.api.pipeline import read
from tollens.logic.graph import Graph
from tollens.logic.limits import Limits
from tollens.logic.verdict import Refusal
from tollens.solve.instantiation import grounding
from tollens.solve.search import Search

ENDLESS = ["∀x ∃y Before(x, y)", "∀x ¬Before(x, x)", "∀x ∀y ∀z (Before(x, y) ∧ Before(y, z) → Before(x, z))"]


def answer(argument, **options):
    result = tollens.check(argument, syntax="formula", **options)
    return str(result.reason or result.verdict)


@pytest.mark.parametrize("engine", ["auto", "bdd"])
@pytest.mark.parametrize(
    ("argument", "expected"),
    [
        ("∀x (P(x) → Q(x)), P(a) ∴ Q(a)", "entailed"),
        ("∀x (P(x) → Q(x)), P(a) ∴ ¬Q(a)", "refuted"),
        ("∀x P(x), ¬P(a) ∴ q", "inconsistent_premises"),
        ("p ∴ P(a)", "unknown"),
        ("P(a) ∴ p", "unknown"),
        # The domain is open, and never empty.
        ("P(a), P(b) ∴ ∀x P(x)", "unknown"),
        ("¬P(a) ∴ ∃x P(x)", "unknown"),
        ("∀x P(x) ∴ ∃x P(x)", "entailed"),
        ("∀x P(x), ∀x ¬P(x) ∴ q", "inconsistent_premises"),
        ("∀x p ∴ p", "entailed"),
        ("∀x (P(x) → Q(x)) ∴ ∃x Q(x)", "unknown"),
        # Witnesses are new, whatever the problem calls its constants.
        ("∃x P(x), ∃x Q(x) ∴ ∃x (P(x) ∧ Q(x))", "unknown"),
        ("∃x P(x) ∴ P(w1) ∨ P(w2) ∨ P(w3)", "unknown"),
        ("∃x ∀y R(x, y) ∴ ∀y ∃x R(x, y)", "entailed"),
        ("∀y ∃x R(x, y) ∴ ∃x ∀y R(x, y)", "unknown"),
        # Quantifiers under each connective, with each sign, and shadowed.
        ("∀x P(x) → q, ¬q ∴ ∃x ¬P(x)", "entailed"),
        ("q → ∀x P(x), q ∴ P(a)", "entailed"),
        ("¬(∃x P(x) → ∀x Q(x)) ∴ ∃x P(x) ∧ ∃y ¬Q(y) ∧ ∃z P(z)", "entailed"),
        ("∀x P(x) ↔ q, q ∴ P(a)", "entailed"),
        ("∃x P(x) ↔ q, ¬q ∴ ¬P(a)", "entailed"),
        ("q ⊕ ∀x P(x), ¬q ∴ P(a)", "entailed"),
        ("q ⊕ ∃x P(x), q ∴ ¬P(a)", "entailed"),
        ("∀x (P(x) ∧ ∃x ¬Q(x)) ∴ ¬Q(a)", "unknown"),
        ("∀x (P(x) ∧ ∀x Q(x)) ∴ Q(a) ∧ P(b)", "entailed"),
        ("∀x ∃y (P(x) ↔ ¬P(y)) ∴ ∃x P(x)", "entailed"),
        ("∴ ∃x (P(x) → ∀y P(y))", "entailed"),
        ("∴ ∃x ∀y (R(y, x) ↔ ¬R(y, y))", "refuted"),
        # Identity.
        ("∴ a = a", "entailed"),
        ("∴ a = b", "unknown"),
        ("a = b ∴ b = a", "entailed"),
        ("a = b, c = b, d = c ∴ a = d", "entailed"),
        ("a = b, c = d ∴ a = d", "unknown"),
        ("a = b, c = d, R(a, c) ∴ R(b, d)", "entailed"),
        ("a = b, R(a, c) ∴ R(c, b)", "unknown"),
        ("a = b, P(a) ∴ Q(b)", "unknown"),
        ("P(a), ¬P(b) ∴ a = b", "refuted"),
        ("a = b ∨ a = c, P(a), ¬P(b) ∴ P(c)", "entailed"),
        ("∀x (x = a ∨ x = b), P(a), P(b) ∴ ∀x P(x)", "entailed"),
        ("∀x ∀y x = y, P(a) ∴ ∃x ¬P(x)", "refuted"),
        ("∀x ∃y x ≠ y ∴ ∃x ∃y ∃z (x ≠ y ∧ y ≠ z ∧ x ≠ z)", "unknown"),
        # A model needs at least three individuals, all unnamed.
        ("∀x ∃y R(x, y), ∀x ∀y (R(x, y) → ¬R(y, x)) ∴ ∃x P(x)", "unknown"),
    ],
)
def test_known_answers(argument, expected, engine):
    assert answer(argument, engine=engine) == expected
    assert tollens.check(argument, syntax="formula", engine=engine).certificate


def test_a_proof_may_need_a_long_line_of_witnesses():
    rules = [f"∀x (A{step}(x) → ∃y (R(x, y) ∧ A{step + 1}(y)))" for step in range(8)]
    assert answer(f"A0(a), {', '.join(rules)} ∴ ∃x A8(x)") == "entailed"


def test_an_endless_chain_does_not_hide_a_contradiction_elsewhere():
    clash = "P(a), ∀x (P(x) → ∃y Q(x, y)), ∀x ∀y (Q(x, y) → ∃z S(y, z)), ∀x ∀y ¬S(x, y)"
    assert answer(f"{', '.join(ENDLESS)}, {clash} ∴ q") == "inconsistent_premises"


def test_one_place_predicates_get_the_whole_budget():
    flips = [
        "∀x ∃y (" + " ∧ ".join(f"(P{bit}(x) {'⊕' if bit == flipped else '↔'} P{bit}(y))" for bit in range(4)) + ")"
        for flipped in range(4)
    ]
    argument = f"{', '.join(flips)} ∴ ∃x (P0(x) ∧ P1(x) ∧ P2(x) ∧ P3(x))"
    assert answer(argument) == "entailed"
    for extra in ("p", "a = b"):
        assert answer(f"{extra}, {argument}", limits={"ground_instances": 300}) == "over_budget"


@pytest.mark.parametrize("limits", [{"ground_instances": 8_000}, {"solver_work": 100}, {"ground_instances": 200}])
def test_only_infinite_models_is_a_clear_refusal(limits):
    result = tollens.check(premises=ENDLESS, conclusion="P(a)", limits=limits)
    assert result.reason == "out_of_regime"
    assert "infinite model" in result.message
    assert result.certificate is None


@pytest.mark.parametrize(
    ("argument", "instances"),
    [("∀x ∀y R(x, y) ∴ R(a, b)", 6), ("∀x (" + " ∧ ".join(f"P{n}(x)" for n in range(20)) + ") ∴ P0(a)", 3)],
)
def test_the_limit_counts_instances_and_large_ones_count_more(argument, instances):
    assert answer(argument, limits={"ground_instances": instances}) == "entailed"
    result = tollens.check(argument, limits={"ground_instances": instances - 1})
    assert result.reason == "over_budget"
    assert "ground_instances" in result.message


@pytest.mark.parametrize("engine", ["auto", "bdd"])
@pytest.mark.parametrize(
    ("argument", "expected"),
    [
        ("∀x ∀y (R(x, y) → S(y, x)), R(a, b) ∴ S(b, a)", "entailed"),
        ("∀x ∀y (R(x, y) → S(y, x)), R(a, b) ∴ S(a, b)", "unknown"),
        ("∀x ∀y (¬R(x, y) → S(x, y)), ¬R(a, b) ∴ S(a, b)", "entailed"),
        ("∀x ∀y (R(x, y) ∨ T(x, y) → S(x, y)), T(a, b) ∴ S(a, b)", "entailed"),
        ("∀x ∀y ((R(x, y) → p) ∧ S(x, y)) ∴ S(a, b)", "entailed"),
        ("∀x ∀y (R(x, y) ↔ S(x, y)), ¬R(a, b) ∴ ¬S(a, b)", "entailed"),
        ("∀x ∀y (P(x) → R(x, y)), P(a) ∴ ∀y R(a, y)", "entailed"),
        ("∀x ∀y (R(x, x) ∧ T(c, y) → S(x, y)), R(a, a), T(d, b), c = d ∴ S(a, b)", "entailed"),
        ("∀x ∀y (R(x, y) ∧ x ≠ y → S(x, y)), R(a, b), P(a), ¬P(b) ∴ S(a, b)", "entailed"),
        ("∀x ∀y (R(x, y) ∧ x = y → S(x, y)), R(a, b), a = b ∴ S(a, b)", "entailed"),
        ("∀x ∀y (R(x, y) → x = y ∧ p), R(a, a) ∴ p", "entailed"),
        ("∀x (∃y R(x, y) → P(x)), R(a, b) ∴ P(a)", "entailed"),
        ("∀x (P(x) → ∃y R(x, y)), P(a), ¬R(a, a) ∴ q", "unknown"),
        ("∀x (P(x) → ∀y R(x, y) ∨ ∀y S(x, y)), P(a), ¬R(a, b) ∴ S(a, c)", "entailed"),
        ("∀x (∀y (R(x, y) → P(y)) ∨ ∀y (S(x, y) → Q(y))), R(a, b), S(a, c), ¬P(b) ∴ Q(c)", "entailed"),
        ("¬∃x ∃y (R(x, y) ∧ R(y, x)), R(a, b) ∴ R(b, a)", "refuted"),
        ("q ∨ ∀x ∀y (R(x, y) → p), R(a, b), ¬p ∴ q", "entailed"),
    ],
)
def test_rules_applied_only_where_a_model_calls_for_them(argument, expected, engine, monkeypatch):
    monkeypatch.setattr(grounding, "MOST_EAGER_ROWS", 0)
    result = tollens.check(argument, engine=engine)
    assert result.verdict == expected == result.certificate["verdict"]


def test_a_rule_over_many_names_costs_only_the_rows_that_meet_its_conditions():
    rule = "∀x ∀y ∀z (Parent(x, y) ∧ Parent(y, z) → Grandparent(x, z))"
    family = ", ".join(f"Parent(n{child // 2}, n{child})" for child in range(2, 200))
    for question, expected in [("Grandparent(n3, n13)", "entailed"), ("Grandparent(n3, n16)", "unknown")]:
        assert answer(f"{rule}, {family} ∴ {question}", limits={"ground_instances": 1_000}) == expected
    assert answer(f"{rule}, {family} ∴ p", limits={"ground_instances": 200}) == "over_budget"


def test_counting_tries_only_rows_of_different_individuals():
    def at_least(predicate, variables):
        parts = [f"{predicate}({x})" for x in variables] + [f"{x} ≠ {y}" for x, y in combinations(variables, 2)]
        return "".join(f"∃{x} " for x in variables) + f"({' ∧ '.join(parts)})"

    premises, limits = f"{at_least('P', 'uvwxy')}, ∀x (P(x) → Q(x))", {"ground_instances": 5_000}
    assert answer(f"{premises} ∴ {at_least('Q', 'uvwxy')}", limits=limits) == "entailed"
    assert answer(f"{premises} ∴ {at_least('Q', 'uvwxyz')}") == "unknown"


@pytest.mark.parametrize("kind", ["rules", "monadic", "monadic with equality", "exists-forall", "general"])
def test_fuzz_against_z3(kind, monkeypatch):
    verdicts = set()
    for index, (premises, conclusion, gold) in enumerate(first_order.problems(kind, seed=20260604, count=100)):
        monkeypatch.setattr(grounding, "MOST_EAGER_ROWS", 0 if index % 3 else 10**6)
        result = tollens.check(premises=premises, conclusion=conclusion, engine="sat" if index % 2 else "auto")
        if kind == "general" and result.reason == "out_of_regime":
            assert gold is None, (premises, conclusion)
            continue
        assert result.reason in (None, "inconsistent_premises"), (premises, conclusion)
        assert gold in (result.verdict, None), (premises, conclusion)
        assert tollens.verify(result.certificate, premises=premises, conclusion=conclusion) == result.verdict
        verdicts.add(gold)
    assert verdicts >= {"entailed", "refuted", "unknown", "declined"}


@pytest.mark.parametrize("premise", ["∀x (P(x) → ∃y Q(y))", "∀x ∃y P(x)"])
def test_an_existential_that_is_closed_or_binds_nothing_is_never_left_open(premise):
    problem = read(premises=[premise], conclusion="p").reading()
    graph = Graph()
    assert not Search(graph, list(map(graph.add, problem.givens)), "auto", Limits()).grounding.open


def test_one_place_predicates_are_settled_though_new_terms_always_take_the_blame():
    premises = ["∀x Q(x)", "∀y ∃x ((P(x) → (S(c) → P(x))) → S(y))", "∀x ¬∃x (∀x S(x) ∧ ∀x (S(x) ⊕ P(x)))"]
    conclusion = "∀z ∃y ¬((p → ∀y P(z)) ∨ ∀x (Q(z) → P(y)))"
    assert answer(f"{', '.join(premises)} ∴ {conclusion}", limits={"ground_instances": 3_000}) == "refuted"


def test_axioms_of_equality_count_as_instances():
    assert answer("a = b, P(a) ∴ P(b)") == "entailed"
    assert answer("a = b, P(a) ∴ P(b)", limits={"ground_instances": 0}) == "over_budget"


def test_a_search_that_may_never_end_stops_well_short_of_the_limit():
    problem = read(premises=ENDLESS, conclusion="p").reading()
    graph = Graph()
    givens = list(map(graph.add, problem.givens))
    search = Search(graph, givens, "auto", Limits(ground_instances=8_000))
    with pytest.raises(Refusal, match="infinite model"):
        search.solve(givens)
    assert 2_000 < search.grounding.work.done < 8_000
