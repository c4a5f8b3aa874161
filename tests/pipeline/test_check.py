"""What `check` takes, and what it says when it declines."""

import pytest

import tollens


@pytest.mark.parametrize(
    "arguments",
    [
        {"text": 3},
        {"premises": [1], "conclusion": "p"},
        {"premises": {"p": 1}, "conclusion": "p"},
        {"premises": ["p"], "conclusion": b"p"},
        {"text": "p", "premises": ["p"], "conclusion": "p"},
        {"text": "P. So P.", "assume": ["everything"]},
        {"text": "P. So P.", "assume": 3},
        {"text": "P. So P.", "syntax": ["formula"]},
        {"text": "P. So P.", "engine": "guess"},
        {"text": "P. So P.", "limits": {"bytes": -1}},
        {"text": "P. So P.", "vocabulary": 3},
    ],
)
def test_a_bad_argument_is_a_refusal(arguments):
    assert tollens.check(**arguments).reason == "malformed"


def test_premises_may_be_one_text_or_items_of_several_sentences():
    for premises in ("If P then Q. P.", ["If P then Q. P."], iter(["If P then Q", "P"])):
        assert tollens.check(premises=premises, conclusion="Therefore, Q.").to_dict()["used"] == [0, 1]


@pytest.mark.parametrize(
    ("premises", "conclusion", "verdict"),
    [
        ("b -> a\nb", "a", "entailed"),
        (["! p"], "p", "refuted"),
        (["b"], "finally and b", "unknown"),
        ("²\np", "p", "declined"),
    ],
)
def test_english_layout_does_not_bend_a_formula(premises, conclusion, verdict):
    assert tollens.check(premises=premises, conclusion=conclusion, syntax="formula").verdict == verdict


def test_syntax_overrides_the_guess():
    parts = {"premises": ["p and q or r"], "conclusion": "p or r"}
    assert tollens.check(**parts | {"conclusion": "p"}).reason == "ambiguous"
    assert tollens.check(**parts | {"conclusion": "p"}, syntax="formula").verdict == "unknown"


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("rain -> wet. Not wet. So not rain.", "entailed"),
        ("rain or snow. not rain. So snow.", "entailed"),
        ("rain -> wet. It rains. So wet.", "word_meaning"),
        ("forall x. Man(x). So Ann is a man.", "entailed"),
    ],
)
def test_formulas_share_their_letters_and_names_with_english(text, answer):
    result = tollens.check(text)
    assert (result.reason or result.verdict) == answer


def test_a_decline_marks_the_words_and_shows_what_was_read():
    text = "Ann is a vet. Vets probably sing. So Ann sings."
    fields = tollens.check(text).to_dict()
    assert text[slice(*fields["span"])] == "probably"
    assert "a hedge" in fields["suggestion"]
    assert [statement["formula"] for statement in fields["reading"]] == ["vet(Ann)"]


def test_each_reading_of_an_ambiguity_gets_its_own_verdict_when_put_in():
    sentence, rest = "The fan is on and the lamp is on or the heater is on.", " So the fan is on."
    sides = tollens.check(sentence + rest).to_dict()["alternatives"]
    assert {side["verdict"] for side in sides} == {"entailed", "unknown"}
    assert all(tollens.check(side["english"] + rest).verdict == side["verdict"] for side in sides)


def test_a_decline_does_not_say_that_the_readings_agree():
    assert "notes" not in tollens.check("All swans are not white. So no swans are white.").to_dict()


def test_a_wider_word_does_not_swallow_an_honest_unknown():
    assert tollens.check("Every finch is an animal. Pip is a finch. So Pip is a pet.").verdict == "unknown"


def test_a_repeated_phrase_is_read_one_way():
    text = "Everyone who keeps a dog in the garden is happy. Ann keeps a dog in the garden. So Ann is happy."
    assert tollens.check(text).verdict == "entailed"


@pytest.mark.parametrize(
    ("text", "mentioned"),
    [
        ("All elves are tall. So some elves are tall.", "nonempty"),
        ("Either Ann sings or Joe sings. Ann sings. So Joe does not sing.", "exclusive-or"),
        ("It rained. So it rains.", "ignore-tense"),
        ("Everyone is tall. So the robot is tall.", "all-persons"),
        ("All men are mortal. So Zeus is mortal.", "Zeus"),
    ],
)
def test_a_note_says_what_would_settle_it(text, mentioned):
    assert any(mentioned in note for note in tollens.check(text).to_dict()["notes"])


def test_nonempty_leaves_out_a_class_that_the_text_denies():
    text = "There are no elves. All elves are tall. All imps are short. So some imps are short."
    assert tollens.check(text, assume=["nonempty"]).verdict == "entailed"


def test_readings_must_agree_on_a_contradiction_too():
    assert tollens.check("P and Q or R. Not P. So R.").reason == "ambiguous"
    assert tollens.check("P and Q or R. Not Q. Not R. So P.").reason == "inconsistent_premises"


def test_a_budget_that_runs_out_is_named_and_the_reading_is_kept():
    result = tollens.check("All owls are birds. Pip is an owl. So Pip is a bird.", limits={"ground_instances": 0})
    assert (result.reason, len(result.to_dict()["reading"])) == ("over_budget", 3)


def test_a_switch_is_listed_only_for_english():
    assert (
        tollens.check("It rained. So it rains.", assume=["ignore-tense"])
        .to_dict()["assumptions"][0]
        .startswith("ignore-tense")
    )
    assert "assumptions" not in tollens.check("p |- p", assume=["ignore-tense"]).to_dict()
