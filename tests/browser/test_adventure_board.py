"""Touching, dragging and typing at the adventure's board, with Monochrome Inc. Spoilers."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.adventure_support import (
    button,
    card,
    drag,
    floor,
    is_phone,
    marker,
    owner,
    press,
    settled,
    table_after,
)
from tests.browser.support import (
    LAPTOP,
    PHONE,
    assert_accessible,
    assert_fits,
    seq_on,
    sit,
    watch,
)
from tests.clients import ok, started
from tests.games.adventure.monochrome import routes
from tests.servers import ServerProcess

RECORD_SPEECH = """window.said = [];
speechSynthesis.speak = (utterance) => window.said.push(utterance.text);"""


def hand(player, character):
    [who] = [it for it in player.state["view"]["characters"] if it["id"] == character]
    return [held["id"] for held in who["cards"]]


def show_board(page):
    if is_phone(page):
        page.locator(".adv-story-close").tap()


def stock_up(crew):
    """Alva holds the can and its opener, and Chiu, whose turn it is, the ladder and the cloth."""
    crew.do("107", "104")


@pytest.mark.parametrize("kind", [LAPTOP, PHONE], ids=["mouse", "finger"])
@pytest.mark.soak
def test_a_card_is_dragged_onto_a_teammate_a_card_and_a_location(server, device, kind):
    [player] = table_after(server, stock_up, solo=True)
    page = sit(device(kind), player)
    show_board(page)
    drag(page, card(page, 14), owner(page, "alva"))
    settled(page, 3)
    assert "14" in hand(player, "alva")

    # Both are Alva's, so the one gesture hands them over first.
    drag(page, card(page, 10), card(page, 11))
    settled(page, 6)
    assert "12" in hand(player, "chiu")

    show_board(page)
    drag(page, card(page, 14), marker(page, 106))
    expect(page.locator(".adv-deed").last).to_contain_text("14106")


@pytest.mark.soak
def test_the_alarm_is_shown_beforehand_and_asks_for_a_second_touch(server, phone):
    [player] = table_after(server, solo=True)
    sit(phone, player)
    press(marker(phone, 105))
    expect(phone.locator(".adv-dock")).to_contain_text("Camera: alarm +1")
    expect(phone.locator(".adv-pips .planned")).to_have_count(1)
    assert player.state["seq"] == 0
    assert_fits(phone)
    assert_accessible(phone)

    press(marker(phone, 105))
    expect(phone.locator(".adv-pips .on")).to_have_count(1)
    expect(marker(phone, 105)).to_have_accessible_name(re.compile(", explored"))


@pytest.mark.soak
def test_one_touch_rides_and_explores_and_the_story_is_read_aloud(server, laptop):
    [player] = table_after(server, lambda crew: crew.do("101").ride("B").do("202"), solo=True)
    laptop.add_init_script(RECORD_SPEECH)
    sit(laptop, player)
    press(button(laptop, "Read aloud"))
    laptop.evaluate("window.said = []")
    press(marker(laptop, 205))
    settled(laptop, 5)
    assert "22" in hand(player, "chiu")
    said = laptop.evaluate("window.said")
    assert said
    for sentence in said:
        expect(laptop.locator(".adv-episode").last).to_contain_text(sentence)


@pytest.mark.soak
def test_a_failed_combination_is_remembered_and_found_in_the_journal(server, laptop):
    [player] = table_after(
        server, lambda crew: crew.do("107").ride("B").do("202", "14+49"), solo=True
    )
    sit(laptop, player)
    # Chiu combined on A, which is no reason to leave the scene where Alva stands.
    expect(floor(laptop, "B")).to_have_attribute("aria-current", "true")
    press(card(laptop, 14))
    expect(card(laptop, 49)).to_have_accessible_name(re.compile("tried before, in vain"))
    press(button(laptop, "Journal"))
    entries = laptop.locator(".adv-journal .adv-episode")
    laptop.get_by_role("radio", name="Failed tries").check()
    expect(entries).to_have_text([re.compile("1449")])
    laptop.get_by_role("radio", name="All").check()
    laptop.get_by_role("searchbox").fill("BLEACH")
    expect(entries).to_have_text([re.compile("107")])
    expect(entries.locator("mark")).to_have_text("bleach")
    assert_accessible(laptop)


@pytest.mark.soak
def test_hints_come_one_step_at_a_time_and_what_now_makes_a_move(server, laptop):
    [player] = table_after(server, stock_up, solo=True)
    sit(laptop, player)
    steps = laptop.locator(".adv-ladder li")
    press(card(laptop, 10))
    press(button(laptop, "Hint"))
    hint = ok(player.post("/queries/hint", {"about": "10", "steps": 99}))
    for shown in range(1, hint["total"]):
        expect(steps).to_have_text(hint["steps"][:shown])
        press(laptop.locator(".adv-ladder .button:not(.quiet)"))
    expect(steps).to_have_text(hint["steps"])

    press(button(laptop, "Other hints"))
    advice = ok(player.post("/queries/what-now", {"steps": 99}))
    for shown in range(1, advice["total"]):
        expect(steps).to_have_text(advice["steps"][:shown])
        press(laptop.locator(".adv-ladder .button:not(.quiet)"))
    assert_accessible(laptop)
    press(button(laptop, "Take the next step"))
    settled(laptop, 3)


def tab_to(page, target):
    for _ in range(80):
        if target.evaluate("(element) => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError("Tab never reaches it.")


@pytest.mark.soak
def test_the_keyboard_alone_travels_combines_and_finds_a_hidden_spot(server, laptop):
    def open_the_servers(crew):
        crew.walk("202", "403")
        routes.open_the_basements(crew)
        crew.hand_to("chiu", "17", "28")

    [player] = table_after(server, open_the_servers, solo=True)
    sit(laptop, player)
    seq = seq_on(laptop)
    tab_to(laptop, floor(laptop, "K"))
    laptop.keyboard.press("ArrowDown")
    expect(floor(laptop, "L")).to_be_focused()
    laptop.keyboard.press("Enter")
    settled(laptop, seq + 1)
    expect(marker(laptop, 777)).to_have_count(0)
    tab_to(laptop, laptop.locator(".adv-glint"))
    laptop.keyboard.press("Enter")
    expect(marker(laptop, 777)).to_be_visible()

    for id in (17, 28):
        tab_to(laptop, card(laptop, id))
        laptop.keyboard.press("Enter")
    expect(button(laptop, "Combine with")).to_be_focused()
    laptop.keyboard.press("Enter")
    expect(laptop.locator(".adv-deed").last).to_contain_text("1728")
    expect(card(laptop, 28)).to_be_focused()
    assert_accessible(laptop)


def test_entries_that_arrive_together_wait_to_be_read_and_watchers_cannot_act(server, phone):
    ada, bo = table_after(server, stock_up)
    watch(phone, ada)
    ok(ada.act({"type": "explore", "location": "102"}))
    ok(bo.act({"type": "explore", "location": "104"}))
    ok(ada.act({"type": "explore", "location": "106"}))
    settled(phone, 5)
    expect(phone.locator(".adv-deed", has_text="106")).not_to_be_in_viewport()
    expect(phone.locator(".adv-more")).to_contain_text("new")

    press(marker(phone, 105))
    expect(phone.locator(".adv-dock")).to_contain_text("It is Alva’s turn.")
    expect(phone.locator(".adv-offers .button")).to_have_count(0)


@pytest.mark.soak
def test_a_full_tray_shows_every_card_with_each_hand_in_a_block_of_its_own(server, laptop):
    players = table_after(server, routes.take_everything, team=routes.CAST)
    sit(laptop, players[0])
    laptop.locator(".adv-hands").wait_for()
    cards = laptop.locator(".adv-hands .adv-card").all()
    assert len(cards) > 25
    for held in cards:
        expect(held).to_be_in_viewport(ratio=1)
    blocks = [it.bounding_box() for it in laptop.locator(".adv-hand").all()]
    assert all(left["x"] + left["width"] < right["x"] for left, right in pairwise(blocks))


@pytest.mark.soak
def test_only_the_chooser_is_told_to_choose_and_the_keypad_repeats_its_entry(server, phone):
    ada, bo = table_after(server, lambda crew: crew.ride("B").do("201"))
    sit(phone, bo)
    press(phone.locator(".adv-story-close"))
    expect(phone.locator(".adv-story-handle")).to_have_text("Story")
    ok(ada.act({"type": "choose", "option": len(ada.state["view"]["choice"]["options"]) - 1}))

    # The open story has one bar, and it offers to pass.
    expect(phone.locator(".adv-story .adv-offers")).to_have_text("Pass")
    expect(phone.locator(".adv-dock")).to_have_count(0)
    press(marker(phone, 201))
    press(button(phone, "Enter code"))
    expect(phone.get_by_role("dialog")).to_contain_text("a password of two digits")
    expect(phone.locator(".adv-lock [type=submit]")).to_be_in_viewport(ratio=1)
    assert_accessible(phone)


def test_a_passenger_is_said_to_ride_only_as_far_as_their_elevator_goes(server, laptop):
    def both_on_b(crew):
        routes.get_clearance(crew)
        crew.walk("205", by="alva").walk("202", by="chiu")

    rider, waiter = table_after(server, both_on_b)
    ok(waiter.act({"type": "board", "elevator": "F1"}))
    sit(laptop, rider)
    press(floor(laptop, "E"))
    expect(laptop.locator(".adv-dock")).to_contain_text("inside, then Research elevator")
    press(button(laptop, "Travel and reveal"))
    expect(laptop.locator(".adv-feed")).to_contain_text(
        "Chiu travels to Chemistry. Alva rides as far as Lobby."
    )


def test_pass_does_not_come_up_where_cards_was(server, phone):
    [ada] = table_after(server, lambda crew: crew.walk("107"), solo=True)
    cards = button(sit(phone, ada), "Cards")
    left_edge = cards.bounding_box()["x"]
    cards.tap()

    box = phone.locator(".adv-dock").get_by_role("button", name="Pass").bounding_box()
    assert box["x"] + box["width"] < left_edge


WORDY = """
format: tabletime-adventure/1
title: The Flood
characters: {ada: {name: Ada}, bo: {name: Bo}}
counters: {depth: {name: Water, max: 12}}
elevators: {stairs: {name: Steps, stops: [scullery, secret-attic], open: true}}
levels:
  scullery: {name: Kitchen, text: It drips., locations: {101: {name: Tap}}}
  secret-attic: {name: Loft, text: It is dry., locations: {201: {name: Skylight}}}
cards: {fake-key: {name: Key}}
entries:
  101: [It comes off in your hand., take: fake-key, add: {depth: 3}]
  201: [end: out]
endings: {out: {title: Out}}
"""


@pytest.mark.soak
def test_a_counter_is_shown_and_an_id_that_is_a_word_never_is(laptop, tmp_path):
    (tmp_path / "flood").mkdir()
    (tmp_path / "flood" / "adventure.yaml").write_text(WORDY)
    with ServerProcess(tmp_path / "tables.db", "--adventures", tmp_path / "flood") as server:
        [ada] = started(server, "adventure", people=1, adventure="flood", team=["ada", "bo"])
        press(marker(sit(laptop, ada), "101"))
        expect(laptop.locator(".adv-counter")).to_have_text("Water 3/12")
        press(card(laptop, "fake-key"))
        press(button(laptop, "What now?"))
        expect(laptop.locator(".adv-ladder li")).to_have_count(1)

        assert not re.search("fake|scullery|secret", laptop.locator("body").text_content())
        laptop.goto("about:blank")
