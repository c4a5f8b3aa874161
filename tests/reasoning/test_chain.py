"""What `check_reasoning` and its command give back."""

import json

import pytest
from click.testing import CliRunner

import tollens
from tollens.fronts.cli import main

PREMISES = ["Every finch is a bird.", "Tam is hungry.", "Pip is a finch."]


def test_a_faulty_claim_comes_with_its_counterexample():
    chain = tollens.check_reasoning(PREMISES, "Pip is a bird. Of the and. So Tam is a bird. Pip is not a bird.")
    fields = json.loads(json.dumps(chain.to_dict()))
    assert (chain.status, chain.failed_step, chain.reason) == ("faulty", 3, None)
    assert [(step["verdict"], step["used"]) for step in fields["steps"]] == [
        ("entailed", [0, 2]),
        ("declined", []),
        ("unknown", []),
        ("refuted", [0, 2]),
    ]
    step = fields["steps"][2]
    assert step["counterexample"] == step["result"]["counterexample"]
    assert tollens.verify(step["result"]["certificate"], premises=PREMISES, conclusion=step["text"]) == "unknown"
    assert 'Claim 3, "Tam is a bird", is faulty' in chain.explain()


def test_a_false_cannot_conclude_comes_with_the_proof():
    (step,) = tollens.check_reasoning(PREMISES, "We cannot conclude that Pip is a bird.").to_dict()["steps"]
    assert (step["kind"], step["verdict"], step["result"]["verdict"]) == ("not_following", "refuted", "entailed")
    assert step["result"]["steps"]
    assert "counterexample" not in step


@pytest.mark.parametrize(
    ("question", "answer", "status"),
    [
        ("Is Pip a bird?", "Answer: Yes", "sound"),
        ("Is Pip a bird?", "So the answer is **no**.", "faulty"),
        ("Is Tam a bird?", "Answer: Yes", "faulty"),
        ("Is Tam a bird?", "Answer: No", "faulty"),
        ("Is Tam a bird?", "Answer: cannot be determined", "sound"),
        ("Does it follow that Tam is a bird?", "No.", "sound"),
        ("Pip is a bird.", r"\boxed{\text{True}}", "sound"),
        ("Is Pip a bird?", "Answer: Pip", "unchecked"),
        ("Who is a bird?", "Answer: Yes", "unchecked"),
        (None, "Answer: No", "sound"),
    ],
)
def test_a_bare_answer_is_checked_against_the_question(question, answer, status):
    assert tollens.check_reasoning(PREMISES, f"Pip is a finch.\n\n{answer}", question).status == status


@pytest.mark.parametrize(
    ("premises", "reasoning", "options", "reason"),
    [
        (PREMISES, "", {}, "not_an_argument"),
        (PREMISES, "Let's think step by step. Answer: yes", {}, "not_an_argument"),
        (PREMISES, None, {}, "malformed"),
        (PREMISES, "Pip is a bird.", {"question": 3}, "malformed"),
        (7, "Pip is a bird.", {}, "malformed"),
        (PREMISES, "Pip is a bird.", {"assume": ["nonsense"]}, "malformed"),
        (PREMISES, "Pip is a bird. " * 5000, {}, "too_large"),
        (PREMISES, "Pip is a bird. " * 1_000_000, {}, "too_large"),
        (PREMISES, "Pip is a bird, so Pip is a finch.", {"limits": {"claims": 1}}, "too_large"),
        (PREMISES, "Pip is a bird, so " * 100, {}, "too_large"),
        ([*PREMISES, "Just kidding."], "Pip is a bird.", {}, "unreadable"),
        ([*PREMISES, "Pip is not a bird."], "Pip is a bird.", {}, "inconsistent_premises"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_what_cannot_be_checked_says_why(premises, reasoning, options, reason):
    chain = tollens.check_reasoning(premises, reasoning, **options)
    assert (chain.status, chain.reason, chain.to_dict()["failed_step"]) == ("unchecked", reason, None)
    assert chain.explain().startswith(f"unchecked ({reason})")


def test_a_switch_leaves_out_a_premise_and_never_a_claim():
    premises = [*PREMISES, "Whether bats sleep is unclear to many naturalists."]
    fields = tollens.check_reasoning(premises, "Pip is a bird.", assume=["skip-unread"]).to_dict()
    assert (fields["status"], [one["part"] for one in fields["unread"]]) == ("sound", ["premises[3]"])
    assert tollens.check_reasoning(PREMISES, "Of the and. Pip is a bird.", assume=["skip-unread"]).status == "unchecked"


def test_a_chain_is_neither_true_nor_false():
    with pytest.raises(TypeError, match="status"):
        bool(tollens.check_reasoning(PREMISES, "Pip is a bird."))


@pytest.fixture
def command(tmp_path):
    (tmp_path / "premises.md").write_text("# Birds\n\n" + "".join(f"- {one}\n" for one in PREMISES), "utf-16")
    flags = ["check", "--steps", "--premises", str(tmp_path / "premises.md")]
    return lambda *more, **given: CliRunner().invoke(main, [*flags, *more], **given)


@pytest.mark.parametrize(
    ("reasoning", "status", "code"),
    [("Pip is a bird.", "sound", 0), ("Tam is a finch. So Tam is a bird.", "faulty", 1), ("Of the.", "unchecked", 3)],
)
def test_the_command(command, reasoning, status, code):
    shown, data = command(reasoning), command("--json", input=reasoning)
    assert (shown.exit_code, data.exit_code) == (code, code)
    assert shown.stdout.startswith(status)
    assert json.loads(data.stdout)["status"] == status


def test_the_command_takes_a_question_and_keeps_text_as_text(command):
    assert command("--question", "Is Tam a bird?", "Answer: yes").exit_code == 1
    assert "\x1b" not in command("Pip is \x1b[31m a bird.").stdout


@pytest.mark.parametrize(
    "flags",
    [
        ["--premises", "p.txt", "P."],
        ["--steps", "--question", "P?", "P. So P."],
        ["--steps", "--premises", "p.txt", "--dot", "P."],
        ["--steps", "--premises", "-"],
        ["--steps", "--premises", "missing.txt", "P."],
    ],
)
def test_misuse_of_the_command(flags):
    done = CliRunner().invoke(main, ["check", *flags], input="P.")
    assert (done.exit_code, done.stdout) == (2, "")
