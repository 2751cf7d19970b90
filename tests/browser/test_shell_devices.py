"""Browsers, networks and keyboards that are not like a developer's."""

import json
import re
import secrets
from itertools import islice, product

import pytest
from playwright.sync_api import expect

from tests.browser.chronos_support import LIT
from tests.browser.kronologic import announce, ask, case_at, telling_card
from tests.browser.proxy import Proxy
from tests.browser.shell_helpers import button, heading, in_turn_order, lay_first_tile, move, status
from tests.browser.support import (
    PHONE,
    code_on,
    excuse,
    sit,
    tokens_on,
    wait_for_seq,
    wait_online,
)
from tests.clients import HTTP, ok, open_table, started
from tests.servers import wait_until

BLOCKED = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied') } })"
FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
WITHOUT_ES2023 = """
for (const name of "at findLast findLastIndex toReversed toSorted toSpliced with".split(" ")) {
  delete Array.prototype[name];
}
delete AbortSignal.timeout;
"""


def test_an_older_browser_is_told_so_and_takes_no_seat(server, device):
    host = open_table(server, "chronos")
    page = device(user_agent="Mozilla/5.0 (Web0S; Linux/SmartTV) Chrome/87.0.4280.88 Safari/537.36")
    page.goto(f"{server.url}/#/t/{host.code}/seat/{host.token}")
    expect(page.get_by_role("main")).to_contain_text("needs Safari 15, Chrome 94 or Firefox 102")
    assert page.url.endswith(host.token)
    assert page.evaluate("localStorage.length") == 0


def test_a_bug_is_shown_and_not_taken_for_the_network(server, laptop):
    laptop.add_init_script("Headers = undefined")
    laptop.goto(server.url)
    expect(laptop.locator(".sh-warning")).to_contain_text("Headers is not a constructor")
    expect(heading(laptop, "The server does not answer")).to_be_hidden()
    excuse(laptop, "Headers is not a constructor")


@pytest.mark.soak
def test_an_old_browser_plays_with_no_websocket_and_returns_to_it(server, laptop):
    (player,) = started(server, "kronologic", people=1)
    case, sockets = case_at(server, player.code), []
    with Proxy(server) as proxy:
        proxy.upgrading = False
        laptop.add_init_script(WITHOUT_ES2023)
        sit(laptop, player.on(proxy))
        assert player.seats[0]["connected"]
        ask(laptop, telling_card(case).question)
        announce(laptop, case.answer)
        expect(status(laptop)).to_have_text("You win")
        assert sum(path.endswith("/actions") for path in proxy.paths) == player.state["seq"]

        laptop.on("websocket", lambda s: s.on("framereceived", lambda frame: sockets.append(frame)))
        proxy.upgrading = True
        wait_until(lambda: laptop.evaluate("1") and sockets, "the socket to come back")
    assert not any(player.token in path for path in proxy.paths)


@pytest.mark.soak
def test_with_no_websocket_a_silent_link_shows_and_a_move_lands_once(server, phone):
    first, *_ = in_turn_order(server)
    with Proxy(server) as proxy:
        proxy.upgrading = False
        expect(sit(phone, first.on(proxy)).locator(LIT)).to_be_visible()
        proxy.losing = {"down"}
        lay_first_tile(phone)
        expect(phone.locator(".sh-link-banner")).to_contain_text("Offline", timeout=10_000)
        proxy.losing = set()
        wait_for_seq(phone, 1)
        expect(phone.locator(".sh-link-banner")).to_be_hidden()
    assert (first.state["seq"], phone.locator(".sh-toast").count()) == (1, 0)


@pytest.mark.parametrize("overtaken", [False, True])
def test_an_unsent_move_outlasts_a_reload_unless_it_was_overtaken(server, phone, overtaken):
    first, *_ = in_turn_order(server)
    with Proxy(server) as proxy:
        expect(sit(phone, first.on(proxy)).locator(LIT)).to_be_visible()
        proxy.losing = {"up"}
        lay_first_tile(phone)
        expect(phone.locator(".ch-dock[aria-busy=true]")).to_be_attached()
        phone.goto("about:blank")
        if overtaken:
            move(first)
        proxy.losing = set()
        phone.go_back()
        wait_for_seq(phone, 1)
        if overtaken:
            expect(phone.locator(".sh-toast")).to_contain_text("had moved on")
        phone.wait_for_function(f"() => !localStorage['tabletime.move.{first.code}']")
    assert first.state["seq"] == 1


def test_a_code_is_read_however_it_arrives(server, laptop):
    host = open_table(server, "chronos")
    laptop.goto(server.url)
    field = laptop.get_by_label("Table code")
    field.focus()
    keyboard = laptop.context.new_cdp_session(laptop)
    for end in range(1, 6):
        composed = {"text": "bcdfg"[:end], "selectionStart": end, "selectionEnd": end}
        keyboard.send("Input.imeSetComposition", composed)
    keyboard.send("Input.insertText", {"text": "bcdfg"})
    expect(field).to_have_value("BCDFG")
    for pasted in [
        "Code: BCDFG",
        "Table code’s b c d f g!",
        "ｂｃｄｆｇ",
        "Come to https://games.test/#/t/bcdfg.",
        "(http://10.0.0.2:8421/#/t/BCDFG/tv)",
    ]:
        field.fill(pasted)
        expect(field).to_have_value("BCDFG")

    field.fill(f"http://old.test/#/t/{host.code}/seat/{host.token}.")
    field.press("Enter")
    assert tokens_on(laptop, code_on(laptop)) == [host.token]
    for ending in [".", ")", "),", "”", "。"]:
        laptop.goto(f"{server.url}/#/")
        expect(field).to_be_visible()
        laptop.goto(f"{server.url}/#/t/{host.code}{ending}")
        wait_online(laptop)


def test_a_wrong_file_gets_a_sentence(server, laptop):
    laptop.goto(server.url)
    file = {"name": "mine.json", "mimeType": "application/json", "buffer": b'{"level": 3}'}
    laptop.get_by_label("Open a saved match").set_input_files(file)
    expect(laptop.locator(".sh-problem")).to_contain_text("not a saved match")
    assert "error[" not in laptop.locator(".sh-problem").text_content()
    excuse(laptop)


def test_the_host_can_invite_at_another_address(server, laptop):
    host, drawn = open_table(server, "chronos"), []
    urls = {"http://vpn.test:1": "tun0", "http://home.test:1": "wlan0"}
    info = ok(HTTP.get(f"{server.url}/api/server")) | {"lan_url": "http://vpn.test:1"}
    laptop.route("**/api/server", lambda route: route.fulfill(json=info | {"lan_urls": urls}))
    laptop.on(
        "request", lambda sent: sent.url.endswith("/qr") and drawn.append(sent.post_data_json)
    )
    sit(laptop, host).get_by_label("Try another address").select_option(label="home.test (wlan0)")
    wanted = f"http://home.test:1/#/t/{host.code}"
    wait_until(lambda: laptop.evaluate("1") and {"text": wanted} in drawn, "a new QR code")
    laptop.reload()
    expect(laptop.get_by_label("Link to this table")).to_have_value(wanted)


@pytest.mark.parametrize("storage", [BLOCKED, FULL], ids=["blocked", "full"])
def test_without_storage_a_reload_keeps_the_seat_and_its_link_is_offered(server, phone, storage):
    first, *_ = in_turn_order(server)
    phone.add_init_script(storage)
    # No cookie comes to the rescue.
    phone.route("**/locker/*", lambda route: route.fulfill(json={"locker": None}))
    sit(phone, first).reload()
    expect(status(phone)).to_have_text("Your turn")
    assert phone.evaluate("document.documentElement.scrollHeight <= innerHeight")
    button(phone, "Keep your link").tap()
    expect(phone.get_by_label("Personal link", exact=True)).to_have_value(re.compile("#/me/"))


@pytest.mark.soak
def test_hundreds_of_seats_fit_a_short_link_and_come_back_after_a_wipe(server, laptop, device):
    first, *_ = in_turn_order(server)
    codes = ["".join(letters) for letters in islice(product("AEIOU", repeat=5), 500)]
    tables = [{"code": code, "tokens": [secrets.token_urlsafe(24)]} for code in codes]
    # The home page asks after the first three.
    live = [first, open_table(server, "chronos"), open_table(server, "chronos")]
    memory = {
        "name": "Zoë",
        "tables": [{"code": one.code, "tokens": [one.token]} for one in live] + tables,
        "keepsakes": {f"kronologic/{code}": "gold" for code in codes},
    }

    def has_everything(page):
        stored = json.loads(page.evaluate("localStorage['tabletime.memory']"))
        seats = [{key: table[key] for key in ("code", "tokens")} for table in stored["tables"]]
        return (seats, stored["keepsakes"]) == (memory["tables"], memory["keepsakes"])

    laptop.goto(server.url)
    laptop.evaluate("(text) => localStorage['tabletime.memory'] = text", json.dumps(memory))
    laptop.reload()
    with laptop.expect_request("**/locker/contents") as saving:
        button(laptop, "Your link").click()
    link = laptop.get_by_label("Personal link", exact=True).input_value()
    assert len(link) < 100
    assert first.token not in saving.value.post_data

    phone = device(PHONE)
    phone.goto(link[:-1])
    expect(heading(phone, "This link is incomplete")).to_be_visible()
    phone.goto(link)
    button(phone, "Add to this browser").tap()
    assert has_everything(phone)

    # As Safari does after seven days away.
    laptop.evaluate("localStorage.clear()")
    laptop.goto("about:blank")
    laptop.goto(f"{server.url}/#/t/{first.code}")
    expect(status(laptop)).to_have_text("Your turn")
    assert has_everything(laptop)
