"""How a text is cut into premises and a conclusion."""

import textwrap

import pytest

import tollens
from tollens.readers.layout.doubts import layout_refusal
from tollens.readers.layout.outline import looks_like_deductive_argument, outline
from tollens.readers.options import Options

CUTS = [
    ("If P then Q. P. So Q.", ["If P then Q.", "P."], "Q."),
    ("Dr. J. K. Lund is tall. So John F. Lund is tall.", ["Dr. J. K. Lund is tall."], "John F. Lund is tall."),
    ("Ann is in the U.S. The dose is 2.5 mg. Is it?", ["Ann is in the U.S.", "The dose is 2.5 mg."], "Is it?"),
    ("forall x. P(x). Therefore P(a).", ["forall x. P(x)."], "P(a)."),
    ("p -> q, p, therefore q", ["p -> q", "p"], "q"),
    ("p -> q\np\n|- q", ["p -> q", "p"], "q"),
    ("Rules:\n- Ann sings\n- Joe sings\nSo Ann sings", ["Ann sings", "Joe sings"], "Ann sings"),
    ("# Choir\n\n1. Ann sings. 2. Joe sings.\nConclusion:\nAnn sings.", ["Ann sings.", "Joe sings."], "Ann sings."),
    ("a. Ann sings.\nb. Joe sings.\n---\nAnn sings.", ["Ann sings.", "Joe sings."], "Ann sings."),
    ("Ann sings. Everyone who trusts\nAnn is\nkind. So P.", ["Ann sings.", "Everyone who trusts\nAnn is\nkind."], "P."),
    ("all men are mortal\nsocrates is a man\nso P", ["all men are mortal", "socrates is a man"], "P"),
    ("Suppose that P; moreover, Q. Hence, it follows that R. Is this valid?", ["P", "Q."], "R."),
    ("Ann sings. Ann is, therefore, happy.", ["Ann sings."], "Ann is, therefore, happy."),
    ("Ann sings, so Ann is happy.", ["Ann sings"], "Ann is happy."),
    ("Since if P, Q, and P, Q.", ["if P, Q, and P"], "Q."),
    ("Ann is happy. After all, she sings.", ["she sings."], "Ann is happy."),
    ("P1. Ann sings.\nP2. Joe sings.\nC. No one sings.", ["Ann sings.", "Joe sings."], "No one sings."),
    ("P. Q. True or false?", ["P."], "Q."),
]


@pytest.mark.parametrize(("text", "premises", "conclusion"), CUTS)
def test_it_is_cut_where_a_person_would(text, premises, conclusion):
    argument = outline(text, None, None, Options())
    assert ([span.text for span in argument.premises], argument.conclusion.text) == (premises, conclusion)


@pytest.mark.parametrize(
    "text", ["", "Ann sings.", "So long as Ann sings, Joe dances.", "Ann has sung since Joe left."]
)
def test_it_is_no_argument(text):
    assert not looks_like_deductive_argument(text)
    assert tollens.check(text).reason == "not_an_argument"


@pytest.mark.parametrize("heading", ["False statements:", "Old rules:", "Exclusion criteria:"])
def test_a_heading_that_could_qualify_its_list_is_not_dropped(heading):
    assert tollens.check(f"{heading}\n- The shop is open.\nSo the shop is open.").reason == "unreadable"


def test_a_list_completes_the_sentence_that_announces_it():
    policy = "The gate opens if all of the following hold:\n- The guard nods.\n- The light is green.\n\n"
    assert tollens.check(policy + "The guard nods. So the gate opens.").verdict == "unknown"
    assert tollens.check(policy + "The guard nods. The light is green. So the gate opens.").verdict == "entailed"


def test_a_step_counts_only_if_it_follows():
    assert tollens.check("P. If P then Q. So Q. If Q then R. So R.").verdict == "entailed"
    result = tollens.check("P. So Q. If Q then R. So R.")
    assert (result.reason, result.to_dict()["span"]) == ("ambiguous", [6, 8])


def cut(text):
    argument = outline(text, None, None, Options())
    return [" ".join(span.text.split()) for span in (*argument.premises, argument.conclusion) if not span.doubt]


@pytest.mark.parametrize(
    ("text", "statements"),
    [
        ("Bo is a vet. Bo trusts Pia\nUma hums.", ["Bo is a vet.", "Bo trusts Pia", "Uma hums."]),
        (
            "Bo is a vet. Bo admires Osric\nWenna is a cooper.",
            ["Bo is a vet.", "Bo admires Osric", "Wenna is a cooper."],
        ),
        ("Bo is a vet. The kiln is hot\nOtters swim.", ["Bo is a vet.", "The kiln is hot", "Otters swim."]),
        ("The dog barks\nTom is a cat", ["The dog barks", "Tom is a cat"]),
        ("Uma hums. Bo is\nPia's child.", ["Uma hums.", "Bo is Pia's child."]),
        ("Cats purr\nTom is a cat", ["Cats purr", "Tom is a cat"]),
        ("Bo hums\nIf Uma hums, Pia hums", ["Bo hums", "If Uma hums, Pia hums"]),
        ("Bo hums\nif Uma hums.", ["Bo hums if Uma hums."]),
        ("If Bo hums, Pia hums\nand Uma hums.", ["If Bo hums, Pia hums and Uma hums."]),
        ("Everyone who trusts\nPia is kind.", ["Everyone who trusts Pia is kind."]),
        ("Bo hums. Uma trusts\nPia.", ["Bo hums.", "Uma trusts Pia."]),
        ("Bo hums. Uma\nis kind.", ["Bo hums.", "Uma is kind."]),
        ("if it rains\nthe road is wet\nit rains", ["if it rains the road is wet", "it rains"]),
        ("rain or snow\nnot rain\nhail", ["rain or snow", "not rain", "hail"]),
    ],
)
def test_a_line_with_no_stop_is_joined_only_where_that_is_the_one_way_to_read_it(text, statements):
    assert cut(f"{text}\nSo P.") == [*statements, "P."]


def test_the_line_after_one_with_no_stop_is_asserted():
    assert tollens.check("Bo is a vet. Bo trusts Pia\nUma hums.\nSo Uma hums.").verdict == "entailed"


def test_a_line_that_could_belong_to_either_neighbour_is_declined_by_its_number():
    text = "Pia hums.\nbo hums\nif it rains\nthe road is wet\nso bo hums"
    assert tollens.check(text).reason == "unreadable"
    unclear = outline(text, None, None, Options()).premises[1]
    assert unclear.text == "bo hums\nif it rains\nthe road is wet"
    assert "on line 2 has a line with no full stop" in layout_refusal(unclear).message


@pytest.mark.parametrize("lines", ["Bo won the cup\nThanks to Pia.", "Bo trusts Pia\numa hums."])
def test_a_whole_sentence_does_not_swallow_the_next_line(lines):
    assert cut(f"{lines}\nSo P.") == ["P."]


def test_half_a_sentence_is_not_cut_from_a_rest_that_cannot_be_read():
    assert cut("Bo hums\nexcept whereupon notwithstanding.\nSo P.") == [
        "Bo hums except whereupon notwithstanding.",
        "P.",
    ]
    assert cut("bo hums\nexcept whereupon notwithstanding\nSo P.") == ["P."]


@pytest.mark.parametrize("width", range(24, 81, 4))
def test_wrapped_prose_is_cut_as_it_is_on_one_line(width):
    text = (
        "Every member who trusts Ann is a friend of Joe. If the gate is open and the guard is asleep, the goat "
        "escapes. Nobody who lives in Oslo admires Mary Smith. The goat does not escape unless Joe feeds Rex. "
        "Either Ann sings or Joe is not a member. It follows that some member is not a friend of Joe."
    )
    assert cut(textwrap.fill(text, width)) == cut(text)
    assert cut(textwrap.fill(text, width).replace("\n", " \r\n  ")) == cut(text)


def test_too_many_lines_are_refused_before_any_is_parsed(monkeypatch):
    monkeypatch.delattr("tollens.readers.layout.passages.settle")
    assert tollens.check("Bo hums\n" * 100 + "So Bo hums", limits={"premises": 3}).reason == "too_large"
