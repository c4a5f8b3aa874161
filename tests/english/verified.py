"""Answers whose certificates have been checked, and the examples that a page of the manual gives."""

import re
from pathlib import Path

import tollens


def verified_answer(text):
    """The verdict, or the reason for a decline."""
    result = tollens.check(text)
    assert result.reason or tollens.verify(result.certificate)
    return result.reason or result.verdict


def rows_of(page):
    text = (Path(__file__).parents[2] / "docs" / page).read_text("utf-8")
    return re.findall(r"^\| ([^|`]+) \| `(\w+)` \|$", text, re.MULTILINE)
