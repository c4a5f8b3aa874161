"""What the page shows for an argument, and what it offers on a decline."""

import re

import pytest
from playwright.sync_api import expect

import tollens
from tests.fronts.page.using import (
    MARKUP,
    PHONE,
    VALID,
    certificate,
    check,
    examples_in,
    expect_answer,
    fits,
    pick,
    press,
)
from tests.fronts.texts import GUESS, MANY_READINGS, PASTED, UNREAD

BY_CASES = (
    "Every guest is a musician or a painter or a sculptor. All musicians are artists. All painters are artists. "
    "All sculptors are artists. So every guest is an artist."
)
CROSSINGS = """graph => {
    const origin = graph.getBoundingClientRect();
    const boxes = [...graph.querySelectorAll(".node")].map((node) => node.getBoundingClientRect());
    const isHidden = ({ x, y }) => boxes.some((box) => box.left + 1 < origin.x + x && origin.x + x < box.right - 1
        && box.top + 1 < origin.y + y && origin.y + y < box.bottom - 1);
    const points = (path) => Array.from({ length: 40 }, (_, at) =>
        path.getPointAtLength(path.getTotalLength() * at / 40));
    return [...graph.querySelectorAll("path")].filter((path) => points(path).some(isHidden)).length;
}"""


def test_a_proof_with_its_reading_graph_and_certificate(page):
    check(page, VALID, "Entailed")
    expect(page.locator(".reading .formula")).to_have_text(["K → L", "M", "K", "L"])
    expect(page.locator("#marks .used")).to_have_text([re.compile(r"^If K then L\.?$"), re.compile(r"^K\.?$")])
    expect(page.locator(".reading .used .number")).to_have_text(["1", "3"])
    expect(page.locator(".steps li").last).to_contain_text("modus ponens")
    expect(page.locator(".graph small")).to_have_text(["premise 1", "premise 3", "line 3 · modus ponens"])
    expect(page.locator(".graph path")).to_have_count(2)
    assert tollens.verify(certificate(page), VALID) == "entailed"
    check(page, MANY_READINGS, "Entailed")
    assert certificate(page)["version"] == 2


def test_no_arrow_runs_behind_a_box_and_a_phone_shows_the_conclusion(page):
    check(page, BY_CASES, "Entailed")
    citations = sum(len(set(step["from"])) for step in tollens.check(BY_CASES).to_dict()["steps"])
    expect(page.locator(".graph path[d*=' m']")).to_have_count(citations)
    assert page.locator(".graph").evaluate(CROSSINGS) == 0
    page.set_viewport_size(PHONE)
    check(page, f"{BY_CASES} ", "Entailed")
    expect(page.locator(".graph path").first).to_be_attached()
    assert page.locator(".scroll").evaluate("frame => frame.scrollWidth > frame.clientWidth")
    assert page.locator(".graph").evaluate(CROSSINGS) == 0
    goal = page.locator(".goal").bounding_box()
    assert 0 < goal["x"] < PHONE["width"] - goal["width"]


def test_a_counterexample_has_its_truth_values_and_numbers(page):
    check(page, "k | l, k ∴ l", "Unknown")
    expect(page.locator("tbody tr")).to_have_text(["ktruetrue", "lfalsetrue"])
    check(page, "age >= 18 -> adult, age >= 17 ∴ adult", "Unknown")
    expect(page.locator("tbody tr")).to_have_text([re.compile(r"^age17\d\d$"), "adultfalsetrue"])
    check(page, "The crate weighs at least 2 kg. So the crate weighs more than 2 kg.", "Unknown")
    expect(page.locator("table").first.locator(".differs")).to_have_text("the weight of the crate is 2 kg")


@pytest.mark.parametrize("size", [(1024, 768), (1280, 720)])
def test_the_counterexample_comes_first_and_above_the_fold(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    for name in examples_in(page, "Fallacies"):
        pick(page, name, "Unknown")
        expect(page.locator("#details th").first).to_have_text("Counter\u00adexample")
        table = page.locator("table").first.bounding_box()
        assert table["y"] + table["height"] < size[1], name


def test_zoom_enlarges_the_text(page):
    """Zoom narrows the window in CSS pixels, so text grows with it only if its size does not follow the window's."""
    sizes = set()
    for zoom in (1, 1.25, 2):
        page.set_viewport_size({"width": int(1920 / zoom), "height": int(1080 / zoom)})
        sizes.add(page.get_by_label("Argument").evaluate("area => getComputedStyle(area).fontSize"))
    assert len(sizes) == 1


def test_each_example_gets_the_verdict_of_its_group_and_fits_a_phone(page):
    page.set_viewport_size(PHONE)
    for group, verdict in ("Valid", "Entailed|Refuted"), ("Fallacies", "Unknown"), ("Declined", "Declined"):
        for name in examples_in(page, group):
            pick(page, name, verdict)
            assert fits(page), name


def test_a_decline_is_underlined_in_place_after_wide_characters(page):
    text = '"😀😀" -> q, q ^ r ∴ q'
    check(page, text, "Declined")
    expect(page.locator("#marks .fault")).to_have_text("^")
    expect(page.locator(".suggestion")).to_have_text(tollens.check(text).to_dict()["suggestion"])


def test_every_offered_reading_gives_the_verdict_on_its_tag(page):
    for text in (
        "Some birds cannot fly. Is it true that all birds cannot fly?",
        "All elks are not shy, so no elk is shy.",
        "Ida lifts Nora.\nShe is calm.\nIs Ida calm?",
        "# 🦉🦉\n\n- Every **owl** does not sing.\n\nSo no owl sings.",
    ):
        offered = tollens.check(text).to_dict()
        start, end = offered["span"]
        assert len(offered["alternatives"]) > 1
        check(page, text, "Declined")
        for index, reading in enumerate(offered["alternatives"]):
            choice = page.locator(".choice").nth(index)
            tagged = choice.locator(".tag").inner_text()
            choice.click()
            expect_answer(page, tagged.capitalize())
            expect(page.get_by_label("Argument")).to_have_value(text[:start] + reading["english"] + text[end:])
            page.go_back()


def test_a_double_click_picks_one_reading(page):
    conclusion = "So no elk is shy or no yak is shy."
    check(page, f"All elks are not shy. All yaks are not shy. {conclusion}", "Declined")
    page.locator(".choice", has_text="Not every elk").click()
    # The answer came between the two clicks, and has another reading in that place.
    page.locator(".choice", has_text="Not every yak").dispatch_event("click", {"detail": 2})
    page.locator(".choice", has_text="No yak").dblclick()
    expect_answer(page, "Entailed")
    expect(page.get_by_label("Argument")).to_have_value(f"Not every elk is shy. No yak is shy. {conclusion}")


def test_a_doubt_about_words_is_underlined(page):
    for text, words in {
        "Walt is a bachelor. Is Walt married?": ["bachelor", "married"],
        "# 🦉🦉\n\nSome boys swim. So some kid swims.": ["boys", "kid"],
        "Any animal that is a tiger roars. Raja is a tiger. So Raja roars.": ["animal that is a tiger"],
        "Every server is monitored. Nobody is monitored. So there are no servers.": ["there are no servers."],
    }.items():
        check(page, text, "Declinedword meaning")
        expect(page.locator("#marks .fault")).to_have_text(words)


def test_one_click_accepts_the_provisional_answer(page):
    check(page, "If the mill stops, Bob is sad. The mill stops. So Bob is unhappy.", "Declinedword meaning")
    expect(page.locator(".provisional")).to_contain_text("The conclusion would follow")
    expect(page.get_by_role("button", name="Accept this guess")).to_be_in_viewport(ratio=1)
    press(page, "Accept this guess")
    expect_answer(page, "Entailedon a guess")
    expect(page.locator(".card", has_text="Guessed")).to_contain_text('"is sad" and "is unhappy" mean the same')
    press(page, "Undo")
    expect_answer(page, "Declined")
    expect(page.locator("input:checked")).to_have_count(0)


def test_a_provisional_answer_does_not_look_like_a_verdict(page):
    check(page, PASTED, "Declined")
    card = page.locator(".provisional")
    expect(card).to_contain_text("not a verdict")
    expect(card.locator("p, li")).to_have_text(["The conclusion would follow, provided that:", f"{GUESS}."])
    expect(page.locator("#answer .entailed")).to_have_count(0)
    expect(page.locator("#download")).to_be_hidden()
    colours = "one => [one, ...one.querySelectorAll('*')].map(getComputedStyle).flatMap(s => [s.color, s.borderColor])"
    page.mouse.move(0, 0)
    for red, green, blue in (map(int, re.findall(r"\d+", colour)) for colour in card.evaluate(colours)):
        assert max(red, green, blue) - min(red, green, blue) < 32, "grey"


def test_every_unread_statement_is_listed_and_marked(page):
    markup = "Wow, <img src=x onerror=alert(1)>!"
    check(page, PASTED.replace("So the", f"{markup}\nSo the"), "Declined")
    expect(page.locator("#marks .fault")).to_have_count(1)
    expect(page.locator("blockquote")).to_have_text(UNREAD)
    expect(page.locator("#marks .unread")).to_have_text(markup)
    expect(page.locator("ul.unread .sentence")).to_have_text(f"{markup}line 4")
    expect(page.locator("img")).to_have_count(0)


def test_a_statement_that_is_left_out_keeps_its_place(page):
    check(page, PASTED, "Declined")
    page.get_by_label("skip-unread").check()
    expect(page.locator("h2")).to_have_text("Entailedon a guess")
    expect(page.locator(".reading .unread")).to_have_text(f"2{UNREAD}left out")
    expect(page.locator(".reading .used .number")).to_have_text(["1", "3"])
    expect(page.locator("#marks .used")).to_have_text(["If the kiln is hot, the glaze melts.", "The kiln is hot."])
    expect(page.locator(".card", has_text="Guessed")).to_contain_text(GUESS)
    expect(page.locator(".provisional")).to_have_count(0)


def test_users_text_stays_text(page):
    for form, verdict in ("{0} ∴ {0} | q", "Entailed"), ("q ∴ {0}", "Unknown"), ("{0} ->. So q.", "Declined"):
        check(page, form.format(MARKUP), verdict)
        expect(page.locator("#details")).to_contain_text(MARKUP)
        expect(page.locator("img")).to_have_count(0)
