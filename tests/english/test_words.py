"""What follows from words, and what the gate makes of rewordings: docs/words.md, and the cases in words.txt."""

import re
from pathlib import Path

import pytest

import tollens
from tollens.readers.english.lexicon.marks import rows

HERE = Path(__file__).parent
PAGE = (HERE.parents[1] / "docs" / "words.md").read_text("utf-8")
DOCUMENTED = re.findall(r"\| ([^|`]+) \| `(\w+)` \|$", PAGE, re.MULTILINE)
LINES = (HERE / "words.txt").read_text("utf-8").splitlines()
PINNED = [line.split(" | ")[::-1] for line in LINES if line and not line.startswith("#")]


def test_no_row_is_missed():
    assert len(DOCUMENTED) == PAGE.count("` |\n") > 40


@pytest.mark.parametrize(("text", "expected"), DOCUMENTED + PINNED)
def test_it_gets_its_verdict(text, expected):
    result = tollens.check(text)
    assert (result.reason or result.verdict) == expected, result.message


def test_an_inference_is_listed_and_certified():
    text = "Ida slept in the barn. So Ida slept."
    result = tollens.check(text).to_dict()
    assert any(one.startswith("wording: ") and "slept" in one for one in result["assumptions"])
    assert tollens.verify(result["certificate"], text=text) == "entailed"


def test_nothing_is_assumed_about_words_that_the_text_lacks():
    result = tollens.check("Ida sold Tam quickly. So Ida sold Tam quickly.").to_dict()
    assert not [one for one in result.get("assumptions", ()) if one.startswith("wording")]


def test_a_base_gives_the_same_answer_whatever_was_asked_before():
    base = tollens.KnowledgeBase("Ida paid the fee by card. Joe managed to open the door.")
    questions = ["Did Ida pay the fee?", "Did Joe open the door?", "Did Joe pay the fee?", "Did Ida pay the fee?"]
    assert [base.ask(one).verdict for one in questions] == ["entailed", "entailed", "unknown", "entailed"]


def test_a_truth_of_meaning_is_not_called_contingent():
    assert tollens.check("Are all bachelors unmarried?").reason == "word_meaning"


def test_many_details_prove_nothing_of_another():
    adverbs = "quickly quietly slowly calmly gladly"
    assert tollens.check(f"Ida signed the form {adverbs}. So Joe signed the form.").verdict != "entailed"


def test_the_ties_are_in_the_order_that_their_search_needs():
    lines = ["\t".join(row) for row in rows("ties")]
    assert lines == sorted(lines)
