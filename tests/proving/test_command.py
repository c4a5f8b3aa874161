"""`tollens prove` and `--export` on the command line."""

import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

import tollens
import tollens_check
from tollens.fronts.cli import main
from tollens.readers.exchange.formats import format_of

PROBLEM = "% Status: Theorem\nfof(one, axiom, p(a)).\nfof(idle, axiom, q).\nfof(goal, conjecture, {})."
SCRIPT = "(declare-const n Int)\n(assert (! (< 2 n 4) :named range))\n(assert {})\n(check-sat)"


@pytest.fixture
def call(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments, stdin="": CliRunner().invoke(main, arguments, input=stdin)


@pytest.mark.parametrize(
    ("text", "first_line", "status"),
    [
        ("P, ¬P ⊢ Q", "valid", 0),
        ("P ⊢ Q", "invalid", 1),
        ("P ∨ ¬P", "tautology", 0),
        ("P ∧ ¬P", "contradiction", 1),
        ("P", "contingent", 1),
        ("P ⊣⊢ ¬¬P", "equivalent", 0),
        ("P ⊣⊢ Q", "not equivalent", 1),
        ("P, Q", "consistent", 0),
        ("P, ¬P", "inconsistent", 1),
        ("P ∧", "declined (malformed)", 3),
        (PROBLEM.format("?[X]: p(X)"), "% SZS status Theorem", 0),
        (PROBLEM.format("![X]: p(X)"), "% SZS status CounterSatisfiable", 0),
        (PROBLEM.format("$less(a, a)"), "% SZS status GaveUp", 3),
        (SCRIPT.format("true"), "sat", 0),
        (SCRIPT.format("(distinct n 3)"), "unsat", 0),
        (SCRIPT.format("(= (* n n) 9)"), "unknown", 3),
    ],
)
def test_the_first_line_the_status_and_the_certificate(call, tmp_path, text, first_line, status):
    for done in (call("prove", text), call("prove", "--certificate", "proof.json", stdin=text)):
        assert (done.stdout.splitlines()[0], done.exit_code) == (first_line, status)
    done = call("prove", "--json", text)
    assert json.loads(done.stdout)["answer"] in first_line and done.exit_code == status
    assert (tmp_path / "proof.json").exists() == (status != 3)
    if status != 3:
        assert call("verify", "proof.json").exit_code == call("verify", "-", stdin=done.stdout).exit_code == 0
        assert call("verify", "--prove", "proof.json", text).exit_code == 0
        assert call("verify", "--prove", "proof.json", "R ∨ S, ¬R ⊢ S").exit_code == 1


def test_a_file_as_windows_saves_it_is_proved_and_the_checker_alone_accepts_the_proof(run, tmp_path):
    (tmp_path / "axioms.ax").write_bytes(b"\xef\xbb\xbffof(all, axiom,\r\n ![X]: p(f(X))).\r\n")
    (tmp_path / "problem.txt").write_text("include('axioms.ax').\r\nfof(goal, conjecture, p(f(a))).", "utf-16")
    assert run("prove", "-f", "problem.txt", "--certificate", "proof.json").stdout == "% SZS status Theorem\n"
    assert subprocess.run([sys.executable, "-m", "tollens_check", tmp_path / "proof.json"]).returncode == 0


def test_a_result_whose_answer_was_changed_is_invalid(call):
    result = json.loads(call("prove", "--json", "P ⊢ Q").stdout) | {"answer": "valid"}
    assert call("verify", "--prove", "-", "P ⊢ Q", stdin=json.dumps(result)).exit_code == 1


def test_evidence_for_a_file_is_given_on_request_as_comments(call):
    assert call("prove", "--evidence", PROBLEM.format("?[X]: p(X)")).stdout.splitlines()[1:] == [
        "% The proof uses:",
        "%   line 2: one",
    ]
    assert call("prove", "--evidence", SCRIPT.format("(= n (abs n))")).stdout.splitlines()[2:] == [";   n = 3"]


def test_evidence_that_fails_the_checker_leaves_no_answer(call, monkeypatch):
    def reject(certificate):
        raise tollens_check.InvalidCertificate("planted fault")

    monkeypatch.setattr(tollens_check, "check", reject)
    for arguments in (["P ⊢ P"], ["--evidence", SCRIPT.format("true")]):
        done = call("prove", *arguments)
        assert (done.stdout, done.exit_code) == ("", 70)
    assert call("prove", SCRIPT.format("true")).stdout == "sat\n"


def test_a_refusal_is_all_comment(call):
    first, *others = call("prove", SCRIPT.format("|\x1b\nsat\n|")).stdout.splitlines()
    assert first == "unknown" and "line 3" in others[1]
    assert all(line.startswith("; ") and line.isprintable() for line in others)


def test_a_file_past_the_limit_is_declined_in_its_own_form(call, tmp_path):
    (tmp_path / "a.smt2").write_text(SCRIPT)
    done = call("prove", "-f", "a.smt2", "--limit", "bytes=9")
    assert done.stdout.startswith("unknown\n; too_large") and done.exit_code == 3


@pytest.mark.parametrize("text", [PROBLEM.format("?[X]: p(X)"), SCRIPT.format("true")])
def test_check_and_ask_point_to_prove(call, text):
    for done in (call("check", text), call("check", "--steps", text), call("ask", "-", "p", stdin=text)):
        assert "tollens prove" in done.output and done.exit_code == 3
    assert "tollens prove" in tollens.check(text).message


@pytest.mark.parametrize(
    "text",
    [
        "cnf(a, b, c) |- p",
        "cnf(a, axiom, c) |- cnf(a, axiom, c)",
        "include(a), p |- p",
        "(assert) -> (push)",
        "% of voters is high.",
        "(check-sat is slow) So it is.",
    ],
)
def test_what_only_looks_like_those_formats_is_not_taken_for_them(text):
    assert format_of(text) is None


def test_export(call):
    done = call("check", "--export", "tptp", "p |- q")
    assert done.stdout.endswith("fof(conclusion, conjecture, p_q).\n") and done.exit_code == 0
    done = call("check", "--export", "smtlib", "p & |- q")
    assert (done.stdout, done.exit_code) == ("", 3) and "malformed" in done.stderr
    assert call("check", "--export", "smtlib", "--json", "p |- q").exit_code == 2
