"""The heist's locks worked by hand, free play, and the way back from an ending. Spoilers."""

import pytest
from playwright.sync_api import expect

from tests.browser.adventure_support import TEAM, button, card, centre, floor, marker, press
from tests.browser.support import assert_accessible, assert_fits, code_on, sit, wait_for_seq
from tests.clients import ok, started
from tests.games.adventure.monochrome.heist import ANSWERS


def heist(server):
    [player] = started(server, "adventure", people=1, team=TEAM, mode="heist", free_play=True)
    return player


def advise(player, until):
    """Follows "What now?" behind the page, and stops short of the step that `until` accepts."""
    while not until(advice := ok(player.post("/queries/what-now", {"steps": 9}))):
        ok(player.act(advice["action"]))
    return advice["action"].get("action", advice["action"])


def is_code(advice):
    return "enter-code" in str(advice["action"])


def open_lock(page, view, number):
    [(level, place)] = [
        (level["id"], place)
        for level in view["levels"]
        for place in (level["scene"] or {"locations": []})["locations"]
        if place["number"] == number
    ]
    press(floor(page, level))
    if place["mark"] != "explored":
        press(marker(page, number))
        expect(page.locator(".adv-entry-number").last).to_have_text(number)
    press(marker(page, number))
    press(page.locator(".adv-offers .primary"))
    return place["lock"]


def work(page, lock, code):
    """Dials and sliders by keyboard, and the rest by touch, all by their accessible names."""
    for control, setting in zip(lock["controls"], code.split("; "), strict=True):
        names = [value["name"] for value in control["values"]]
        group = page.get_by_role("group", name=control["label"])
        for name in setting.split(", "):
            match control["kind"]:
                case "dial":
                    dial = page.get_by_role("spinbutton", name=control["label"])
                    dial.press(name[0])
                    expect(dial).to_have_attribute("aria-valuetext", name)
                case "slider":
                    page.get_by_role("slider", name=control["label"]).fill(str(names.index(name)))
                case "question":
                    group.get_by_role("radio", name=name).check()
                case "switches":
                    press(group.get_by_role("switch", name=name, exact=True))
                case _:
                    press(group.get_by_role("button", name=name))


@pytest.mark.soak
def test_a_lock_stays_as_it_was_left_and_the_journal_keeps_a_wrong_answer(server, phone):
    player = heist(server)
    sit(phone, player)
    press(floor(phone, "B"))
    assert floor(phone, "B").bounding_box()["height"] >= 43
    press(button(phone, "Travel and reveal"))
    press(marker(phone, "201"))
    press(button(phone, "Leave it"))
    expect(phone.locator(".adv-choice")).to_have_count(0)
    lock = open_lock(phone, player.state["view"], "201")
    work(phone, lock, "B; A; G; E; L")
    press(button(phone, "Close"))

    open_lock(phone, player.state["view"], "201")
    press(button(phone, "Try it"))
    expect(phone.locator(".adv-feed")).to_contain_text("Look at your note")

    press(button(phone, "Journal"))
    phone.get_by_text("Failed tries").tap()
    expect(phone.locator(".adv-journal .adv-deed")).to_contain_text("B; A; G; E; L")


@pytest.mark.soak
def test_a_mission_has_hints_a_dial_is_dragged_and_a_lock_shows_a_plan_found_later(server, laptop):
    player = heist(server)
    sit(laptop, player)
    press(laptop.locator(".adv-mission"))
    press(button(laptop, "Hints for this mission"))
    expect(laptop.locator(".adv-ladder li")).to_contain_text("The gate wants two things")
    press(button(laptop, "Close"))

    def reach(number):
        advise(player, lambda advice: is_code(advice) and number in str(advice["action"]))
        wait_for_seq(laptop, player.state["seq"])
        open_lock(laptop, player.state["view"], number)

    reach("201")
    dial = laptop.get_by_role("spinbutton").first
    start = centre(dial)
    laptop.mouse.move(**start)
    laptop.mouse.down()
    laptop.mouse.move(start["x"], start["y"] + 60, steps=3)
    laptop.mouse.up()
    laptop.mouse.move(**start)
    expect(dial).to_have_attribute("aria-valuetext", "E")
    press(button(laptop, "Close"))

    reach("204")
    expect(laptop.locator(".adv-lock img[src*=ducts]")).to_be_visible()


def test_an_unseen_number_is_looked_up_only_after_a_warning(server, laptop):
    sit(laptop, heist(server))
    press(button(laptop, "What now?"))
    laptop.get_by_role("searchbox").fill("803")
    expect(laptop.get_by_text("may spoil")).to_be_visible()
    press(button(laptop, "Look up 803"))
    expect(laptop.locator(".adv-ladder li")).to_contain_text("The frost shows")


def test_free_play_sends_the_quiet_thief_and_borrows_cards_in_one_gesture(server, laptop):
    player = heist(server)
    sit(laptop, player)
    press(marker(laptop, "104"))
    press(card(laptop, "10"))
    press(card(laptop, "11"))
    press(button(laptop, "Combine"))

    expect(card(laptop, "12")).to_be_visible()
    expect(laptop.locator(".adv-deed").first).to_contain_text("Alva explores")
    assert player.state["view"]["alarm"]["level"] == 0
    expect(button(laptop, "Pass")).to_have_count(0)


@pytest.mark.soak
def test_every_lock_is_worked_on_a_phone_and_the_team_goes_back_for_another_ending(server, phone):
    player = heist(server)
    sit(phone, player)
    worked = set()
    while not player.state["outcome"]:
        step = advise(player, lambda advice: is_code(advice) or advice["decide"])
        number, view = step.get("location"), player.state["view"]
        # The advice has no need of the cameras, which are on the floor of this lock.
        if number == "352" and "351" not in worked:
            number = "351"
        if step["type"] == "enter-code" and number != "803":
            wait_for_seq(phone, player.state["seq"])
            work(phone, open_lock(phone, view, number), ANSWERS[number])
            assert_accessible(phone)
            assert_fits(phone)
            press(button(phone, "Try it"))
            expect(phone.locator(".adv-deed").last).to_contain_text(ANSWERS[number])
            worked.add(number)
            continue
        if step["type"] == "choose":
            wait_for_seq(phone, player.state["seq"])
            press(button(phone, "What now?"))
            expect(phone.locator(".adv-ladder li")).to_contain_text("This choice is yours")
            for more in button(phone, "Show the solution").all():
                press(more)
            expect(button(phone, "Back to the choice")).to_be_visible()
            expect(button(phone, "Take the next step")).to_have_count(0)
            # The last one stays open, and the ending must put it away.
            if "Leave, and sell" not in str(view["choice"]):
                press(button(phone, "Back to the choice"))
        ok(player.act(ok(player.post("/queries/what-now", {"steps": 9}))["action"]))

    assert len(worked) == 11
    expect(phone.get_by_role("dialog")).to_have_count(0)
    expect(phone.get_by_text("Endings found: 1 of 4")).to_be_visible()
    press(phone.locator(".adv-go-back .button").first)
    press(button(phone, "Leave, and take it all to the press"))
    press(button(phone, "Go ahead"))
    expect(phone.get_by_text("Endings found: 2 of 4")).to_be_visible()
    assert code_on(phone) != player.code
