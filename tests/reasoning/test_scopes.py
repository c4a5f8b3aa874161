"""Suppositions, cases and contradictions."""

import pytest

import tollens

PREMISES = [
    "If the valve fails, the basement floods.",
    "If the basement floods, the alarm rings.",
    "If the pipe bursts, the basement floods.",
    "If the door is open, the lamp is on.",
    "The lamp is not on.",
]
EITHER = [*PREMISES, "The valve fails or the pipe bursts."]


def outcome(reasoning, premises=PREMISES):
    chain = tollens.check_reasoning(premises, reasoning)
    if chain.failed_step:
        return chain.to_dict(evidence=False)["steps"][chain.failed_step - 1]["text"]
    return chain.status


@pytest.mark.parametrize(
    ("reasoning", "found"),
    [
        ("Suppose the valve fails. Then the basement floods. So if the valve fails, the alarm rings.", "sound"),
        ("Suppose the valve fails. Then the basement floods. So the valve fails.", "the valve fails"),
        ("Suppose the valve fails. Then the pipe bursts. So if the valve fails, the alarm rings.", "the pipe bursts"),
        ("Suppose the valve fails. Then the basement floods.\n\nTherefore the alarm rings.", "the alarm rings"),
        ("Suppose the valve fails. Then the basement floods. So the alarm rings.", "unchecked"),
        ("Assume the valve fails. Then the basement floods. Answer: yes", "unchecked"),
        ("Assume the valve fails. The basement would flood. Setting that aside, the alarm rings.", "the alarm rings"),
        ("1. Assume the valve fails.\n2. The alarm rings.\n3. So if the valve fails, the alarm rings.", "sound"),
        ("Say the valve fails. So if the valve fails, the basement floods. The alarm rings.", "The alarm rings"),
        (
            "## Part 1\n\nSuppose the valve fails. Then the basement floods.\n\n## Part 2\n\nThe alarm rings.",
            "The alarm rings",
        ),
        ("If the valve failed, the basement would flood, and the alarm would ring.", "sound"),
        ("If the valve fails, the basement floods, so the alarm rings.", "unchecked"),
        ("If the valve fails, the basement floods. So the alarm rings.", "the alarm rings"),
        ("Suppose the valve fails. Suppose also that the door is not open. Then the basement floods.", "sound"),
        ("Suppose of the and. Then the basement floods. So the lamp is not on.", "unchecked"),
        ("Let's try the opposite assumption, whatever it be. The basement floods.", "unchecked"),
    ],
)
def test_a_supposition_holds_only_in_its_scope(reasoning, found):
    assert outcome(reasoning) == found


@pytest.mark.parametrize(
    ("reasoning", "found"),
    [
        ("Assume the door is open. Then the lamp is on, contradicting premise 5. So the door is not open.", "sound"),
        ("Assume the door is open. Then the lamp is on. Contradiction! So the lamp is on.", "the lamp is on"),
        ("Assume the valve fails. Then the basement floods. This is a contradiction.", "This is a contradiction"),
        ("Assume the door is open. Then the alarm rings. Contradiction! So the door is not open.", "unchecked"),
        ("If the door were open, the lamp would be on. But the lamp is not on. So the door is not open.", "sound"),
        ("If the door is open, the lamp is on, so the lamp is on. But it is not. So the door is not open.", "sound"),
        ("We claim that the door is not open. Suppose not. Then the lamp is on. Contradiction.", "sound"),
        ("The door is open. This contradicts premise 5.", "unchecked"),
    ],
)
def test_a_contradiction_must_be_real_and_proves_nothing_else(reasoning, found):
    assert outcome(reasoning) == found


CASES = "**Case 1: The valve fails.** Then the basement floods.\n\n**Case 2: The pipe bursts.** Then {}.\n\n{}"


def test_cases():
    assert outcome(CASES.format("the basement floods", "Either way, the alarm rings."), EITHER) == "sound"
    assert outcome(CASES.format("the basement floods", "Either way, the alarm rings.")) == "the alarm rings"
    assert outcome(CASES.format("the valve fails", "Either way, the alarm rings."), EITHER) == "the valve fails"
    assert outcome(CASES.format("the basement floods", "So the pipe bursts."), EITHER) == "the pipe bursts"


def test_a_step_names_what_it_supposes():
    reasoning = "Suppose the valve fails. Then the alarm rings. So if the valve fails, the alarm rings."
    inside, after = tollens.check_reasoning(PREMISES, reasoning).to_dict()["steps"]
    assert (inside["supposing"], inside["used"]) == ([{"text": "the valve fails", "span": [8, 23]}], [0, 1])
    assert (after["supposing"], after["used"]) == ([], [0, 1])


def test_premises_that_clash_prove_nothing_even_under_a_supposition():
    chain = tollens.check_reasoning(
        [*PREMISES, "The lamp is on."], "Suppose the valve fails. Then the basement floods."
    )
    assert (chain.status, chain.reason) == ("unchecked", "inconsistent_premises")
