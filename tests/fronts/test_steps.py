import json

import pytest
from click.testing import CliRunner

from tests.fronts.texts import GUESS, LENIENT, UNREAD
from tollens.fronts.cli import main

RULES = "Every finch is a bird. Every bird is an animal. Pip is a finch. "


@pytest.mark.parametrize(
    ("text", "verdicts", "status"),
    [
        (RULES + "So Pip is a bird. Therefore Pip is an animal.", ["entailed", "entailed"], 0),
        (RULES + "So Pip is a bird. So Pip is yellow. So Pip is an animal.", ["entailed", "unknown"], 1),
        (RULES + "So Pip is not a bird.", ["refuted"], 1),
        (RULES + "So Pip is famous. Every bird is famous. So Pip is famous.", ["unknown"], 1),
        (RULES + "So Pip is a bird. Every bird is a pet. So Pip is a pet.", ["entailed", "entailed"], 0),
        (RULES + "Tam is a finch, so Tam is yellow. So Pip is a bird.", ["unknown"], 1),
        (RULES + "Tam is a finch, so Tam is a bird. So Tam is an animal.", ["entailed", "entailed"], 0),
        (RULES + "Pip is not a bird. So Pip is yellow.", ["declined"], 3),
        (RULES + "Is Pip a bird? So Pip is an animal.", ["entailed", "entailed"], 0),
        ("p -> q\nq -> r\np\n∴ q\n∴ r\n∴ s", ["entailed", "entailed", "unknown"], 1),
    ],
)
def test_steps_stop_at_the_first_that_does_not_follow(run, text, verdicts, status):
    done = run("check", "--steps", "--json", text)
    result = json.loads(done.stdout)
    assert [step["verdict"] for step in result["chain"]] == verdicts
    assert (done.returncode, result["failed_step"]) == (status, len(verdicts) if status else None)
    assert all(text[slice(*step["span"])] == step["text"] for step in result["chain"])


def test_steps_show_what_is_slipped_in_along_the_way(run):
    text = RULES + "Since Pip is a bird, Pip is an animal. Pip is tame. Since Pip is a pet, some pet is tame."
    chain = json.loads(run("check", "--steps", "--json", text).stdout)["chain"]
    assert [step["given"] for step in chain] == [[], ["Pip is tame.", "Pip is a pet"]]
    assert "Taken as given: Pip is a pet\nStep 2 follows" in run("check", "--steps", text).stdout


@pytest.mark.parametrize("text", [RULES, RULES + "So Pip is a bird. Pip is yellow."])
def test_steps_leave_nothing_unchecked(run, text):
    done = run("check", "--steps", text)
    assert done.returncode == 3
    assert "not_an_argument" in done.stdout


def checked(text, *flags):
    done = CliRunner().invoke(main, ["check", "--steps", "--json", *flags, "--", text])
    result = json.loads(done.stdout)
    assert all(text[slice(*one["span"])] == one["text"] for one in result["chain"] + result["reading"])
    return [step["verdict"] for step in result["chain"]], done.exit_code, result


@pytest.mark.parametrize(
    ("steps", "verdicts", "status"),
    [
        ("**Therefore**, Pip is a *bird*.\n\n### Conclusion\n\nPip is an animal.", ["entailed", "entailed"], 0),
        ("**So Pip is a bird.**\n\n**Conclusion:** Pip is yellow.", ["entailed", "unknown"], 1),
        ("> So Pip is\n> a bird.\n\nIs this valid?", ["entailed"], 0),
        ("1. ~~So Pip is yellow.~~\n2. So Pip is a bird.\n\nHope this helps!", ["entailed"], 0),
        ("So Pip is a bird.\n\n---\n\nTam is a finch. So Tam is a bird.", ["entailed", "entailed"], 0),
        ("So Pip is a bird.\n\n### Conclusion", ["entailed"], 3),
    ],
)
def test_steps_in_markdown(steps, verdicts, status):
    assert checked(f"{RULES}\n\n{steps}")[:2] == (verdicts, status)


@pytest.mark.parametrize("flags", [[], LENIENT])
@pytest.mark.parametrize("heading", ["## Myths", "**Old beliefs**", "Common errors"])
def test_a_heading_keeps_its_doubt(heading, flags):
    verdicts, status, result = checked(f"{heading}\n\n- Bats are blind.\n\nSo bats are blind.", *flags)
    assert (verdicts, status, result["reason"]) == (["declined"], 3, "unreadable")
    assert [one["line"] for one in result["unread"]] == [1]
    assert "provisional" not in result


@pytest.mark.parametrize(
    ("step", "verdicts"),
    [
        ("So of the and.", ["declined"]),
        ("Of the and, so Pip is a bird.", ["declined"]),
        ("- [ ] So Tam hums.", ["declined"]),
        ("So Tam eats ~~meat~~.", ["declined"]),
        ("### Conclusion\n\nPip is a bird.\nTam hums.", ["entailed", "declined"]),
    ],
)
def test_a_step_that_is_not_read_is_never_left_out(step, verdicts):
    found, status, result = checked(f"{RULES}\n\n{step}\n\nSo Pip is an animal.", *LENIENT)
    assert (found, status, result["reason"]) == (verdicts, 3, "unreadable")


def test_a_premise_that_is_left_out_is_not_taken_as_given():
    verdicts, _, result = checked(f"{RULES}So Pip is a bird. {UNREAD} So Pip is an animal.", *LENIENT)
    assert (verdicts, result["chain"][1]["given"]) == (["entailed", "entailed"], [])
    assert result["assumptions"] == [f"guess: {GUESS}"]


def test_the_guess_of_an_early_step_is_listed_at_the_end():
    text = "Ann is tall. So Ann is not short. So Ann is not short or Ann hums."
    verdicts, _, result = checked(text, *LENIENT)
    assert verdicts == ["entailed", "entailed"]
    assert result["assumptions"] == ['guess: "is tall" rules out "is short"']
    shown = CliRunner().invoke(main, ["check", "--steps", text, *LENIENT]).stdout
    assert shown.startswith("Step 1 follows: So Ann is not short. (provided that ")


@pytest.mark.parametrize(("last", "would"), [("an animal", "entailed"), ("yellow", "unknown")])
def test_a_provisional_answer_is_about_the_whole_chain(last, would):
    verdicts, status, result = checked(f"{RULES}{UNREAD} So Pip is a bird. So Pip is {last}.")
    assert (verdicts, status, result["provisional"]["verdict"]) == (["declined"], 3, would)


def test_a_decline_lists_what_later_steps_cannot_read():
    _, _, result = checked(f"{RULES}{UNREAD} So Pip is a bird. So of the and.")
    assert [one["text"] for one in result["unread"]] == [UNREAD, "of the and."]


VALVE = "If the valve fails, the basement floods. "


@pytest.mark.parametrize(
    ("text", "verdicts", "status"),
    [
        (VALVE + "Suppose the valve fails. Then the basement floods. So the valve fails.", ["entailed", "unknown"], 1),
        (VALVE + "Assume the valve fails. The basement floods. So the basement floods.", ["unknown"], 1),
        ("Suppose that the valve fails. " + VALVE + "So the basement floods.", ["declined"], 3),
        ("Assumption: the valve fails.\n\n" + VALVE + "So the basement floods.", ["declined"], 3),
        (VALVE + "Suppose the valve fails. Then the basement floods.", ["declined"], 3),
        (VALVE + "\n\nSuppose:\n\n- The valve fails.\n\nSo the basement floods.", ["unknown"], 1),
        (VALVE + "Assumption: the valve fails. So the basement floods.", ["declined"], 3),
        (VALVE + "\n\n### Assumption\n\nThe valve fails. So the basement floods.", ["declined"], 3),
        (VALVE + "Suppose it snows. Also, the valve fails. So the basement floods.", ["declined"], 3),
        (VALVE + "Suppose it snows. Furthermore, the valve fails. So the basement floods.", ["declined"], 3),
        (VALVE + "Suppose the following. The valve fails. So the basement floods.", ["declined"], 3),
        (VALVE + "\n\nAssumption:\nThe valve fails.\n\nSo the basement floods.", ["unknown"], 1),
        (
            VALVE + "Say the valve fails. Then the basement floods. So if the valve fails, the basement floods.",
            ["entailed"] * 2,
            0,
        ),
        (
            VALVE + "The basement does not flood. Suppose the valve fails. Contradiction! So the valve does not fail.",
            ["entailed"] * 2,
            0,
        ),
    ],
)
def test_a_supposition_is_no_premise(text, verdicts, status):
    done = CliRunner().invoke(main, ["check", "--steps", "--json", text])
    assert ([step["verdict"] for step in json.loads(done.stdout)["chain"]], done.exit_code) == (verdicts, status)
