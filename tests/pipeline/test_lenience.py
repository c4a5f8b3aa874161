"""The switches `skip-unread` and `likeliest`, and the fields `unread` and `provisional`."""

import pytest

import tollens

RULE, REST = "All members get a badge.", "Ida is a member. So Ida gets a badge."
ASIDE = "Whether bats sleep puzzles many naturalists."


def skipping(text):
    return tollens.check(text, assume=["skip-unread"])


def test_a_decline_lists_every_statement_that_cannot_be_read():
    text = f"{RULE}\n{ASIDE}\nIda is a member.\nTulips probably wilt.\nSo Ida gets a badge."
    fields = tollens.check(text).to_dict()
    assert (fields["verdict"], fields["reason"]) == ("declined", "unreadable")
    assert [(one["text"], one["line"], one["reason"]) for one in fields["unread"]] == [
        (ASIDE, 2, "unreadable"),
        ("Tulips probably wilt.", 4, "unreadable"),
    ]
    assert all(text[slice(*one["span"])] == one["text"] and one["suggestion"] for one in fields["unread"])
    assert [one["text"] for one in fields["reading"]] == [RULE, "Ida is a member."]


def test_a_decline_shows_what_the_switches_would_give():
    result = tollens.check(f"{RULE} {ASIDE} {REST}")
    provided = f'"{ASIDE[:-1]}" makes no difference'
    assert result.to_dict()["provisional"] == {"verdict": "entailed", "provided": [f"{provided}."]}
    assert "provisional" not in result.to_dict(evidence=False)
    assert (result.verdict, result.certificate) == ("declined", None)
    assert f"Provided that {provided}, the conclusion would follow." in result.explain()


def test_a_left_out_premise_keeps_its_place():
    text = f"{RULE} {ASIDE} {REST}"
    fields = skipping(text).to_dict()
    assert (fields["verdict"], fields["used"]) == ("entailed", [0, 2])
    assert [one["role"] for one in fields["reading"]] == ["premise", "unread", "premise", "conclusion"]
    assert [one["text"] for one in fields["unread"]] == [ASIDE]
    assert tollens.verify(fields["certificate"], text, assume=["skip-unread"]) == "entailed"
    with pytest.raises(tollens.InvalidCertificate):
        tollens.verify(fields["certificate"], text)


@pytest.mark.parametrize(
    "second_thought",
    [
        "Only joking!",
        "Scrap that.",
        "Or so people claim.",
        "That policy lapsed years ago, I think.",
        "This is probably wrong.",
        "The rule was apparently repealed in May.",
        "Except on trial.",
        "However, juniors usually pay extra for plastic.",
        "Trial members usually do not.",
        "Badges are probably discontinued.",
        "I probably made everything up.",
        "Exceptions usually apply.",
        "None of the above is probably true.",
    ],
)
def test_what_may_take_a_premise_back_is_not_left_out(second_thought):
    result = skipping(f"{RULE} {second_thought} {REST}")
    assert result.reason == "unreadable"
    assert "may take back or limit" in result.message
    assert "provisional" not in tollens.check(f"{RULE} {second_thought} {REST}").to_dict()


def test_a_doubt_about_a_premise_that_is_not_needed_does_no_harm():
    assert skipping(f"All swans nest. Swans usually do not nest in towns. {RULE} {REST}").verdict == "entailed"


def test_a_contradiction_that_may_have_been_taken_back_is_not_reported():
    assert skipping("Ida sings. Scrap that. Ida does not sing. So Joe hums.").reason == "unreadable"


@pytest.mark.parametrize(
    ("left_out", "expected"),
    [
        (ASIDE, "unknown"),
        ("Ida probably joined in May as a member.", "unreadable"),
        ("Guests usually count as members too.", "unreadable"),
        ("She probably paid her dues.", "unreadable"),
    ],
)
def test_an_unknown_stands_only_if_the_left_out_words_cannot_bear_on_it(left_out, expected):
    result = skipping(f"{RULE} {left_out} Ida is a guest. So Ida gets a badge.")
    assert (result.reason or result.verdict) == expected


def test_a_pronoun_does_not_reach_past_what_was_left_out():
    result = skipping("Ida is a member. Kim probably visits naturalists daily. She is tall. So Ida is tall.")
    assert result.reason == "word_meaning"
    assert '"Ida" and "she"' in result.to_dict()["message"]


def test_the_conclusion_is_never_left_out():
    assert skipping("Ida sings. So Ida probably sings.").reason == "unreadable"


def test_a_faulty_formula_is_left_out_too():
    premises = ["p -> q", "r ->", "p"]
    assert tollens.check(premises=premises, conclusion="q").reason == "malformed"
    assert tollens.check(premises=premises, conclusion="q", assume=["skip-unread"]).verdict == "entailed"
    assert tollens.check(premises=premises, conclusion="r", assume=["skip-unread"]).reason == "malformed"


def test_a_base_lists_what_it_leaves_out():
    base = tollens.KnowledgeBase([RULE, ASIDE], assume=["skip-unread"])
    base.tell(["Ida is a member.", "Tulips probably wilt in heat."])
    assert [one["text"] for one in base.unread] == [ASIDE, "Tulips probably wilt in heat."]
    assert [base.statements[at] for at in base.ask("Does Ida get a badge?").to_dict()["used"]] == [
        RULE,
        "Ida is a member.",
    ]
    assert tollens.KnowledgeBase([RULE]).unread == []


@pytest.mark.parametrize(
    ("text", "verdict", "guesses"),
    [
        ("Ida bought a sofa. So Ida bought a couch.", "entailed", ['"is a sofa" and "is a couch" mean the same']),
        (
            "The shop was open. So the shop is open.",
            "entailed",
            ['"was open" is the same state as "is open"'],
        ),
        (
            "Kim hums or Lou hums and Max hums. All elks are not shy. So no elk is shy.",
            "entailed",
            ['"All elks are not shy" means that no elk is shy'],
        ),
        ("Joe can sign. So Joe signs.", "unknown", ['we may not take it that "can sign" and "signs" mean the same']),
        ("Kim hums or Lou hums and Max hums. Ida sings. So Ida sings.", "entailed", []),
    ],
)
def test_likeliest_lists_just_the_guesses_that_the_verdict_needs(text, verdict, guesses):
    fields = tollens.check(text, assume=["likeliest"]).to_dict()
    assert fields["verdict"] == verdict
    assert [one.removeprefix("guess: ") for one in fields.get("assumptions", []) if one.startswith("guess")] == guesses
    assert tollens.verify(fields["certificate"], text, assume=["likeliest"]) == verdict


def test_likeliest_does_not_compare_rough_amounts():
    text = "The box weighs about 3 kg. So the box weighs about 5 kg."
    assert tollens.check(text, assume=["likeliest"]).reason == "word_meaning"
