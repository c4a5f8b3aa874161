"""Numbers and functions through the command line. The servers and the page have their own tests of them."""

import json
from pathlib import Path

import pytest

import tollens


def test_the_example(run):
    example = Path(__file__).parents[2] / "examples/arguments/8-numbers.txt"
    assert "[45.5 + 4.99 = 50.49, by arithmetic, from lines 1, 3 and 4]" in run("check", "-f", example).stdout
    assert "50.49 ≥ 50, by arithmetic" in run("check", "-f", example, "--dot").stdout


def test_each_step_is_checked_with_the_declarations_before_it(run):
    done = run("check", "--steps", "--json", stdin="int x\nx > 1\nx < 4\nSo x >= 2.\nSo x = 2.\n")
    found = json.loads(done.stdout)
    assert (found["failed_step"], found["counterexample"]) == (2, {"x": 3})


def test_chat(run):
    turns = "int n\nn > 1\nn >= 2?\nwhy\nsave kept.txt\nforget 1\nn >= 2?\nforget all\nload kept.txt\nn < 2?\nm > 2?\n"
    said = run("chat", stdin=turns).stdout
    verdicts = [line.partition(":")[0] for line in said.splitlines() if line.startswith(tuple(tollens.Verdict))]
    assert verdicts == ["entailed", "entailed", "unknown", "refuted", "unknown"]
    assert "as n is a whole number" in said
    assert "The base never mentions m." in said


def test_batch(run):
    rows = [{"text": "price < 50 |- price <= 49.98"}, {"premises": ["a = b"], "conclusion": "f(a) = f(b)"}]
    done = run("batch", "-", "--evidence", stdin="\n".join(map(json.dumps, rows)))
    first, second = map(json.loads, done.stdout.splitlines())
    assert (first["counterexample"], second["verdict"]) == ({"price": "49.99"}, "entailed")


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        ("If P then Q.\nx > 1 -> P\nx = 2\nSo Q.", "entailed"),
        ("If P then Q.\nint x\nx > 1 -> P\nx > 0\nSo Q.", "unknown"),
        ("If P then Q.\nG(f(a)) -> P\n∀y G(y)\nSo Q.", "entailed"),
        ("Every cat is a pet.\nage(tom) > 3\nSo Tom is a pet.", "unknown"),
        ("Every cat is a pet.\ncat(tom, 3)\nSo Tom is a pet.", "malformed"),
    ],
)
def test_beside_english(text, outcome):
    result = tollens.check(text)
    assert (result.reason or result.verdict) == outcome
    assert outcome in result.explain().splitlines()[0]
