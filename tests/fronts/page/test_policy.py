"""The page of a server that has a base, and a switch of its own."""

import pytest
from playwright.sync_api import expect

from scripts.measure_fronts import serving
from tests.fronts.page.using import PHONE, copied_link, expect_answer, fits, marks, open_link, press, submit

FILLER = "\n" * 60
POLICY = f"""\
# Club rules

Ask at the desk 🛶🛶 about <img src=x onerror=alert(1)>. <!-- skip -->

Every kayak is red.
{FILLER}
A member is insured if and only if all of the following apply:

- The member is trained.
- The member is at least 18 years old.

Every guest is sad.
All elks are not shy.
"""
RULE = ["67", "69", "70"]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    path = tmp_path_factory.mktemp("base") / "club.md"
    path.write_text(POLICY, "utf-8", newline="\r\n")
    with serving("--workers", "1", "--base", str(path), "--assume", "exclusive-or") as (port, _):
        yield f"http://127.0.0.1:{port}/"


def expect_lit(page, numbers):
    expect(page.locator("#policy .lit .number")).to_have_text(numbers)


def test_the_policy_stands_beside_the_question_with_the_deciding_lines_lit(page):
    expect(page.locator("#policy li").nth(2)).to_contain_text("<img src=x")
    submit(page, "Refuted", given="Ida is a member.\nIda is 16 years old.\nBob sings.", conclusion="Is Ida insured?")
    expect_lit(page, RULE)
    expect(page.locator("#policy mark").first).to_have_text(POLICY.splitlines()[66])
    expect(marks(page, "given", "used")).to_have_text(["Ida is a member.", "Ida is 16 years old."])
    expect(page.locator(".reading .tag")).to_have_text(["policy, line 67", "used", "used"])
    for size in ({"width": 1024, "height": 768}, {"width": 1280, "height": 720}):
        page.set_viewport_size(size)
        press(page, "line 67")
        for shown in (page.locator("#policy .lit").first, page.locator("#conclusion"), page.locator("h2")):
            expect(shown).to_be_in_viewport(ratio=0.99)
    page.set_viewport_size(PHONE)
    assert fits(page)
    open_link(page, copied_link(page))
    expect(page.locator("#policy .lit").first).to_be_attached()
    page.locator("#given").press("x")
    expect_lit(page, [])
    expect(page.locator("img")).to_have_count(0)


def test_the_missing_facts_are_asked_for(page):
    submit(page, "Unknown", given="Ida is a member.", conclusion="Is Ida insured?")
    page.locator("#conclusion").press("Enter")
    expect(page.locator("#conclusion")).to_have_value("Is Ida insured?")
    expect(page.locator(".missing .sentence")).to_have_text(["Is Ida trained?", "How old is Ida?"])
    expect_lit(page, [])
    press(page, "No")
    expect_answer(page, "Refuted")
    press(page, "Undo")
    press(page, "Yes")
    expect(page.locator(".missing .sentence")).to_have_text(["How old is Ida?"])
    expect(page.locator(".reply small")).to_have_text("in years")
    page.get_by_label("How old is Ida?").fill("18")
    page.keyboard.press("Enter")
    expect_answer(page, "Entailed")
    expect(page.locator("#given")).to_have_value("Ida is a member.\ntrained(Ida)\nage(Ida) = 18")
    expect_lit(page, RULE)


def test_a_doubt_is_underlined_in_the_policy_and_in_the_question(page):
    submit(page, "Declined", given="Ida is a guest.", conclusion="Is Ida unhappy?")
    expect(page.locator("#policy .fault")).to_have_text("sad")
    expect(marks(page, "conclusion", "fault")).to_have_text("unhappy")
    press(page, "Accept this guess")
    expect_answer(page, "Entailedon a guess")
    expect_lit(page, ["72"])
    expect(page.locator(".card h3")).to_contain_text(["How it was read", "Proof", "Guessed"])


def test_the_readings_of_a_line_of_the_policy_cannot_be_picked(page):
    submit(page, "Declined", given="Rex is an elk.", conclusion="Is Rex shy?")
    expect(page.locator("#policy .fault")).to_be_in_viewport()
    expect(page.locator(".choice:disabled")).to_have_count(2)
    expect(page.locator(".aside")).to_contain_text("Change them in its file")


def test_a_policy_that_was_edited_meanwhile_is_shown_as_it_now_stands(page, site):
    settings = page.request.get(f"{site}v1/settings").json()
    earlier = {**settings, "base": {**settings["base"], "digest": "earlier", "text": "Every kayak is blue."}}
    page.route("**/v1/settings", lambda route: route.fulfill(json=earlier), times=1)
    page.reload()
    expect(page.locator("#policy li")).to_have_text("1Every kayak is blue.")
    submit(page, "Entailed", given="Zip is a kayak.", conclusion="Is Zip red?")
    expect(page.locator("#policy mark")).to_have_text("Every kayak is red.")


def test_reasoning_is_checked_against_the_policy(page):
    submit(page, "Faulty", given="Zip is a kayak.", reasoning="Zip is red. So Zip is a guest.")
    expect(page.locator(".claims .tag")).to_have_text(["holds", "does not follow"])
    expect_lit(page, ["5"])


def test_the_servers_switch_shows_as_on_and_an_arguments_link_still_opens(page, site):
    open_link(page, f"{site}#text=Either+Ida+sings+or+Bob+sings.+Ida+sings.+So+Bob+does+not+sing.")
    expect_answer(page, "Entailed")
    expect(page.locator("#policy")).to_be_hidden()
    switch = page.get_by_label("set by the server").and_(page.locator(":disabled"))
    expect(switch).to_have_value("exclusive-or")
    expect(switch).to_be_checked()
    page.get_by_label("Examples").select_option(label="A syllogism")
    expect(switch).to_be_checked()
