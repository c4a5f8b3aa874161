"""Which words are claims, and what each says."""

import pytest

import tollens

PREMISES = [
    "Every finch is a bird.",
    "Every bird lays eggs.",
    "Pip is a finch.",
    "Tam is hungry.",
    "If the shop is open, Ida buys seed.",
    "Ida does not buy seed.",
    "The crate weighs 26 kg.",
]


def marks(reasoning, premises=PREMISES):
    chain = tollens.check_reasoning(premises, reasoning).to_dict(evidence=False)
    assert all(reasoning[slice(*step["span"])] == step["text"] for step in chain["steps"])
    return [(step["text"], step["verdict"]) for step in chain["steps"]]


def verdicts(reasoning, premises=PREMISES):
    return " ".join(verdict for _, verdict in marks(reasoning, premises))


@pytest.mark.parametrize(
    ("reasoning", "claims"),
    [
        ("Since Tam is a finch, Pip is a bird.", [("Tam is a finch", "unknown"), ("Pip is a bird", "entailed")]),
        ("Pip is a bird because Tam is a finch.", [("Pip is a bird", "entailed"), ("Tam is a finch", "unknown")]),
        ("Premise 1 says that every bird is a finch.", [("every bird is a finch", "unknown")]),
        ("**Step 2:** By modus tollens, the shop is open (premise 5).", [("the shop is open", "refuted")]),
        ("Pip is a finch, so it lays eggs [2, 3].", [("Pip is a finch", "entailed"), ("it lays eggs", "entailed")]),
        ("Pip is a bird (since Tam is a bird).", [("Pip is a bird", "entailed"), ("Tam is a bird", "unknown")]),
        ("Pip is a bird. So is Tam.", [("Pip is a bird", "entailed"), ("So is Tam", "unknown")]),
        ("Pip is a finch → Pip is a bird", [("Pip is a finch", "entailed"), ("Pip is a bird", "entailed")]),
        (
            "Pip is a bird, Tam is a bird, and Pip lays eggs.",
            [("Tam is a bird", "unknown"), ("Pip lays eggs", "entailed")],
        ),
        ("Tam, being a finch, is hungry.", [("Tam, being a finch, is hungry", "unknown")]),
        ("Is Tam a finch? Yes.", [("Yes", "unknown")]),
        ("Pip is yellow.", [("Pip is yellow", "unknown")]),
        ("Tam likes cocoa.", [("Tam likes cocoa", "unknown")]),
        ("All otters are purple.", [("All otters are purple", "unknown")]),
        ("😀 Café time:\r\n\r\n- Pip *is* a bird.", [("Pip *is* a bird", "entailed")]),
    ],
)
def test_every_claim_is_checked_where_it_stands(reasoning, claims):
    assert marks(reasoning)[-len(claims) :] == claims


@pytest.mark.parametrize(
    "talk",
    [
        "Let's think step by step.",
        "## Step 1: Identify the premises",
        "### Pip",
        "**Working backwards**",
        "We need to check whether Tam is a finch.",
        "We want to know whether Tam lays eggs.",
        "Is Tam a finch?",
        "(From premises 1 and 3, by modus ponens.)",
        "Premise 4 is irrelevant.",
        "It is tempting to say that Tam is a bird.",
        "This is a classic syllogism.",
        "Great question!",
        "**Answer: No**",
        "THE ANSWER IS Pip.",
    ],
)
def test_talk_is_no_claim(talk):
    assert marks(f"{talk}\n\nPip is a bird.") == [("Pip is a bird", "entailed")]


@pytest.mark.parametrize(
    "hiding",
    [
        "## Tam is a finch",
        "### Why Tam lays eggs",
        "Let's start with Tam, who is a finch.",
        "Let's use the fact that Tam is a finch.",
        "Pip is a bird (by premise 1, which says that Tam is a finch).",
        "Is Tam a finch? Of course.",
        "Isn't Tam a finch?",
        "Finch: yes",
        "The converse also holds.",
        "Every finch is a bird, and vice versa.",
        "Pip is a finch - false.",
        "Tam: ruled out by premise 4.",
        "Both do.",
        "```\nTam is a finch.\n```",
        "<!-- Tam is a finch. -->",
        "Answer: Tam lays eggs.",
    ],
)
def test_a_claim_cannot_hide_in_talk(hiding):
    assert tollens.check_reasoning(PREMISES, f"Pip is a finch.\n\n{hiding}").status != "sound"


@pytest.mark.parametrize(
    ("reasoning", "verdict"),
    [
        ("We cannot conclude that Tam is a finch.", "entailed"),
        ("We cannot conclude that the shop is open.", "entailed"),
        ("We cannot conclude that Pip lays eggs.", "refuted"),
        ("It doesn't follow from the premises that the shop is not open.", "refuted"),
        ("Whether Tam lays eggs cannot be determined.", "entailed"),
        ("It is impossible to tell whether the shop is open.", "refuted"),
        ("We can't rule out that Tam is a finch.", "entailed"),
        ("We can't rule out that the shop is open.", "refuted"),
        ("We can rule out that Tam is a finch.", "unknown"),
        ("The premises neither prove nor disprove that Pip is a bird.", "refuted"),
        ("It is therefore possible that the shop is open.", "refuted"),
        ("Tam may or may not be a bird.", "entailed"),
        ("Pip is not necessarily a bird.", "refuted"),
        ('The statement "the shop is open" is false.', "entailed"),
        ('The statement "Tam is a finch" is false.', "unknown"),
        ("Concluding that Tam is a finch would be a fallacy.", "entailed"),
        ("The premises are inconsistent.", "refuted"),
        # These say only that it is not stated, or not given by one premise.
        ("We are not told that Pip lays eggs.", "declined"),
        ("We cannot conclude that Pip lays eggs from premise 1 alone.", "declined"),
        ("We cannot tell whether Pip is a finch or a parrot.", "declined"),
    ],
)
def test_claims_about_what_follows(reasoning, verdict):
    assert verdicts(reasoning) == verdict


@pytest.mark.parametrize(
    ("reasoning", "found"),
    [
        ("26 > 20, so the crate weighs more than 20 kg.", "entailed entailed"),
        ("The crate weighs 26 kg, which is over the 30 kg limit.", "entailed refuted"),
        ("The crate weighs 26 kg. That is less than 30 kg.", "entailed entailed"),
        ("The crate weighs 20 + 6 = 26 kg.", "entailed"),
        ("The crate weighs 20 + 7 = 26 kg.", "refuted"),
        ("Twelve is not more than fifteen.", "entailed"),
        ("2 kg is more than 900 g.", "declined"),
        ("10 / 3 = 3.33", "declined"),
    ],
)
def test_arithmetic(reasoning, found):
    assert verdicts(reasoning) == found


@pytest.mark.parametrize(
    ("reasoning", "found"),
    [
        ("Ida is a vet, so she is insured. Joy is a cook, so she is insured.", "entailed entailed entailed unknown"),
        ("**Joy:** She is a cook.\n\n**Ida:** She is a cook.", "entailed unknown"),
        ("Some cooks are vets. They are insured.", "entailed entailed"),
        ("Joy is a vet. So she is insured. So Joy is insured.", "unknown unknown unknown"),
    ],
)
def test_a_pronoun_follows_the_text_and_no_claim_is_a_premise(reasoning, found):
    premises = ["All vets are insured.", "Ida is a vet.", "Joy is a cook.", "Some cooks are vets."]
    assert verdicts(reasoning, premises) == found


@pytest.mark.parametrize(
    "paraphrase",
    ["Pip misses a ticket.", "Everyone who attends gets a badge.", "Pip qualifies.", "Both pets attend the show."],
)
def test_a_paraphrase_is_not_blamed(paraphrase):
    premises = ["Pip does not have a ticket.", "Everyone who attends the show gets a badge.", "Pip attends the show."]
    assert verdicts(paraphrase, premises) == "declined"


@pytest.mark.parametrize(
    ("reasoning", "status"),
    [
        ("Pip is a finch, so rule 1 applies. Pip is a bird.", "sound"),
        ("Rule 1 applies. Tam is hungry.", "unchecked"),
        ("Rule 1 does not apply to Tam, so we cannot conclude that Tam is a bird.", "sound"),
        ("Pip is a finch. Rule 1 does not apply.", "unchecked"),
    ],
)
def test_talk_of_a_rule_must_be_borne_out(reasoning, status):
    assert tollens.check_reasoning(PREMISES, reasoning).status == status


def test_an_age_that_may_be_exact_is_not_blamed():
    premises = ["Wen is older than Ida.", "Ida is 41 years old."]
    assert verdicts("Wen is over 41 years old. Wen is over 50 years old.", premises) == "declined unknown"


def test_a_letter_in_a_name_is_no_article():
    assert verdicts("Crate A weighs 26 kg, which is over 30 kg.", ["Crate A weighs 26 kg."]) == "entailed refuted"


def test_formulas_and_letters():
    assert verdicts("From P → Q and Q, we get P.", ["P → Q", "Q"]) == "entailed entailed unknown"
    assert verdicts("1. q (MP 1, 3)\n2. So r.\n3. Hence s.", ["p -> q", "q -> r", "p"]) == "entailed entailed unknown"
    letters = "Let O = the shop is open, B = Ida buys seed.\n\n1. O → B (premise)\n2. ¬O\n3. B"
    assert verdicts(letters) == "entailed entailed refuted"


def test_words_of_the_premises_are_never_talk():
    premises = ["If the check clears, the order is ready.", "The first test is easy."]
    assert verdicts("The order is ready.", premises) == "unknown"
    assert verdicts("The first test is not easy.", premises) == "refuted"


@pytest.mark.parametrize(
    ("premises", "claim", "verdict"),
    [
        (["Ida pays the annual levy."], "Ida pays the levy.", "entailed"),
        (["Ida pays the annual levy.", "Ida waives the harbour levy."], "Ida pays the levy.", "declined"),
        (["Ida pays a toll."], "Ida pays the toll.", "entailed"),
        (["Lake Vesk is frozen."], "Vesk is not frozen.", "refuted"),
        (["The foundry is closed."], "foundry is closed", "entailed"),
    ],
)
def test_a_short_form_stands_for_the_only_long_one(premises, claim, verdict):
    assert verdicts(claim, premises) == verdict
