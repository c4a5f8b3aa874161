"""Which sentence is the conclusion, and which of its words are only its frame."""

import pytest

import tollens
from tollens.readers.layout.outline import outline
from tollens.readers.options import Options

VETS = "All vets sing. Bo is a vet."


def answer(text, **options):
    result = tollens.check(text, **options)
    return str(result.reason or result.verdict)


def cut(text):
    """The statements with "|" between them, ">" before a step and "=>" before the conclusion."""
    argument = outline(text, None, None, Options())
    premises = [">" * (at in argument.steps) + span.plain for at, span in enumerate(argument.premises)]
    return " | ".join(one.rstrip(".") for one in [*premises, f"=> {argument.conclusion.plain}"])


FRAMES = """
From this one is led to conclude that; It can be properly inferred that; I'm afraid that means; It stands to reason that
In our opinion, therefore,; The upshot is that; We therefore conclude that; I conclude, therefore, that; Which means
Which tells us; Meaning; Bottom line:; Verdict:; Assessment:; Answer: Yes,; **Answer:** No,; So yeah; so basically
guess; so no,; Long story short,; Putting it all together,; Given all that,; From (1) and (2),; By modus tollens,
That leaves only one possibility:; That can only mean one thing:; It's safe to say; All this goes to show that
For all these reasons,; On these facts,; As such,; We are forced to admit that; One has no option but to concede that
There is no escaping the fact that; It cannot be denied, then, that; It is not hard to see that; Clearly,
The premises jointly entail that; What this means is that; These premises leave no room for doubt that
This line of thought leads inexorably to the conclusion that; Having established this, we can say that; It emerges that
What does this tell us?; The upshot?; Hence, and inevitably,; Thus we see that; So we know that; Whence
So I think; So, Watson,; So...; The Court therefore finds that; Am I right in thinking that; Doesn't that mean
Bottom line,; =>; This indicates that; It follows, awkwardly enough, that; Root cause, then:; In that case,
So, rest assured,; Can we be assured that; Can I be certain; Net effect:
Which meant; This report therefore concludes that; It is this umpire's conclusion that; Under these assumptions,
Must it be true that; Please confirm whether; I'd like to know if; You can guess the rest:; Simply put,
"""
NO_FRAMES = """
We cannot conclude that; It does not follow that; This suggests that; This may mean that; So probably; So it may be that
It would seem to follow that; One might conclude that; Critics conclude that; They conclude that; So it is said that
It is tempting to conclude that; It is absurd to conclude that; So we must ensure that; So you must prove that
So it remains to be shown that; So the first statement says that; So one explanation is that; So we think that
So the assumption is that; So the rules require that; So there is little evidence that; So it is only fair that
This leaves the possibility that; This gives little reason to conclude that; This would mean that; On this view,
"""


def each(frames):
    return frames.strip().replace("\n", "; ").split("; ")


@pytest.mark.parametrize("frame", each(FRAMES))
def test_a_frame_marks_the_conclusion_and_is_no_part_of_it(frame):
    assert cut(f"{VETS} {frame} Bo sings.") == "All vets sing | Bo is a vet | => Bo sings"


@pytest.mark.parametrize("frame", each(NO_FRAMES))
def test_an_opening_that_denies_hedges_or_reports_is_kept(frame):
    assert answer(f"{VETS} {frame} Bo sings.") != "entailed"


@pytest.mark.parametrize(
    "sentence",
    [
        "Bo, then, sings",
        "He is accordingly not a cat",
        "The old dog thus barked at night",
        "Bo clearly, therefore, sings",
        "He therefore doesn't hum",
        "Bo owns, therefore, a cat",
        "Bo must have sung",
    ],
)
def test_a_marker_inside_a_clause_makes_all_of_it_the_conclusion(sentence):
    assert cut(f"{VETS} {sentence}.") == f"All vets sing | Bo is a vet | => {sentence}"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Bo is a vet. Bo sings, then.", "Bo is a vet | => Bo sings"),
        ("bo is a vet so he sings", "bo is a vet | => he sings"),
        ("Bo is a vet, which means he sings, meaning that he hums.", "Bo is a vet | >he sings | => he hums"),
        ("Bo is a vet and that's why he sings.", "Bo is a vet | => he sings"),
        ("Bo sings, for he is a vet.", "he is a vet | => Bo sings"),
        ("Seeing as Bo is a vet, he sings.", "Bo is a vet | => he sings"),
        ("Since P, and since Q, it follows that R.", "P | Q | => R"),
        ("Bo sings. Why? Because he is a vet.", "he is a vet | => Bo sings"),
        ("So Bo sings. He is a vet, after all.", "He is a vet | => Bo sings"),
        ("Since Bo is a vet, he sings. So Bo hums.", "Bo is a vet | >he sings | => Bo hums"),
        ("Bo is wet because it rained. So Bo is wet.", "Bo is wet | it rained | => Bo is wet"),
        ("Bo didn't go because Al went. So Al went.", "Bo didn't go because Al went | => Al went"),
        ("Yes, Bo sings. Here's why:\n- Bo is a vet.", "Bo is a vet | => Bo sings"),
        ("I will argue that Bo sings. Bo is a vet. So Bo sings.", "Bo is a vet | => Bo sings"),
        ("Who won? Bo or Al won. So Al won.", "Bo or Al won | => Al won"),
        ("Bo is a vet. Bo sings, doesn't he?", "Bo is a vet | => Bo sings"),
        ("Bo is a vet. So Bo sings. Does that make sense?", "Bo is a vet | => Bo sings"),
        ("Bo likes the sign which means stop. So P.", "Bo likes the sign which means stop | => P"),
        ("Meaning is use. So P.", "Meaning is use | => P"),
        ("Bo hums. So obviously false claims fail.", "Bo hums | => obviously false claims fail"),
        ("Nobody knows that Bo hums. So we know that Bo hums.", "Nobody knows that Bo hums | => we know that Bo hums"),
    ],
)
def test_reasons_and_claims_are_told_apart(text, expected):
    assert cut(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Bo is so tall the door is useless. Al hums.",
        "Bo sings so that Al sleeps.",
        "Bo saves so he can travel.",
        "Al hums and so does Bo.",
        "If Bo is a vet, then, he sings. Bo is a vet.",
        "Bo is a vet. Bo sings, as Al does.",
        "Bo is a member. Al is a member. Members must be adults.",
        "Al is a vet. Bo must have a ticket.",
        "Bo is a vet. We also know that Bo sings.",
    ],
)
def test_it_concludes_nothing(text):
    assert answer(text) == "not_an_argument"


def test_a_thesis_is_no_premise():
    assert answer("I will argue that Bo hums. All who hum sing. So Bo sings.") == "ambiguous"
    assert answer("Verdict: Bo hums. Bo is a vet. So Bo hums.") == "unknown"


def test_a_question_that_may_assert_is_not_dropped():
    assert answer("Isn't every vet a singer? Bo is a vet. So Bo is a singer.") == "unreadable"
    assert answer("Bo sings. Does Al hum? Yes. So Al hums.") == "unreadable"


def test_likeliest_takes_the_last_sentence_and_says_so():
    text = f"{VETS} Bo sings."
    assert answer(text) == "not_an_argument"
    fields = tollens.check(text, assume=["likeliest"]).to_dict()
    assert (fields["verdict"], fields["assumptions"]) == ("entailed", ["guess: the last sentence is the conclusion"])
    assert answer("p -> q. p. q.", assume=["likeliest"]) == "not_an_argument"


@pytest.mark.parametrize("frame", ["I believe that", "we agree that", "it is obvious that"])
def test_a_frame_that_comes_twice_is_read_alike(frame):
    assert answer(f"{frame} Bo sings. So {frame} Bo sings.") == "entailed"


@pytest.mark.parametrize(
    "ending",
    [
        "Bo, it follows, sings.",
        "Can you tell me if Bo sings?",
        "Does it have to be true that Bo sings?",
        "If the statements above are true, does Bo sing?",
        "Does Bo sing or not? Explain your answer.",
        "does bo sing",
        "Would I be right to say that Bo sings?",
        "Is it reasonable for me to conclude that Bo sings?",
        "Is that enough to show that Bo sings?",
        "I take it Bo sings, then.",
        "So Bo sings. Where am I going wrong?",
        "So Bo sings. Is that a valid inference?",
        "\n\n## Summary\nBo sings.",
    ],
)
def test_the_ways_to_ask(ending):
    assert answer(f"{VETS} {ending}") == "entailed"


@pytest.mark.parametrize(
    "lead",
    ["in my dreams:", "for a fee:", "blindfolded:", ", with our help,", ", loudly enough,", ", however tired,"],
)
def test_a_lead_in_that_limits_the_conclusion_is_kept(lead):
    assert answer(f"{VETS} So {lead} Bo sings.".replace(" ,", ",")) != "entailed"


def test_a_question_of_its_own_is_no_talk():
    assert answer(f"{VETS} So Bo sings. Does Al work?") == "unknown"
    assert answer(f"{VETS} So Bo sings. Am I tall?") == "unreadable"


def test_what_is_granted_is_a_premise_only_of_the_last_conclusion():
    granting = "Granting that all vets sing, and bearing in mind that Bo is a vet, we conclude that Bo sings."
    assert cut(granting) == "all vets sing | Bo is a vet | => Bo sings"
    assert answer(f"{granting} So Bo is a vet.") != "entailed"


@pytest.mark.parametrize(
    "text",
    [
        f"Bo sings. Why? {VETS}",
        f"Bo sings, for two reasons. {VETS}",
        f"TL;DR: Bo sings.\n\n{VETS}",
        f"Claim: Bo sings.\nProof. {VETS}",
        f"Does Bo sing? Yes.\n\n{VETS}",
        f"{VETS} Does Bo sing?\nA) Yes\nB) No\nC) Cannot be determined",
        "1. All vets sing. (premise)\n2. Bo is a vet. (premise)\n3. Bo sings. (1, 2, modus ponens)",
        "I. All vets sing.\nII. Bo is a vet.\nConclusion: Bo sings.",
        "P1. All vets sing.\nP2. Bo is a vet.\nC. Bo sings.",
    ],
)
def test_other_orders_and_labels(text):
    assert cut(text).startswith("All vets sing | Bo is a vet | => ")
    assert answer(text) == "entailed"


def test_a_line_that_cites_others_is_a_step():
    assert answer("1. All vets sing.\n2. Bo sings.\n3. Bo is a vet. (from 1, 2)\n4. So Bo is a vet.") != "entailed"


def test_yes_in_running_text_marks_no_conclusion():
    assert answer("Yes, Bo is a vet. All vets sing. Bo sings.") == "not_an_argument"
