"""Links, Back, undoing, the keyboard, and requests that are slow or fail."""

from playwright.sync_api import expect

from tests.fronts.page.using import VALID, check, copied_link, expect_answer, open_link, pick, press
from tollens.readers.options import SWITCHES

AMBIGUOUS = "All elks are not shy.\nSo no elk is shy."


def test_by_keyboard_with_a_switch_and_a_shared_link(page):
    assert {box.get_attribute("value") for box in page.get_by_role("checkbox").all()} == set(SWITCHES)
    page.wait_for_selector("#argument:focus")
    page.keyboard.type("All yetis are shy. So some yetis are shy.")
    page.keyboard.press("Control+Enter")
    expect_answer(page, "Unknown")
    for key in ["Tab", "Tab", "Tab", "Space"]:
        page.keyboard.press(key)
    expect_answer(page, "Entailed")
    open_link(page, copied_link(page))
    expect_answer(page, "Entailed")
    expect(page.locator("input:checked")).to_have_value("nonempty")


def test_a_link_of_the_first_form_opens(page, site):
    open_link(page, f"{site}#text=All+yetis+are+shy.%0ASo+some+yetis+are+shy.&assume=nonempty")
    expect_answer(page, "Entailed")
    expect(page.get_by_label("Argument")).to_have_value("All yetis are shy.\nSo some yetis are shy.")
    page.goto(f"{site}#text=p+%E2%88%B4+q")
    expect_answer(page, "Unknown")
    expect(page.locator("input:checked")).to_have_count(0)


def test_back_returns_to_the_last_argument_and_then_to_the_empty_page(page, site):
    check(page, VALID, "Entailed")
    check(page, "p ∴ q", "Unknown")
    check(page, "p ∴ q", "Unknown")
    page.go_back()
    expect_answer(page, "Entailed")
    expect(page.get_by_label("Argument")).to_have_value(VALID)
    assert copied_link(page) == f"{site}#text=If+K+then+L.%0AM.%0AK.%0ASo+L."
    page.go_back()
    expect(page.get_by_label("Argument")).to_have_value("")
    expect(page.locator("#welcome")).to_be_visible()
    expect(page.locator("#answer").locator("h2, .card, button:visible")).to_have_count(0)
    page.go_forward()
    expect_answer(page, "Entailed")


def test_picking_an_example_or_a_reading_can_be_undone(page):
    argument = page.get_by_label("Argument")
    for undo in (lambda: press(page, "Undo"), page.go_back, lambda: page.keyboard.press("Control+z")):
        argument.fill("Half a thought")
        pick(page, "A syllogism", "Entailed")
        undo()
        expect(argument).to_have_value("Half a thought")
        expect(page.get_by_label("Examples")).to_have_value("")
        check(page, AMBIGUOUS, "Declined")
        page.locator(".choice", has_text="entailed").press("Enter")
        expect_answer(page, "Entailed")
        undo()
        expect(argument).to_have_value(AMBIGUOUS)


def test_editing_the_text_withdraws_the_verdict(page):
    check(page, VALID, "Entailed")
    page.get_by_label("Argument").press("x")
    expect(page.locator("#answer")).to_have_class("stale")
    expect(page.locator("#marks mark")).to_have_count(0)
    expect(page.locator("#download")).to_be_hidden()


def test_no_old_verdict_stands_beside_a_pending_request(page):
    check(page, VALID, "Entailed")
    held = []
    page.route("**/v1/check", lambda route: held.append(route))
    with page.expect_request("**/v1/check"):
        page.get_by_label("Examples").select_option(label="Undistributed middle")
    expect(page.locator("#verdict")).to_have_text("Checking…")
    expect(page.locator("#answer").locator(".card, button:visible")).to_have_count(0)
    held.pop().continue_()
    expect_answer(page, "Unknown")


def test_a_failure_is_told_in_plain_words(page):
    failures = {
        "sent no verdict (HTTP 502 Bad Gateway)": lambda route: route.fulfill(status=502, body="<html>Oh</html>"),
        "sent no verdict (HTTP 200 OK)": lambda route: route.fulfill(body="<html>Sign in</html>"),
        "The queue is full.": lambda route: route.fulfill(status=503, json={"detail": "The queue is full."}),
        "Is it still running?": lambda route: route.abort(),
    }
    for message, fail in failures.items():
        page.route("**/v1/check", fail)
        check(page, VALID, "Error")
        expect(page.locator("#verdict p")).to_contain_text(message)
    page.unroute_all()
    press(page, "Check")
    expect_answer(page, "Entailed")
