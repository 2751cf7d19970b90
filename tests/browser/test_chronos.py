"""Chronos in Chromium, played as a person plays it."""

import pytest
from playwright.sync_api import expect

from tests.browser.chronos_support import (
    LIT,
    READY,
    Trio,
    button,
    open_options,
    pass_turn,
    play,
    square,
    take_a_turn,
)
from tests.browser.support import (
    assert_accessible,
    assert_fits,
    code_on,
    sit,
    watch,
)
from tests.clients import Player, ok, started


@pytest.fixture
def trio(server):
    """At Ada's first turn of play."""
    trio = Trio(server, quick_start=True)
    trio.until_ada(phase="play")
    return trio


def test_a_whole_game_against_two_bots_by_clicks_alone(server, phone):
    open_options(phone, server)
    phone.get_by_role("radio", name="Easy").first.check()
    phone.get_by_label("Points to win").fill("7")
    phone.get_by_role("button", name="Start against 2 bots").click()
    code = code_on(phone)

    while take_a_turn(phone):
        pass

    match = server.match(code)
    (winner,) = match.outcome.winners
    assert match.outcome.reason == "target"
    assert match.view(None).target == 7
    name = Player(server.url, code).seats[winner]["name"]
    expect(phone.locator(".ch-result h2")).to_have_text(f"{name} wins" if winner else "You win")
    rolls = [e for e in match.events(0) if e.type == "control-rolled" and e.attempt.seat == 0]
    luck = phone.get_by_text(f"Your rolls: {sum(e.success for e in rolls)} of {len(rolls)} won")
    expect(luck).to_have_count(1 if rolls else 0)
    expect(phone.get_by_role("img", name="Points by round")).to_be_visible()
    expect(phone.locator(".ch-result")).to_contain_text("The target of 7 was reached.")
    assert_fits(phone)
    assert_accessible(phone)

    button(phone, "Review").click()
    key = match.query("review", 0).turns[0]
    expect(phone.locator(".ch-verdict")).to_contain_text(key.reason)
    expect(phone.locator(".ch-race h2")).to_have_text(f"Round {key.view.round}")
    expect(phone.locator(".ch-luck tbody tr")).to_have_count(3)
    assert_accessible(phone)

    phone.goto(f"{server.url}/#/t/{code}/replay")
    expect(phone.locator(".ch-race h2")).to_have_text("Map: 0 of 9 tiles")
    phone.get_by_role("slider", name="Move").press("End")
    expect(phone.locator(".ch-result h2")).to_have_text(f"{name} wins")


@pytest.mark.soak
def test_a_unit_glides_and_the_odds_come_before_the_die(trio, device):
    page = sit(device(reduced_motion="no-preference"), trio.ada)
    # Glides and dice are on screen for a moment only, so the page itself watches for them.
    page.evaluate(
        """new MutationObserver(() => {
          window.glided ||= document.querySelector(".ch-glider") !== null;
          window.rolled ??= document.querySelector(".ch-roll .ch-d10")?.textContent;
          if (!window.rolled || window.spoiled !== undefined) return;
          window.spoiled = document.querySelector(".ch-race b:not([data-before])") !== null;
        }).observe(document.body, { childList: true, subtree: true })"""
    )
    page.locator(".ch-stacks [data-unit=Leader]").click()
    ahead = page.locator(f"{LIT} .ch-odds").first.inner_text()
    play(page, page.locator(LIT).first.click)
    page.wait_for_function("() => glided")
    view = trio.until_ada(page)
    (attempt,) = view["attempts"]
    assert ahead == f"{attempt['percent']}%"

    leader = square(page, trio.leader()).locator(".ch-stacks [data-unit=Leader]")
    leader.click()
    leader.click()
    forecast = page.locator(".ch-forecast")
    expect(forecast).to_contain_text(f"{attempt['percent']}%")
    expect(forecast).to_contain_text("back to your reserve: Leader.")
    expect(forecast.locator(".wins")).to_have_count(attempt["percent"] // 10)
    assert trio.leader() == attempt["at"]

    page.locator(".ch-race b").evaluate_all("all => all.forEach(b => b.dataset.before = true)")
    play(page, button(page, "Roll the die").click)
    assert page.evaluate("spoiled") is False, "a score stirred before the die had landed"
    won = int(page.evaluate("rolled")) >= attempt["needed"]
    assert trio.ada.state["view"]["players"][0]["score"] == (attempt["vp"] if won else 0)
    assert ("Held by you" in square(page, attempt["at"]).text_content()) == won
    expect(button(page, "Leader in reserve")).to_be_visible()
    # An era that is held for good has no use for its shield.
    expect(square(page, attempt["at"]).locator(".ch-badge")).to_have_count(2 if won else 3)


def weak_era(view):
    """Any roll of a Leader's takes it from one enemy. An easy map has at least one."""
    weak = {era["name"] for era in view["setup"]["eras"] if era["re"] <= 4}
    return next(tile["at"] for tile in view["tiles"] if tile["tile"] in weak)


def journey(view, seat, unit, era):
    house = view["players"][seat]["house"]
    return [
        {"type": "create-portal", "unit": "Agent", "at": house, "to": era},
        {"type": "use-portal", "unit": unit},
    ]


def test_an_era_shows_its_odds_and_the_prompt_names_a_winning_roll(server, phone):
    trio = Trio(server, quick_start=True, scenario="easy", target=1)
    view = trio.until_ada(phase="play")
    era = weak_era(view)
    trio.until_ada(sit(phone, trio.ada))
    square(phone, era).tap()
    percents = next(one["percents"] for one in view["prospects"] if one["at"] == era)
    expect(phone.locator(".ch-inspector")).to_contain_text(f"Leader 100% · Agent {percents[1]}%")
    expect(square(phone, era)).to_have_attribute("data-inspected", "true")

    trio.follow([], [], journey(view, 2, "Leader", era))
    trio.until_ada(phone)
    expect(phone.locator(".ch-prompt")).to_contain_text("Cy can win by taking")
    trio.follow(journey(view, 0, "Leader", era))
    trio.until_ada(phone)
    expect(phone.locator(".ch-prompt")).to_contain_text("You can win by taking")

    phone.set_viewport_size({"width": 740, "height": 340})
    log = phone.locator(".ch-chronicle")
    expect(log.locator("p:visible").last).to_be_in_viewport(ratio=1)


def test_a_player_is_told_of_an_ousted_unit_and_of_having_none_that_controls(server, phone):
    trio = Trio(server, quick_start=True, scenario="easy")
    view = trio.until_ada(phase="play")
    era = weak_era(view)
    attack = {"type": "control", "unit": "Leader", "at": era}
    trio.follow(journey(view, 0, "Agent", era), [*journey(view, 1, "Leader", era), attack])
    trio.until_ada(sit(phone, trio.ada))
    expect(phone.locator(".ch-prompt")).to_contain_text("Ousted to your reserve: Agent.")

    house = view["players"][0]["house"]
    other = next(one["at"] for one in view["prospects"] if one["at"] != era)
    trio.follow(
        [
            {"type": "recruit", "unit": "Explorer", "to": house},
            {"type": "create-portal", "unit": "Agent", "at": house, "to": other},
            {"type": "create-portal", "unit": "Leader", "at": house, "to": era},
        ]
    )
    trio.until_ada(phone)
    expect(phone.locator(".ch-prompt")).to_contain_text("Recruit a unit that can take eras.")


def at_once(trio, page, verb, unit):
    """Only the last action of a round, which cannot be undone, asks to be confirmed."""
    final = trio.until_ada(page)["order"][-1] == 0
    page.locator(f"[data-verb={verb}]").tap()
    if final:
        button(page, unit).tap()
    play(page, button(page, "Confirm" if final else unit).tap)


@pytest.mark.soak
def test_portals_exploring_and_recruiting_start_from_their_buttons(trio, phone):
    sit(phone, trio.ada)

    def begin(verb, unit):
        trio.until_ada(phone)
        phone.locator(f"[data-verb={verb}]").tap()
        if button(phone, unit).get_attribute("aria-pressed") == "false":
            button(phone, unit).tap()

    phone.locator("[data-verb=use-portal]").tap()
    expect(phone.locator(".ch-prompt")).to_contain_text("Open a portal first")

    begin("create-portal", "Agent ×3 in the House")
    assert_accessible(phone)
    play(phone, phone.locator(LIT).last.tap)
    portal = trio.ada.state["view"]["players"][0]["portal"]
    expect(square(phone, portal).locator(".ch-portal")).to_be_visible()

    begin("create-portal", "Agent ×2 in the House")
    expect(phone.locator(LIT).first).to_be_visible()
    expect(square(phone, portal)).not_to_have_attribute("data-light", "target")
    button(phone, "Cancel").tap()

    at_once(trio, phone, "use-portal", "Leader in the House")
    assert trio.leader() == portal

    begin("explore", "Leader in")
    play(phone, button(phone, "Confirm").tap)
    view = trio.ada.state["view"]
    if view["drawn"]:
        trio.until_ada(phone)
        play(phone, phone.locator(LIT).first.tap)
        assert trio.ada.state["view"]["tiles"][-1]["tile"] == view["drawn"]
    assert trio.leader() is None

    at_once(trio, phone, "recruit", "Leader in reserve")
    assert trio.leader() == view["players"][0]["house"]


@pytest.mark.soak
def test_setup_and_a_turn_by_keyboard_alone(server, laptop):
    trio = Trio(server, quick_start=True)
    trio.until_ada(sit(laptop, trio.ada))
    press = laptop.keyboard.press
    focused = laptop.locator(":focus")

    def tab_to(selector):
        for _ in range(40):
            if focused.and_(laptop.locator(selector)).count():
                return
            press("Tab")
        pytest.fail(f"Tab never reached {selector}")

    def cursor():
        return [int(part) for part in focused.get_attribute("data-at").split(",")]

    tab_to(".ch-square")
    places = laptop.locator(".ch-square").evaluate_all("all => all.map(one => one.dataset.at)")
    columns = {int(place.split(",")[0]) for place in places}
    for _ in columns:
        press("ArrowRight")
    assert cursor()[0] == max(columns)
    press("n")
    site = cursor()
    assert_accessible(laptop)
    play(laptop, lambda: press("Enter"))
    assert trio.until_ada(laptop)["players"][0]["house"] == site

    tab_to(".ch-crew button")
    press("Enter")
    crew = laptop.locator(".ch-crew .ch-label").all_inner_texts()
    press("Shift+Tab")
    play(laptop, lambda: press("Enter"))
    pieces = trio.until_ada(laptop)["players"][0]["pieces"]
    assert sorted(piece["unit"] for piece in pieces) == sorted(["Leader", *crew])

    tab_to(".ch-forces button:has-text('Leader')")
    press("Enter")
    expect(focused).to_have_attribute("data-light", "target")
    goal = cursor()
    play(laptop, lambda: press("Enter"))
    assert trio.leader() == goal

    trio.until_ada(laptop)
    tab_to("[data-verb=control]")
    press("Enter")
    expect(button(laptop, "Roll the die")).to_be_focused()
    assert_accessible(laptop)
    press("Escape")
    expect(laptop.locator(".ch-prompt p")).to_be_focused()
    assert trio.leader() == goal


def test_the_map_pinches_and_pans_without_playing_a_move(server, phone):
    trio = Trio(server, quick_start=True)
    trio.until_ada(sit(phone, trio.ada))
    site = phone.locator(LIT).first
    fitted = site.bounding_box()
    touch = phone.context.new_cdp_session(phone)

    def gesture(*frames):
        kinds = ["touchStart", *["touchMove"] * (len(frames) - 1), "touchEnd"]
        for kind, fingers in zip(kinds, [*frames, []], strict=True):
            points = [{"x": x, "y": y} for x, y in fingers]
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def wait_for_site(condition, than):
        phone.wait_for_function(
            f"([site, than]) => {{ const now = site.getBoundingClientRect(); return {condition} }}",
            arg=[site.element_handle(), than],
        )

    x, y = fitted["x"] + fitted["width"] / 2, fitted["y"] + fitted["height"] / 2
    gesture([(x, y)], [(x + 20, y + 20)], [(x + 40, y + 40)])
    wait_for_site("now.x > than.x + 10 || now.y > than.y + 10", fitted)
    gesture(*([(180 - reach, 300), (180 + reach, 300)] for reach in (30, 45, 60)))
    wait_for_site("now.width > than.width * 1.7", fitted)
    button(phone, "Fit the map").click()
    wait_for_site("Math.abs(now.width - than.width) + Math.abs(now.x - than.x) < 1", fitted)
    assert trio.ada.state["view"]["players"][0]["house"] is None


def test_only_its_player_sees_a_hand_and_who_resigns_watches_on(server, phone, laptop):
    trio = Trio(server)
    view = trio.until_ada(sit(phone, trio.ada))
    expect(phone.locator(".ch-hand .ch-caption")).to_have_text(view["hand"])
    assert_accessible(phone)
    for screen in ("", "/tv"):
        watch(laptop, trio.ada, screen)
        expect(laptop.locator(".ch-race [aria-current=true]")).to_contain_text("Ada")
        expect(laptop.locator(f".ch-hand, {LIT}")).to_have_count(0)

    ok(trio.ada.post("/resign"))
    expect(phone.locator(".ch-prompt")).to_contain_text("You resigned")
    ok(trio.people[1].post("/resign"))
    expect(laptop.locator(".ch-result")).to_contain_text("Cy wins")
    expect(button(laptop, "Play again")).to_have_count(0)


def test_a_shared_device_draws_the_curtain_only_over_hands(server, trio, laptop):
    sit(laptop, *trio.people)
    pass_turn(laptop)
    expect(laptop.locator(READY)).to_be_visible()

    sit(laptop, *started(server, "chronos", people=3))
    expect(laptop.locator(".sh-curtain")).to_be_visible()
    expect(laptop.locator(".ch-hand")).to_have_count(0)


@pytest.mark.soak
def test_the_guided_game_teaches_setup_on_the_real_board(server, laptop):
    laptop.goto(server.url)
    laptop.get_by_role("article", name="Chronos").get_by_role("button", name="Learn").click()
    laptop.get_by_role("button", name="Next").click()
    expect(laptop.get_by_text("It must touch an era one step earlier")).to_be_visible()
    while laptop.locator(".ch-screen").get_attribute("data-phase") in ("tiles", "houses"):
        take_a_turn(laptop)
    if button(laptop, "Ready").count():
        take_a_turn(laptop)
    expect(laptop.get_by_text("Send out your Leader")).to_be_visible()
