"""Lists, headings and tables, from the text to the verdict."""

import subprocess
import sys
from pathlib import Path

import pytest

import tollens
from tollens import KnowledgeBase

LIST = "The gate opens if any of the following apply:\n- the guard nods\n- the bell rings"


def cases():
    for block in (Path(__file__).parent / "cases.txt").read_text(encoding="utf-8").split("\n\n"):
        lines = block.strip().splitlines()
        text = "\n".join("" if line == "~" else line for line in lines if not line.startswith("? "))
        for line in lines:
            if line.startswith("? "):
                expected, facts, question = (part.strip() for part in line[2:].split("|"))
                yield pytest.param(text, facts, question, expected, id=f"{lines[0][:40]} {facts} {question}")


def answer(result):
    return str(result.reason or result.verdict)


@pytest.mark.parametrize(("text", "facts", "question", "expected"), list(cases()))
def test_a_text_gives_its_answer(text, facts, question, expected):
    result = KnowledgeBase(text).ask(question, given=facts)
    assert expected in (answer(result), result.verdict), result.message


def test_a_list_is_one_statement_from_its_lead_in_to_its_last_item():
    assert KnowledgeBase(f"Bo hums.\n\n{LIST}\n\nPia hums.").statements == ("Bo hums.", LIST, "Pia hums.")


@pytest.mark.parametrize("mark", ["- ", "1. ", ""])
def test_a_list_may_be_given_as_separate_premises(mark):
    premises = ["The gate opens if any of the following apply:", f"{mark}the guard nods", f"{mark}the bell rings"]
    assert answer(tollens.check(premises=premises, conclusion="The bell rings.")) == "unknown"
    result = tollens.check(premises=[*premises, "The bell rings."], conclusion="The gate opens.")
    assert (answer(result), result.to_dict()["reading"][0]["part"]) == ("entailed", "premises[0:3]")


@pytest.mark.parametrize(
    "title", ["Study Leave", "Article II: Dues", "Fees & Charges", "## How to join", "1. Overview"]
)
def test_a_title_among_premises_asserts_nothing(title):
    base = KnowledgeBase([title, "Every clerk must sign.", "Ola is a clerk."])
    assert (base.unread, answer(base.ask("Ola must sign.")), answer(base.ask("Ola hums."))) == (
        [],
        "entailed",
        "unknown",
    )


def test_a_heading_among_premises_scopes_those_up_to_the_next():
    premises = ["## Seasonal workers", "Workers get a locker.", "## General", "Workers must sign.", "Ola is a worker."]
    assert answer(tollens.check(premises=premises, conclusion="Ola must sign.")) == "entailed"
    assert answer(tollens.check(premises=premises, conclusion="Ola gets a locker.")) == "unknown"


def test_a_long_list_is_within_the_limits():
    items = "".join(f"- the guard in room {number} nods\n" for number in range(1, 61))
    text = f"The gate opens if any of the following apply:\n{items}\nThe guard in room 60 nods. So the gate opens."
    assert answer(tollens.check(text)) == "entailed"


def test_an_unread_list_frees_none_of_its_items():
    text = "The gate opens if:\n- the guard nods\n- the the the\n\nSo the guard nods."
    assert answer(tollens.check(text, assume=["skip-unread"])) == "unreadable"


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        (LIST, "The bell rings."),
        ("## If the bell rings\nThe gate opens.", "The bell rings."),
        ("| If | Then |\n|---|---|\n| the bell rings | the gate opens |", "The bell rings."),
    ],
)
def test_layout_survives_saving_and_gives_a_certificate(text, facts, tmp_path):
    KnowledgeBase(text).save(tmp_path / "base.md")
    base = KnowledgeBase.load(tmp_path / "base.md")
    assert answer(base.ask("The gate opens.", given=facts)) == "entailed"
    assert base.ask("The gate opens.").verdict != "entailed"
    problem = {"premises": [text, facts], "conclusion": "The gate opens."}
    assert tollens.verify(tollens.check(**problem).to_dict()["certificate"], **problem) == "entailed"


def test_formulas_do_not_load_the_english_grammar():
    script = "import sys, tollens; tollens.check('p -> q, p |- q'); print(*sys.modules)"
    assert "english.grammar" not in subprocess.check_output([sys.executable, "-c", script], text=True)


def test_a_name_under_a_label_is_not_read_as_an_atom():
    unread = KnowledgeBase("Bo sings.\n\nWinter Grant:\n- Peru\n- New Zealand").unread
    assert [one["text"] for one in unread] == ["Winter Grant:", "Peru", "New Zealand"]
