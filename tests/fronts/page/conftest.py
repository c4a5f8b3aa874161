import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.measure_fronts import serving

OFFLINE = [
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def tab(program):
    """Playwright keeps an event loop running, which must be gone before other tests start theirs."""
    chromium = program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=OFFLINE)
        yield browser.new_context(permissions=["clipboard-read", "clipboard-write"]).new_page()


@pytest.fixture(scope="session")
def site():
    with serving("--workers", "1") as (port, _):
        yield f"http://127.0.0.1:{port}/"


@pytest.fixture
def page(tab, site):
    """The page, freshly loaded. It must raise no error and ask no other host for anything."""
    faults = []
    watchers = {
        "pageerror": lambda error: faults.append(error),
        "console": lambda said: "/v1/" in said.location["url"] or faults.append(said.text),
        "request": lambda sent: sent.url.startswith((site, "blob:")) or faults.append(sent.url),
    }
    for event, watcher in watchers.items():
        tab.on(event, watcher)
    tab.set_viewport_size({"width": 1280, "height": 720})
    with tab.expect_response("**/v1/settings"):
        tab.goto(site)
    yield tab
    tab.unroute_all()
    for event, watcher in watchers.items():
        tab.remove_listener(event, watcher)
    assert not faults
