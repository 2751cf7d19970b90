"""The home page of a server that a club shares, and its owner's page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import FAST_BOTS
from tests.browser.shell_helpers import button, finished, heading, in_turn_order, move, status
from tests.browser.support import assert_accessible, assert_fits, code_on, excuse, sit
from tests.clients import Player, ok, open_table, refusal, started
from tests.servers import ServerProcess

# Headless Chromium shows none, and never loses the focus.
NOTIFICATIONS = """
localStorage["tabletime.notify"] = "true";
document.hasFocus = () => false;
window.notices = [];
window.Notification = class {
  static permission = "granted";
  constructor(title, { body }) { notices.push(`${title}: ${body}`); }
  close() { notices.pop(); }
};
"""


def rows(page, section):
    return page.get_by_role("region", name=section).get_by_role("listitem")


@pytest.mark.soak
def test_the_password_is_asked_once_and_never_of_a_guest(tmp_path, monkeypatch, laptop, phone):
    def open_with_friends():
        laptop.goto(f"{server.url}/#/")
        button(laptop.get_by_role("article", name="Chronos"), "With friends").click()
        laptop.get_by_label("Your name").fill("Ada")
        laptop.get_by_label("Table name").fill("Friday")
        button(laptop, "Open the table").click()

    def answer(password):
        laptop.get_by_label("Password", exact=True).fill(password)
        laptop.keyboard.press("Enter")

    monkeypatch.setenv("TABLETIME_PASSWORD", "sésame 100%")
    with ServerProcess(tmp_path / "tables.db", *FAST_BOTS) as server:
        open_with_friends()
        answer("barley")
        expect(laptop.get_by_text("That is not the password.")).to_be_visible()
        answer("sésame 100%")
        code = code_on(laptop)
        assert Player(server.url, code).state["table"]["title"] == "Friday"
        excuse(laptop)
        laptop.reload()
        open_with_friends()
        assert code_on(laptop) != code

        phone.goto(f"{server.url}/#/t/{code}")
        phone.get_by_label("Your name").fill("Bo")
        button(phone, "Take a seat").tap()
        expect(phone.get_by_role("list", name="Seats")).to_contain_text("Bo")


def test_the_table_that_waits_for_you_comes_first_and_tells_you(server, laptop):
    _, second, _ = players = in_turn_order(server)
    host = next(player for player in players if player.state["you"] == 0)
    ok(host.put("/settings", {"title": "Friday Chronos"}))
    laptop.add_init_script(NOTIFICATIONS)
    laptop.clock.install()
    for player in (second, *(open_table(server, "chronos") for _ in range(3))):
        sit(laptop, player)
    laptop.goto(f"{server.url}/#/")
    expect(rows(laptop, "Your tables")).to_contain_text(["Waiting to start"] * 3)
    while not second.state["actions"]:
        move(next(player for player in players if player.state["actions"]))
    laptop.clock.fast_forward(5000)
    top = rows(laptop, "Your tables").first
    expect(top).to_contain_text(re.compile(r"Friday Chronos.*Your turn · \d.*Ada, Bo and Cy"))
    laptop.wait_for_function("() => notices.join() === 'Your turn: Friday Chronos'")
    move(second)
    laptop.clock.fast_forward(5000)
    laptop.wait_for_function("() => notices.length === 0")


def test_a_listed_table_is_joined_with_no_code(server, phone):
    host, hidden = open_table(server, "chronos"), open_table(server, "chronos")
    ok(host.put("/settings", {"title": "<b>Club</b>", "listed": True}))
    try:
        phone.goto(server.url)
        row = rows(phone, "Open tables").filter(has_text="<b>Club</b>")
        expect(row).to_contain_text("1 of 5 seats")
        assert hidden.code not in phone.content()
        row.get_by_role("link").first.tap()
        expect(button(phone, "Take a seat")).to_be_visible()
    finally:
        ok(host.send("DELETE"))


@pytest.mark.soak
def test_the_owner_recovers_ends_and_deletes_and_takes_the_standings(own_server, phone, laptop):
    finished(own_server)
    ada, bo = started(own_server, "kronologic")
    phone.goto(f"{own_server.url}/#/owner/{'x' * 32}")
    expect(heading(phone, "This needs the owner’s link")).to_be_visible()
    excuse(phone)
    phone.goto(re.search(r"\S+/#/owner/\S+", own_server.output)[0])
    expect(rows(phone, "Tables")).to_contain_text(["Kronologic", "win"])
    assert phone.url.endswith("/#/owner")
    assert_fits(phone)
    assert_accessible(phone)

    def manage(*steps):
        button(phone, f"Manage table {ada.code}").tap()
        for step in steps:
            button(phone.get_by_role("dialog"), step).tap()

    manage("Bo", "Make the link")
    laptop.goto(phone.get_by_label("Link to this seat").input_value())
    expect(status(laptop)).to_contain_text("turn")
    assert refusal(bo.send("GET")) == (401, "bad-token")
    button(phone, "Close").tap()
    with phone.expect_download() as saved:
        manage("Export", "Export")
    assert saved.value.suggested_filename == f"kronologic-{ada.code}.json"
    expect(phone.get_by_role("dialog")).to_contain_text("Recover")
    button(phone, "Close").tap()
    manage("End", "End the game")
    expect(status(laptop)).to_have_text("Ended early")
    manage("Delete", "Delete")
    expect(rows(phone, "Tables")).to_have_count(1)

    phone.get_by_label("Standings").tap()
    phone.get_by_label("Last move").select_option("Tonight (12 hours)")
    expect(phone.get_by_role("row", name="Ada")).to_be_visible()
    with phone.expect_download() as saved:
        button(phone, "Download as CSV").tap()
    assert '"Ada","chronos",1,' in saved.value.path().read_text(encoding="utf-8")
    phone.get_by_label("Last move").select_option("Between dates")
    phone.get_by_label("To", exact=True).fill("2020-01-01")
    expect(phone.get_by_text("No game has been played")).to_be_visible()
