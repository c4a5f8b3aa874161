import pytest

from tollens import KnowledgeBase

GRANT = [
    "Every resident who owns a boat is eligible.",
    "No contractor is eligible.",
    "Everyone who is eligible must sign the register.",
    "Every baker is cheerful.",
]
SHIPPING = ["total = price + tax", "total > 100 | member -> free", "enum zone {home, abroad}", "zone = abroad -> ~free"]


@pytest.mark.parametrize(
    ("premises", "given", "question", "asked"),
    [
        (GRANT, ["Ida is a resident."], "Is Ida eligible?", ["Does Ida own a boat?", "Is Ida a contractor?"]),
        (GRANT, ["Ida is not a resident."], "Is Ida eligible?", ["Is Ida a contractor?"]),
        (GRANT, ["Ida owns a boat."], "Must Ida sign the register?", ["Is Ida a resident?"]),
        (GRANT, ["I am a resident."], "Am I eligible?", ["Do you own a boat?", "Are you a contractor?"]),
        (GRANT, [], "Is Ida tall?", []),
        (["Only members may vote."], [], "May Ida vote?", ["Is Ida a member?"]),
        (["If it rains, the path is wet."], [], "Is the path wet?", ["Does it rain?"]),
        (["If Ida paid, Bo sings."], [], "Does Bo sing?", ["Did Ida pay?"]),
        (["If the gates are locked, Bo waits."], [], "Does Bo wait?", ["Are the gates locked?"]),
        (["Ida sings."], [], "Ida sings and Bo dances.", ["Does Bo dance?"]),
        (SHIPPING, ["price = 80", "~member"], "free", ["What is zone?", "What is tax?"]),
        (SHIPPING, ["price = 80", "tax = 5", "zone = home"], "free", ["Is member true?"]),
        (["paid <-> receipt & approved", "signed -> approved"], [], "approved", ["Is signed true?"]),
        (["paid <-> receipt & approved"], ["receipt"], "approved", ["Is paid true?"]),
        (["(∃x Code(x)) -> ∀x (Order(x) -> Free(x))"], ["Order(a)"], "Free(a)", ["Is ∃x Code(x) true?"]),
        (["a -> b", "b -> a"], [], "a", ["Is b true?"]),
    ],
)
def test_what_an_unknown_turns_on(premises, given, question, asked):
    fields = KnowledgeBase(premises).ask(question, given).to_dict()
    assert fields["verdict"] == "unknown"
    assert sorted(one["text"] for one in fields["missing"]) == sorted(asked)


def test_each_formula_can_be_given_back_as_an_answer():
    base = KnowledgeBase(GRANT)
    result = base.ask("Is Ida eligible?", "Ida is a resident.")
    verdicts = {
        one["symbol"]: base.ask("Is Ida eligible?", ["Ida is a resident.", one["formula"]]).verdict
        for one in result.to_dict()["missing"]
    }
    assert verdicts == {"owns": "entailed", "contractor": "refuted"}
    assert "To find out\n  - Does Ida own a boat?" in result.explain()
    assert "missing" not in result.to_dict(evidence=False)
