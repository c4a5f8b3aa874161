"""What a user does on the page."""

import json
import re

from playwright.sync_api import expect

VALID = "If K then L.\nM.\nK.\nSo L."
MARKUP = '"<img src=x onerror=alert(1)>"'
PHONE = {"width": 340, "height": 700}


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def expect_answer(page, word):
    """The heading begins with `word`, and is about the text that stands in the form."""
    expect(page.locator("#answer:not(.stale) h2")).to_have_text(re.compile(f"^(?:{word})"))


def submit(page, word, **texts):
    """`texts` are by the id of their field."""
    for name, text in texts.items():
        page.locator(f"#{name}").fill(text)
    page.keyboard.press("Control+Enter")
    expect_answer(page, word)


def check(page, text, word):
    submit(page, word, argument=text)


def pick(page, example, word):
    page.get_by_label("Examples").select_option(label=example)
    expect_answer(page, word)


def examples_in(page, group):
    names = page.locator(f"optgroup[label='{group}'] option").all_text_contents()
    assert names
    return names


def marks(page, field, kind):
    return page.locator(f".editor:has(#{field}) mark.{kind}")


def certificate(page):
    with page.expect_download() as download:
        press(page, "Download certificate")
    return json.loads(download.value.path().read_text("utf-8"))


def copied_link(page):
    press(page, "Copy link")
    expect(page.locator("#copied")).to_have_text("Link copied.")
    return page.evaluate("navigator.clipboard.readText()")


def open_link(page, link):
    page.goto("about:blank")
    page.goto(link)


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")
