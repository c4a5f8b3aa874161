"""The rows of docs/official-prose.md, and what glosses and long phrases must not lose."""

import re
from pathlib import Path

import pytest

import tollens
from tollens.readers.english.acronyms import long_form

PAGE = (Path(__file__).parents[2] / "docs" / "official-prose.md").read_text("utf-8")
ROWS = re.findall(r"^\| ([^|`]+) \| `(\w+)` \|$", PAGE, re.MULTILINE)


def answer(text: str) -> str:
    result = tollens.check(text)
    return str(result.reason or result.verdict)


def test_no_row_is_missed():
    assert len(ROWS) == sum(line.startswith("| ") and "Argument" not in line for line in PAGE.splitlines())


@pytest.mark.parametrize(("text", "expected"), ROWS)
def test_the_example_gets_its_answer(text, expected):
    assert answer(text) == expected


@pytest.mark.parametrize(
    ("short", "before", "full"),
    [
        ("HPB", "ask the Harbour Pilots Board", "Harbour Pilots Board"),
        ("DfT", "the Department for Transport", "Department for Transport"),
        ("EU", "all lorry drivers", ""),
        ("pdf", "a plain draft form", ""),
    ],
)
def test_a_short_form_has_the_letters_of_its_long_one(short, before, full):
    assert " ".join(long_form(short, before.split())) == full


@pytest.mark.parametrize(
    ("rule", "claim"),
    [
        ("Ida may bring pets, such as dogs, on Sundays.", "Ida may bring pets"),
        ("Ida may bring pets, such as dogs, if Joe agrees.", "Ida may bring pets"),
        ("Ida may bring pets, for example if Joe agrees.", "Ida may bring pets"),
        ("Ida may bring pets (including dogs, but only on Sundays).", "Ida may bring pets"),
        ("Ida may bring pets (on Sundays).", "Ida may bring pets"),
        ("Ida may bring pets - as long as Joe agrees.", "Ida may bring pets"),
        ("Ida may bring pets, subject to approval.", "Ida may bring pets"),
        ("Ida may bring pets if necessary.", "Ida may bring pets"),
        ("Ida sings and Joe dances if invited.", "Ida sings"),
        ("You can usually appeal.", "you can appeal"),
        ("Drivers (EU) may park. Ida is a driver.", "Ida may park"),
        ("All drivers (EU) may park. Ida is a driver.", "Ida may park"),
        (
            "Ida must use the same gate on different days unless Joe agrees.",
            "Ida must use the same gate on different days",
        ),
    ],
)
def test_a_limit_is_never_dropped(rule, claim):
    assert answer(f"{rule} So {claim}.") != "entailed"


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("This policy is no longer in force.", "unreadable"),
        ("We have suspended these rules.", "unreadable"),
        ("This page is out of date.", "unreadable"),
        ("Do not rely on this notice.", "unreadable"),
        ("Some exceptions apply.", "unreadable"),
        ("Children are subject to separate rules.", "unreadable"),
        ("We may suspend this policy.", "entailed"),
        ("This policy replaces the leaflet.", "entailed"),
        ("This handbook is not a contract.", "entailed"),
        ("There are no exceptions.", "entailed"),
    ],
)
def test_only_what_withdraws_the_rules_stops_the_verdict(sentence, expected):
    assert answer(f"Every member may swim. {sentence} Ida is a member. So Ida may swim.") == expected


@pytest.mark.parametrize(
    "phrase",
    ["equipment for riding, golf and water sports", "Full description of harbours and minimum port facilities"],
)
def test_a_noun_phrase_is_given_no_verb(phrase):
    reading = tollens.check(premises=f"- {phrase}\n- Ida sings.", conclusion="Ida sings.").to_dict()["reading"]
    assert not any("sports(" in one["formula"] or "facilities(" in one["formula"] for one in reading)


def test_a_base_resumes_its_reading_with_the_same_answers():
    rules = ["Every clerk is insured.", "Ida is a clerk.", "Every pilot who flies is licensed.", "Joe flies."]
    base = tollens.KnowledgeBase(rules)
    for given in (["Joe is a pilot."], ["Joe flew."], ["The pilot flies."], []):
        afresh = tollens.check(premises=rules + given, conclusion="Joe is licensed.")
        assert base.ask("Joe is licensed.", given).to_dict()["reading"][0] == afresh.to_dict()["reading"][0]
        assert base.ask("Joe is licensed.", given).verdict == afresh.verdict
