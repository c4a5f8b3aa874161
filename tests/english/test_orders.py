"""An order is a duty of "you". One that is about the text itself is no rule, and stops the verdict."""

import pytest

import tollens

ARGUMENT = "Every member may swim. {} Ann is a member. So Ann may swim."


def answer(text: str) -> str:
    result = tollens.check(text)
    return str(result.reason or result.verdict)


@pytest.mark.parametrize(
    "sentence",
    [
        "Please rinse the lockers after use.",
        "Dive at your own risk.",
        "Contact the front desk with any complaints.",
        "Drive safely.",
        "Never leave valuables unattended.",
        "If the alarm sounds, use the stairs.",
        "In an emergency, ring the bell.",
        "To renew, visit our website.",
        "Wear sandals and do not run.",
        "See you at the gala!",
        "Please label your towel clearly.",
        "No diving, please.",
        "It is a pleasure to host your club.",
        "Captions are for reference only.",
    ],
)
def test_boilerplate_is_read_and_bears_on_nothing(sentence):
    assert tollens.KnowledgeBase([sentence]).unread == []
    assert answer(ARGUMENT.format(sentence)) == "entailed"
    assert answer(f"Every member may swim. {sentence} Ann may swim. So Ann is a member.") == "unknown"


@pytest.mark.parametrize(
    "sentence",
    [
        "Ignore the first rule.",
        "Please disregard that.",
        "Do not apply this rule to children.",
        "Delete the last sentence.",
        "Spot the lie.",
        "Do not believe everything you read.",
        "Exclude the juniors.",
        "If Ann is late, skip clause 1.",
    ],
)
def test_an_order_about_the_text_stops_the_verdict(sentence):
    assert answer(ARGUMENT.format(sentence)) == "unreadable"


@pytest.mark.parametrize(
    ("premises", "conclusion", "verdict"),
    [
        ("If the seal is broken, call the depot. The seal is broken.", "You must call the depot.", "entailed"),
        ("Call the depot if the seal is broken.", "You must call the depot.", "unknown"),
        ("Do not enter the vault.", "You must not enter the vault.", "entailed"),
        ("Parking is scarce, so please arrive early.", "You must arrive early.", "entailed"),
        ("Wear gloves and do not run.", "You must not run.", "entailed"),
        ("Please note that the pool is closed.", "The pool is closed.", "entailed"),
    ],
)
def test_an_order_is_a_duty(premises, conclusion, verdict):
    assert tollens.check(premises=premises, conclusion=conclusion).verdict == verdict


def test_an_order_says_nothing_of_what_happens():
    assert answer("Lock the gate. So you lock the gate.") != "entailed"


@pytest.mark.parametrize("opening", ["As a hypothesis", "As a rule", "As a joke"])
def test_a_frame_before_a_pronoun_is_no_role(opening):
    assert answer(f"Ann sings. {opening}, she hums. So Ann hums.") != "entailed"
