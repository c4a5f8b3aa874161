"""The operator against the brute-force oracle, in a form quick enough to run for every mutant."""

import random
from itertools import product

import pytest

import tollens
from evals.deductive_logic import oracle
from tests.evidence import first_order

LEAVES = ["p", "q", "~p", "true", "false"]
SMALL = [*LEAVES, *(" ".join(parts) for parts in product(LEAVES, first_order.CONNECTIVES, LEAVES))]


def outcome(premises, query, engine="auto"):
    decision = tollens.evaluate_entailment(premises, query, engine=engine)
    return "inconsistent" if decision.reason == "inconsistent_premises" else decision.outcome


@pytest.mark.parametrize("engine", ["auto", "sat", "bdd"])
def test_every_connective_in_every_row(engine):
    for premises, query in product(product(["p", "~p"], ["q", "~q", "true"]), SMALL):
        assert outcome(premises, query, engine) == oracle.decide(list(premises), query), (premises, query)


@pytest.mark.parametrize("engine", ["auto", "sat", "bdd"])
def test_seeded_problems(engine):
    rng = random.Random(12)
    for _ in range(150):
        pairs, (query, _) = first_order.problem(rng, "propositional")
        premises = [text for text, _ in pairs]
        gold = oracle.decide(premises, query)
        assert outcome(premises, query, engine) == gold, (premises, query)
        verdict = tollens.check(premises=premises, conclusion=query, engine=engine).verdict
        assert verdict == gold.replace("inconsistent", "declined"), (premises, query)


def test_a_forced_engine_decides_even_a_tiny_problem():
    traced = tollens.evaluate_entailment_with_trace
    assert [traced(["p"], "q", engine=name).trace.engine for name in ("auto", "sat", "bdd")] == ["table", "sat", "bdd"]
    assert traced(["p"], "q", engine="other").reason == "malformed"


@pytest.mark.parametrize("count", [8, 9, 14, 15])
def test_no_row_of_a_truth_table_is_missing(count):
    rng = random.Random(count)
    for _ in range(40):
        *premises, query = (rng.choice(["", "~"]) + f"p{index}" for index in range(count))
        assert outcome(premises, query) == "unknown"


def test_traces_of_different_problems_differ():
    first, second = (tollens.evaluate_entailment_with_trace(["p"], query).trace for query in "pq")
    assert first != second
    assert first != "table"


@pytest.mark.parametrize("given_as", [list, iter, ", ".join])
def test_no_premise_is_dropped_at_the_limit(given_as):
    def decide(premises, most):
        return tollens.evaluate_entailment(given_as(premises), "r", limits={"premises": most})

    assert decide(["p", "q", "r"], 3).outcome == "entailed"
    assert decide(["p", "q", "r"], 2).reason == "too_large"
    assert decide(["p", "Q(a)"], 3).reason == "out_of_regime"
