"""The gate before `unknown`: which links it blames, and that it declines wherever it cannot tell."""

import pytest

import tollens
from tollens.api.pipeline import read
from tollens.api.word_meaning import _Gate
from tollens.readers.english.links import Link
from tollens.readers.options import Options

IDLE = [f"idle{number} -> other{number}" for number in range(9)]


def settling(premises, links, tries=100, limits=None):
    problem = read(premises=premises, conclusion="goal").reading()
    linked = [Link(one.formula, one.span.text) for one in read(premises=links, conclusion="goal").reading().premises]
    gate = _Gate(Options(limits=tollens.Limits(**limits or {})), tries)
    return [link.wording for link in gate.settling(problem, linked)]


@pytest.mark.parametrize(
    ("premises", "links", "blamed"),
    [
        (["a"], IDLE, []),
        (["a"], [*IDLE[:4], "a -> goal", *IDLE[4:]], ["a -> goal"]),
        (["a"], ["a -> b", *IDLE, "b -> ~goal"], ["a -> b", "b -> ~goal"]),
        (["a"], ["~a", *IDLE], []),
        (["a"], ["~a", *IDLE, "a -> goal"], ["a -> goal"]),
        (["a"], ["a -> b", "~a", "b -> goal"], ["a -> b", "b -> goal"]),
        (["a"], ["b", "~b & goal"], ["~b & goal"]),
        (["a"], ["b", "~b"], []),
    ],
)
def test_it_blames_just_the_links_that_settle_the_question(premises, links, blamed):
    assert settling(premises, links) == blamed


def test_it_gives_up_after_its_tries():
    assert settling(["a"], IDLE, tries=1) == []
    with pytest.raises(tollens.Refusal):
        settling(["a"], ["~a", "b"], tries=2)


def test_a_search_that_runs_out_is_no_contradiction():
    with pytest.raises(tollens.Refusal):
        settling(["P(a) & P(b) & P(c)"], ["forall x. P(x) -> Q(x)"], limits={"ground_instances": 1})


def test_where_it_cannot_tell_the_argument_is_declined():
    text = "Ann is taller than Joe. So Kim is taller than Ann."
    assert tollens.check(text).verdict == "unknown"
    assert tollens.check(text, limits={"ground_instances": 3}).reason == "word_meaning"


def test_every_reading_passes_through_it():
    result = tollens.check("Ann is tall and Joe is tall or Kim is tall. Ann bought a sofa. So Ann bought a couch.")
    assert result.reason == "word_meaning"
    assert all(words in result.message for words in ("sofa", "couch", "mean the same"))
    assert "vocabulary" in result.to_dict()["suggestion"]


def test_it_does_not_compare_amounts():
    assert '"3 kg" and "5 kg"' in tollens.check("The box weighs 3 kg. So the box weighs 5 kg.").message
    assert tollens.check("The box weighs 3 kg. So the bag weighs 3 kg.").verdict == "unknown"


def test_a_strained_parse_gives_no_unknown():
    result = tollens.check("Ruth ordered soup and Dev salad. So Ruth is tall.")
    assert (result.reason, result.to_dict()["span"]) == ("unreadable", [0, 32])
