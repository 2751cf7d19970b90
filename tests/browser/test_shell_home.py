import gzip
import re
from base64 import urlsafe_b64encode
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.shell_helpers import button, heading, in_turn_order, move, status
from tests.browser.support import (
    assert_accessible,
    assert_fits,
    code_on,
    excuse,
    sit,
    tokens_on,
)
from tests.clients import Player, ok, open_table
from tests.servers import wait_until


def chronos_card(page):
    return page.get_by_role("article", name="Chronos")


def test_the_home_page_is_light_and_accessible(server, phone):
    responses = []
    phone.on("response", lambda response: responses.append(response))
    phone.goto(server.url)
    expect(chronos_card(phone)).to_be_visible()
    scripts = [reply.body() for reply in responses if reply.request.resource_type == "script"]
    assert 0 < sum(len(gzip.compress(script)) for script in scripts) <= 200_000
    assert all(reply.url.startswith(server.url) for reply in responses)
    expect(phone.get_by_role("article").last).to_be_in_viewport(ratio=1)
    assert_fits(phone)
    assert_accessible(phone)

    button(phone, "Credits").tap()
    expect(phone.get_by_role("dialog")).to_contain_text("CC BY 3.0")


def test_three_taps_start_a_game_against_chosen_bots(server, phone):
    phone.goto(server.url)
    button(chronos_card(phone), "Play").tap()
    phone.get_by_role("group", name="Opponents").get_by_label("Easy").tap()
    assert_accessible(phone)
    button(phone, "Start against 2 bots").tap()
    table = Player(server.url, code_on(phone)).state["table"]
    assert table["status"] == "playing"
    assert [seat["bot"] for seat in table["seats"]] == [None, "easy", "easy"]


def test_a_full_table_of_bots_fits_a_phones_bar(server, phone):
    phone.goto(server.url)
    button(chronos_card(phone), "Play").tap()
    phone.get_by_role("group", name="Number of bots").get_by_label("4").tap()
    phone.get_by_role("group", name="Opponents").get_by_label("Easy").tap()
    button(phone, "Start against 4 bots").tap()
    seats = Player(server.url, code_on(phone)).state["table"]["seats"]
    assert [seat["bot"] for seat in seats] == [None, *["easy"] * 4]
    expect(phone.locator(".sh-bar .sh-presence:visible")).to_have_count(1)


@pytest.mark.soak
def test_the_guide_keeps_clear_of_its_target_and_can_be_skipped(server, phone):
    phone.goto(server.url)
    button(chronos_card(phone), "Learn").tap()
    guide = phone.get_by_role("complementary", name="Guide")
    expect(guide).to_contain_text("1 of")
    tip, target = guide.bounding_box(), phone.locator(".sh-spotlight").bounding_box()
    assert tip["y"] + tip["height"] <= target["y"] + 1
    assert_accessible(phone)

    skip_was_at = button(guide, "Skip the guide").bounding_box()["x"]
    button(guide, "Next").tap()
    phone.reload()
    expect(guide).to_contain_text("2 of")
    assert button(guide, "Skip the guide").bounding_box()["x"] == skip_was_at
    button(guide, "Skip the guide").tap()
    expect(guide).to_be_hidden()

    phone.goto(server.url)
    button(chronos_card(phone), "Learn").tap()
    expect(guide).to_contain_text("1 of")
    host = Player(server.url, code := code_on(phone), tokens_on(phone, code)[0])
    ok(host.put("/seats/0/bot", {"level": "easy"}))
    wait_until(lambda: host.state["outcome"], "the bots to finish")
    expect(guide).to_be_hidden()


def test_a_code_is_taken_in_any_case_and_a_wrong_one_is_explained(server, laptop):
    host = open_table(server, "chronos")
    laptop.goto(server.url)
    field = laptop.get_by_label("Table code")
    field.fill("aaaaa")
    field.press("Enter")
    expect(laptop.locator(".sh-problem")).to_contain_text("table")
    excuse(laptop)
    field.fill(f" {host.code.lower()}")
    field.press("Enter")
    expect(laptop.get_by_text(f"Ada is at table {host.code}")).to_be_visible()


def test_the_home_page_follows_this_browsers_tables(server, laptop):
    first, *_ = players = in_turn_order(server)
    laptop.clock.install()
    sit(laptop, first).goto(f"{server.url}/#/")
    row = laptop.get_by_role("link", name=re.compile(first.code))
    expect(row).to_contain_text("Your turn")
    move(first)
    laptop.clock.fast_forward(5000)
    expect(row).to_contain_text("’s turn")

    ok(next(player for player in players if player.state["you"] == 0).send("DELETE"))
    laptop.clock.fast_forward(5000)
    expect(row).to_contain_text("No longer on this server")
    excuse(laptop)
    button(laptop, f"Forget table {first.code}").click()
    expect(heading(laptop, "Your tables")).to_be_hidden()


def test_a_personal_link_moves_seats_and_keepsakes_by_its_fragment_alone(server, laptop, phone):
    first, *_ = in_turn_order(server)
    sit(laptop, first)
    laptop.evaluate(
        """() => {
          const memory = JSON.parse(localStorage["tabletime.memory"]);
          memory.keepsakes.m = "gøld";
          localStorage["tabletime.memory"] = JSON.stringify(memory);
        }"""
    )
    laptop.goto(server.url)
    button(laptop, "Your link").click()
    link = laptop.get_by_label("Personal link", exact=True).input_value()
    assert link.startswith(f"{server.url}/#/me/")
    assert_accessible(laptop)

    phone.goto(link[:-20])
    expect(heading(phone, "This link is incomplete")).to_be_visible()
    phone.goto(link)
    button(phone, "Add to this browser").tap()
    expect(status(phone)).to_have_text("Your turn")
    assert phone.url == f"{server.url}/#/t/{first.code}"
    assert phone.evaluate("JSON.parse(localStorage['tabletime.memory']).keepsakes") == {"m": "gøld"}


def test_the_first_format_still_opens_from_storage_and_from_a_link(server, laptop):
    sample = (Path(__file__).parent / "fixtures" / "browser-1.json").read_bytes()
    laptop.goto(f"{server.url}/#/me/{urlsafe_b64encode(sample).decode().rstrip('=')}")
    expect(heading(laptop, "Welcome back, Zoë")).to_be_visible()
    expect(laptop.get_by_text("your place at 1 table and your medals")).to_be_visible()

    laptop.evaluate("(text) => localStorage.setItem('tabletime.memory', text)", sample.decode())
    laptop.reload()
    button(laptop, "Not now").click()
    expect(laptop.get_by_role("link", name="Table BCDFG")).to_contain_text("No longer")


def test_unknown_addresses_and_damaged_storage_still_give_a_page(server, laptop):
    laptop.add_init_script("""localStorage["tabletime.memory"] = '{"tables": [null, 3, {}]}'""")
    laptop.goto(f"{server.url}/#/nonsense")
    expect(heading(laptop, "There is nothing here")).to_be_visible()
    laptop.goto(f"{server.url}/#/t/aaaaa")
    expect(heading(laptop, "There is no table AAAAA")).to_be_visible()
    assert_accessible(laptop)
    laptop.get_by_role("link", name="Back to the games").click()
    expect(chronos_card(laptop)).to_be_visible()
