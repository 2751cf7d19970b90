"""Each game is played in browsers other than Chromium. See docs/browsers.md."""

import json
from base64 import urlsafe_b64encode

import pytest

from tests.browser.kronologic import case_at, telling_card
from tests.browser.shell_helpers import in_turn_order, move
from tests.browser.webdriver import firefox_102, webkit
from tests.clients import Player, ok, started
from tests.servers import ServerProcess, wait_until

pytestmark = pytest.mark.soak

BROWSERS = {"firefox-102": firefox_102, "webkit": webkit}
PREPARE = """
document.documentElement.style.setProperty("--tap-guard-ms", "0");
window.faults = [];
addEventListener("error", ({ error }) => error && faults.push(String(error)));
addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
"""
HEAR_NOTICES = """
window.Notification = class extends Notification {
  constructor(...notice) {
    super(...notice);
    this.onshow = () =>
      localStorage.notice = `${this.title}: ${this.body}, ${document.visibilityState}`;
  }
};
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("other") / "tables.db", "--bot-pace", 0) as running:
        yield running


@pytest.fixture(scope="module", params=BROWSERS)
def page(request, server):
    with BROWSERS[request.param]() as browser:
        browser.send("/window/rect", width=1300, height=900)
        browser.goto(server.url)
        browser.run(PREPARE)
        yield browser


def start(page, server, game, **options):
    preset = urlsafe_b64encode(json.dumps(options).encode()).decode().rstrip("=")
    page.run(f"location.hash = '#/new/{game}/{preset}'")
    page.click("dialog button", "Start")
    page.wait_for(".sh-bar")
    table = page.run("return JSON.parse(localStorage['tabletime.memory']).tables[0]")
    return Player(server.url, table["code"], table["tokens"][0])


def assert_wide(page, selector, least):
    """A board whose size rests on CSS that the browser lacks shrinks to nothing."""
    width = "return document.querySelector(arguments[0])?.getBoundingClientRect().width ?? 0"
    wait_until(lambda: page.run(width, selector) >= least, f"{selector} to take its size")


def see_the_end(page, player):
    wait_until(lambda: player.state["outcome"], "the game to end")
    page.wait_for(f".sh-table[data-seq='{player.state['seq']}']")
    page.click(".sh-bar button", "Rules")
    page.click("dialog button", "Close")
    page.click(".sh-bar a", "Replay")
    page.wait_for("body", "Move 0 of")
    assert page.run("return faults") == []


def test_kronologic(page, server):
    player = start(page, server, "kronologic")
    case = case_at(server, player.code)
    question = telling_card(case).question
    for name in (question.character, question.place, f"Time {question.time}"):
        if name:
            page.click(".kr-desk button", name)
    page.click("button", "Ask this question")
    page.wait_for(".kr-reader", "You asked")
    ok(player.act({"type": "answer", "answer": case.answer}))
    see_the_end(page, player)


def test_chronos(page, server):
    def deal_a_tile_that_fits():
        player = start(page, server, "chronos", round_cap=2)
        page.wait_for(".ch-dock[data-active][aria-busy=false]")
        fits = any(action["type"] == "place-tile" for action in player.state["actions"])
        return player if fits else deal_a_tile_that_fits()

    player = deal_a_tile_that_fits()
    assert_wide(page, ".ch-dial", 300)
    seq = player.state["seq"]
    page.click(".ch-square[data-light=target]")
    wait_until(lambda: player.state["seq"] > seq, "the tile to be laid")
    ok(player.put("/seats/0/bot", {"level": "easy"}))
    see_the_end(page, player)


def test_the_adventure(page, server):
    (player,) = started(server, "adventure", people=1, adventure="candles", team=["odo", "wren"])
    page.run(f"location.hash = '#/t/{player.code}/seat/{player.token}'")
    assert_wide(page, ".adv-scene", 400)
    seq = player.state["seq"]
    page.click(".adv-marker")
    wait_until(lambda: player.state["seq"] > seq, "the place to be explored")
    while not player.state["outcome"]:
        ok(player.act(ok(player.post("/queries/what-now", {"steps": 9}))["action"]))
    see_the_end(page, player)


# WebKit's driver cannot allow notifications.
@pytest.mark.parametrize("page", ["firefox-102"], indirect=True)
def test_a_table_in_a_hidden_tab_notifies_of_its_turn(page, server):
    _, second, _ = players = in_turn_order(server)
    page.run(f"location.hash = '#/t/{second.code}/seat/{second.token}'")
    page.click(".sh-bar button", "Menu")
    page.click("dialog label", "Notify me")
    page.run(HEAR_NOTICES)
    table = page.send("/window", "GET")
    page.send("/window", handle=page.send("/window/new", type="tab")["handle"])
    page.goto(f"{server.url}/notifier.js")  # It shares the storage, and runs nothing.
    while not second.state["actions"]:
        move(next(player for player in players if player.state["actions"]))
    heard = wait_until(lambda: page.run("return localStorage.notice"), "the notification")
    page.send("/window", "DELETE")
    page.send("/window", handle=table)
    assert heard == "Your turn: Chronos, hidden"
