import json
import os
import pty
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

import tollens
import tollens_check
from tests.fronts.texts import GUESS, LENIENT, MANY_READINGS, PASTED, PROVISIONAL
from tollens.fronts.cli import main

VALID = "If the kiln is hot, the glaze melts. The kiln is hot. So the glaze melts."
FALLACY = "If the kiln is hot, the glaze melts. The glaze melts. So the kiln is hot."


@pytest.mark.parametrize(
    ("text", "status", "verdict"),
    [(VALID, 0, "entailed"), (FALLACY, 1, "unknown"), ("p ∴ ¬p", 1, "refuted"), ("Good morning!", 3, "declined")],
)
def test_verdict_and_exit_status(run, text, status, verdict):
    done = run("check", text)
    assert (done.returncode, done.stdout.split()[0].rstrip(":")) == (status, verdict)
    assert "\x1b" not in done.stdout


def test_json_is_the_librarys_dict_from_any_source(run, tmp_path):
    (tmp_path / "wide.txt").write_text(VALID, "utf-16")
    for done in (
        run("check", VALID, "--json"),
        run("check", "--json", stdin=VALID),
        run("check", "--json", "-f", "wide.txt"),
    ):
        assert json.loads(done.stdout) == tollens.check(VALID).to_dict()


def test_a_text_may_start_with_a_list_mark(run):
    assert run("check", "- If K then L.\n- K.\nSo L.", "--json").returncode == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["-f", "missing.txt"], "missing.txt: No such file"),
        (["-f", "."], "Is a directory"),
        ([VALID, "-f", "x"], "not both"),
        ([VALID, "--json", "--dot"], "only one"),
        ([VALID, "--assume", "magic"], "nonempty"),
        ([VALID, "--limit", "speed=1"], "solver_work"),
        ([VALID, "--limit", "bytes=lots"], "whole number"),
        ([VALID, "--limit", "bytes"], "no '='"),
        ([VALID, "--vocabulary", "missing.txt"], "does not exist"),
        ([VALID, "--certificate", "no/folder.json"], "no/folder.json"),
        (["-f", "same.txt", "--certificate", "./same.txt"], "overwrite"),
    ],
)
def test_usage_and_io_errors(run, arguments, cause):
    done = run("check", *arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


def test_the_reading_flags_reach_the_pipeline(run, tmp_path):
    def answer(*arguments, **settings):
        result = json.loads(run("check", "--json", *arguments, **settings).stdout)
        return result["reason"] or result["verdict"]

    assert answer("All yetis are shy. So some yetis are shy.", "--assume", "nonempty") == "entailed"
    assert answer("p and q or r, ~r |- p", "--syntax", "formula", "--engine", "bdd") == "entailed"
    assert answer(VALID, "--syntax", "formula") != "entailed"
    assert answer("--limit", "bytes=10", stdin=VALID) == "too_large"


def test_colour_only_on_a_terminal(command):
    def on_terminal(**variables):
        ours, theirs = pty.openpty()
        subprocess.run([command, "check", "p ∴ p"], stdout=theirs, env={**os.environ, "TERM": "xterm", **variables})
        shown = os.read(ours, 4096)
        for end in ours, theirs:
            os.close(end)
        return shown

    assert b"\x1b[" in on_terminal(NO_COLOR="")
    assert b"\x1b[" not in on_terminal(NO_COLOR="1")


@pytest.mark.parametrize("flags", [[], ["--json"], ["--table"], ["--dot"], ["--steps"]])
def test_users_text_cannot_steer_the_terminal(run, flags):
    done = run("check", '"\x1b[2J\x9b\u202e" ∴ "\x1b[2J\x9b\u202e"', *flags)
    assert not set("\x1b\x9b\u202e") & set(done.stdout + done.stderr)


def test_closed_streams_leave_the_exit_status(command):
    assert subprocess.run(["sh", "-c", '"$0" check "p |- p" <&- >&-', command]).returncode == 0
    assert subprocess.run(["sh", "-c", '"$0" check <&- >&-', command]).returncode == 3


def test_an_ascii_locale_is_no_obstacle(run):
    done = run("check", "p -> q, p |- q", env={**os.environ, "PYTHONIOENCODING": "ascii"})
    assert "p → q" in done.stdout


def test_a_certificate_verifies_for_its_own_argument_only(run, tmp_path):
    assert run("check", VALID, "--certificate", "proof.json").returncode == 0
    assert "entailed" in run("verify", "proof.json").stdout
    assert run("verify", "proof.json", VALID).returncode == 0
    assert run("verify", "proof.json", FALLACY).returncode == 1
    assert run("verify", "-", stdin=run("check", FALLACY, "--json").stdout).returncode == 0
    forged = (tmp_path / "proof.json").read_text().replace("entailed", "refuted")
    relabelled = json.dumps(tollens.check(FALLACY).to_dict() | {"verdict": "entailed"})
    for bad in forged, relabelled, "{", "[]", "":
        done = run("verify", "-", stdin=bad)
        assert (done.returncode, done.stdout) == (1, "")
    assert run("verify", "missing.json").returncode == 2


def test_a_stored_result_cannot_bring_switches_to_the_callers_argument(run):
    text = "All yetis are shy. So some yetis are shy."
    stored = json.dumps(tollens.check(text, assume=["nonempty"]).to_dict() | {"assume": ["nonempty"]})
    assert run("verify", "-", text, stdin=stored).returncode == 1
    assert run("verify", "-", text, "--assume", "nonempty", stdin=stored).returncode == 0


def test_a_decline_writes_no_certificate(run, tmp_path):
    done = run("check", "Good morning!", "--certificate", "proof.json")
    assert done.returncode == 3
    assert "not written" in done.stderr
    assert not list(tmp_path.iterdir())


def test_table_adds_to_the_verdict(run):
    plain, tabled = run("check", FALLACY).stdout, run("check", FALLACY, "--table").stdout
    assert tabled.startswith(plain)
    assert "counterexample" in tabled.removeprefix(plain)


@pytest.mark.parametrize("arguments", [[VALID], [FALLACY], [FALLACY, "--engine", "bdd"]])
def test_graphviz_reads_the_dot_output(run, program, arguments):
    graph = run("check", "--dot", *arguments).stdout
    drawn = subprocess.run([program("dot"), "-Tsvg"], input=graph, capture_output=True, encoding="utf-8", check=True)
    assert "kiln" in drawn.stdout


@pytest.mark.parametrize("arguments", [["check", VALID], ["check", VALID, "--json"], ["check", VALID, "--dot"]])
def test_evidence_that_fails_the_checker_is_an_internal_error(monkeypatch, arguments):
    def reject(certificate):
        raise tollens_check.InvalidCertificate("planted fault")

    monkeypatch.setattr(tollens_check, "check", reject)
    done = CliRunner().invoke(main, arguments)
    assert (done.exit_code, done.stdout) == (70, "")
    assert "Internal error" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "module", "extra"),
    [(["serve"], "uvicorn", "serve"), (["batch", "x", "--scheduler", "x"], "distributed", "dask")],
)
def test_a_missing_extra_gets_the_install_command(monkeypatch, arguments, module, extra):
    monkeypatch.setitem(sys.modules, module, None)
    monkeypatch.delitem(sys.modules, "tollens.fronts.http.server", raising=False)  # another test may have imported it
    done = CliRunner().invoke(main, arguments)
    assert done.exit_code == 2
    assert f'pip install ".[{extra}]"' in done.stderr


def test_check_imports_no_heavy_library(run):
    imported = run("check", VALID, env={**os.environ, "PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "tollens.api.result" in imported
    assert not [
        name for name in ("prompt_toolkit", "fastapi", "pydantic", "distributed", "asyncio") if name in imported
    ]


def test_a_provisional_answer_is_still_a_decline(run, tmp_path):
    done = run("check", PASTED, "--certificate", "proof.json")
    assert (done.returncode, done.stdout.split(":")[0]) == (3, "declined (unreadable)")
    assert f"Provided that {GUESS}, the conclusion would follow." in done.stdout.splitlines()
    assert not list(tmp_path.iterdir())
    stored = run("check", PASTED, "--json").stdout
    assert json.loads(stored)["provisional"] == PROVISIONAL
    done = run("verify", "-", PASTED, *LENIENT, stdin=stored)
    assert (done.returncode, done.stdout) == (1, "")
    assert "was declined" in done.stderr


def test_a_verdict_on_a_guess_verifies_only_under_its_switch(run):
    done = run("check", PASTED, "--assume", "skip-unread", "--json")
    result = json.loads(done.stdout)
    assert (done.returncode, result["used"], result["assumptions"]) == (0, [0, 2], [f"guess: {GUESS}"])
    assert run("verify", "-", PASTED, "--assume", "skip-unread", stdin=done.stdout).returncode == 0
    assert run("verify", "-", PASTED, stdin=done.stdout).returncode == 1
    assert GUESS in run("check", PASTED, "--assume", "skip-unread", "--dot").stderr


def test_the_help_explains_the_lenient_switches():
    shown = " ".join(CliRunner().invoke(main, ["check", "--help"]).stdout.split())
    assert "skip-unread (a premise that" in shown
    assert "likeliest (the likeliest reading" in shown


def test_the_example_with_an_unreadable_sentence():
    example = Path(__file__).parents[2] / "examples/arguments/7-provisional.txt"
    result = tollens.check(example.read_text("utf-8")).to_dict()
    assert (result["reason"], result["provisional"]["verdict"]) == ("unreadable", "entailed")
    assert [one["line"] for one in result["unread"]] == [5]


def test_a_certificate_with_choices(run, tmp_path):
    assert run("check", MANY_READINGS, "--steps", "--certificate", "proof.json").returncode == 0
    assert json.loads((tmp_path / "proof.json").read_text("utf-8"))["version"] == 2
    done = run("verify", "proof.json", MANY_READINGS)
    assert (done.returncode, done.stdout.splitlines()[-2]) == (0, "verified:   entailed")
