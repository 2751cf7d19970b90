"""Chronos's coach, its options form, and the slips that its screen must forgive."""

import gzip
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.chronos_support import (
    LIT,
    READY,
    Trio,
    button,
    choose_file,
    open_options,
    pass_turn,
    play,
    square,
    take_a_turn,
)
from tests.browser.support import assert_accessible, code_on, excuse, sit
from tests.clients import ok
from tests.games.chronos.helpers import variant

RELEASED = Path(__file__).parents[1] / "released" / "chronos"
EXTENSION = "format: tabletime-chronos/1\nname: Mine\nextends: {}\n"


def start(page):
    page.get_by_role("button", name="Start against 2 bots").click()


def test_a_hint_lights_its_move_and_a_touch_there_plays_it(server, phone):
    trio = Trio(server, quick_start=True, hints=True)
    trio.until_ada(sit(phone, trio.ada))
    hint = ok(trio.ada.post("/queries/suggest", {}))
    button(phone, "Hint").tap()
    expect(phone.locator(".ch-reason")).to_have_text(hint["reason"])
    expect(phone.locator(LIT)).to_have_count(1)
    assert_accessible(phone)
    play(phone, phone.locator(LIT).tap)
    assert trio.ada.state["view"]["players"][0]["house"] == hint["action"]["to"]


@pytest.mark.soak
def test_the_form_starts_the_game_that_it_shows_or_none(server, laptop):
    open_options(laptop, server)
    target, dialog = laptop.get_by_label("Points to win"), laptop.get_by_role("dialog")
    scenario = dialog.get_by_role("group", name="Scenario")
    for typed in "0", "2.5", "2000000":
        target.fill(typed)
        start(laptop)
        expect(dialog.get_by_role("alert")).to_contain_text("Points to win: Write a whole number")
    target.fill("10")

    choose_file(laptop, EXTENSION.format("nothing"))
    expect(dialog).to_contain_text('"extends" should be')
    excuse(laptop)
    choose_file(laptop, EXTENSION.format("silk-road"))
    expect(target).to_have_attribute("placeholder", "24 / 22 / 20")
    expect(dialog).not_to_contain_text('"extends" should be')
    expect(scenario).to_have_count(0)
    choose_file(laptop, EXTENSION.format("standard"))
    scenario.get_by_role("radio", name="Easy").check()
    expect(target).to_have_value("10")
    start(laptop)
    view = server.match(code_on(laptop)).view(None)
    assert (view.setup.variant, view.setup.scenario, view.target) == ("Mine", "easy", 10)


@pytest.mark.soak
def test_a_touch_on_another_unit_picks_it_and_cancel_is_not_where_pass_is(server, phone):
    trio = Trio(server, quick_start=True)
    house = trio.until_ada(phase="play")["players"][0]["house"]
    out = next(a for a in trio.ada.state["actions"] if (a["type"], a["unit"]) == ("move", "Leader"))
    trio.follow([out])
    trio.until_ada(sit(phone, trio.ada))
    seq, passing = trio.ada.state["seq"], button(phone, "Pass").bounding_box()
    square(phone, house).locator("[data-unit=Agent]").tap()
    expect(square(phone, out["to"])).to_have_attribute("data-light", "target")
    square(phone, out["to"]).locator(".ch-stacks [data-unit=Leader]").tap()
    expect(button(phone, "Leader in")).to_have_attribute("aria-pressed", "true")
    assert trio.ada.state["seq"] == seq
    cancel = button(phone, "Cancel").bounding_box()
    assert cancel["x"] + cancel["width"] < passing["x"] - 100


def test_the_last_turn_of_a_round_warns_and_one_stray_tap_does_not_pass_it(server, phone):
    trio = Trio(server, quick_start=True)
    while trio.until_ada(phase="play")["order"][-1] != 0:
        trio.follow([{"type": "pass"}])
    sit(phone, trio.ada)
    seq, prompt = trio.ada.state["seq"], phone.locator(".ch-prompt")
    for control in "Leader in", "Pass":
        button(phone, control).tap()
        expect(prompt).to_contain_text("This cannot be undone.")
        button(phone, "Cancel").tap()
    assert trio.ada.state["seq"] == seq
    pass_turn(phone)
    assert (trio.ada.state["seq"], trio.ada.state["undo"]) == (seq + 1, None)


@pytest.mark.soak
def test_the_result_tells_how_a_tie_was_broken(server, laptop):
    saved = gzip.decompress((RELEASED / "easy-exhausted-tie.json.gz").read_bytes())
    laptop.goto(server.url)
    file = {"name": "tie.json", "mimeType": "application/json", "buffer": saved}
    laptop.locator("input[type=file]").first.set_input_files(file)
    laptop.get_by_role("slider", name="Move").press("End")
    expect(laptop.locator(".ch-result")).to_contain_text("Player 4 reached that score first.")


@pytest.mark.soak
def test_a_swapped_for_tile_that_fits_can_be_kept(server, phone):
    def swap_for_a_fit():
        trio = Trio(server)
        while (view := trio.until_ada())["phase"] == "tiles" and not view["drawn"]:
            ok(trio.ada.act(trio.ada.state["actions"][0]))
        return trio if view["drawn"] else swap_for_a_fit()

    trio = swap_for_a_fit()
    drawn = trio.until_ada(sit(phone, trio.ada))["drawn"]
    play(phone, button(phone, "Pass").tap)
    expect(phone.locator(".ch-hand")).to_contain_text(drawn)


@pytest.mark.soak
def test_large_dates_differ_and_no_article_is_guessed(server, laptop):
    eras = "".join(
        f"- {{name: E{n}, tl: {n - 300_000_000}, vp: 3, re: 3, copies: 6}}\n" for n in range(3)
    )
    units = "- {name: Unicorn, count: 4, movement: 1, influence: 3, controls: true}"
    trio = Trio(server, quick_start=True, variant=variant(f"eras:\n{eras}units:\n{units}"))
    house = trio.until_ada(phase="play")["players"][0]["house"]
    trio.follow([{"type": "recruit", "unit": "Unicorn", "to": house}])
    sit(laptop, trio.ada)
    expect(laptop.locator(".ch-chronicle")).to_contain_text("You recruit your Unicorn")
    laptop.get_by_role("button", name="Rules").click()
    for tile, date in enumerate(["-300M", "-300M+1", "-300M+2"]):
        face = laptop.locator(".ch-gallery li").nth(tile)
        expect(face.locator(".ch-badge").first).to_have_text(date)


@pytest.mark.soak
def test_the_guide_reaches_portals_for_a_player_who_does_nothing_it_says(server, device):
    page = device({"viewport": {"width": 375, "height": 553}})
    page.goto(server.url)
    page.get_by_role("article", name="Chronos").get_by_role("button", name="Learn").click()
    page.get_by_role("button", name="Next").click()
    while page.locator(".ch-screen", has=page.locator(READY)).get_attribute("data-phase") != "play":
        take_a_turn(page)
    for _ in range(4):
        pass_turn(page)
    expect(page.locator(".sh-tip")).to_contain_text("Open portal")
