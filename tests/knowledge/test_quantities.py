"""A base whose English has numbers."""

import pytest

import tollens
from tollens import KnowledgeBase

YARD = """Every crate that weighs more than 40 kg is strapped.
Drivers with at least 12 months of service are insured.
Guests under 18 may not enter.
Applications that arrive after 1 March 2026 are late.
"""


@pytest.fixture(scope="module")
def yard():
    return KnowledgeBase(YARD)


def test_symbols_have_their_units(yard):
    numbers = [(one["sort"], one["unit"]) for one in yard.symbols if one["sort"] not in ("boolean", "individual")]
    assert numbers == [("number", "kg"), ("number", "months"), ("integer", "years"), ("date", None)]


@pytest.mark.parametrize(
    ("given", "question", "verdict"),
    [
        (["The crate weighs 100 lb."], "weight(crate) > 45", "entailed"),
        (["The crate weighs 100 lb."], "weight(crate) > 46", "refuted"),
        (["weight(crate) = 41"], "Is the crate strapped?", "entailed"),
        (["weight(crate) = 40"], "Is the crate strapped?", "unknown"),
        (["guest(bo)", "age(bo) = 17"], "May Bo enter?", "refuted"),
        (["crate(c1)", "weight(c1) = weight(c2)", "weight(c2) = 50"], "strapped(c1)", "entailed"),
    ],
)
def test_a_formula_gives_a_number_in_the_unit_of_the_base(yard, given, question, verdict):
    result = yard.ask(question, given)
    assert result.verdict == tollens.verify(result.certificate) == verdict
    assert tollens.verify(result.certificate, premises=YARD, given=given, conclusion=question) == verdict


@pytest.mark.parametrize("given", ["age(bo) = 17.5", "age = 17", "age(bo) = young", "int weight", "mass(crate) = 3"])
def test_a_number_that_does_not_fit_is_declined(yard, given):
    assert yard.ask("May Bo enter?", given).reason in ("malformed", "unreadable")


@pytest.mark.parametrize(("amount", "answer"), [("30 kg", "entailed"), ("30 lb", "word_meaning")])
def test_an_annotation_meets_an_amount_only_in_the_unit_of_its_sentence(amount, answer):
    document = "Over 23 kg, ahem, costs ya! <!-- means: weight(x) > 23 -> pricey(x) -->"
    scenario, question = f"The bag weighs {amount}.", "Is the bag pricey?"
    for result in (
        KnowledgeBase(document).ask(question, scenario),
        tollens.check(premises=[document, scenario], conclusion=question),
    ):
        assert (result.reason or result.verdict) == answer


@pytest.mark.parametrize(
    ("given", "question", "asked"),
    [
        (["Dana is a driver."], "Is Dana insured?", ["How many months of service does Dana have?"]),
        (["I am a guest."], "May I enter?", ["How old are you?"]),
        ([], "Is the crate strapped?", ["How much does the crate weigh?"]),
        (["The crate weighs 24 kg."], "Is the crate strapped?", []),
    ],
)
def test_a_missing_number_is_asked_for(yard, given, question, asked):
    assert [one["text"] for one in yard.ask(question, given).to_dict()["missing"]] == asked


def test_a_bare_comparison_gives_a_formula_no_unit():
    base = KnowledgeBase("Ann is taller than Bo.")
    assert base.ask("height(ann) > 180", "height(bo) = 180").verdict == "entailed"
    assert base.ask("Is Ann taller than 170 cm?", "height(bo) = 180").reason == "word_meaning"


def test_situations_say_the_values_that_matter_in_words(yard):
    fields = yard.ask("Is the crate strapped?", "The crate weighs 24 kg.").to_dict()
    assert [one["text"] for one in fields["situations"]["example"]["values"]] == ["the weight of the crate is 24 kg"]
    assert fields["example"]["values"]["weight(the_crate)"] == 24
    shown = yard.ask("Is the application late?", "The application arrived on 3 February 2026.").explain()
    assert "arrives is 3 February 2026" in shown
