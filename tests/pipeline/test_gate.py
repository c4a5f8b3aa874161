"""The gate before `unknown`: which links it blames, how it asks, and that it declines wherever it cannot tell."""

import pytest

import tollens
from tollens.api.gate.trial import Trial
from tollens.api.pipeline import read
from tollens.readers.english.links import Link
from tollens.readers.formulas import show
from tollens.readers.options import Options

IDLE = [f"idle{number} → other{number}" for number in range(9)]


def settling(premises, links, tries=100, limits=None):
    linked = [Link(one.formula) for one in read(premises=links, conclusion="goal").reading().premises]
    trial = Trial(read(premises=premises, conclusion="goal"), Options(limits=tollens.Limits(**limits or {})), tries)
    return [show(link.formula) for link in trial.settling(linked)]


@pytest.mark.parametrize(
    ("premises", "links", "blamed"),
    [
        (["a"], IDLE, []),
        (["a"], [*IDLE[:4], "a → goal", *IDLE[4:]], ["a → goal"]),
        (["a"], ["a → b", *IDLE, "b → ¬goal"], ["a → b", "b → ¬goal"]),
        (["a"], ["¬a", *IDLE], []),
        (["a"], ["¬a", *IDLE, "a → goal"], ["a → goal"]),
        (["a"], ["a → b", "¬a", "b → goal"], ["a → b", "b → goal"]),
        (["a"], ["b", "¬b ∧ goal"], ["¬b ∧ goal"]),
        (["a"], ["b", "¬b"], []),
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
        settling(["P(a) & a != b & b != c & c != a"], ["forall x. P(x) -> Q(x)"], limits={"ground_instances": 1})


def test_where_it_cannot_tell_the_argument_is_declined():
    text = "Ann is an ancestor of Joe. So Kim is an ancestor of Ann."
    assert tollens.check(text).verdict == "unknown"
    assert tollens.check(text, limits={"ground_instances": 3}).reason == "word_meaning"


def test_every_reading_passes_through_it():
    result = tollens.check("Ann is tall and Joe is tall or Kim is tall. Ann bought a sofa. So Ann bought a couch.")
    assert result.reason == "word_meaning"
    assert all(words in result.message for words in ("sofa", "couch", "mean the same"))
    assert "vocabulary" in result.to_dict()["suggestion"]


def test_it_does_not_compare_rough_amounts():
    assert '"3 kg" and "5 kg"' in tollens.check("The box weighs about 3 kg. So the box weighs about 5 kg.").message
    assert tollens.check("The box weighs 3 kg. So the box weighs 5 kg.").verdict == "refuted"
    assert tollens.check("The box weighs 3 kg. So the bag weighs 3 kg.").verdict == "unknown"


def test_a_strained_parse_gives_no_unknown():
    result = tollens.check("Ruth sofas Dev. So Ruth is tall.")
    assert (result.reason, result.to_dict()["span"]) == ("unreadable", [0, 15])


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("Ida resigned. So Ida resigns.", 'Is "resigned" here the same event as "resigns"?'),
        ("Ida died in the opera. So Ida died.", 'Does "dies in" imply "dies" here?'),
        ("Ida dances with Joe. So Joe dances with Ida.", 'Does "dances with" go both ways?'),
        ("Ida is a retired judge. So Ida is a judge.", 'Does "is a retired judge" imply "is a judge" here?'),
        (
            "Every bolt is loose, tight or missing. B4 is a bolt. B4 is tight. So B4 is loose.",
            'Does "is loose" rule out',
        ),
        ("The mayor's arrival pleased Ida. So the mayor arrived.", 'Does "arrived" have anything to do with'),
        ("Ida works at Acme. So Ida works for Acme.", 'Does "works at Acme" imply "works for Acme" here?'),
        ("Ida is honest. Ida says that Joe snores. So Joe snores.", 'have anything to do with "says that Joe snores"?'),
        ("Ida and Joe raised the mast. So Joe raised the mast.", "what holds of Ida and Joe together holds of Joe"),
        ("Last month was March. So this month is April.", '"this month" and "last month"'),
    ],
)
def test_it_asks_in_plain_words(text, question):
    result = tollens.check(text)
    assert result.reason == "word_meaning"
    assert question in result.message


@pytest.mark.parametrize(
    "aside",
    [
        "The lease costs 900 dollars. The deposit costs 40 dollars.",
        "The jury's decision shocked Kim. The jury decided quickly.",
        "Kim is honest. Kim says that Lou snores. Lou does not snore.",
        "Kim dances with Lou. Lou does not dance with Kim.",
    ],
)
def test_it_looks_only_at_what_could_bear_on_the_conclusion(aside):
    assert tollens.check(f"{aside} Every wug hums. Tam is a zib. So Tam hums.").verdict == "unknown"


def test_a_costly_parse_that_would_settle_it_stops_an_unknown():
    result = tollens.check("The spell checks work. So something works.")
    assert (result.reason, result.to_dict()["span"]) == ("ambiguous", [0, 22])
    assert "works(the_spell_checks)" in result.to_dict()["suggestion"]
