"""Rule English: the rows of docs/rules.md, and policies with the cases that are put to them."""

import re
from pathlib import Path

import pytest

import tollens

PAGE = (Path(__file__).parents[2] / "docs" / "rules.md").read_text("utf-8")
ROWS = re.findall(r"^\| ([^|`]+) \| `(\w+)` \|$", PAGE, re.MULTILINE)
VERDICTS = ("entailed", "refuted", "unknown", "inconsistent_premises")


def _cases():
    for line in Path(__file__).with_name("policies.txt").read_text("utf-8").splitlines():
        if line.startswith("> "):
            policy = line[2:]
        elif line and not line.startswith("#"):
            right, pinned, facts, asked = line.split(" | ")
            yield pytest.param(f"{policy} {facts}", asked, right.split(), pinned, id=f"{policy[:30]} {facts} {asked}")


def _answer(result):
    return result.reason or result.verdict


def test_no_row_is_missed():
    assert len(ROWS) == len(re.findall(r"` \|$", PAGE, re.MULTILINE)) > 40


@pytest.mark.parametrize(("text", "expected"), ROWS)
def test_the_example_gets_its_verdict(text, expected):
    result = tollens.check(text)
    assert _answer(result) == expected, result.message


@pytest.mark.parametrize(("premises", "asked", "right", "pinned"), list(_cases()))
def test_a_case_gets_its_pinned_answer(premises, asked, right, pinned):
    assert pinned in right or pinned not in VERDICTS
    assert _answer(tollens.check(premises=[premises], conclusion=asked)) == pinned


def test_an_exception_that_cannot_be_applied_is_not_skipped():
    text = "Drivers must stop. This rule does not apply on private land. Joe is a driver. Must Joe stop?"
    assert tollens.check(text, assume=["skip-unread"]).reason == "unreadable"


def test_each_convention_is_listed():
    text = "We accept parcels that are sealed. My parcel is sealed. Will you accept my parcel?"
    listed = "\n".join(tollens.check(text).to_dict()["assumptions"])
    assert '"you" is whoever makes the rules' in listed
    assert '"parcels that are sealed" is about each one' in listed


def test_a_later_statement_takes_cases_out_of_a_rule_in_a_base():
    base = tollens.KnowledgeBase(["Members must pay the fee.", "Ida is a member."])
    assert base.ask("Must Ida pay the fee?").verdict == "entailed"
    base.tell("Students are exempt from the fee.")
    assert base.ask("Must Ida pay the fee?").verdict == "unknown"
    assert base.ask("Must Ida pay the fee?", given=["Ida is not a student."]).verdict == "entailed"
