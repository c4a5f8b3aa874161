import functools
from contextlib import suppress
from random import Random

import pytest

import tollens
from evals.deduction_serve.runner import families
from evals.properties import arguments, marks, runner, unrelated
from evals.properties.delicate import delicate_arguments
from evals.properties.outcomes import Untested, Violation
from evals.properties.words import choose_words

UNRELATED, UNMARKED, BASE = (
    "unrelated_sentences_change_no_verdict",
    "an_unmarked_word_creates_no_proof",
    "a_base_answers_as_check_does",
)
FEWER_CASES = {UNRELATED: 25, UNMARKED: 40, BASE: 15}
"""For the properties whose cases are long."""


@pytest.mark.parametrize("name", runner.PROPERTIES)
def test_property(name, capsys):
    held = runner.holds(name, seed=7, cases=FEWER_CASES.get(name, 60))
    assert held, capsys.readouterr().out


@pytest.mark.parametrize("cases", families().values(), ids=families())
def test_the_corpus_reads_back_and_no_word_in_it_is_ignored(cases):
    violations = []
    for case in cases:
        for attempt in arguments.read_paraphrases, functools.partial(arguments.insert_words, rng=Random(case["id"])):
            try:
                if case["gold"] != "declined" or case.get("reason") == "ambiguous":
                    attempt(case["text"])
            except (Violation, Untested) as violation:
                violations.append(str(violation) or f"not read: {case['text']}")
    assert not violations, "\n".join(violations)


def test_a_reader_that_drops_negation_is_caught(monkeypatch):
    check, read = tollens.check, arguments.read
    monkeypatch.setattr(tollens, "check", lambda text: check(text.replace(" is not ", " is ")))
    monkeypatch.setattr(arguments, "read", lambda text: read(text.replace(" allegedly", "")))
    assert not runner.holds("english_agrees_with_z3", seed=7, cases=60)
    assert not runner.holds("no_word_is_ignored", seed=7, cases=10)


@pytest.mark.parametrize("name", ["reordering_keeps_the_verdict", UNRELATED, UNMARKED, BASE])
def test_declining_everything_does_not_pass(name, monkeypatch, capsys):
    declined = tollens.check("")
    monkeypatch.setattr(tollens, "check", lambda *text, **problem: declined)
    monkeypatch.setattr(tollens.KnowledgeBase, "ask", lambda base, question: declined)
    assert not runner.holds(name, seed=7, cases=3)
    assert "3 untested" in capsys.readouterr().out


def test_unrelated_sentences_sway_no_delicate_argument():
    """The short run draws too few of them to be sure of each."""
    rng, tested = Random(7), []
    for premises, conclusions in delicate_arguments(choose_words(rng)):
        for conclusion in conclusions:
            tested.append(False)
            with suppress(Untested):
                unrelated.add_sentences(premises, conclusion, 10, rng)
                tested[-1] = True
    assert sum(tested) >= runner.LEAST_TESTED * len(tested)


@pytest.mark.parametrize("shape", marks.SHAPES)
def test_each_inference_that_needs_a_mark_is_drawn_with_marked_words(shape):
    for number in range(5):
        with suppress(Untested):
            return marks.swap_the_word(shape, Random(f"{shape} {number}"))
    pytest.fail("It was declined with five marked words.")
