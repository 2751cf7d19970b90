import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.proxy import Proxy
from tests.browser.shell_helpers import (
    QUICK,
    button,
    for_seat,
    from_menu,
    heading,
    in_turn_order,
    lay_first_tile,
    status,
)
from tests.browser.support import excuse, seq_on, sit, wait_for_seq, wait_online
from tests.clients import started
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
        proxy.losing = {lost}
        lay_first_tile(phone)
        wait_until(lambda: first.state["seq"] == stored)

        # From here the page's clock moves only when told to.
        phone.clock.pause_at(phone.evaluate("Date.now()") / 1000 + 0.5)
        phone.clock.run_for(9000)
        expect(banner(phone)).to_contain_text("Offline")
        expect(banner(phone)).to_contain_text("not confirmed")
        assert seq_on(phone) == 0

        proxy.losing = set()
        phone.clock.resume()
        phone.clock.fast_forward(15_000)
        wait_for_seq(phone, 1)
        expect(banner(phone)).to_be_hidden()
        # A resend under a new id would be refused as out of turn, and the page would say so.
        assert phone.locator(".sh-toast").count() == 0
    assert first.state["seq"] == 1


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


def test_f13_a_whole_game_plays_behind_a_proxy_under_a_path(server, laptop):
    (host,) = started(server, "chronos", people=1, bots=["easy"] * 2, **QUICK)
    with Proxy(server) as proxy:
        button(sit(laptop, host.on(proxy)), "Players").click()
        for_seat(laptop, "Ada", "Let a bot play")
        expect(status(laptop)).to_contain_text("win")
        laptop.reload()
        from_menu(laptop, "Share, or show on a TV")
        link = laptop.get_by_label("Link to this table")
        expect(link).to_have_value(f"{proxy.url}/#/t/{host.code}")
    assert [path for path in proxy.paths if not path.startswith("/games/")] == []
    assert not any(host.token in path for path in proxy.paths)
