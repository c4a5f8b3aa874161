from pathlib import Path

import pytest

import tollens

LINES = Path(__file__).with_name("traps.txt").read_text("utf-8").splitlines()


@pytest.mark.parametrize(("right", "text"), [line.split(" | ") for line in LINES if line[0] != "#"])
def test_it_is_right_or_declines(right, text):
    assert tollens.check(text).verdict in (right, "declined")
