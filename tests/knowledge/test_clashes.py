import pytest

from tollens import KnowledgeBase
from tollens.api.knowledge.audit import lint


def clashes(*statements):
    issues = lint(KnowledgeBase("\n".join(statements)))
    return [(*issue.because, issue.line, issue.message.partition(": ")[2]) for issue in issues if issue.kind == "clash"]


@pytest.mark.parametrize(
    ("first", "second", "scenario"),
    [
        (
            "Visitors who have a permit may park.",
            "Visitors who are banned may not park.",
            "a visitor who has a permit and is banned both may and may not park.",
        ),
        ("Only members may vote.", "Tenants may vote.", "a tenant who is not a member both may and may not vote."),
        (
            "Every parcel that is fragile is insured.",
            "No parcel that is unlabelled is insured.",
            "a parcel that is fragile and is unlabelled both is and is not insured.",
        ),
        (
            "Guests under 18 may not enter.",
            "Guests who have a pass may enter.",
            "a guest aged 17 who has a pass both may and may not enter.",
        ),
        (
            "Every crate that weighs at least 20 kg is strapped.",
            "No crate that weighs at most 20 kg is strapped.",
            "a crate whose weight is 20 kg both is and is not strapped.",
        ),
        ("age < 18 -> ~enter", "pass -> enter", "where age = 17 and pass, both ¬enter and enter."),
        ("weight <= 20 -> fee = 0", "weight >= 20 -> fee = 15", "where weight = 20, both fee = 0 and fee = 15."),
        ("ok <-> score >= 50", "late -> ~ok", "where score = 50 and late, both ok and ¬ok."),
    ],
)
def test_a_clash_is_shown_with_its_scenario(first, second, scenario):
    assert clashes(first, second) == [(1, 2, scenario)]


@pytest.mark.parametrize(
    "statements",
    [
        ["weight < 20 -> fee = 0", "weight >= 20 -> fee = 15"],
        ["int age", "age <= 17 -> ~enter", "age > 17 -> enter"],
        ["age < 18 -> ~enter", "pass -> enter", "pass -> age >= 21"],
        ["age < 18 -> fee = 5", "member -> fee = 5"],
        ["age < 18 -> ~enter", "pass -> swim"],
        ["a -> b", "c -> ~b"],
        ["Guests under 18 may not enter.", "Guests who are at least 18 may enter."],
        ["Members may vote.", "Guests may not vote.", "No guest is a member."],
        ["Members may vote.", "Guests may not park."],
        ["Adults may vote.", "Minors may not vote."],
        ["Dogs may swim.", "Cats may not swim."],
        ["Every whale is a mammal.", "No robot is a mammal."],
        ["Members may use the pool.", "Guests may not use the sauna."],
    ],
)
def test_rules_that_cannot_meet_or_do_not_disagree_are_left_alone(statements):
    assert clashes(*statements) == []


def test_a_long_list_of_clashes_is_cut_with_a_warning(monkeypatch):
    monkeypatch.setattr("tollens.api.knowledge.clashes.MOST_CLASHES", 2)
    warnings = []
    issues = lint(KnowledgeBase([f"load{at} > 1 -> fee = {at}" for at in range(3)]), warnings.append)
    assert ([issue.kind for issue in issues], len(warnings)) == (["clash", "clash"], 1)


def test_a_third_rule_does_not_hide_a_clash():
    found = clashes("age < 18 -> ~enter", "age < 21 -> ~enter", "pass -> enter")
    assert [one[:2] for one in found] == [(1, 3), (2, 3)]
