"""What a club, or a group far apart, does at a table: name it, talk, point and come back."""

import pytest
from playwright.sync_api import expect

from tests.browser.shell_helpers import QUICK, button, from_menu, heading, in_turn_order, move
from tests.browser.support import assert_accessible, assert_fits, sit, wait_for_seq, watch
from tests.clients import ok, open_table, started
from tests.servers import wait_until

pytestmark = pytest.mark.soak


def test_a_host_names_and_lists_the_table_and_sets_a_clock_of_days(server, phone):
    ada = open_table(server, "chronos")
    sit(phone, ada)
    button(phone, "Table settings").click()
    phone.get_by_label("The table’s name").fill("<b>Friday</b>")
    phone.get_by_label("List it on the home page").check()
    button(phone, "Save").click()
    expect(heading(phone, "<b>Friday</b>")).to_be_visible()
    phone.get_by_text("Longer").click()
    phone.get_by_text("3 days").click()
    expect(phone.get_by_text("3 days a turn")).to_be_visible()
    assert_fits(phone)
    table = ada.state["table"]
    assert (table["listed"], table["turn_clock"], table["skip_first"]) == (True, 3 * 86_400, True)
    ok(ada.send("DELETE"))


def test_players_talk_and_point_and_a_spectator_hears_only_if_allowed(
    server, phone, laptop, device
):
    ada, bo, _ = started(server, "chronos", people=3, **QUICK)
    sit(phone, ada)
    sit(laptop, bo)
    spectator = watch(device(), ada)
    expect(button(laptop, "Chat")).to_be_hidden()
    from_menu(phone, "Chat")
    phone.get_by_label("Message").fill("<i>Hello</i>")
    button(phone, "Send").click()
    expect(laptop.locator(".sh-toast")).to_have_text("Ada: <i>Hello</i>")
    assert_accessible(phone)

    button(phone, "Point at a place").click()
    place = phone.locator("[data-place]").first
    box, name = place.bounding_box(), place.get_attribute("data-place-name")
    phone.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(laptop.locator(".sh-point-ring")).to_have_text("Ada")
    button(laptop, "Chat").click()
    expect(laptop.get_by_role("dialog")).to_contain_text(f"points at {name}")
    assert ada.state["seq"] == 0

    expect(button(spectator, "Chat")).to_be_hidden()
    ok(ada.put("/settings", {"chat_open": True}))
    button(spectator, "Chat").click()
    expect(spectator.get_by_role("dialog")).to_contain_text("Hello")
    expect(spectator.get_by_label("Message")).to_be_hidden()


def test_a_returning_player_is_shown_only_what_they_missed(server, phone):
    players = in_turn_order(server)

    def play_one():
        return move(wait_until(lambda: next((p for p in players if p.state["actions"]), None)))

    sit(phone, players[0])
    wait_for_seq(phone, play_one())
    from_menu(phone, "All games")
    expect(heading(phone, "Pull up a chair")).to_be_visible()
    play_one()
    play_one()
    sit(phone, players[0])
    expect(phone.get_by_text("2 moves since you left.")).to_be_visible()
    button(phone, "See what happened").click()
    expect(phone.get_by_role("dialog").get_by_role("listitem")).to_have_count(2)
    button(phone, "Close").click()
    expect(button(phone, "See what happened")).to_be_hidden()
