import pytest

import tollens
from examples.reward import deduction_reward
from tests.fronts.texts import PASTED, PROVISIONAL, UNREAD

PREMISES = "Every finch is a bird. Pip is a finch."
MORE = ["Every finch is a bird.", "Pip is a finch and sings.", "Tam is a parrot and sings.", "Every bird lays eggs."]


def said(text, role="assistant"):
    return {"role": role, "content": text}


@pytest.mark.parametrize(
    ("premises", "conclusion", "reward"),
    [
        (PREMISES, "So Pip is a bird.", 1.0),
        (PREMISES, "So Pip is yellow.", 0.0),
        (PREMISES, "So Pip is not a bird.", 0.0),
        (PREMISES, "So Pip is probably a bird.", 0.0),
        (PREMISES, "So Pip is a finch.", 0.0),
        (PREMISES, "So every finch is a finch.", 0.0),
        (PREMISES, "So every finch is a bird and Pip is a finch.", 0.0),
        (PREMISES, "Is Pip a bird?", 0.0),
        (PREMISES, "Does it follow that Pip is a bird?", 0.0),
        (PREMISES, "Prove that Pip is a bird.", 0.0),
        ("Every finch is a bird.", "Suppose Pip is a finch. So Pip is a bird.", 0.0),
        (PREMISES, "", 0.0),
        (PREMISES + " Pip is not a bird.", "So Pip is a bird.", 0.0),
        ("If the fuse blows, the oven stops. The fuse blew.", "So the oven stopped.", 1.0),
        ("Ida is 20 years old. Anyone who is over 18 years old votes.", "So Ida votes.", 1.0),
        ("p -> q. p.", "So q.", 1.0),
        ("p -> q. p.", "So p & (p -> q).", 0.0),
    ],
)
def test_only_a_real_deduction_is_rewarded(premises, conclusion, reward):
    passed_by_trainers = {"prompts": ["Conclude."], "completion_ids": [[1]], "trainer_state": None}
    assert deduction_reward(completions=[[said(conclusion)]], premises=[premises], **passed_by_trainers) == [reward]
    assert deduction_reward(completions=[f"{premises} {conclusion}"], **passed_by_trainers) == [reward]


@pytest.mark.parametrize(
    ("reasoning", "reward"),
    [
        ("1. Pip is a finch (premise 2).\n2. So it is a bird, and therefore it lays eggs.", 1.0),
        ("<think>Pip is a finch.</think><answer>Pip is a bird.</answer>", 1.0),
        ("Pip is a finch and Tam is a parrot.", 0.0),
        ("Pip and Tam sing.", 0.0),
        ("Tam sings or Pip is a bird.", 0.0),
        ("Pip is a bird. Therefore we can say that Tam is a finch.", 0.0),
        ("It is not the case that Pip does not sing or Tam is not a parrot.", 0.0),
        ("Pip is a finch. Every finch is a bird. Pip is a finch.", 0.0),
        ("Suppose Tam is a finch. Then Tam lays eggs.", 0.0),
        ("Suppose Pip is not a bird. Then Pip is a parrot.", 0.0),
        ("Every parrot is a bird. So Pip is a bird.", 0.0),
        ("Pip is a bird, since Tam is a finch.", 0.0),
        ("Pip is a bird. Of the and.", 0.0),
        ("Pip is a bird.\n\n## Tam is a bird", 0.0),
        ("Pip is a bird. <!-- Tam is a bird. -->", 0.0),
        ("We cannot conclude that Tam is a finch.", 0.0),
        ("Let's think step by step. Answer: yes", 0.0),
        ("We want to show that Pip is a bird. QED.", 0.0),
    ],
)
def test_ways_of_gaming_it(reasoning, reward):
    assert deduction_reward([reasoning], premises=[MORE]) == [reward]


@pytest.mark.parametrize(
    ("messages", "reward"),
    [
        ([said("Let me check."), said("So Pip is a bird.", "tool")], 0.0),
        ([said("So Pip is a bird.", "user")], 0.0),
        ([said("Pip is yellow."), said("No.", "tool"), said("So Pip is a bird.")], 0.0),
        ([said("So Pip is a bird."), said("Pip is yellow.", "tool")], 1.0),
        ([said([{"type": "text", "text": "So Pip is a bird."}])], 1.0),
        ([{"role": "assistant", "tool_calls": []}], 0.0),
        ([], 0.0),
    ],
)
def test_only_the_model_earns_and_all_its_turns_count(messages, reward):
    assert deduction_reward([messages], premises=[PREMISES]) == [reward]


@pytest.mark.parametrize(
    ("question", "reasoning", "reward"),
    [
        ("Does Pip lay eggs?", "Pip is a bird. Answer: yes", 1.0),
        ("Does Pip lay eggs?", "Pip is a bird. Answer: no", 0.0),
        ("Does Pip lay eggs?", "Pip is a bird.", 0.0),
        ("Does Pip lay eggs?", "Pip is a bird.\n\n**Yes**", 1.0),
        ("Does Pip lay eggs?", "Pip is a bird. Answer: yes. Actually, I'll go with no.", 0.0),
        ("Does Tam sing?", "Pip is a bird. Answer: yes", 0.0),
        ("Does Pip lay eggs?", "Answer: yes", 0.0),
        ("Does Pip lay eggs?", "Pip is a bird.\n\nAnswer: no\n\nAnswer: yes", 0.0),
        ("Is Tam a finch?", "We cannot tell whether Tam is a finch. Answer: unknown", 1.0),
        ("Is Tam a finch?", "Answer: unknown", 0.0),
        ("Is Tam a finch?", "We cannot conclude that Pip is yellow. Answer: unknown", 0.0),
    ],
)
def test_a_question_must_be_answered(question, reasoning, reward):
    assert deduction_reward([reasoning], premises=[MORE], question=[question]) == [reward]


def test_a_provisional_answer_earns_nothing():
    assert tollens.check(PASTED).to_dict()["provisional"] == PROVISIONAL
    premises, conclusion = PASTED.rsplit("\n", 1)
    assert deduction_reward(completions=[PASTED, PASTED.replace(UNREAD, "")]) == [0.0, 1.0]
    assert deduction_reward(completions=[conclusion], premises=[premises], assume=[["skip-unread"]]) == [0.0]
