"""The questions of `tollens prove`, and reasoning."""

from playwright.sync_api import expect

import tollens
from tests.fronts.page.using import (
    MARKUP,
    PHONE,
    certificate,
    check,
    copied_link,
    examples_in,
    expect_answer,
    fits,
    marks,
    open_link,
    pick,
    press,
    submit,
)

RULES = "If the kiln is hot, the glaze melts.\nIf the glaze melts, the pot shines.\nThe glaze melts."


def test_each_classical_question_is_answered_on_a_phone(page):
    page.set_viewport_size(PHONE)
    press(page, "Prove")
    for group, words in {
        "An argument": ["Valid", "Invalid"],
        "One statement": ["Tautology", "Contradiction", "Contingent"],
        "Two statements": ["Equivalent", "Not equivalent"],
        "Several statements": ["Consistent", "Inconsistent"],
    }.items():
        for name, word in zip(examples_in(page, group), words, strict=True):
            pick(page, name, word)
            expect(page.locator("table, .steps").first).to_be_visible()
            assert fits(page), name


def test_the_evidence_for_a_classical_answer(page):
    check(page, "k & ~l", "Declined")
    press(page, "Ask about these statements alone")
    expect_answer(page, "Contingent")
    expect(page.locator("tr:has(td.true)").last).to_have_text("The statementtruefalse")
    expect(page.locator("tbody td:nth-child(2)")).to_have_text(["true", "false"])
    check(page, "k -||- k | l", "Not equivalent")
    expect(page.locator("tbody tr, tfoot tr")).to_have_text(["kfalse", "ltrue", "k | ltrue", "kfalse"])
    check(page, "~(k | l) -||- ~k & ~l", "Equivalent")
    expect(page.locator(".card:has(.steps) h3")).to_have_text(["Proof from left to right", "Proof from right to left"])
    expect(page.locator("#marks .used")).to_have_text(["~(k | l)", "~k & ~l"])
    open_link(page, copied_link(page))
    expect_answer(page, "Equivalent")


def test_a_decline_is_marked_and_mended_on_its_side_of_an_equivalence(page):
    press(page, "Prove")
    check(page, '  "😀" -||-  q ^ r', "Declined")
    expect(page.locator("#marks .fault")).to_have_text("^")
    check(page, "No elk is shy. -||- All elks are not shy.", "Declined")
    page.locator(".choice", has_text="No elk").click()
    expect_answer(page, "Equivalent")
    expect(page.locator("#argument")).to_have_value("No elk is shy. -||- No elk is shy.")


def test_the_problems_of_other_provers(page):
    press(page, "Prove")
    check(page, "fof(one, axiom, k).\nfof(goal, conjecture, k | l).", "Theorem")
    expect(page.locator("#details li")).to_have_text("one, line 1")
    check(page, "(declare-const n Int) (assert (= (+ n 2) 7)) (check-sat)", "Sat")
    expect(page.locator("#details li").first).to_have_text("n = 5")
    check(page, "fof(one, axiom, k & ).", "Declined")
    expect(page.locator("#marks .fault")).to_have_text(")")


def test_each_claim_is_marked_and_a_faulty_one_has_its_counterexample(page):
    press(page, "Reasoning")
    reasoning = "## 🔥🔥\n\nThe pot shines.\nSo the kiln is hot."
    submit(page, "Faulty", premises=RULES, reasoning=reasoning)
    expect(marks(page, "reasoning", "holds")).to_contain_text(["The pot shines"])
    expect(marks(page, "reasoning", "fault")).to_contain_text(["the kiln is hot"])
    expect(page.locator(".claims .tag")).to_have_text(["holds", "does not follow"])
    expect(page.locator(".claims li").first).to_contain_text("Uses premises 2, 3.")
    expect(marks(page, "premises", "used")).to_have_text(RULES.splitlines()[1:])
    expect(page.locator("tbody tr", has_text="kiln")).to_have_text("the kiln is hotfalse")
    expect(page.locator("table")).to_be_in_viewport(ratio=1)
    assert tollens.verify(certificate(page)) == "unknown"
    open_link(page, copied_link(page))
    expect_answer(page, "Faulty")
    expect(page.locator("#reasoning")).to_have_value(reasoning)


def test_the_evidence_against_an_answer_or_a_denial_that_something_follows(page):
    press(page, "Reasoning")
    submit(page, "Faulty", premises=RULES, conclusion="Is the kiln hot?", reasoning="Answer: No")
    expect(page.locator("tfoot tr")).to_have_text(["All the premisestrue", "Is the kiln hot?true", "Claim 1false"])
    expect(page.locator("tbody tr", has_text="kiln")).to_have_text("the kiln is hottrue")
    submit(page, "Faulty", reasoning="Answer: Yes")
    expect(page.locator("tbody tr", has_text="kiln")).to_have_text("the kiln is hotfalse")
    submit(page, "Faulty", reasoning="Suppose the kiln is hot. This is a contradiction.")
    expect(page.locator("tbody tr", has_text="kiln")).to_have_text("the kiln is hottrue")
    submit(page, "Faulty", reasoning="We cannot conclude that the pot shines.")
    expect(page.locator(".steps .sentence").last).to_have_text("The pot shines.")
    expect(page.locator("table")).to_have_count(0)


def test_a_doubt_in_the_premises_can_be_settled_from_the_reasoning(page):
    press(page, "Reasoning")
    submit(page, "Unchecked", premises="All elks are not shy. Rex is an elk.", reasoning="Rex is not shy.")
    expect(marks(page, "premises", "fault")).to_have_text("All elks are not shy.")
    page.locator(".choice", has_text="No elk").click()
    expect_answer(page, "Sound")
    submit(page, "Unchecked", premises="Rex is sad.", reasoning="Rex is unhappy.")
    press(page, "Accept this guess")
    expect_answer(page, "Soundon a guess")


def test_premises_that_clash_are_lit_and_their_contradiction_is_shown(page):
    press(page, "Reasoning")
    submit(page, "Unchecked", premises="M. K. Not K.", reasoning="So L.")
    expect(marks(page, "premises", "used")).to_have_text(["K.", "Not K."])
    expect(page.locator(".steps .sentence")).to_have_text(["K.", "Not K.", "That is a contradiction."])


def test_a_claim_that_is_not_read_is_not_marked_as_holding(page):
    press(page, "Reasoning")
    submit(page, "Unchecked", premises=RULES, reasoning=f"The pot shines.\nSo {MARKUP} of the of.")
    expect(page.locator(".claims .tag")).to_have_text(["holds", "not checked"])
    expect(marks(page, "reasoning", "unread")).to_contain_text([MARKUP])
    expect(page.locator("img")).to_have_count(0)


def test_each_example_of_reasoning_gets_the_status_of_its_group_and_fits_a_phone(page):
    page.set_viewport_size(PHONE)
    press(page, "Reasoning")
    for status in ("Sound", "Faulty"):
        for name in examples_in(page, status):
            pick(page, name, status)
            assert fits(page), name


def test_each_view_keeps_its_text(page):
    expect(page.get_by_role("button", name="Ask the policy")).to_have_count(0)
    page.locator("#argument").fill("k ∴ k")
    press(page, "Reasoning")
    page.locator("#premises").fill(RULES)
    press(page, "Prove")
    expect_answer(page, "Valid")
    page.go_back()
    expect(page.locator("#premises")).to_have_value(RULES)
