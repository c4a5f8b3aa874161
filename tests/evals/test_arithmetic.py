import pytest

import tollens
from evals.arithmetic import runner
from evals.arithmetic.generate import Problem


def test_a_share_of_the_fuzz_agrees_with_z3(capsys):
    assert runner.run(seed=7, cases=72), capsys.readouterr().out


@pytest.mark.parametrize(
    ("asked", "gold", "expected"),
    [
        ("x > 1 |- x > 0", "entailed", "entailed"),
        ("x > 1 |- x > 0", "unknown", "wrong"),
        ("x > 1 |- x > 0", None, "unjudged"),
        ("x > 2 |- x > 0", "entailed", "uncertified"),
        ("x * x > 1 |- x > 0", "entailed", "declined"),
    ],
)
def test_each_fault_gets_its_mark(asked, gold, expected):
    assert runner.mark(Problem("rationals", ["x > 1"], "x > 0", gold), tollens.check(asked)) == expected


def test_a_wrong_verdict_fails_the_run(monkeypatch, capsys):
    monkeypatch.setattr(runner, "draw", lambda *_: Problem("rationals", ["x > 1"], "x > 0", "unknown"))
    assert runner.main(["--cases", "1"]) == 1
    assert "wrong: problem 0" in capsys.readouterr().out
