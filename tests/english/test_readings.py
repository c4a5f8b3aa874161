"""Each sentence in readings.txt has just the readings listed there, and each paraphrase reads back."""

import re
from pathlib import Path

import pytest

import tollens
from tollens.api.pipeline import read
from tollens.logic.formula import IFF, connect
from tollens.logic.problem import certain
from tollens.logic.span import Span
from tollens.readers.formulas import parse_formula
from tollens.solve.session import Session

LIMITS = tollens.Limits()
TEXT = Path(__file__).with_name("readings.txt").read_text("utf-8")
CASES = {
    sentence: lines.splitlines() for sentence, lines in re.findall(r"^(\w.*)\n((?:    .*\n)+)", TEXT, re.MULTILINE)
}


def readings(sentence):
    return read(premises=[sentence], conclusion="P").few_readings(256)


def equivalent(first, second):
    return Session("auto", LIMITS).ask(certain(connect(IFF, first, second))).verdict == "entailed"


@pytest.mark.parametrize("sentence", CASES)
def test_it_has_just_these_readings(sentence):
    wanted = [parse_formula(Span.whole(line.strip()), LIMITS) for line in CASES[sentence]]
    found = [problem.premises[0].formula for problem in readings(sentence)]
    assert all(any(equivalent(one, other) for other in wanted) for one in found)
    assert all(any(equivalent(one, other) for other in found) for one in wanted)


@pytest.mark.parametrize("sentence", CASES)
def test_each_paraphrase_has_its_reading_alone(sentence):
    for problem in readings(sentence):
        formula = problem.premises[0].formula
        again = readings(problem.say(formula))
        assert all(equivalent(formula, other.premises[0].formula) for other in again), problem.say(formula)
