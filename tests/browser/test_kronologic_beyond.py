"""Kronologic around the table: slips, challenges, the record, the companion and printing."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tabletime.games.kronologic.loader.board_file import find_board
from tabletime.games.kronologic.rules.scenarios import FOLDER
from tests.browser.kronologic import (
    announce,
    ask_unseen,
    button,
    case_at,
    fill_in,
    result,
    room,
    telling_card,
)
from tests.browser.support import assert_accessible, assert_fits, code_on, excuse, sit
from tests.clients import ok, started
from tests.games.kronologic.helpers import FIXTURES

TIMES = "\N{MULTIPLICATION SIGN}"


def open_page(page, server, label):
    page.goto(server.url)
    page.locator("[data-game=kronologic]").get_by_text(label, exact=True).click()


def enter(page, *taps):
    for name in taps:
        page.locator(".kr-pane").get_by_role("button", name=name).first.click()


@pytest.mark.soak
def test_a_challenge_opens_the_same_case_and_compares_results(server, phone, laptop):
    [ada] = started(server, "kronologic", people=1, campaign=1)
    case = case_at(server, ada.code)
    ask_unseen(ada, telling_card(case).question)
    announce(sit(laptop, ada), case.answer)
    button(laptop, "Challenge a friend").click()
    expect(button(laptop, "Copy")).to_be_enabled()

    phone.goto(f"{server.url}/#{laptop.locator('.kr-share').inner_text().partition('#')[2]}")
    expect(phone.get_by_role("dialog")).to_contain_text("Ada challenges you")
    button(phone, "Start solo").click()
    assert case_at(server, code_on(phone)).cards == case.cards
    announce(phone, case.answer)
    comparison = phone.get_by_role("region", name="The challenge")
    expect(comparison).to_contain_text("You needed 1 question fewer")
    expect(comparison).to_contain_text("Ada: Solved in 1 question")

    open_page(laptop, server, "Your record")
    expect(laptop.get_by_role("table", name="Your cases")).to_contain_text(f"1 / {case.par}")
    expect(laptop.get_by_role("img", name="Your rating")).to_be_visible()
    assert_accessible(laptop)


@pytest.mark.soak
def test_k12_an_open_attempt_is_resumed_and_a_second_one_earns_no_medal(server, laptop):
    [first], [second] = (started(server, "kronologic", people=1, campaign=1) for _ in range(2))
    case = case_at(server, first.code)
    ask_unseen(first, telling_card(case).question)
    expect(sit(laptop, first).locator(".kr-meter")).to_contain_text("gold")

    open_page(laptop, server, "Play")
    laptop.get_by_label("Campaign").check()
    laptop.get_by_role("link", name="Resume your attempt").click()
    assert code_on(laptop) == first.code

    expect(sit(laptop, second).locator(".kr-meter")).to_have_text("0 asked")
    announce(laptop, case.answer)
    expect(result(laptop)).to_contain_text("not a first attempt")
    assert second.state["view"]["medal"] is None


@pytest.mark.soak
def test_a_closed_window_takes_its_form_along_and_an_ended_game_shows_the_solution(server, phone):
    ada, bo, cy = started(server, "kronologic", people=3)
    case = case_at(server, ada.code)
    button(sit(phone, bo), "Maps").click()
    sheet = phone.locator(".kr-pane").bounding_box()
    ok(ada.act({"type": "answer", "answer": case.answer}))
    decline = button(phone, "Decline").bounding_box()
    assert decline["y"] + decline["height"] <= sheet["y"]

    button(phone, "Answer too").click()
    fill_in(phone, case.answer)
    ok(ada.send("POST", "/resign"))
    late = {
        "id": "late",
        "seq": bo.state["seq"],
        "action": {"type": "answer", "answer": case.answer},
    }
    ok(bo.act({"type": "decline"}))
    ok(cy.act({"type": "decline"}))
    assert "table-changed" in bo.post("/actions", late).text
    expect(phone.locator(".kr-banner")).to_contain_text("No answer was left to judge")
    expect(phone.get_by_role("dialog")).to_have_count(0)

    host = (ada, bo, cy)[bo.state["table"]["host"]]
    ok(host.send("POST", "/end"))
    expect(result(phone)).to_contain_text("The game was ended")
    expect(result(phone)).to_contain_text(", ".join(case.answer["code"]))


@pytest.mark.soak
def test_the_companion_takes_a_card_in_four_taps_and_names_a_contradiction(server, phone):
    open_page(phone, server, "Use with the box")
    phone.get_by_label("Paris 1920").check()
    button(phone, "Begin").click()
    phone.get_by_label("Start (0)").check()
    enter(phone, "Foyer", "Detective")
    phone.get_by_label("Cards (0)").check()
    enter(phone, "Stage", "Time 2", f"{TIMES}2")
    button(phone.get_by_role("group", name="Private part", exact=True), "Detective").click()
    expect(phone.locator(".kr-window.private")).to_contain_text("Detective was there")

    phone.reload()
    button(phone, "Maps").click()
    expect(room(phone, "Stage", 2)).to_contain_text("Detective here by a clue")
    button(phone, "Help").click()
    button(phone, "Check my notes").click()
    expect(phone.locator(".kr-advice")).to_contain_text("in the Foyer at Time 1")
    assert_accessible(phone)

    button(phone, "Clues").click()
    phone.get_by_role("button", name="Mend Stage").click()
    assert_accessible(phone)
    button(phone, "I did not see it").click()
    button(phone, "Maps").click()
    expect(room(phone, "Stage", 2)).not_to_contain_text("Detective")
    expect(room(phone, "Stage", 2)).to_contain_text("holds 2")


@pytest.mark.soak
def test_a_board_is_tapped_in_kept_and_downloaded(server, phone):
    open_page(phone, server, "Use with the box")
    phone.get_by_label("Your own").check()
    phone.get_by_text("Names and Times").click()
    phone.get_by_label("Places, with commas").fill("Attic, Hall, Cellar")
    button(phone, "Begin").click()
    expect(phone.get_by_text("needs a passage")).to_be_visible()
    excuse(phone)
    for name in (
        "Attic to Hall",
        "Cellar to Hall",
        "Attic shows Sun",
        "Hall shows Key",
        "Cellar shows Key",
    ):
        button(phone, name).click()
    assert_fits(phone)
    assert_accessible(phone)

    phone.reload()
    phone.get_by_label("Your own").check()
    with phone.expect_download() as download:
        button(phone, "Download the board file").click()
    hall = find_board(str(download.value.path())).place("Hall")
    assert (hall.adjacent, hall.symbols) == (("Attic", "Cellar"), ("Key",))


@pytest.mark.soak
def test_a_case_prints_on_four_sheets_of_either_size(server, laptop):
    open_page(laptop, server, "Play")
    button(laptop, "Print it instead").click()
    expect(laptop.locator(".kr-leaf")).to_have_count(4)
    for size in ("A4", "Letter"):
        assert laptop.pdf(format=size).count(b"/Type /Page\n") == 4


@pytest.mark.soak
def test_a_faulty_file_is_refused_as_it_is_picked(server, laptop, tmp_path):
    path = tmp_path / "case.json"
    path.write_text(json.dumps({"scenario": "poison"}), encoding="utf-8")
    open_page(laptop, server, "Play")
    laptop.get_by_label("File", exact=True).check()
    laptop.get_by_label("Choose a case file").set_input_files(path)
    expect(laptop.get_by_role("dialog")).to_contain_text('"paths" is missing')
    excuse(laptop)
    button(laptop, "Start solo").click()
    expect(laptop.get_by_role("dialog")).to_contain_text("That file has a fault")

    laptop.get_by_label("Choose another file").set_input_files(FIXTURES / "case.json")
    expect(laptop.get_by_role("dialog")).to_contain_text("The Poisoned Glass")
    expect(laptop.get_by_role("dialog")).not_to_contain_text("missing")


@pytest.mark.soak
def test_an_uploaded_scenario_is_played_and_played_again(server, laptop, tmp_path):
    path = tmp_path / "mine.yaml"
    text = (FOLDER / "alliance.yaml").read_text(encoding="utf-8")
    path.write_text(re.sub(r"(?m)^title: .*", "title: Our Own Plot", text), encoding="utf-8")
    open_page(laptop, server, "Play")
    laptop.get_by_label("Yours").check()
    laptop.get_by_label("Choose a scenario file").set_input_files(path)
    expect(laptop.get_by_role("dialog")).to_contain_text("Our Own Plot")
    button(laptop, "Start solo").click()
    announce(laptop, case_at(server, code_on(laptop)).answer)
    expect(result(laptop)).to_contain_text("Solved")
    button(laptop, "Play again").click()
    expect(laptop.get_by_role("region", name="The case")).to_contain_text("Our Own Plot")


@pytest.mark.soak
def test_a_kept_companion_opens_and_keeps_a_card_entered_out_of_reach(server, laptop):
    kept = (Path(__file__).parent / "fixtures" / "companion-1.json").read_text(encoding="utf-8")
    laptop.goto(server.url)
    laptop.evaluate("(kept) => localStorage['tabletime.stash.kronologic.companion'] = kept", kept)
    open_page(laptop, server, "Use with the box")
    expect(room(laptop, "Stage", 2)).to_contain_text("Baroness maybe by your mark. Servant here")

    laptop.context.set_offline(True)
    for name in ("Gallery", "Time 4", f"{TIMES}0"):
        button(laptop.locator(".kr-asking"), name).click()
    expect(laptop.locator(".kr-banner")).to_contain_text("What you entered is kept")
    laptop.context.set_offline(False)
    expect(room(laptop, "Gallery", 4)).to_contain_text("holds 0")

    button(laptop, "Change the case").click()
    laptop.get_by_label("Your own").check()
    expect(button(laptop, "Attic to Hall")).to_have_attribute("aria-pressed", "true")
