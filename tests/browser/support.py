"""Helpers for driving the page. Make tables with `tests.clients`, then `sit` a page at one."""

import json
from functools import cache
from pathlib import Path

import pytest

from tests.servers import PATIENCE

PATIENCE_MS = PATIENCE * 500
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"

complaints = {}
"""The console errors of each open page."""


def sit(page, player, *others):
    """Opens the player's table in their seat. With others, the device holds their seats too."""
    for holder in (*others, player):
        page.goto(f"{holder.url}/#/t/{holder.code}/seat/{holder.token}")
        page.wait_for_url(f"**/#/t/{holder.code}")
    wait_online(page)
    return page


def watch(page, player, screen=""):
    """Opens the player's table with no seat. `screen` can be "/tv" or "/replay"."""
    page.goto(f"{player.url}/#/t/{player.code}{screen}")
    wait_online(page)
    return page


def wait_online(page):
    page.locator(".sh-table[data-link=online]").wait_for()


def wait_for_seq(page, seq):
    """Waits until the page shows the table after move `seq`, or a later one."""
    shown = "Number(document.querySelector('.sh-table')?.dataset.seq ?? -1)"
    page.wait_for_function(f"(seq) => {shown} >= seq", arg=seq)


def seq_on(page):
    return int(page.locator(".sh-table").get_attribute("data-seq"))


def code_on(page):
    """The code of the table that the page is at, once it is at one."""
    wait_online(page)
    return page.url.split("#/t/")[1][:5]


def tokens_on(page, code):
    """The tokens that the page's browser holds for a table."""
    memory = json.loads(page.evaluate("localStorage.getItem('tabletime.memory')"))
    return next(table["tokens"] for table in memory["tables"] if table["code"] == code)


def excuse(page, text="Failed to load resource"):
    """Pardons the console errors so far that hold `text`. Chromium logs one for each refusal."""
    page.evaluate("0")  # Lets errors that are still on their way arrive.
    complaints[page][:] = [line for line in complaints[page] if text not in line]


def assert_accessible(page, without=None):
    """Fails if axe-core finds a serious fault in what the page shows now, outside `without`."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe_source())
    faults = page.evaluate(
        """async (exclude) => {
          const options = { resultTypes: ["violations"], preload: false };
          return (await axe.run({ exclude }, options)).violations
            .filter(({ impact }) => impact === "serious" || impact === "critical")
            .flatMap(({ id, nodes }) => nodes.map((n) => `${id}: ${n.target} ${n.failureSummary}`));
        }""",
        [without] if without else [],
    )
    assert not faults, "\n".join(faults)


def assert_fits(page):
    """Fails if the page scrolls sideways."""
    width = page.viewport_size["width"]
    assert page.evaluate("document.documentElement.scrollWidth") <= width


@cache
def _axe_source():
    if not AXE.exists():
        pytest.skip("accessibility checks need axe-core: run `npm ci` in web/")
    return f"() => {{ {AXE.read_text(encoding='utf-8')}\n }}"
