"""How a text is cut into premises and a conclusion."""

import pytest

import tollens
from tollens.readers.layout import looks_like_deductive_argument
from tollens.readers.layout.outline import outline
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


@pytest.mark.parametrize("heading", ["On weekends:", "False statements:", "Old rules:", "Exclusion criteria:"])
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
