"""Every control can be reached, and no words overlap, on a short phone and with large text."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.adventure_support import marker, press
from tests.browser.chronos_support import Trio
from tests.browser.shell_helpers import button
from tests.browser.support import PHONE, sit, watch
from tests.clients import ok, open_table, started

pytestmark = pytest.mark.soak

LAYOUT = Path(__file__).with_name("layout.js").read_text(encoding="utf-8")
SCREENS = {"iphone-se": (375, 553, "100%"), "large-text": (360, 740, "200%")}
# A map is dragged into view, and what stands on it may overlap. "Read on" lies over a fade.
BOARDS = ".ch-viewport, .adv-scene, .adv-more"
CUT_WORDS = """[...document.querySelectorAll(".adv :is(h2, h3, .adv-candidate-text)")]
  .flatMap((element) => [...element.childNodes].filter((node) => node.data))
  .flatMap((node) => [...node.data.matchAll(/\\w+/g)].filter(({ 0: word, index }) => {
    const range = new Range();
    range.setStart(node, index);
    range.setEnd(node, index + word.length);
    return range.getClientRects().length > 1 || range.getBoundingClientRect().right > innerWidth;
  })).map(([word]) => `"${word}" is cut`)"""


@pytest.fixture(params=SCREENS)
def small(request, device):
    width, height, text = SCREENS[request.param]
    page = device(PHONE, viewport={"width": width, "height": height})
    enlarge = f"document.documentElement.style.fontSize = '{text}'"
    page.add_init_script(f"addEventListener('DOMContentLoaded', () => {enlarge})")
    return page


def faults(page):
    page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
    return page.evaluate(f"(without) => {{ {LAYOUT}\n return layoutFaults(without) }}", BOARDS)


def assert_none(found):
    assert not found, "\n".join(found)


def faults_in_dialog(page, opener):
    opener.click()
    expect(page.locator("dialog[open] .sh-loading")).to_have_count(0)
    found = faults(page)
    page.keyboard.press("Escape")
    expect(page.locator("dialog[open]")).to_have_count(0)
    return found


def test_the_home_page_and_the_lobby(server, small):
    host = open_table(server, "chronos", name="Wolfeschlegelsteinhausen")
    found = faults(watch(small, host)) + faults(sit(small, host))
    small.goto(f"{server.url}/#/")
    expect(small.locator(".sh-known")).to_contain_text(host.code)
    found += faults(small) + faults_in_dialog(small, button(small, "Your link"))
    for play in button(small, "Play").all():
        found += faults_in_dialog(small, play)
    assert_none(found)


def test_the_bar_and_its_dialogs(server, small):
    player, *_ = started(server, "chronos", people=2, bots=["easy"] * 2)
    sit(small, player).locator(".ch-screen").wait_for()
    small.locator(".ch-screen").evaluate("(screen) => screen.style.display = 'none'")
    found = faults(small)
    for name in ("Menu", "Players", "Rules"):
        found += faults_in_dialog(small, small.locator(".sh-bar").get_by_role("button", name=name))
    assert_none(found)


def test_kronologic(server, small):
    (player,) = started(server, "kronologic", people=1)
    sit(small, player).locator(".kr-desk").wait_for()
    assert_none(faults(small))


def test_chronos(server, small):
    trio = Trio(server, quick_start=True)
    trio.until_ada(phase="play")
    trio.until_ada(sit(small, trio.ada))
    assert_none(faults(small))


def test_chronos_keeps_its_buttons_in_sight_and_a_roll_off_the_map(server, small):
    trio = Trio(server, quick_start=True)
    trio.until_ada(phase="play")
    actions = trio.ada.state["actions"]
    trio.follow([next(a for a in actions if (a["type"], a["unit"]) == ("move", "Leader"))])
    trio.until_ada(sit(small, trio.ada))
    small.locator("[data-verb=control]").click()
    roll = small.get_by_role("button", name="Roll the die")
    expect(roll).to_be_in_viewport(ratio=1)
    roll.click()
    card, board = (small.locator(part).bounding_box() for part in (".ch-roll", ".ch-board"))
    if small.viewport_size["height"] < 600:
        assert card["y"] + card["height"] <= board["y"]
    for person in trio.people[1:]:
        ok(person.post("/resign"))
    expect(button(small, "Play again")).to_be_in_viewport(ratio=1)


def test_the_adventure(server, small):
    (player,) = started(server, "adventure", people=1, team=["chiu", "alva"])
    sit(small, player).locator(".adv-marker").first.wait_for(state="attached")
    assert_none(faults(small))


def test_the_adventure_can_be_read_from_its_cast_to_its_ending(server, small):
    (player,) = started(server, "adventure", people=1, mode="heist", free_play=True)
    sit(small, player).locator(".adv-candidate").first.wait_for()
    found = small.evaluate(CUT_WORDS)
    press(small.locator(".adv-picking > footer .primary"))
    press(marker(small, 101))
    expect(small.locator(".adv-entry-number").last).to_have_text("101")
    press(marker(small, 101))
    expect(small.locator(".adv-dock")).to_be_visible()
    # The story and the cards share this row.
    lines = "(row) => row.offsetHeight / parseFloat(getComputedStyle(row.parentNode).fontSize)"
    assert small.locator(".adv-tower").evaluate(lines) > 4
    found += small.evaluate(CUT_WORDS)
    while not player.state["outcome"]:
        ok(player.act(ok(player.post("/queries/what-now", {"steps": 9}))["action"]))
    small.locator(".adv-go-back .button").first.wait_for()
    found += small.evaluate(CUT_WORDS) + faults_in_dialog(small, button(small, "Journal"))
    assert_none(found)
