import pytest

import tollens
from examples.reward import deduction_reward
from tests.fronts.texts import PASTED, PROVISIONAL, UNREAD

PREMISES = "Every finch is a bird. Pip is a finch."


@pytest.mark.parametrize(
    ("premises", "conclusion", "reward"),
    [
        (PREMISES, "So Pip is a bird.", 1.0),
        (PREMISES, "So Pip is yellow.", 0.0),
        (PREMISES, "So Pip is not a bird.", 0.0),
        (PREMISES, "So Pip is probably a bird.", 0.0),
        (PREMISES, "So Pip is a finch.", 0.0),
        (PREMISES, "So every finch is a finch.", 0.0),
        (PREMISES, "", 0.0),
        (PREMISES + " Pip is not a bird.", "So Pip is a bird.", 0.0),
    ],
)
def test_only_a_real_deduction_is_rewarded(premises, conclusion, reward):
    passed_by_trainers = {"prompts": ["Conclude."], "completion_ids": [[1]], "trainer_state": None}
    messages = [{"role": "assistant", "content": conclusion}]
    assert deduction_reward(completions=[messages], premises=[premises], **passed_by_trainers) == [reward]
    assert deduction_reward(completions=[f"{premises} {conclusion}"], **passed_by_trainers) == [reward]


def test_a_completion_cannot_bring_premises_of_its_own():
    smuggled = "Every bird is yellow. So Pip is yellow."
    assert deduction_reward(completions=[smuggled, [], [{"role": "assistant"}]], premises=[PREMISES] * 3) == [0.0] * 3


def test_a_provisional_answer_earns_nothing():
    assert tollens.check(PASTED).to_dict()["provisional"] == PROVISIONAL
    premises, conclusion = PASTED.rsplit("\n", 1)
    assert deduction_reward(completions=[PASTED, PASTED.replace(UNREAD, "")]) == [0.0, 1.0]
    assert deduction_reward(completions=[conclusion], premises=[premises], assume=[["skip-unread"]]) == [0.0]
