"""Advice on a sentence that is not read names what is in the way, and offers only what Tollens reads."""

import pickle
import re

import pytest

import tollens
from tollens.api import advising
from tollens.logic.span import Span
from tollens.readers.english import culprits, obstacles
from tollens.readers.english.rewrites import rewrites

OBSTACLES = {
    *obstacles._BY_WORD.values(),
    *(one for one in vars(obstacles).values() if type(one) is obstacles.Obstacle),
}
EXAMPLES = sorted({found for one in OBSTACLES for found in re.findall(r'as in "(.*)"', one.advice)})
OFFER = re.compile(r'if you write: "(.*)"$')


def advice(sentence):
    """As a conclusion, which is never passed over as a plain fact."""
    fields = tollens.check(premises=["Ida is a pilot."], conclusion=sentence).to_dict(evidence=False)
    assert fields["reason"] == "unreadable"
    return fields["suggestion"]


@pytest.mark.parametrize("example", EXAMPLES)
def test_every_example_in_a_tip_is_read(example):
    fields = tollens.check(premises=["P"], conclusion=example).to_dict(evidence=False)
    assert "unread" not in fields and fields["reason"] is None


@pytest.mark.parametrize(
    ("sentence", "named"),
    [
        ("Every pilot is probably insured.", 'a hedge: "probably"'),
        ("Every pilot who owns another glider is insured.", 'beside another: "another"'),
        ("Every pilot (or any of the crew) is insured.", 'a parenthesis: "(or any of the crew)"'),
        ("Every pilot owns gliders, kites, etc.", "left open"),
        ("Any certificate of airworthiness, or", "no main verb"),
        ("Bring your logbook to the tower.", "an order"),
        ("If the runway is wet.", "nothing that follows"),
    ],
)
def test_it_names_the_construction(sentence, named):
    assert named in advice(sentence)


def test_a_condition_with_no_comma_is_not_said_to_stand_alone():
    words = re.findall(r"\w+", "if you park a glider you pay for most of the time")
    assert obstacles.shape_of(words, ".", len(words)) is None


@pytest.mark.parametrize(
    ("sentence", "rewrite"),
    [
        ("Each and every pilot owns a Skylark® glider.", "Every pilot owns a Skylark glider."),
    ],
)
def test_a_rewrite_that_is_offered_is_read_in_its_place(sentence, rewrite):
    rest = " Ida is a pilot. So Ida owns a glider."
    assert OFFER.search(tollens.check(sentence + rest).to_dict()["suggestion"])[1] == rewrite
    assert "unread" not in tollens.check(rewrite + rest).to_dict()


@pytest.mark.parametrize(
    "sentence",
    [
        "Every pilot is probably insured.",
        "Every pilot (or any of the crew) is insured.",
        "Bring your logbook to the tower.",
        "Each and every pilot probably owns a Skylark® glider.",
    ],
)
def test_no_rewrite_is_offered_that_says_something_else_or_is_not_read(sentence):
    assert not OFFER.search(advice(sentence))


@pytest.mark.parametrize(
    ("sentence", "parts"),
    [
        ("The hangar is shut - pilots wait outside.", [("The hangar is shut.", "Pilots wait outside.")]),
        ("If it rains, the hangar is shut, and pilots wait outside.", []),
        ("The hangar is shut, and pilots wait outside if it rains.", []),
        ("Ida says the hangar is shut, and pilots wait outside.", []),
        ("On Sundays, the hangar is shut; pilots wait outside.", []),
        ("It isn't true the hangar is shut, and pilots wait outside.", []),
        ("The hangar is shut, and pilots wait outside?", []),
    ],
)
def test_a_sentence_is_split_only_where_neither_part_governs_the_other(sentence, parts):
    assert rewrites(Span.whole(sentence)) == parts


def test_the_verdict_alone_works_out_no_advice(monkeypatch):
    monkeypatch.setattr(advising, "_advice", lambda *_: 1 / 0)
    text = "Every pilot is probably insured. Ida is a pilot. So Ida is insured."
    assert tollens.check(text).reason == tollens.check(text, assume=["skip-unread"]).reason == "unreadable"


def test_a_statement_that_cannot_be_left_out_gets_the_same_advice():
    text = "Every pilot is probably insured. Ida is a pilot. So Ida is insured."
    fields = tollens.check(text, assume=["skip-unread"]).to_dict()
    assert fields["suggestion"] == fields["unread"][0]["suggestion"] == tollens.check(text).to_dict()["suggestion"]


def test_a_large_base_tries_only_its_first_unread_statements(monkeypatch):
    tried = []
    monkeypatch.setattr(culprits._Trials, "culprit", lambda trials: tried.append(trials))
    base = tollens.KnowledgeBase([f"Every pilot is probably in room {n}." for n in range(60)], assume=["skip-unread"])
    assert sum("a hedge" in one["suggestion"] for one in base.unread) == 60
    assert len(tried) == advising.MOST_TRIED


def test_a_refusal_keeps_its_advice_between_processes():
    with pytest.raises(tollens.Refusal) as raised:
        tollens.KnowledgeBase().tell("Every pilot is probably insured.")
    assert "a hedge" in pickle.loads(pickle.dumps(raised.value)).suggestion
