"""What people do by accident: a double tap, a second device, a dialog left open."""

import json
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.browser.kronologic import case_at, room
from tests.browser.shell_helpers import QUICK, button, finished, for_seat, from_menu, heading
from tests.browser.support import (
    PHONE,
    code_on,
    excuse,
    sit,
    tokens_on,
    wait_for_seq,
    wait_online,
    watch,
)
from tests.clients import ok, open_table, started
from tests.servers import wait_until

soak = pytest.mark.soak
PASS = {"type": "pass"}


def names(player):
    return [seat["name"] for seat in player.seats]


def toast(page):
    return page.locator(".sh-toast")


def middle_of(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_tap(page, control, meanwhile):
    """The guard is made long, so that a slow machine cannot stretch the gap."""
    spot = middle_of(control)
    page.evaluate("document.documentElement.style.setProperty('--tap-guard-ms', '60000')")
    page.touchscreen.tap(*spot)
    meanwhile()
    page.touchscreen.tap(*spot)
    page.evaluate("fetch('healthz')")


def test_undo_takes_back_a_move_on_a_shared_device_and_the_others_are_told(server, phone, laptop):
    players = started(server, "chronos", people=3, **QUICK)
    while PASS not in (mover := next(p for p in players if p.state["actions"])).state["actions"]:
        ok(mover.act(mover.state["actions"][0]))
    before = mover.state
    sit(phone, mover, *(other for other in players if other != mover))
    watch(laptop, mover)
    expect(button(phone, "Undo")).to_be_hidden()
    ok(mover.act(PASS))
    wait_for_seq(phone, before["seq"] + 1)
    button(phone, "Undo").click()
    expect(toast(laptop)).to_contain_text("took back a move")
    expect(button(phone, "Undo")).to_be_hidden()
    assert (mover.state["view"], mover.state["seq"]) == (before["view"], before["seq"] + 2)


def test_f18_a_question_left_open_and_a_double_tap_remove_only_whom_they_meant(server, phone):
    ada = open_table(server, "chronos")
    bo, _ = ada.join("Bo"), ada.join("Cal")
    ok(ada.post("/bots", {"level": "easy"}))
    ok(ada.post("/bots", {"level": "easy"}))
    sit(phone, ada)
    for_seat(phone, "Cal", "Free the seat")
    ok(bo.send("DELETE", "/seats/1"))
    expect(button(phone, "Options for Bo")).to_be_hidden()
    button(phone, "Remove").click()
    expect(button(phone, "Options for Cal")).to_be_hidden()
    first = button(phone, "Remove Easy bot")
    double_tap(phone, first, lambda: expect(first).to_be_hidden())
    assert names(ada) == ["Ada", "Easy bot 2"]


@soak
def test_a_double_tap_adds_one_bot(server, phone):
    ada = open_table(server, "chronos")
    sit(phone, ada)
    added = button(phone, "Remove Easy bot")
    double_tap(phone, button(phone, "Add easy bot"), lambda: expect(added).to_be_attached())
    assert names(ada) == ["Ada", "Easy bot"]


@soak
def test_a_button_that_another_players_move_brings_up_takes_no_tap_at_first(server, device):
    ada, bo = started(server, "kronologic")
    phone = sit(device(PHONE, tap_guard=True), ada)
    phone.evaluate("document.documentElement.style.setProperty('--tap-guard-ms', '60000')")
    ok(bo.act(next(a for a in bo.state["actions"] if a["type"] == "answer")))
    decline = phone.get_by_role("button", name="Decline")
    phone.touchscreen.tap(*middle_of(decline))
    phone.evaluate("fetch('healthz')")
    expect(phone.get_by_role("dialog")).to_be_hidden()
    assert ada.state["seq"] == 1


@soak
def test_a_lost_reply_to_taking_a_seat_leaves_no_ghost(server, phone):
    ada = open_table(server, "chronos")
    watch(phone, ada)
    phone.route("**/seats", lambda route: (route.fetch(), route.abort()))
    phone.get_by_label("Your name").fill("Bo")
    button(phone, "Take a seat").click()
    wait_until(lambda: phone.evaluate("1") and len(ada.seats) == 2)
    phone.unroute_all(behavior="ignoreErrors")
    phone.reload()
    expect(phone.get_by_text("Waiting for Ada to start")).to_be_visible()
    assert replace(ada, token=tokens_on(phone, ada.code)[0]).state["you"] == 1
    assert names(ada) == ["Ada", "Bo"]


@soak
def test_marks_from_two_devices_and_an_old_draft_all_stay(server, phone, laptop):
    [ada] = started(server, "kronologic", people=1, level=5)
    board = case_at(server, ada.code).board
    places = [place.name for place in board.places]

    def marks():
        return len((ok(ada.send("GET", "/notes"))["document"] or {"marks": ()})["marks"])

    sit(laptop, ada)
    other = sit(laptop.context.browser.new_page(), ada)
    for page in (laptop, other):
        button(page, f"Mark the {board.characters[0]}").click()
        button(page, "Not here").click()
    for place in places[:3]:
        room(other, place, 4).click()
    wait_until(lambda: marks() == 3)
    label = room(other, places[0], 4).text_content()
    expect(room(laptop, places[0], 4)).to_have_text(label)
    room(laptop, places[0], 5).click()
    wait_until(lambda: marks() == 4)
    other.close()

    mark = {"character": board.characters[1], "time": 6, "place": places[0], "mark": "no"}
    draft = json.dumps({"document": {"marks": [mark], "ticks": [], "tallies": [], "text": ""}})
    phone.goto(server.url)
    phone.evaluate(
        "([key, draft]) => localStorage.setItem(key, draft)",
        [f"tabletime.notes.{ada.code}.0", draft],
    )
    sit(phone, ada)
    wait_until(lambda: marks() == 5)


def test_back_closes_a_dialog_and_then_leaves_the_page(server, phone):
    ada = open_table(server, "chronos")
    phone.goto(server.url)
    sit(phone, ada)
    button(phone, "Rules").click()
    expect(phone.get_by_role("dialog")).to_be_visible()
    phone.go_back()
    expect(phone.get_by_role("dialog")).to_be_hidden()
    assert code_on(phone) == ada.code
    phone.go_back()
    expect(heading(phone, "Pull up a chair")).to_be_visible()


@soak
def test_one_player_moves_off_a_shared_device(server, phone, laptop):
    ada, bo, _ = started(server, "chronos", people=3)
    sit(phone, ada, bo)
    from_menu(phone, "Move to another device")
    phone.get_by_role("dialog").get_by_role("button", name="Bo").click()
    link = phone.get_by_label("Link to this seat").input_value()
    laptop.goto(link)
    wait_online(laptop)
    assert tokens_on(laptop, ada.code) == [bo.token]
    phone.get_by_role("button", name="take Bo off this device").click()
    wait_until(lambda: tokens_on(phone, ada.code) == [ada.token])


@soak
def test_a_returning_player_gets_the_seat_back_and_both_are_told(server, phone, laptop):
    ada, bo = started(server, "adventure")
    sit(laptop, ada)
    laptop.get_by_role("button", name="Players").click()
    for_seat(laptop, "Bo", "Play for Bo")
    expect(laptop.get_by_text("You are playing for Bo.")).to_be_visible()
    sit(phone, bo)
    expect(toast(phone)).to_contain_text("Ada played for you")
    expect(toast(laptop)).to_contain_text("Bo is back")
    assert tokens_on(laptop, ada.code) == [ada.token]
    excuse(laptop)


@soak
def test_a_newcomer_is_asked_for_a_name_and_a_late_tv_is_offered_its_screen(server, phone, laptop):
    [ada] = started(server, "chronos", people=1, bots=["easy"] * 2)
    sit(phone, ada.holding(ok(ada.post("/seats/1/token"))))
    button(phone, "Change name").click()
    phone.get_by_label("Your name").fill("Bo")
    button(phone, "Use this name").click()
    expect(button(phone, "Change name")).to_be_hidden()
    assert (ada.seats[1]["name"], ada.seats[1]["bot"]) == ("Bo", None)
    button(watch(laptop, ada), "This is a TV").click()
    expect(laptop.locator(".sh-tv")).to_be_visible()


@soak
def test_a_rematch_names_the_game_that_somebody_chose_first(server, phone):
    ada, bo, _ = started(server, "chronos", people=3)
    ok(ada.post("/end"))
    button(sit(phone, bo), "Menu").tap()
    ok(ada.post("/switch", {"game": "kronologic"}))
    button(phone, "Rematch").tap()
    expect(toast(phone)).to_contain_text("Somebody chose Kronologic as the next game.")
    assert code_on(phone) == ada.state["table"]["rematch"]


@soak
def test_settings_left_open_do_not_undo_those_of_another_device(server, laptop):
    ada = open_table(server, "chronos")
    ok(ada.put("/settings", {"chat_open": True}))
    button(sit(laptop, ada), "Table settings").click()
    laptop.get_by_label("The table’s name").fill("Friday")
    ok(ada.put("/settings", {"chat_open": False}))
    button(laptop, "Save").click()
    expect(heading(laptop, "Friday")).to_be_visible()
    assert not ada.state["table"]["chat_open"]


@soak
def test_five_choose_who_watches_and_the_tv_comes_back_from_a_deleted_lobby(server, device):
    ada, *_, ed = started(server, "chronos", people=5)
    ok(ada.post("/end"))
    host, watcher, tv = sit(device(PHONE), ada), sit(device(PHONE), ed), watch(device(), ada, "/tv")
    from_menu(host, "Another game")
    host.get_by_role("button", name="Kronologic").click()
    host.get_by_label("Ed watches").check()
    button(host, "Set the game up").click()
    button(watcher, "Join it").click()
    expect(watcher.get_by_text("Waiting for Ada to start")).to_be_visible()
    watcher.reload()
    expect(watcher.get_by_text("Waiting for Ada to start")).to_be_visible()
    lobby = replace(ada, code=ada.state["table"]["rematch"])
    assert names(lobby) == ["Ada", "Bo", "Cy", "Di"]
    tv.wait_for_url(f"**/{lobby.code}/tv")
    ok(lobby.send("DELETE"))
    tv.wait_for_url(f"**/{ada.code}/tv")
    expect(tv.locator(".sh-tv")).to_be_visible()
    excuse(host)
    excuse(watcher)


@soak
def test_the_answer_timer_waits_behind_the_curtain(server, phone):
    ada, bo, cy = started(server, "kronologic", people=3, answer_timer=30)
    sit(phone, bo, cy)
    ok(ada.act(next(a for a in ada.state["actions"] if a["type"] == "answer")))
    wait_until(lambda: [seat["paused"] for seat in ada.seats] == [False, True, True])
    phone.get_by_role("button", name="I’m").click()
    wait_until(lambda: sum(seat["paused"] for seat in ada.seats) == 1)
    expect(phone.get_by_role("timer")).to_contain_text("0:2")


@soak
def test_a_replays_counter_follows_its_text_and_arrows_never_change_the_player(server, laptop):
    watch(laptop, finished(server), "/replay")
    count, eyes = laptop.locator(".sh-replay-count"), laptop.get_by_label("Seen by")
    eyes.focus()
    eyes.select_option("1")
    laptop.keyboard.press("ArrowRight")
    expect(count).to_contain_text("1 of")
    expect(eyes).to_have_value("1")
    laptop.route("**/replay/*", lambda route: route.abort())
    laptop.keyboard.press("ArrowRight")
    expect(toast(laptop)).to_be_visible()
    expect(count).to_contain_text("1 of")
