from pathlib import Path

import pytest

import tollens

FILES = [Path(__file__).with_name(name) for name in ("traps.txt", "constructions.txt")]
LINES = [line for file in FILES for line in file.read_text("utf-8").splitlines()]
DECLINES = ("unreadable", "ambiguous", "word_meaning")


@pytest.mark.parametrize(("right", "pinned", "text"), [line.split(" | ") for line in LINES if line[0] != "#"])
def test_it_gets_its_pinned_answer(right, pinned, text):
    result = tollens.check(text)
    assert pinned in (right, *DECLINES), "a wrong answer must not be pinned"
    assert (result.reason or result.verdict) == pinned
