import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.shell_helpers import (
    button,
    finished,
    for_seat,
    from_menu,
    heading,
    in_turn_order,
    lay_first_tile,
    move,
    name_of,
    status,
)
from tests.browser.support import (
    assert_accessible,
    assert_fits,
    code_on,
    excuse,
    sit,
    tokens_on,
    wait_for_seq,
    watch,
)
from tests.clients import Player, ok, started
from tests.servers import wait_until

BOARD = ".sh-stage"
"""Each game's own tests check its screen."""


@pytest.mark.soak
def test_your_turn_shows_in_the_bar_and_the_tab_and_moves_are_announced(server, phone):
    first, *_ = players = in_turn_order(server)
    phone.add_init_script("window.notes = 0; OscillatorNode.prototype.stop = () => notes++")
    sit(phone, first).reload()
    expect(status(phone)).to_have_text("Your turn")
    expect(phone).to_have_title(re.compile("^● Your turn"))
    assert_fits(phone)
    assert_accessible(phone, without=BOARD)

    lay_first_tile(phone)
    expect(phone.get_by_role("log", name="Latest moves")).to_contain_text("You lay")
    expect(phone).to_have_title(re.compile(r"^\w+’s turn"))
    for panel, text in [("Log", "You lay"), ("Menu", "Resign"), ("Players", "Away")]:
        button(phone, panel).tap()
        expect(phone.get_by_role("dialog")).to_contain_text(text)
        assert_accessible(phone, without=BOARD)
        phone.keyboard.press("Escape")
        expect(button(phone, panel)).to_be_focused()

    assert phone.evaluate("notes") == 0
    button(phone, "Menu").tap()
    phone.get_by_role("switch", name="Sound").check()
    sample = phone.evaluate("notes")
    while not first.state["actions"]:
        move(next(player for player in players if player.state["actions"]))
    phone.wait_for_function("(sample) => notes > sample", arg=sample)

    phone.keyboard.press("Escape")
    phone.evaluate("() => { AudioContext.prototype.resume = () => (window.woken = true) }")
    button(phone, "Log").tap()
    assert phone.evaluate("window.woken"), "a tap wakes sound that a sleeping phone stopped"


def test_a_curtain_hides_each_hand_on_a_shared_device(server, phone):
    first, *others = players = in_turn_order(server)
    sit(phone, *others, first)
    hand = phone.get_by_role("group", name="Your tiles")
    expect(heading(phone, f"Pass the device to {name_of(first)}")).to_be_visible()
    expect(hand).to_have_count(0)
    expect(button(phone, "Log")).to_be_disabled()
    assert_accessible(phone)
    button(phone, f"I’m {name_of(first)}").tap()
    lay_first_tile(phone)
    wait_for_seq(phone, 1)

    second = name_of(next(player for player in players if player.state["actions"]))
    expect(phone.get_by_role("region", name="Your move")).to_contain_text(f"device to {second}")
    button(phone, f"Pass to {second}").tap()
    expect(hand).to_have_count(0)
    button(phone, f"I’m {second}").tap()
    expect(hand).to_be_visible()

    button(phone, "Players").tap()
    for_seat(phone, name_of(first), "Switch to this seat")
    expect(heading(phone, f"Pass the device to {name_of(first)}")).to_be_visible()
    expect(hand).to_have_count(0)


def test_without_secrets_a_shared_screen_follows_the_turn(server, laptop):
    players = started(server, "chronos", people=3, quick_start=True)
    first, *others = sorted(players, key=lambda player: not player.state["actions"])
    sit(laptop, first, *others)
    while first.state["actions"]:
        seq = move(first)
    wait_for_seq(laptop, seq)
    expect(laptop.locator(".sh-status.yours")).to_be_visible()
    expect(laptop.locator(".sh-curtain")).to_have_count(0)


def test_a_reissued_seat_moves_to_the_device_that_opens_its_link(server, laptop, phone):
    host, bo, _ = started(server, "chronos", people=3)
    sit(phone, bo)
    button(sit(laptop, host), "Players").click()
    for_seat(laptop, "Bo", "New link to this seat", confirm="Make the link")
    expect(heading(phone, "This seat is no longer yours")).to_be_visible()

    phone.goto(laptop.get_by_label("Link to this seat").input_value())
    button(phone, "Players").tap()
    expect(phone.get_by_role("listitem").filter(has_text="Bo").last).to_contain_text("You")
    assert "seat" not in phone.url


def test_bots_can_be_held_and_can_stand_in(server, laptop):
    host, *_ = started(server, "chronos", people=3, bots=["easy"])
    button(sit(laptop, host), "Hold the bots").click()
    expect(button(laptop, "Hold the bots")).to_have_attribute("aria-pressed", "true")
    assert host.seats[0]["holding"]

    button(laptop, "Players").click()
    for_seat(laptop, "Ada", "Let a bot play")
    expect(laptop.get_by_text("A bot is playing for you.")).to_be_visible()
    button(laptop, "Close").click()
    button(laptop, "Take my seat back").click()
    expect(laptop.get_by_text("A bot is playing for you.")).to_be_hidden()
    assert host.seats[0]["bot"] is None


def test_the_host_can_skip_someone_who_stays_away(server, laptop):
    host, _ = started(server, "kronologic")
    while host.state["active_seats"] == [0]:
        move(host)
    before = host.state["seq"]
    laptop.clock.install()
    expect(status(sit(laptop, host))).to_have_text("Bo’s turn")
    laptop.clock.fast_forward(5000)
    button(laptop, "Skip Bo").click()
    wait_for_seq(laptop, before + 1)
    assert server.record(host.code)[0].moves[before].cause == "skip"


def test_an_absent_seat_can_be_borrowed_and_given_back(server, laptop):
    host, bo = started(server, "adventure")
    button(sit(laptop, host), "Players").click()
    for_seat(laptop, "Bo", "Play for Bo")
    expect(laptop.get_by_text("You are playing for Bo.")).to_be_visible()
    wait_until(lambda: bo.seats[1]["connected"])
    button(laptop, "Give the seat back").click()
    wait_until(lambda: not bo.seats[1]["connected"])
    assert tokens_on(laptop, host.code) == [host.token]


def test_leaving_ending_a_rematch_and_another_game(server, laptop, phone):
    host, bo, cy, _ = started(server, "chronos", people=4)
    wait_for_seq(sit(laptop, host), 0)
    from_menu(sit(phone, cy), "Leave the table", confirm="Leave")
    expect(laptop.locator(".sh-toast")).to_have_text("Cy has left, and a bot takes over.")
    expect(heading(phone, "Pull up a chair")).to_be_visible()
    assert not host.seats[2]["claimed"]

    from_menu(sit(phone, bo), "Resign", confirm="Resign")
    wait_for_seq(phone, 1)
    button(phone, "Menu").tap()
    expect(button(phone, "Leave the table")).to_be_visible()
    expect(button(phone, "Resign")).to_have_count(0)
    phone.keyboard.press("Escape")
    from_menu(laptop, "End the game", confirm="End the game")
    expect(phone.get_by_text("The host ended this game.")).to_be_visible()
    expect(phone.get_by_text("The game is over")).to_be_visible()
    assert "resign" in [move.cause for move in server.record(host.code)[0].moves]

    from_menu(laptop, "Rematch")
    button(phone, "Join it").tap()
    expect(phone.get_by_text("Waiting for Ada to start")).to_be_visible()
    assert code_on(phone) == code_on(laptop) == host.state["table"]["rematch"]

    button(laptop, "Another game").click()
    laptop.get_by_role("button", name="Kronologic").click()
    expect(heading(phone, "Kronologic")).to_be_visible()
    expect(phone.get_by_text("Waiting for Ada to start")).to_be_visible()
    expect(button(laptop, "Start the game")).to_be_enabled()


@pytest.mark.soak
def test_a_finished_match_downloads_reopens_and_replays(server, laptop, tmp_path):
    host = finished(server)
    with laptop.expect_download() as download:
        from_menu(sit(laptop, host), "Download this match")
    saved = tmp_path / download.value.suggested_filename
    download.value.save_as(saved)
    assert json.loads(saved.read_text(encoding="utf-8")) == ok(host.send("GET", "/export"))

    laptop.goto(f"{server.url}/#/")
    picker = laptop.get_by_label("Open a saved match")
    picker.set_input_files({"name": "list.json", "mimeType": "text/plain", "buffer": b"eggs"})
    expect(laptop.locator(".sh-problem")).to_contain_text("list.json")
    excuse(laptop)
    picker.set_input_files(saved)
    last = host.state["seq"]
    expect(laptop.get_by_text(f"Move 0 of {last}")).to_be_visible()
    assert Player(server.url, code_on(laptop)).state["outcome"] == host.state["outcome"]

    button(laptop, "Next move").click()
    expect(laptop.locator(".sh-replay-controls [aria-live]")).to_contain_text(
        re.compile("Ada|Easy bot")
    )
    assert_accessible(laptop, without=BOARD)
    laptop.keyboard.press("ArrowRight")
    expect(laptop.get_by_text(f"Move 2 of {last}")).to_be_visible()
    laptop.get_by_role("slider", name="Move").press("End")
    expect(laptop.get_by_text(f"Move {last} of {last}")).to_be_visible()


def test_a_screen_reader_hears_moves_from_inside_an_open_dialog(server, phone):
    first, second, *_ = in_turn_order(server)
    button(sit(phone, second), "Menu").tap()
    spoken = phone.get_by_role("dialog").locator("[aria-live]")
    expect(spoken).to_be_attached()
    move(first)
    expect(spoken).to_contain_text(name_of(first))


def test_a_tv_shows_the_code_and_no_hand_even_in_a_players_browser(server, laptop):
    first, *_ = in_turn_order(server)
    laptop.add_init_script("WakeLock.prototype.request = async () => void (window.awake = true)")
    watch(sit(laptop, first), first, "/tv")
    laptop.wait_for_function("() => window.awake")
    expect(laptop.get_by_label(f"Table code {' '.join(first.code)}")).to_be_visible()
    expect(laptop.locator(".sh-tv-status")).to_have_text(f"{name_of(first)}’s turn")
    expect(laptop.get_by_role("group", name="Your tiles")).to_have_count(0)
    move(first)
    expect(laptop.locator(".sh-tv-log li").first).to_contain_text(name_of(first))
    assert_accessible(laptop, without=BOARD)
