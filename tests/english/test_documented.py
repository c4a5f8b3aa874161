"""Every row of the tables in docs/english.md, context.md and quantities.md."""

import re
from pathlib import Path

import pytest

import tollens

DOCS = Path(__file__).parents[2] / "docs"
PAGE = "".join((DOCS / f"{name}.md").read_text("utf-8") for name in ("english", "context", "quantities"))
ROWS = re.findall(r"^\| ([^|`]+) \| `(\w+)` \|(?: `([\w-]+)` \| `(\w+)` \|)?$", PAGE, re.MULTILINE)
CASES = [(text, (), verdict) for text, verdict, _, _ in ROWS]
CASES += [(text, (switch,), verdict) for text, _, switch, verdict in ROWS if switch]


def test_no_row_is_missed():
    rows = [line for line in PAGE.splitlines() if line.startswith("| ") and not line.startswith("| Argument")]
    assert len(rows) == len(ROWS) > 60


@pytest.mark.parametrize(("text", "assume", "expected"), CASES)
def test_the_example_gets_its_verdict(text, assume, expected):
    result = tollens.check(text, assume=assume)
    assert (result.reason or result.verdict) == expected, result.message
