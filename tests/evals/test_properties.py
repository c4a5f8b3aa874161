import functools
from random import Random

import pytest

import tollens
from evals.deduction_serve.runner import families
from evals.properties import runner


@pytest.mark.parametrize("name", runner.PROPERTIES)
def test_property(name, capsys):
    held = runner.holds(name, seed=7, cases=60)
    assert held, capsys.readouterr().out


@pytest.mark.parametrize("cases", families().values(), ids=families())
def test_the_corpus_reads_back_and_no_word_in_it_is_ignored(cases):
    violations = []
    for case in cases:
        for attempt in runner.read_paraphrases, functools.partial(runner.insert_words, rng=Random(case["id"])):
            try:
                if case["gold"] != "declined" or case.get("reason") == "ambiguous":
                    attempt(case["text"])
            except (runner.Violation, runner.Untested) as violation:
                violations.append(str(violation) or f"not read: {case['text']}")
    assert not violations, "\n".join(violations)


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
