import json
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.chronos_support import LIT
from tests.browser.kronologic import announce, ask, case_at, telling_card
from tests.browser.proxy import Proxy
from tests.browser.shell_helpers import (
    button,
    from_menu,
    heading,
    in_turn_order,
    lay_first_tile,
    status,
)
from tests.browser.support import code_on, excuse, seq_on, sit, tokens_on, wait_for_seq, wait_online
from tests.clients import ok, started
from tests.servers import wait_until


def banner(page):
    return page.locator(".sh-link-banner")


@pytest.mark.parametrize(("lost", "stored"), [("up", 0), ("down", 1)])
def test_f12_a_silent_link_shows_in_10_s_and_the_move_lands_once(server, phone, lost, stored):
    first, *_ = in_turn_order(server)
    phone.clock.install()
    with Proxy(server) as proxy:
        sit(phone, first.on(proxy))
        expect(status(phone)).to_have_text("Your turn")
        # The bar shows before the game's own script has come, and that must not be lost too.
        expect(phone.locator(LIT)).to_be_visible()
        proxy.losing = {lost}
        lay_first_tile(phone)
        wait_until(lambda: first.state["seq"] == stored)
        proxy.losing = {"up", "down"}

        phone.clock.run_for(9000)
        # Read at once: waiting for the banner would let more than ten seconds pass.
        shown = "".join(banner(phone).all_text_contents())
        assert "Offline" in shown
        assert "not confirmed" in shown
        assert seq_on(phone) == 0

        proxy.losing = set()
        phone.clock.fast_forward(15_000)
        wait_for_seq(phone, 1)
        expect(banner(phone)).to_be_hidden()
        # A resend under a new id would be refused as out of turn, and the page would say so.
        assert phone.locator(".sh-toast").count() == 0
    assert first.state["seq"] == 1


@pytest.mark.soak
def test_f8_f11_a_restart_keeps_the_seat_and_a_damaged_table_is_reported(own_server, phone, laptop):
    first, *_ = in_turn_order(own_server)
    unlucky, *_ = in_turn_order(own_server)
    sit(phone, first), sit(laptop, unlucky)
    own_server.kill()
    expect(banner(phone)).to_contain_text("Offline")
    with closing(sqlite3.connect(own_server.db)) as database, database:
        database.execute("UPDATE tables SET roster = '{' WHERE code = ?", [unlucky.code])
    own_server.start()

    phone.evaluate("document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))")
    wait_online(phone)
    lay_first_tile(phone)
    wait_for_seq(phone, 1)
    expect(heading(laptop, "This table is damaged")).to_be_visible()
    excuse(laptop)


def test_unsaved_notes_outlast_an_outage_and_a_reload(server, laptop):
    (player,) = started(server, "kronologic", people=1)
    with Proxy(server) as proxy:
        notes = sit(laptop, player.on(proxy)).get_by_label("Free notes")
        expect(notes).to_be_editable()
        proxy.failing = ("/notes",)
        notes.fill("Not the Regent")
        laptop.reload()
        expect(notes).to_have_value("Not the Regent")
        assert ok(player.send("GET", "/notes")) == {"document": None}

        proxy.failing = ()
        wait_until(lambda: "Not the Regent" in player.send("GET", "/notes").text)
    excuse(laptop)


def test_notes_are_asked_for_once_and_not_again_with_a_dead_token(server, laptop):
    (player,) = started(server, "kronologic", people=1)
    asked = []

    def refuse(route):
        asked.append(route)
        route.fulfill(status=401, json={"error": {"code": "bad-token", "message": "Not yours."}})

    laptop.clock.install()
    laptop.route("**/notes", refuse)
    with laptop.expect_response("**/notes"):
        sit(laptop, player)
    for _ in range(5):
        laptop.clock.run_for(1000)
    assert len(asked) == 1
    excuse(laptop)


def test_a_screen_that_breaks_leaves_a_way_back(server, laptop):
    first, *_ = in_turn_order(server)
    frame = first.state | {"type": "state", "log": [], "fresh": True, "view": {"phase": "tiles"}}
    laptop.route_web_socket("**/live?*", lambda socket: socket.send(json.dumps(frame)))
    laptop.goto(f"{server.url}/#/t/{first.code}")
    expect(heading(laptop, "The page has dropped its dice")).to_be_visible()
    laptop.get_by_role("link", name="Back to the games").click()
    expect(heading(laptop, "Pull up a chair")).to_be_visible()
    excuse(laptop, "TypeError")


@pytest.mark.soak
def test_f13_a_whole_game_plays_behind_a_proxy_under_a_path(server, laptop):
    with Proxy(server) as proxy:
        laptop.goto(f"{proxy.url}/")
        button(laptop.get_by_role("article", name="Kronologic"), "Play").click()
        button(laptop, "Start solo").click()
        code = code_on(laptop)
        case = case_at(server, code)
        ask(laptop, telling_card(case).question)
        announce(laptop, case.answer)
        expect(status(laptop)).to_have_text("You win")
        from_menu(laptop, "Share, or show on a TV")
        expect(laptop.get_by_label("Link to this table")).to_have_value(f"{proxy.url}/#/t/{code}")
    (token,) = tokens_on(laptop, code)
    assert [path for path in proxy.paths if not path.startswith("/games/")] == []
    assert not any(token in path for path in proxy.paths)
