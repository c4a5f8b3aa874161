import os
import pty
import select
import subprocess

import pytest
from click.testing import CliRunner

import tollens
from tests.fronts.texts import GUESS, UNREAD
from tollens.fronts.cli import main
from tollens.fronts.conversation import Conversation


@pytest.fixture
def say(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    conversation = Conversation({})
    return lambda turn: conversation.respond(turn).text


def test_it_remembers_explains_and_forgets(say):
    assert "Nothing" in say("why")
    assert say("Every finch is a bird. Pip is a finch.").count("Remembered") == 2
    assert say("Is Pip a bird?").startswith("entailed")
    assert "Proof" in say("Why?")
    assert say("So Pip is not a bird.").startswith("refuted")
    assert say("list") == "1. Every finch is a bird.\n2. Pip is a finch."
    assert "Pip is a finch" in say("forget 2")
    assert say("Is Pip a bird?").startswith("unknown")
    assert "not remembered" in say("forget 2")
    say("/forget Every finch is a bird.")
    assert say(":list") == "Nothing is remembered."


def test_formulas(say):
    say("leak -> damp")
    say("leak")
    assert say("damp?").startswith("entailed")
    say("~damp")
    assert "inconsistent_premises" in say("dry?")
    assert say("forget all") == "Forgot 3 statements."


def test_an_argument_stands_alone_unless_it_is_left_open(say):
    say("Every finch is a bird. Pip is not a finch.")
    assert say("Pip is a finch and Pip sings. So Pip sings.").startswith("entailed")
    assert "\nentailed" in say("Tam is a finch. Is Tam a bird?")
    assert "Tam" not in say("list")


@pytest.mark.parametrize("turn", ["hello", "Thanks!", "How lovely!", "of the and", "save the whales", "p ->"])
def test_anything_else_gets_a_hint_and_changes_nothing(say, turn, tmp_path):
    reply = say(turn)
    assert reply
    assert not reply.startswith(("entailed", "refuted", "unknown"))
    assert say("list") == "Nothing is remembered."
    assert not list(tmp_path.iterdir())


def test_load_reads_what_save_wrote(say, tmp_path):
    say("Every finch is a bird.")
    say("Zoë is a finch.")
    listed = say("list")
    assert say('save "my rules.txt"') == "Saved 2 statements."
    assert [path.name for path in tmp_path.iterdir()] == ["my rules.txt"]
    say("forget all")
    assert say("/load my rules.txt") == "Loaded 2 statements."
    assert say("list") == listed
    assert "No such file" in say("load missing.txt")
    assert "No such file" in say("save no/folder.txt")
    (tmp_path / "bad.txt").write_text("Tam is a finch.\nOf the and.\n")
    assert "Not remembered" in say("load bad.txt")
    assert say("list") == listed


def test_markdown_turns(say):
    say("- Every **finch** is a bird.\n- *Pip* is a finch.")
    assert say("**Is Pip a bird?**").startswith("entailed")
    assert say("**Therefore**, Pip is not a bird.").startswith("refuted")
    say("### Conclusion")
    assert say("Pip is yellow.").startswith("unknown")
    assert "yellow" not in say("list")


def test_a_heading_governs_the_turns_after_it(say):
    for heading in "# Myths", "## Bats":
        say(heading)
        assert say("Bats are blind.").startswith('Not remembered. "# Myths"')
    say("# Facts")
    assert say("Bats are small.") == "Remembered 1. Bats are small."


@pytest.mark.parametrize("heading", ["## Myths", "**Old beliefs**"])
def test_a_loaded_heading_keeps_its_doubt(say, tmp_path, heading):
    (tmp_path / "notes.md").write_text(f"Bo is a bat.\n\n{heading}\n\nEvery bat is blind.\n")
    assert "may limit or deny" in say("load notes.md")
    assert say("list") == "Nothing is remembered."
    lenient = Conversation({"assume": ["skip-unread"]})
    assert lenient.respond("load notes.md").text.startswith("Loaded 3 statements.\nNot read: ")
    for turn in "Is Bo blind?", "Cy is a bat. So Cy is blind.":
        result = lenient.respond(turn).result.to_dict()
        assert (result["reason"], [one["line"] for one in result["unread"]]) == ("unreadable", [3])


def test_memory_does_not_turn_a_faulty_step_into_a_premise(say):
    say("Bo hums.")
    assert "\ndeclined (ambiguous)" in say("If K then L. L. So K. Therefore K or M.")


def test_what_is_left_out_is_shown():
    conversation = Conversation({"assume": ["skip-unread"]})
    told = conversation.respond(f"Every finch is a bird. {UNREAD} Pip is a finch.").text
    assert told.splitlines()[1:] == [f"Remembered 2. {UNREAD} (not read)", "Remembered 3. Pip is a finch."]
    result = conversation.respond("Tam is a finch. Is Tam a bird?").result.to_dict()
    assert (result["verdict"], result["assumptions"]) == ("entailed", [f"guess: {GUESS}"])
    answer = conversation.respond("Is Pip a bird?").text
    assert answer.startswith(f"entailed: The conclusion follows from the premises. (provided that {GUESS})")


def test_a_fault_in_one_turn_costs_nothing_that_is_remembered(monkeypatch):
    monkeypatch.setattr(tollens.KnowledgeBase, "ask", lambda *_: 1 / 0)
    done = CliRunner().invoke(main, ["chat"], "p -> q\nq?\nlist\n")
    assert (done.exit_code, done.stdout.split("\n\n")[1]) == (70, "1. p -> q")
    assert "Internal error" in done.stderr


def test_on_a_pipe(run):
    done = run("chat", stdin="hello\n\nIf K then L. K. So L.\nK or L. So K.\nquit\nK. So not K.\n")
    verdicts = [
        line.split(":")[0] for line in done.stdout.splitlines() if line.startswith(("entailed", "refuted", "unknown"))
    ]
    assert (done.returncode, verdicts) == (0, ["entailed", "unknown"])


def test_on_a_terminal_a_turn_can_be_recalled_and_edited(command):
    ours, theirs = pty.openpty()
    variables = {**os.environ, "TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    process = subprocess.Popen([command, "chat"], stdin=theirs, stdout=theirs, env=variables)

    def answer(keys):
        """What is shown up to the next prompt, which starts by switching on bracketed paste."""
        os.write(ours, keys)
        shown = b""
        while b">" not in shown.partition(b"\x1b[?2004h")[2]:
            assert select.select([ours], [], [], 30)[0], shown
            shown += os.read(ours, 4096)
        return shown

    try:
        answer(b"")
        assert b"entailed" in answer(b"k |- k\r")
        assert b"unknown" in answer(b"\x1b[A\x7fl\r")
        os.write(ours, b"\x04")
        assert process.wait(30) == 0
    finally:
        process.kill()
        for end in ours, theirs:
            os.close(end)
