import pytest

import tollens
from tollens import KnowledgeBase

DEPOT = """Every porter who has a key may open the shed.

Members can borrow tools.

Old hands get the nod, ahem.
<!-- means: int seasons
     enum shift {early, late}
     porter(x) & seasons(x) >= 3 & shift(x) = late -> senior(x) -->

No volunteer is a porter.
"""


@pytest.fixture(scope="module")
def depot():
    return KnowledgeBase(DEPOT)


def test_symbols(depot):
    symbols = {one["name"]: one for one in depot.symbols}
    assert symbols["porter"] == {
        "name": "porter",
        "sort": "boolean",
        "unit": None,
        "values": None,
        "phrase": "x is a porter",
        "lines": [1, 5, 10],
        "usage": "porter(x)",
    }
    assert (symbols["shift"]["sort"], symbols["shift"]["values"]) == ("enum", ["early", "late"])
    assert [symbols[name]["sort"] for name in ("seasons", "the_shed")] == ["integer", "individual"]
    assert symbols["may_open"]["phrase"] == "x may open y"


def test_symbols_of_formulas():
    base = KnowledgeBase(["due > 2026-03-01 -> late", '"9-speed" | price < 9.5'])
    assert [(one["name"], one["sort"]) for one in base.symbols] == [
        ("due", "date"),
        ("late", "boolean"),
        ('"9-speed"', "boolean"),
        ("price", "number"),
    ]


@pytest.mark.parametrize(
    ("given", "question", "verdict"),
    [
        (["volunteer(ida)"], "Is Ida a porter?", "refuted"),
        (["Ida is a volunteer."], "porter(ida)", "refuted"),
        (["Porter(Ida)", "Ida has a key."], "may_open(ida, shed)", "entailed"),
        (["Ida is a porter.", "seasons(ida) = 4", "shift(ida) = late"], "senior(ida)", "entailed"),
        (["Ida is a porter.", "seasons(ida) = 4", "shift(ida) = late"], "Is Ida senior?", "entailed"),
        (["porter(ida)", "seasons(ida) = 2"], "senior(ida)", "unknown"),
        (["member(ida)"], "Can Ida borrow a tool?", "entailed"),
        (["member(ida)", "Bo can borrow a tool."], "can_borrow_tools(ida)", "entailed"),
    ],
)
def test_english_and_formulas_meet_through_names(depot, given, question, verdict):
    before = depot.symbols
    result = depot.ask(question, given)
    assert result.verdict == verdict
    assert tollens.verify(result.certificate, premises=[DEPOT, *given], conclusion=question) == verdict
    assert depot.symbols == before


@pytest.mark.parametrize(
    ("given", "question", "offered"),
    [
        (["voluntear(ida)"], "Is Ida a porter?", "volunteer(x)"),
        (["volunteer(ida)"], "may_open_shed(ida)", "may_open(x, y)"),
        (["porter(ida)"], "may_open(ida)", "may_open(x, y)"),
        (["volunteer(ida) > 2"], "senior(ida)", "true or false"),
        (["porter"], "senior(ida)", "porter(x)"),
        (["porter(7)"], "senior(ida)", "not of numbers"),
        (["season(ida) = 4"], "senior(ida)", "seasons(x)"),
        (["shift(ida) = night"], "senior(ida)", "early, late"),
        (["Ida is a porter.", "Ida is late.", "seasons(ida) = 4"], "senior(ida)", "shift(x) = late"),
        (["Ida is a porter.", "Ida is a veteran."], "senior(ida)", "seasons(x)"),
        (["Imogen is a volunteer."], "porter(imogn)", "Imogen"),
        (["Ida is a porter."], "Is Ida a veteran?", "symbols"),
    ],
)
@pytest.mark.parametrize("assume", [(), ("skip-unread", "likeliest")])
def test_a_name_that_does_not_fit_is_declined_with_those_that_would(given, question, offered, assume):
    fields = KnowledgeBase(DEPOT, assume=assume).ask(question, given).to_dict(evidence=False)
    assert fields["verdict"] == "declined"
    assert offered in fields["message"] + fields.get("suggestion", "")


def test_names_are_checked_where_the_whole_document_is_annotated():
    base = KnowledgeBase("Owls, ahem, dawdle! <!-- means: owl(x) -> late(x) -->")
    assert base.ask("Is Pip late?", "owl(pip)").verdict == "entailed"
    assert base.ask("lait(pip)", "owl(pip)").to_dict()["suggestion"] == "Did you mean late(x)?"


@pytest.mark.parametrize(
    "premises",
    [
        ["Every cat purrs.", "Feline(tom)"],
        ["Every cat purrs.", "Cats(tom)"],
        ["Tom is a cat.", "forall x (cat(x) -> purr(x))"],
        ["Every cat purrs. Tom, ahem, too! <!-- means: cats(tom) -->"],
    ],
)
def test_a_new_name_that_may_stand_for_a_word_gives_no_unknown(premises):
    assert tollens.check(premises=premises, conclusion="Does Tom purr?").reason == "word_meaning"


def test_a_short_name_must_fit_just_one_thing():
    assert KnowledgeBase("My bag is red.").ask("red(bag)").verdict == "entailed"
    assert KnowledgeBase("The bag is red.").ask("red(my_bag)").reason == "word_meaning"
    assert "could be" in KnowledgeBase("My bag is red. Our bag is blue.").ask("red(bag)").message


def test_a_stray_word_does_not_pass_for_a_formula():
    assert tollens.check(premises=["Every cat purrs.", "cat(tom)", "Kidding"], conclusion="Tom purrs.").reason


def test_a_formula_meets_the_assumptions_of_the_english():
    base = KnowledgeBase("Everyone who sings is happy. Every senior clerk is insured. Every clerk is paid.")
    assert base.ask("happy(imogen)", "sings(imogen)").verdict == "entailed"
    assert base.ask("paid(ida)", "senior_clerk(ida)").verdict == "entailed"
