"""What a text sets out to prove is checked, unless the text gives it up."""

import pytest

import tollens

PREMISES = ["Every cooper owns an adze.", "Ida is a cooper.", "Tam is a chandler."]


def status(reasoning):
    return tollens.check_reasoning(PREMISES, reasoning).status


@pytest.mark.parametrize("closing", ["QED.", "This proves the claim.", "✓", ""])
@pytest.mark.parametrize(
    "goal", ["Goal: {}.", "**To prove:** {}.\n\n", "We must show that {}.", "Let's verify that {}."]
)
def test_a_goal_is_checked_however_the_text_ends(goal, closing):
    text = f"{goal} Ida is a cooper. {closing}"
    assert status(text.format("Ida owns an adze")) == "sound"
    assert status(text.format("Tam owns an adze")) == "unchecked"


@pytest.mark.parametrize(
    "text",
    [
        "We must show that Tam owns an adze. Tam is a chandler. We cannot conclude that he owns an adze.",
        "Let's prove that Ida does not own an adze. Ida is a cooper. So Ida owns an adze.",
        "We want to show that Tam owns an adze. Tam is a chandler. Answer: unknown",
        "Goal: determine whether Tam owns an adze.\nTam is a chandler.",
    ],
)
def test_a_goal_that_is_given_up_or_left_open_is_no_claim(text):
    assert status(text) == "sound"


def test_a_doubt_about_something_else_does_not_give_it_up():
    assert status("Goal: Tam owns an adze. We cannot conclude that Ida is a chandler. QED.") == "unchecked"
