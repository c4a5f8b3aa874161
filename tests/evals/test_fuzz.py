import itertools

import pytest

import tollens
from evals.deductive_logic.generate import CLASHING, EVERYDAY, random_cases
from evals.scoring import ENGINES

SEED = 424242


@pytest.mark.parametrize(("shapes", "count", "least_inconsistent"), [(EVERYDAY, 3000, 50), (CLASHING, 4000, 2000)])
def test_each_engine_agrees_with_the_oracle(shapes, count, least_inconsistent):
    inconsistent = 0
    for case in itertools.islice(random_cases(SEED, shapes), count):
        expected = ("refused", "inconsistent_premises") if case["gold"] == "inconsistent" else (case["gold"], None)
        inconsistent += case["gold"] == "inconsistent"
        for engine in ENGINES:
            decision = tollens.evaluate_entailment(case["premises"], case["query"], engine=engine)
            assert (decision.outcome, decision.reason) == expected, (engine, case)
    assert inconsistent >= least_inconsistent
