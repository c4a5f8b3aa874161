"""Talk around an argument is passed over, unless it may tell of something or take something back."""

import pytest

import tollens
from tollens.logic.span import Span
from tollens.readers.layout.statements import split_statements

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
        f"From: Ann\nTo: Al\nSubject: Choir\n\nTeam,\n\n{VETS}\n\nThanks!\n--\nAnn\nann@example.com",
        "All vets sing (Quill, 2019). No exceptions. Bo is a vet. That's a fact. So Bo sings.",
        "Um, so, like, all vets sing, you know, and Bo is a vet, so, I mean, Bo sings.",
        *(f"{label} {VETS}" for label in ("Addendum:", "Triage note -", "Today's riddle:", "Habitat.")),
        "Let us grant that all vets sing, and that Bo is a vet. Your conclusion is that Bo sings.",
        "Two possibilities: Bo hums or Bo sings. Bo does not hum. Over to you, readers: does Bo sing?",
        "all vets like opera. bo is a vet. so bo likes opera right",
        f"Ready for another? {VETS} Does everyone follow?",
        f"Hello, following up on my note. {VETS} Kind regards, Help Desk",
        f"THE JUDGE: {VETS}",
        f"VET. {VETS}",
        "Let me lay out the facts you gave me:\n1. All vets sing.\n2. Bo is a vet.\n\nSo Bo sings 🤔",
        "Grant that all vets sing. Bo, I am glad to say, is a vet. So — and this is the whole point — Bo sings.",
        f"Columnist: {VETS}",
        *(f"{label}: {VETS}" for label in ("Outage notes", "Shift report", "For the postmortem", "Memo to the clerk")),
        f"Guests often ask about the choir. {VETS} Change my mind.",
        "Per the surveyor's report, all vets sing. good news, bo is a vet :tada: so bo sings xx",
        "## The rule\nAll vets sing.\n## What you observed\nBo is a vet.\n## Result\nBo sings.",
        "## Your options\nYou walk or you ride.\n## Consequences\n- If you walk, you pay.\n- If you ride, you pay.\n"
        "## Verdict\nYou pay.",
        "Nit: all vets sing. Reminder: Bo is a vet. So Bo sings - hope that helps",
        "Watson, all vets sing. Bo is a vet. So Bo sings, my dear fellow.",
        "All vets sing, Watson. Bo is a vet (sorry about that!). So Bo sings, I'm afraid.",
        "As you know, all vets sing. Our records show that Bo is a vet. So Bo sings.",
        "Per the policy, all vets sing. We regret to inform you that Bo is a vet. So Bo sings.",
        "hey zorab, all vets sing lol. btw bo is a vet. ugh what a day. so yeah bo sings 😂",
        "all vets sing, bo is a vet, so bo sings",
        f"Right. Let's be serious. {VETS} Neat.",
        "Here's the catch: all vets sing. Bo is a vet. Your turn: does Bo sing?",
        "🎤 All vets sing. Bo is a vet 🐶. 👉 So Bo sings.",
        "✅ All vets sing.\n✅ Bo is a vet.\n➡️ Bo sings.",
        "All vets sing\nBo is a vet\n=> Bo sings",
        "Ida, Joe and Kim are vets. All vets sing. So Ida sings.",
        "All vets are doctors. Bo is a vet. That makes him a doctor.",
        "All vets are doctors. Bo is a vet, which makes him a doctor.",
        "The log is in Appendix B. Had the valve failed, Bo would have left. Bo did not leave. "
        "So the valve did not fail.",
        "I play the oboe. Everyone who plays the oboe hums. So I hum.",
        f'"{VETS}"',
        '"All vets sing," said Agnes, tapping the table. "Bo is a vet. So Bo sings."',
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
        *(
            f"{stage}. {VETS}"
            for stage in (
                "Let's pretend",
                "Let's be corsairs for a day",
                "Let me speak as a sophist",
                "I am playing the cynic now",
                "I quote the brochure",
                "Picture a land of giants",
                "Here is the argument of the sceptic",
                "Consider Zeno's argument",
                "The heretic reasons as follows",
            )
        ),
        "All vets sing. Allegedly. Bo is a vet. So Bo sings.",
        "Miss a payment: you lose the car. So you lose the car.",
        *(
            f"{label}: {VETS}"
            for label in ("Bad reasoning", "Note for members", "Scam message", "Case 1", "To do list")
        ),
        "## Your options\n- You walk.\n- You ride.\n## Verdict\nYou walk.",
        "If the light is green, cars turn. The light is green. so cars turn right",
        f"What if we were giants? {VETS}",
        "Let's check these claims:\n1. All vets sing.\n2. Bo is a vet.\n\nSo Bo sings.",
        "Bo eats 🍕. So Bo eats pizza.",
        '"All vets sing. Bo is a vet." So Bo sings.',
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


def test_two_speakers_make_no_one_argument():
    assert tollens.check('"I am a vet," said Agnes. "All vets sing," said Tom. "So I sing."').verdict == "declined"


def test_a_text_with_no_marked_conclusion_has_a_provisional_verdict():
    result = tollens.check("All vets sing. Bo is a vet. Bo sings.")
    assert (result.reason, result.to_dict()["provisional"]["verdict"]) == ("not_an_argument", "entailed")


@pytest.mark.parametrize(
    "text",
    [
        '"I am a vet," said Al. "All vets sing. So Al sings."',
        *(f"all vets like opera. bo is a vet. so bo likes opera {word}" for word in ("dude", "iirc", "rofl", "period")),
        'Al is a vet. Al said, "All vets sing. So I sing."',
        "All vets agree that Bo sings. You are a vet. Do you agree that Bo sings?",
        "Guys the coach likes sing. Bo is a guy the coach likes. So Bo sings.",
    ],
)
def test_words_that_the_argument_needs_are_no_talk(text):
    assert answer(text) != "unknown"
