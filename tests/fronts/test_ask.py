import json
import os
import pty
import subprocess

import pytest

from tests.fronts.texts import GUESS, PROVISIONAL, UNREAD


@pytest.fixture(autouse=True)
def bases(tmp_path):
    files = {
        "birds.txt": "Every finch is a bird.\nPip is a finch.\n",
        "pasted.md": f"- Every **finch** is a bird.\n- {UNREAD}\n- Pip is a finch.\n",
        "rules.txt": "a -> b\nb -> c\na -> c\n~d\nd -> e\n",
        "clash.txt": "a\nb\n~a\n",
        "bad.txt": "a\na ->\n",
        "car.dimacs": "c 1 engine\nc 2 9-speed\nc 3 pedals\np cnf 4 3\n1 0\n-1 2 0\n-2 -3 0\n",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)


def test_questions(run):
    done = run("ask", "birds.txt", "Is Pip a bird?")
    assert (done.returncode, done.stdout) == (0, "entailed: Is Pip a bird?\n")
    done = run("ask", "birds.txt", "--json", stdin="Is Pip a bird?\n\nIs Pip yellow?\n")
    assert [json.loads(line)["verdict"] for line in done.stdout.splitlines()] == ["entailed", "unknown"]
    assert done.returncode == 1
    assert "Proof" in run("ask", "birds.txt", "Is Pip a bird?", "--evidence").stdout
    assert run("ask", "birds.txt", "Is Pip a bird?", "Of the and?").returncode == 3


def test_what_is_left_out_is_shown(run):
    done = run("ask", "pasted.md", "Is Pip a bird?", "--json", "--evidence")
    assert (done.returncode, json.loads(done.stdout)["provisional"]) == (3, PROVISIONAL)
    done = run("ask", "pasted.md", "Is Pip a bird?", "--assume", "skip-unread")
    assert (done.returncode, done.stdout) == (0, f"entailed: Is Pip a bird? (provided that {GUESS})\n")
    assert done.stderr.startswith("tollens: pasted.md:2: not read: ")
    assert UNREAD in done.stderr


def test_each_piped_question_is_answered_before_the_next_is_read(command, tmp_path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([command, "ask", tmp_path / "rules.txt"], **pipes, text=True, bufsize=1) as process:
        for question, verdict in ("d", "refuted"), ("a -> c", "entailed"):
            print(question, file=process.stdin)
            assert process.stdout.readline() == f"{verdict}: {question}\n"


def test_settled(run):
    done = run("ask", "car.dimacs", "--settled", "--json")
    facts = {line["fact"].strip('"'): line["value"] for line in map(json.loads, done.stdout.splitlines())}
    assert facts == {"engine": True, "9-speed": True, "pedals": False}
    assert "2 always true, 1 always false" in done.stderr


def test_lint_gives_line_numbers(run):
    done = run("ask", "rules.txt", "--lint")
    assert done.returncode == 1
    assert "rules.txt:3: redundant" in done.stdout
    assert "rules.txt:5: never applies" in done.stdout
    assert "contradiction" in run("ask", "clash.txt", "--lint").stdout
    assert run("ask", "birds.txt", "--lint").returncode == 0
    assert done.stderr == "Findings: 2\n"


def test_lint_shows_its_progress_on_a_terminal(command, tmp_path):
    ours, theirs = pty.openpty()
    done = subprocess.run([command, "ask", tmp_path / "rules.txt", "--lint"], stdout=subprocess.PIPE, stderr=theirs)
    shown = os.read(ours, 4096)
    for end in ours, theirs:
        os.close(end)
    assert b"0 of 5 statements checked" in shown
    assert b"checked" not in done.stdout


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["missing.txt", "a"], 2, "No such file"),
        (["-", "--lint"], 2, "no statements"),
        (["rules.txt"], 2, "Give a question"),
        (["bad.txt", "a"], 3, "line 2"),
        (["bad.txt", "--lint"], 3, "bad.txt:2"),
        (["pasted.md", "--settled", "--assume", "skip-unread"], 3, "pasted.md:2"),
        (["clash.txt", "b"], 3, "inconsistent_premises"),
        (["clash.txt", "--settled"], 3, "contradict"),
    ],
)
def test_failures_name_the_cause(run, arguments, status, cause):
    done = run("ask", *arguments)
    assert done.returncode == status
    assert cause in done.stdout + done.stderr
