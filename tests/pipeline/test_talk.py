"""Talk around an argument is passed over, unless it may tell of something or take something back."""

import pytest

import tollens
from tollens.logic.span import Span
from tollens.readers.layout import split_statements

VETS = "All vets sing. Bo is a vet. So Bo sings."


def answer(text):
    result = tollens.check(text)
    return str(result.reason or result.verdict)


@pytest.mark.parametrize(
    "text",
    [
        f"Dear Ms. Quill,\n\nThank you for your email of 3 March. {VETS}\n\nKind regards,\nAnn Lee\nSupport Team",
        f"Subject: Bo\n\nHi all,\n\n{VETS} Can you confirm?\n\nThanks,\nann",
        f"Hello, and thanks for contacting us. I understand how frustrating this is. {VETS} Have a great day!",
        f"Sorry for the slow reply! {VETS} If you have any other questions, just reply to this email.",
        f"In this essay I defend a modest thesis. Consider the following argument. {VETS} I rest my case.",
        f"Let us get the facts straight. {VETS} This is a classic example of modus ponens.",
        f"Columnist: {VETS}",
        f"Outage notes: {VETS}",
        "Nit: all vets sing. Reminder: Bo is a vet. So Bo sings - hope that helps",
        "Watson, all vets sing. Bo is a vet. So Bo sings, my dear fellow.",
        "All vets sing, Watson. Bo is a vet (sorry about that!). So Bo sings, I'm afraid.",
        "As you know, all vets sing. Our records show that Bo is a vet. So Bo sings.",
        "Per the policy, all vets sing. We regret to inform you that Bo is a vet. So Bo sings.",
        "hey zorab, all vets sing lol. btw bo is a vet. ugh what a day. so yeah bo sings 😂",
        "all vets sing, bo is a vet, so bo sings",
        "All vets sing - Bo is a vet - so Bo sings.",
        "all vets sing... bo is a vet...so bo sings",
        "### What we know\n1. All vets sing.\n2. Bo is a vet.\n### Reasoning\n- Since Bo is a vet, Bo sings.\n"
        "### Final answer\n**Bo sings.**\n\nWould you like me to explain further?",
    ],
)
def test_talk_is_passed_over(text):
    assert answer(text) == "entailed"


@pytest.mark.parametrize(
    "text",
    [
        *(f"{label}: {VETS}" for label in ("Myth", "Rumour", "Old rule", "Liar", "Draft notes", "Dream log")),
        *(
            f"All vets sing. {remark} Bo is a vet. So Bo sings."
            for remark in ("Yeah right.", "Oh wait.", "lol not really.", "Sorry for the mistake above.")
        ),
        f"Let's pretend. {VETS}",
        f"Let's look at what Al believes. {VETS}",
        f"Here is a bad argument. {VETS}",
        "All vets sing, jk. Bo is a vet. So Bo sings.",
        "All vets sing 🙃. Bo is a vet. So Bo sings.",
        "Ann: I am a vet.\nBo: All vets sing. So I sing.",
        "Bo is a vet. Update: Bo is not a vet. So Bo is a vet.",
        "Member: entry is free. So entry is free.",
        "Bo has a theory: all vets sing. Bo is a vet. So Bo sings.",
        "Bo sings, Al hopes. So Bo sings.",
        "The fair is on Monday. Sorry, the fair is on Tuesday. So the fair is on Monday.",
        "it snows, we ski. we don't ski. so it snows",
        "You break it, you buy it. So you buy it.",
    ],
)
def test_what_may_take_something_back_is_declined(text):
    assert answer(text) == "unreadable"


def test_thanks_that_tell_of_something_are_not_dropped():
    assert answer("Thanks for returning the lamp. Whoever returns the lamp is paid. So you are paid.") != "unknown"


@pytest.mark.parametrize(
    "sentence",
    [
        "Bo lives at No. 4.",
        "All vets sing (see p. 42).",
        "The fee is due (cl. 9.1).",
        "The dose is approx. ten grams (sorry!) today.",
        "Bo lives in Paris, Texas.",
        "Bo has a wife, Carmen.",
        "Sadly neglected dogs bark.",
    ],
)
def test_it_stays_one_whole_statement(sentence):
    assert [one.text for one in split_statements(Span.whole(f"{sentence} Al hums."))] == [sentence, "Al hums."]
