import json
import re

import pytest
from playwright.sync_api import expect, sync_playwright

import tollens
from scripts.measure_fronts import serving
from tests.fronts.texts import GUESS, MANY_READINGS, PASTED, UNREAD
from tollens.readers.options import SWITCHES

OFFLINE = [
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
VALID = "If K then L.\nM.\nK.\nSo L."
expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def site(program):
    chromium = program("chromium", "chromium-browser", "google-chrome")
    with serving("--workers", "1") as (port, _), sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=OFFLINE), f"http://127.0.0.1:{port}/"


@pytest.fixture
def page(site):
    """The page, which must raise no error and ask no other host for anything."""
    browser, address = site
    faults = []
    with browser.new_context(permissions=["clipboard-read", "clipboard-write"]) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: faults.append(message.text))
        page.on("request", lambda sent: sent.url.startswith((address, "blob:")) or faults.append(sent.url))
        page.goto(address)
        yield page
    assert not faults


def check(page, text, verdict):
    page.get_by_label("Argument").fill(text)
    with page.expect_response("**/v1/check"):
        page.get_by_role("button", name="Check").click()
    expect(page.locator("#answer:not(.stale) h2")).to_contain_text(verdict)


def test_a_proof_with_its_reading_graph_and_certificate(page):
    check(page, VALID, "Entailed")
    expect(page.locator(".reading .formula")).to_have_text(["K → L", "M", "K", "L"])
    expect(page.locator("#marks .used")).to_have_text([re.compile(r"^If K then L\.?$"), re.compile(r"^K\.?$")])
    expect(page.locator(".reading .used .number")).to_have_text(["1", "3"])
    expect(page.locator(".steps li").last).to_contain_text("modus ponens")
    expect(page.locator(".graph .node")).to_have_count(3)
    expect(page.locator(".graph path")).to_have_count(2)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download certificate").click()
    assert tollens.verify(json.loads(download.value.path().read_text("utf-8")), VALID) == "entailed"


def test_a_counterexample_is_a_table(page):
    check(page, "k | l, k ∴ l", "Unknown")
    expect(page.locator("tbody tr")).to_have_text(["ktruetrue", "ltruefalse"])


def test_a_counterexample_has_its_numbers(page):
    check(page, "age >= 18 -> adult, age >= 16 ∴ adult", "Unknown")
    expect(page.locator("tbody tr")).to_have_text(["age1817", "adulttruefalse"])


def test_a_decline_is_underlined_in_place_after_wide_characters(page):
    text = '"😀😀" -> q, q ^ r ∴ q'
    check(page, text, "Declined")
    expect(page.locator("#marks .fault")).to_have_text("^")
    expect(page.locator(".suggestion")).to_have_text(tollens.check(text).to_dict()["suggestion"])


def test_picking_a_reading_resolves_an_ambiguity(page):
    check(page, "All elks are not shy.\nSo no elk is shy.", "Declined")
    page.locator(".choice", has_text="entailed").click()
    expect(page.locator("h2")).to_have_text("Entailed")


def test_by_keyboard_with_a_switch_and_a_shared_link(page):
    page.wait_for_selector("#argument:focus")
    page.keyboard.type("All yetis are shy. So some yetis are shy.")
    page.keyboard.press("Control+Enter")
    expect(page.locator("h2")).to_have_text("Unknown")
    for key in ["Tab", "Tab", "Tab", "Space"]:
        page.keyboard.press(key)
    expect(page.locator("h2")).to_have_text("Entailed")
    page.get_by_role("button", name="Copy link").press("Enter")
    expect(page.locator("#copied")).to_have_text("Link copied.")
    other = page.context.new_page()
    other.goto(page.evaluate("navigator.clipboard.readText()"))
    expect(other.locator("h2")).to_have_text("Entailed")
    expect(other.locator("input:checked")).to_have_value("nonempty")


def test_a_provisional_answer_does_not_look_like_a_verdict(page):
    check(page, PASTED, "Declined")
    card = page.locator(".provisional")
    expect(card).to_contain_text("not a verdict")
    expect(card.locator("p, li")).to_have_text(["The conclusion would follow, provided that:", f"{GUESS}."])
    expect(page.locator("#answer .entailed")).to_have_count(0)
    expect(page.locator("#download")).to_be_hidden()
    colours = "one => [one, ...one.querySelectorAll('*')].map(getComputedStyle).flatMap(s => [s.color, s.borderColor])"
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


def test_a_certificate_with_choices(page):
    check(page, MANY_READINGS, "Entailed")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download certificate").click()
    assert json.loads(download.value.path().read_text("utf-8"))["version"] == 2


def test_it_has_every_switch(page):
    assert {box.get_attribute("value") for box in page.get_by_role("checkbox").all()} == set(SWITCHES)


def test_editing_the_text_withdraws_the_verdict(page):
    check(page, VALID, "Entailed")
    page.get_by_label("Argument").press("x")
    expect(page.locator("#answer")).to_have_class("stale")
    expect(page.locator("#marks mark")).to_have_count(0)


@pytest.mark.parametrize(
    ("ending", "verdict"), [("{0} ∴ {0} | q", "Entailed"), ("q ∴ {0}", "Unknown"), ("{0} ->. So q.", "Declined")]
)
def test_users_text_stays_text(page, ending, verdict):
    markup = '"<img src=x onerror=alert(1)>"'
    check(page, ending.format(markup), verdict)
    expect(page.locator("#details")).to_contain_text(markup)
    expect(page.locator("img")).to_have_count(0)


def test_each_example_gets_the_verdict_of_its_group_and_fits_a_phone(page):
    page.set_viewport_size({"width": 340, "height": 700})
    for group, verdict in ("Valid", "Entailed|Refuted"), ("Fallacies", "Unknown"), ("Declined", "Declined"):
        names = page.locator(f"optgroup[label={group}] option").all_text_contents()
        assert names
        for name in names:
            with page.expect_response("**/v1/check"):
                page.get_by_label("Examples").select_option(label=name)
            expect(page.locator("#answer:not([aria-busy]) h2")).to_have_text(re.compile(verdict))
            assert page.evaluate("document.documentElement.scrollWidth") <= 340, name
