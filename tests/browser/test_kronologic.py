"""Whole games of Kronologic, from the home page to the review."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tabletime.games.kronologic.cases.generator import make_case
from tabletime.games.kronologic.loader.case_file import case_text
from tabletime.games.kronologic.model.case import Board, Place, Question
from tabletime.games.kronologic.rules.scenarios import SCENARIOS
from tests.browser.kronologic import (
    announce,
    ask,
    ask_unseen,
    button,
    case_at,
    fill_in,
    result,
    room,
    telling_card,
)
from tests.browser.support import (
    LAPTOP,
    PHONE,
    assert_accessible,
    assert_fits,
    code_on,
    sit,
    wait_for_seq,
    watch,
)
from tests.clients import ok, started


def from_home(page, server, label="Play"):
    page.goto(server.url)
    button(page.locator("[data-game=kronologic]"), label).click()


def test_a_solo_game_earns_a_medal_and_a_review(server, phone):
    from_home(phone, server)
    button(phone, "Start solo").click()
    case = case_at(server, code_on(phone))
    card = telling_card(case)

    ask(phone, card.question)
    expect(phone.locator(".kr-window.shared > b")).to_have_text(
        f"\N{MULTIPLICATION SIGN}{card.count}"
    )
    expect(phone.locator(".kr-window.private")).to_contain_text(f"saw the {card.private}")
    assert_accessible(phone)
    assert_fits(phone)

    announce(phone, case.answer)
    expect(result(phone).get_by_role("heading")).to_have_text("Gold medal")
    expect(result(phone)).to_contain_text("1 question")
    expect(result(phone)).not_to_contain_text("with hints")
    button(phone, "Time 4").click()
    shown = phone.locator(".kr-routes [data-now=true]")
    expect(shown).to_have_text([case.paths[name][3] for name in case.board.characters])

    phone.get_by_label("Review").check()
    expect(phone.locator(".kr-move")).to_contain_text([card.question.character])
    expect(phone.get_by_role("img", name="Answers still possible")).to_be_visible()
    assert_accessible(phone)


@pytest.mark.soak
def test_three_players_a_wrong_answer_a_restart_and_a_joint_win(own_server, device):
    players = started(own_server, "kronologic", people=3)
    case = case_at(own_server, players[0].code)
    first = players[0].state["view"]["turn"]
    asker, loser, rival = (
        sit(device(kind), players[(first + n) % 3]) for n, kind in enumerate([LAPTOP, PHONE, PHONE])
    )

    card = telling_card(case)
    ask(asker, card.question)
    expect(asker.locator(".kr-window.private")).to_contain_text(card.private)
    expect(rival.locator(".kr-window.shared")).to_contain_text(card.question.character)
    expect(rival.locator(".kr-reader")).not_to_contain_text(card.private)
    ask_unseen(players[(first + 1) % 3], card.question)
    expect(rival.locator(".kr-window.hidden")).to_contain_text(re.compile(r"Only \w+ and \w+ saw"))

    announce(loser, {"code": case.answer["code"][::-1]})
    button(asker, "Decline").click()
    expect(button(rival, "Answer too")).to_be_visible()
    assert_accessible(rival)
    button(rival, "Decline").click()
    expect(result(loser)).to_contain_text("You are out")
    expect(result(loser)).to_contain_text(", ".join(case.answer["code"]))
    expect(rival.locator(".kr-banner")).to_contain_text("is wrong")
    expect(result(rival)).to_have_count(0)

    own_server.kill()
    expect(rival.locator(".sh-table[data-link=online]")).to_have_count(0)
    own_server.start()

    announce(rival, case.answer)
    button(asker, "Answer too").click()
    fill_in(asker, case.answer)
    button(asker, "Lock it in").click()
    for page in (asker, loser, rival):
        expect(result(page)).to_contain_text("win together")
    assert own_server.match(players[0].code).outcome.winners == tuple(
        sorted({first, (first + 2) % 3})
    )


@pytest.mark.soak
def test_each_kind_of_form_can_be_answered(server, phone):
    # Each scenario's form is built from the same parts, so one page serves for all.
    for scenario in ("offline-pairs", "order-of-time", "poison", "phantom"):
        [player] = started(server, "kronologic", people=1, scenario=scenario)
        sit(phone, player)
        if scenario == "poison":
            ask(phone, Question(time=2, place="Stage"))
            expect(phone.locator(".kr-window.shared")).to_contain_text("on the Stage at Time 2")
        announce(phone, case_at(server, player.code).answer)
        expect(result(phone).get_by_role("heading"), scenario).to_have_text("Gold medal")


@pytest.mark.soak
def test_k12_the_campaign_remembers_a_first_attempt(server, laptop):
    [player] = started(server, "kronologic", people=1, campaign=1)
    answer = case_at(server, player.code).answer
    announce(sit(laptop, player), answer)
    expect(result(laptop)).to_contain_text("a guess")
    button(laptop, "Next case").click()
    expect(laptop.get_by_role("region", name="The case")).to_contain_text("Case 2")

    from_home(laptop, server)
    laptop.get_by_label("Campaign").check()
    expect(laptop.get_by_role("button", name="Case 2:")).to_have_attribute("aria-pressed", "true")
    won = laptop.get_by_role("button", name="Case 1:")
    expect(won).to_contain_text("gold")
    won.click()
    assert_accessible(laptop)
    button(laptop, "Start solo").click()
    announce(laptop, answer)
    expect(result(laptop).get_by_role("heading")).to_have_text("Case closed")
    expect(result(laptop)).to_contain_text("not a first attempt")


@pytest.mark.soak
def test_k13_a_campaign_case_against_a_bot_earns_its_medal(server, phone):
    from_home(phone, server)
    phone.get_by_label("Easy").check()
    phone.get_by_label("Campaign").check()
    expect(phone.get_by_role("dialog")).to_contain_text("Gold: 9 questions or fewer. If a rival")
    button(phone, "Start against 1 bot").click()
    expect(phone.locator(".kr-meter")).to_have_text("0 asked · gold up to 9")
    announce(phone, case_at(server, code_on(phone)).answer)
    expect(result(phone).get_by_role("heading")).to_have_text("Gold medal")

    from_home(phone, server)
    phone.get_by_label("Campaign").check()
    expect(phone.get_by_role("button", name="Case 1:")).to_contain_text("gold")


@pytest.mark.soak
def test_the_daily_result_gives_nothing_away(server, phone):
    phone.clock.set_fixed_time("2031-03-03T12:00:00")
    from_home(phone, server)
    phone.get_by_label("Daily").check()
    button(phone, "Start solo").click()
    case = case_at(server, code_on(phone))
    ask(phone, telling_card(case).question)
    announce(phone, case.answer)
    button(phone, "Share").click()

    expect(button(phone, "Copy")).to_be_enabled()
    title, verdict, squares, link = phone.locator(".kr-share").inner_text().splitlines()
    assert title == "Kronologic · Daily case, 2031-03-03"
    assert verdict.startswith("Gold medal · Solved · 1 question")
    assert len(squares) == 1
    phone.goto("#".join([server.url, link.partition("#")[2]]))
    expect(phone.get_by_role("dialog")).to_contain_text("Monday 3 March")
    names = (*case.board.characters, *case.board.place_names, *case.board.symbols)
    assert not [name for name in names if name in verdict]


@pytest.mark.soak
def test_a_file_brings_its_own_board_and_its_names_stay_text(server, phone, tmp_path):
    names = ("Brig", "Deck", "Galley", "Hold")
    ring = [Place(name, (names[n - 1], names[n - 3])) for n, name in enumerate(names)]
    cast = ("<b>Cook</b>", "Bosun", "Captain")
    board = Board("custom", "Airship", cast, tuple(ring), (), 4, "place")
    case = make_case(SCENARIOS["phantom"], 1, 1, board)
    path = tmp_path / "airship.json"
    path.write_text(case_text(replace(case, level=None)), encoding="utf-8")

    from_home(phone, server)
    phone.get_by_label("File", exact=True).check()
    phone.get_by_label("Choose a case file").set_input_files(path)
    expect(phone.get_by_text("airship.json")).to_be_visible()
    button(phone, "Start solo").click()
    expect(button(phone, "<b>Cook</b>")).to_be_visible()
    expect(phone.locator(".kr-cast .kr-portrait b")).to_have_text(["B", "O", "C"])
    button(phone, "Maps").click()
    expect(phone.locator(".kr-room")).to_have_count(16)
    announce(phone, case.answer)
    expect(result(phone)).to_contain_text("Solved")
    expect(result(phone)).not_to_contain_text("not a first attempt")

    from_home(phone, server)
    phone.get_by_label("File", exact=True).check()
    phone.get_by_label("Choose a case file").set_input_files(path.rename(tmp_path / "again.json"))
    expect(phone.get_by_text("again.json")).to_be_visible()
    button(phone, "Start solo").click()
    announce(phone, case.answer)
    expect(result(phone)).to_contain_text("not a first attempt")


@pytest.mark.soak
def test_the_guide_deduces_three_symbols_and_leads_on_to_the_campaign(server, phone):
    from_home(phone, server, "Learn")
    case = case_at(server, code_on(phone))
    guide = phone.get_by_role("complementary", name="Guide")

    def after(title, tab):
        expect(guide).to_contain_text(title)
        button(phone, tab).click()

    button(guide, "Next").click()
    button(phone, "Mark the Stylist").click()
    after("Four fire a symbol", "Tables")
    button(phone, "Time 1, Eye: blank, maps say 4").click()
    after("Follow the footsteps", "Maps")
    phone.get_by_role("region", name="Time 2").locator("[data-pen=reach]").click()
    after("Ask about a Time", "Ask")
    ask(phone, Question("Regent", 3))
    expect(phone.locator(".kr-window.private")).to_contain_text("Wave")
    # The tiles show the path so far, with a gap at the Time in question.
    path = case.paths["Regent"]
    expect(phone.locator(".kr-known")).to_have_text([*path[:2], *path[3:]])
    button(guide, "Next").click()
    expect(guide).to_contain_text("Put two clues together")
    phone.reload()
    after("Put two clues together", "Maps")
    phone.get_by_role("region", name="Time 3").locator("[data-pen=reach]").click()
    after("Ask about a place", "Ask")
    ask(phone, Question("Legend", place="Palace"))
    expect(phone.locator(".kr-window.shared")).to_contain_text("twice")
    expect(phone.locator(".kr-window.private")).to_contain_text("Time 5")
    expect(phone.locator(".kr-window.private")).to_be_in_viewport(ratio=1)
    button(guide, "Next").click()
    button(guide, "Next").click()
    after(", ".join(case.answer["code"][:3]), "Tables")
    expect(phone.get_by_role("button", name="maps say 4")).to_have_count(3)

    *taught, last = case.answer["code"]
    announce(phone, {"code": [*taught, "Moon"]})
    expect(result(phone)).to_contain_text(last)
    expect(result(phone).locator("[data-wrong=true]")).to_have_text(["Wrong: Moon"])
    expect(guide).to_have_count(0)
    button(phone, "Start the campaign").click()
    expect(phone.get_by_role("region", name="The case")).to_contain_text("Case 1")

    phone.get_by_role("button", name="Rules").click()
    expect(phone.get_by_role("note").first).to_contain_text("Our ruling")
    assert_accessible(phone)


@pytest.mark.soak
def test_watchers_see_the_shared_part_alone_and_a_replay_follows(server, laptop):
    players = started(server, "kronologic", scenario="poison")
    case = case_at(server, players[0].code)
    card = telling_card(case)
    ask_unseen(players[players[0].state["view"]["turn"]], card.question)

    for screen in ("/tv", ""):
        wait_for_seq(watch(laptop, players[0], screen), 1)
        expect(laptop.locator(".kr-tv" if screen else ".kr-wide")).to_be_visible()
        expect(laptop.locator(".kr-window.shared")).to_contain_text(card.question.place)
        expect(laptop.locator(".kr-reader")).not_to_contain_text(card.private)
        expect(laptop.locator(".kr button:enabled")).to_have_count(0)
        assert_accessible(laptop)

    ok(players[0].act({"type": "answer", "answer": case.answer}))
    ok(players[1].act({"type": "decline"}))
    expect(result(laptop)).to_contain_text("Ada wins")
    watch(laptop, players[0], "/replay").get_by_role("slider").fill("1")
    asked = room(laptop, card.question.place, card.question.time)
    expect(asked).to_contain_text(f"holds {card.count}")
