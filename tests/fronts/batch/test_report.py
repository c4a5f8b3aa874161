"""The file behind `--report`."""

import csv
import io
import re

from playwright.sync_api import sync_playwright

from tests.fronts.batch.samples import jsonl
from tests.fronts.texts import PASTED, UNREAD

ROWS = jsonl(
    [
        {"id": "=1+1", "text": "p ∴ q", "gold": "valid"},
        {"id": "<i>pasted</i>", "text": PASTED, "gold": "valid"},
        {"id": -3, "text": "p ^ q ∴ p"},
        {"id": "meant", "text": "p ^ q ∴ p", "gold": "declined"},
        {"id": "x" * 300, "text": f"{'p' * 300} ∴ {'p' * 300}", "gold": "refuted"},
        {"id": "chain", "premises": "p", "reasoning": "p\nq", "gold": "faulty"},
        {"id": "bad \x1b", "text": 5},
    ]
)


def test_the_page_lists_the_unchecked_rows_and_fits_a_phone(batch, program, tmp_path):
    batch("-", "--report", "audit.html", stdin=ROWS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=program("chromium", "chromium-browser", "google-chrome"),
            args=["--host-resolver-rules=MAP * ~NOTFOUND", "--no-proxy-server"],
        )
        page = browser.new_page(viewport={"width": 320, "height": 640})
        page.goto((tmp_path / "audit.html").as_uri())
        pasted, malformed = page.locator("section.unchecked").all_inner_texts()
        too_wide = page.locator("*").evaluate_all(
            "all => all.filter(one => one.clientWidth && one.scrollWidth > one.clientWidth).map(one => one.tagName)"
        )
    assert pasted.startswith("<i>pasted</i>: labelled valid, but not checked (unreadable)")
    assert UNREAD in pasted
    assert malformed.startswith("-3: not checked (malformed)")
    assert "Write '&' or 'xor'." in malformed
    assert too_wide == []


def test_an_ambiguous_row_is_listed_with_its_readings(batch, tmp_path):
    batch("-", "--report", "audit.html", stdin=jsonl([{"text": "All owls are not wise. So no owl is wise."}]))
    readings = re.findall(r"Could mean: .* \((\w+)\)", (tmp_path / "audit.html").read_text("utf-8"))
    assert sorted(readings) == ["entailed", "unknown"]


def test_a_table_has_every_row_and_no_formula(batch, tmp_path):
    batch("-", "--report", "audit.csv", stdin=ROWS)
    found = list(csv.DictReader(io.StringIO((tmp_path / "audit.csv").read_text("utf-8-sig"))))
    assert [(row["id"][:8], row["answer"], row["failed_step"], row["reason"], row["audit"]) for row in found] == [
        ("'=1+1", "unknown", "", "", "disputed"),
        ("<i>paste", "declined", "", "unreadable", "unchecked"),
        ("-3", "declined", "", "malformed", ""),
        ("meant", "declined", "", "malformed", "agrees"),
        ("xxxxxxxx", "entailed", "", "", "disputed"),
        ("chain", "faulty", "2", "", "agrees"),
        ("bad \\x1b", "broken", "", "", ""),
    ]
    assert found[-1]["message"] == "'text' must be a string."
