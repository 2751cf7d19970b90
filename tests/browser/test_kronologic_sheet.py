"""Kronologic's note sheet, and the help that reads it."""

import re
from dataclasses import asdict

import pytest
from playwright.sync_api import expect

from tests.browser.kronologic import (
    announce,
    ask_unseen,
    button,
    case_at,
    result,
    room,
    telling_card,
)
from tests.browser.support import assert_accessible, sit
from tests.clients import ok, started


@pytest.fixture
def solo(server):
    """A player at the second campaign case, and that case."""
    [player] = started(server, "kronologic", people=1, campaign=2)
    return player, case_at(server, player.code)


@pytest.mark.soak
def test_k14_notes_survive_a_reload_and_stay_private(server, phone, laptop):
    ada, bo = started(server, "kronologic", level=5)
    button(sit(phone, ada), "Maps").click()
    case = case_at(server, ada.code)
    time = max({1, 2, 3, 4, 5, 6} - {sighting.time for sighting in case.given})
    garden, market, palace = (room(phone, name, time) for name in ("Garden", "Market", "Palace"))
    expect(palace).to_be_in_viewport(ratio=1)

    button(phone, "Mark the Regent").tap()
    market.tap()
    garden.tap()
    expect(garden).to_contain_text("Regent here by your mark")
    expect(market).not_to_contain_text("Regent")
    button(phone, "Mark the Cyborg").tap()
    button(phone, "Maybe").tap()
    market.tap()
    button(phone, "Not here").tap()
    palace.tap()
    button(phone, "Undo").tap()
    expect(palace).not_to_contain_text("Cyborg")
    button(phone, "Redo").tap()
    assert_accessible(phone)

    button(phone, "Tables").tap()
    button(phone, "Legend + Station: blank").tap()
    phone.get_by_role("button", name=f"Time {time}, Sun: blank").tap()
    assert_accessible(phone)
    with phone.expect_response(lambda reply: "Trust nobody" in (reply.request.post_data or "")):
        phone.get_by_label("Free notes").fill("Trust nobody")

    phone.reload()
    button(phone, "Maps").tap()
    expect(garden).to_contain_text("Regent here by your mark")
    expect(market).to_contain_text("Cyborg maybe by your mark")
    expect(palace).to_contain_text("Cyborg not here by your mark")
    button(phone, "Tables").tap()
    expect(button(phone, "Legend + Station: 0")).to_be_visible()
    expect(phone.get_by_role("button", name=f"Time {time}, Sun: yes")).to_be_visible()
    expect(phone.get_by_label("Free notes")).to_have_value("Trust nobody")

    expect(sit(laptop, bo).get_by_label("Free notes")).to_have_value("")
    expect(laptop.locator(".kr-room .own")).to_have_count(0)
    assert "Trust nobody" not in str(ok(bo.send("GET", "/notes")))


def test_clues_are_entered_and_outrank_a_mark(solo, laptop):
    player, case = solo
    sit(laptop, player)
    given = case.given[0]
    expect(room(laptop, given.place, given.time)).to_contain_text(
        f"{given.character} here by a clue"
    )

    sunny = [place.name for place in case.board.places if "Sun" in place.symbols]
    seeing = sum(path[0] in sunny for path in case.paths.values())
    expect(button(laptop, f"Time 1, Sun: blank, maps say {seeing}")).to_be_visible()

    card = telling_card(case)
    who, time = card.question.character, card.question.time
    showing = [place.name for place in case.board.places if card.private in place.symbols]
    mistaken = room(laptop, min(set(case.board.place_names) - set(showing)), time)
    button(laptop, f"Mark the {who}").click()
    mistaken.click()
    ask_unseen(player, card.question)
    for place in showing:
        expect(room(laptop, place, time)).to_contain_text(f"{who} maybe by a clue")
    expect(mistaken).to_contain_text("against a clue")

    button(laptop, "Check my notes").click()
    expect(mistaken.locator("[data-light=wrong]")).to_have_count(1)
    button(laptop, "Explain it").click()
    expect(laptop.locator(".kr-lines li").first).to_contain_text(f"You noted that the {who}")
    button(laptop, "Close help").click()
    mistaken.click()
    expect(mistaken).not_to_contain_text(who)

    # The head count moves from the map's corner to the place where the character is marked.
    corner = laptop.locator(".kr-crowds > span")
    expect(corner).to_have_count(1)
    truth = room(laptop, case.paths[who][time - 1], time)
    truth.click()
    expect(truth).to_contain_text(f"holds {card.count}")
    expect(corner).to_have_count(0)


@pytest.mark.soak
def test_a_hint_comes_in_steps_and_lights_its_clues(solo, laptop):
    player, case = solo
    # With these cards heard, the passages alone place someone.
    for card in case.cards:
        if card.question.time in {2, 3} and not card.replay:
            ask_unseen(player, card.question)
    sit(laptop, player)
    advice = laptop.locator(".kr-advice")
    lit = laptop.locator(".kr-paper [data-light]:not([data-light=new])")

    button(laptop, "Hint").click()
    expect(advice).to_contain_text("Look at")
    expect(lit).to_have_count(1)
    button(laptop, "Explain it").click()
    expect(laptop.locator(".kr-mark[data-light=clue]").first).to_be_visible()
    assert_accessible(laptop)
    first = advice.inner_text()
    button(laptop, "Pencil in, next").click()
    expect(laptop.locator(".kr-room .own, .kr-cell.yes, .kr-cell.no").first).to_be_visible()
    expect(button(laptop, "Pencil in, next")).to_be_visible()
    assert advice.inner_text() != first
    button(laptop, "Close help").click()

    button(laptop, "Suggest a question").click()
    asked = player.state["view"]["investigators"][0]["questions"]
    button(laptop, "Ask this question").click()
    expect(laptop.locator(".kr-meter")).to_contain_text(re.compile(rf"^{asked + 1} "))
    announce(laptop, case.answer)
    expect(result(laptop)).to_contain_text("with hints")


def test_ticking_an_order_lines_up_the_maps_and_starts_the_answer(server, laptop):
    [player] = started(server, "kronologic", people=1, scenario="order-of-time")
    button(sit(laptop, player), "2nd, Time 5: blank").click()
    expect(laptop.locator(".kr-map-head .kr-dial")).to_have_text(list("152346"))
    expect(button(laptop, "4th, Time 5: blank")).to_contain_class("no")
    button(laptop, "Solve the case").click()
    expect(laptop.locator(".kr-picked .kr-dial")).to_have_text(["1", "5"])
    assert_accessible(laptop)


def test_a_phone_on_its_side_shows_all_that_a_turn_needs(solo, phone):
    phone.set_viewport_size({"width": 740, "height": 340})
    sit(phone, solo[0]).get_by_role("button", name="Suggest").tap()
    for name in ("Architect", "Incubator", "Ask this question"):
        expect(button(phone, name)).to_be_in_viewport(ratio=0.99)
    button(phone, "Maps").tap()
    for part in (room(phone, "Incubator", 6), button(phone, "Not here"), button(phone, "Help")):
        expect(part).to_be_in_viewport(ratio=0.99)

    phone.set_viewport_size({"width": 820, "height": 1180})
    expect(phone.get_by_role("table", name="Visits")).to_be_in_viewport()


def test_a_case_can_be_played_by_keyboard_alone(solo, laptop):
    player, case = solo
    keys = sit(laptop, player).keyboard

    def tab_to(target):
        target.wait_for()
        for _ in range(40):
            if target.evaluate("(element) => element.contains(document.activeElement)"):
                return
            keys.press("Tab")
        pytest.fail(f"Tab never reached {target}")

    def press(*names):
        for name in names:
            keys.press(name)

    tab_to(button(laptop, "Architect"))
    press("ArrowRight", "Enter", "Tab", "ArrowRight", "ArrowRight", "Enter", "Tab", "Enter")
    expect(laptop.locator(".kr-clue-name")).to_have_text("Botanist + Time 3")
    expect(laptop.locator("[aria-live]", has_text="You ask Botanist + Time 3")).to_have_count(1)

    free = next(
        n
        for n in range(6)
        if all(g.time != 2 or g.character != case.board.characters[n] for g in case.given)
    )
    tab_to(laptop.locator(".kr-maps"))
    press(f"{free + 1}", "m", "ArrowRight", "ArrowRight", "ArrowRight", "Enter")
    marked = room(laptop, "Amphitheatre", 2)
    expect(marked).to_contain_text(f"{case.board.characters[free]} maybe by your mark")
    press("Control+z")
    expect(marked).not_to_contain_text("your mark")

    tab_to(button(laptop, "Solve the case"))
    press("Enter")
    for name in (*case.answer["code"], "Continue", "Announce it"):
        tab_to(button(laptop.get_by_role("dialog"), name))
        press("Enter")
    expect(result(laptop)).to_contain_text("Gold medal")


def test_the_form_follows_the_sheet_again_after_it_was_touched(server, laptop):
    [player] = started(server, "kronologic", people=1, scenario="order-of-time")
    button(sit(laptop, player), "Solve the case").click()
    button(laptop.get_by_role("dialog"), "Time 3").click()
    laptop.keyboard.press("Escape")
    button(laptop, "2nd, Time 5: blank").click()
    button(laptop, "Solve the case").click()
    expect(laptop.locator(".kr-picked .kr-dial")).to_have_text(["1", "5"])


@pytest.mark.soak
def test_k14_two_devices_mark_one_sheet_and_undo_takes_back_only_its_own(server, device):
    [player] = started(server, "kronologic", people=1, level=5)
    one, other = (sit(device(), player) for _ in range(2))
    room(one, "Garden", 2).click()
    expect(room(other, "Garden", 2)).to_contain_text("Architect here")
    room(other, "Market", 4).click()
    expect(room(one, "Market", 4)).to_contain_text("Architect here")
    button(one.locator(".kr-pens"), "Undo").click()
    expect(room(other, "Garden", 2)).not_to_contain_text("Architect")
    expect(room(other, "Market", 4)).to_contain_text("Architect here")


@pytest.mark.soak
def test_a_hint_on_a_short_phone_leaves_its_cell_and_its_buttons_in_sight(solo, phone):
    player, case = solo
    for card in case.cards:
        if card.question.time in {2, 3} and not card.replay:
            ask_unseen(player, card.question)
    phone.set_viewport_size({"width": 360, "height": 560})
    sit(phone, player)
    for name in ("Maps", "Help", "Hint", "Explain it"):
        button(phone, name).click()
    pencil = button(phone, "Pencil in, next").bounding_box()
    assert pencil["y"] + pencil["height"] <= phone.locator(".kr-tabs").bounding_box()["y"]
    expect(phone.locator("[data-light=found]").first).to_be_in_viewport(ratio=0.9)


@pytest.mark.soak
def test_a_leap_says_so_and_a_hints_question_lands_on_the_desk(solo, laptop):
    player, case = solo
    ok(player.act({"type": "use-hints"}))
    # Which cases need a leap changes with the reasoner, so an ordinary hint is dressed as one.
    hint = ok(player.post("/queries/hint", {})) | {"leap": True, "steps": ["One step."]}
    hint["kind"] = "deduction"
    laptop.route("**/queries/hint", lambda route: route.fulfill(json=hint))
    button(sit(laptop, player), "Hint").click()
    expect(laptop.locator(".kr-advice")).to_contain_text("This one is a leap")
    button(laptop, "Close help").click()

    question = telling_card(case).question
    hint |= {"kind": "nothing", "leap": False, "question": asdict(question)}
    button(laptop, "Hint").click()
    button(laptop, "Set up that question").click()
    button(laptop, "Ask this question").click()
    expect(laptop.locator(".kr-window.shared")).to_contain_text(question.character)
