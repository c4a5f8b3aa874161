from evals.reasoning.runner import outcome, score


def test_no_trick_draws_a_wrong_status_but_the_known_ones():
    counts, surprises = score("tricks")
    assert surprises == []
    assert counts["right"] >= 95


def test_a_wrong_status_is_caught():
    case = {"premises": ["Pip hums."], "reasoning": "Pip hums. Pip does not hum."}
    assert outcome({**case, "first_bad": "does not"}) == "right"
    assert outcome({**case, "first_bad": None}) == "blames a sound claim"
    assert outcome({**case, "reasoning": "Pip hums.", "first_bad": "hums"}) == "passes a fault"
