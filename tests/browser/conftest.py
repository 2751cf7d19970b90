"""One Chromium and one server for each pytest process, and fresh devices for each test."""

import shutil
from pathlib import Path

import pytest

import tabletime.server
from tests.browser.support import LAPTOP, PATIENCE_MS, PHONE, complaints
from tests.servers import ServerProcess

PAGE = Path(tabletime.server.__file__).parent / "static" / "index.html"
# The headless shell opens a page with a quarter of the work.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
]
FAST_BOTS = ("--bot-pace", 0)
# A test aims at once, and would otherwise wait out the guard at most of its taps.
NO_TAP_GUARD = """addEventListener("DOMContentLoaded", () =>
  document.documentElement.style.setProperty("--tap-guard-ms", "0"))"""
# What Chromium itself logs while a server is down. The page can do nothing about these.
OUTAGE = ("WebSocket connection to", "net::ERR_")


@pytest.fixture(scope="session")
def browser():
    program = next(filter(None, map(shutil.which, BROWSERS)), None)
    if program is None:
        pytest.skip("browser tests need Chromium or Chrome on PATH")
    if not PAGE.exists():
        pytest.skip("browser tests need the built page: run `make page`")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=program, args=QUIET)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory):
    """Shared by the tests, so never stop it. Its bots move without a pause."""
    with ServerProcess(tmp_path_factory.mktemp("browser") / "tables.db", *FAST_BOTS) as shared:
        yield shared


@pytest.fixture
def own_server(browser, tmp_path):
    """A server that the test may stop, kill and start again."""
    with ServerProcess(tmp_path / "tables.db", *FAST_BOTS) as own:
        yield own


@pytest.fixture
def device(browser):
    """Makes pages that share no storage: `device(PHONE)`. A console error in one fails the test."""
    pages = []

    def make(kind=LAPTOP, tap_guard=False, **settings):
        context = browser.new_context(**{"reduced_motion": "reduce"} | kind | settings)
        context.set_default_timeout(PATIENCE_MS)
        if not tap_guard:
            context.add_init_script(NO_TAP_GUARD)
        page = context.new_page()
        heard = complaints[page] = []
        # Chromium reports a breach of the Content-Security-Policy as a console error too.
        context.on("console", lambda line: line.type == "error" and heard.append(line.text))
        context.on("weberror", lambda fault: heard.append(fault.error.stack or str(fault.error)))
        pages.append(page)
        return page

    yield make
    for page in pages:
        page.context.close()
    heard = [line for page in pages for line in complaints.pop(page)]
    assert [line for line in heard if not any(text in line for text in OUTAGE)] == []


@pytest.fixture
def phone(device):
    return device(PHONE)


@pytest.fixture
def laptop(device):
    return device(LAPTOP)
