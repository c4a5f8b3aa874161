from pathlib import Path

import pytest

import tollens

FILES = [Path(__file__).with_name(name) for name in ("exceptions.txt", "wordy.txt")]
LINES = [line for file in FILES for line in file.read_text("utf-8").splitlines() if line[0] != "#"]


@pytest.mark.parametrize(("pinned", "text"), [line.split(" | ") for line in LINES])
def test_it_gets_its_pinned_answer(pinned, text):
    result = tollens.check(text)
    assert (result.reason or result.verdict) == pinned
