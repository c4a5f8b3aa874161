import pytest

import tollens
from evals.properties import runner


@pytest.mark.parametrize("name", runner.PROPERTIES)
def test_property(name, capsys):
    held = runner.holds(name, seed=7, cases=60)
    assert held, capsys.readouterr().out


def test_a_reader_that_drops_negation_is_caught(monkeypatch):
    check, read = tollens.check, runner.read
    monkeypatch.setattr(tollens, "check", lambda text: check(text.replace(" is not ", " is ")))
    monkeypatch.setattr(runner, "read", lambda text: read(text.replace(" allegedly", "")))
    assert not runner.holds("english_agrees_with_z3", seed=7, cases=60)
    assert not runner.holds("no_word_is_ignored", seed=7, cases=10)


def test_declining_everything_does_not_pass(monkeypatch):
    declined = tollens.check("")
    monkeypatch.setattr(tollens, "check", lambda text: declined)
    assert not runner.holds("reordering_keeps_the_verdict", seed=7, cases=5)
