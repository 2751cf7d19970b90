"""A translated page must read as an untranslated one does, at every step."""

import random
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.shell_helpers import button, in_turn_order, move, name_of, status
from tests.browser.support import sit, wait_for_seq
from tests.clients import ok, started
from tests.servers import wait_until

TRANSLATOR = Path(__file__).with_name("translator.js").read_text(encoding="utf-8")


def translate(page, manner="wrapping"):
    page.evaluate(f"(manner) => {{ {TRANSLATOR}\n translatePage(manner) }}", manner)


def words(page):
    return page.locator(".sh-table").text_content().upper()


def test_the_turn_follows_the_game_and_names_stay_as_they_are(server, phone):
    first, *_ = players = in_turn_order(server)
    sit(phone, first)
    translate(phone)
    expect(status(phone)).to_have_text("YOUR TURN")
    for _ in range(2):
        move(next(player for player in players if player.state["actions"]))
        mover = next(player for player in players if player.state["actions"])
        expect(status(phone)).to_have_text(f"{name_of(mover)}’S TURN")
    button(phone, "Menu").click()
    expect(phone.get_by_role("dialog")).to_contain_text("SHARE")
    expect(phone.get_by_role("dialog")).to_contain_text(first.code)

    phone.evaluate("showOriginal()")
    expect(status(phone)).to_have_text(f"{name_of(mover)}’s turn")
    expect(phone.get_by_role("dialog")).to_contain_text("Share")


@pytest.mark.soak
@pytest.mark.parametrize(
    ("game", "people", "manner", "moves"),
    [
        ("chronos", 3, "merging", 45),
        ("chronos", 3, "in place", 12),
        ("kronologic", 2, "merging", 8),
        ("adventure", 2, "wrapping", 14),
    ],
)
def test_every_word_follows_the_game(server, device, game, people, manner, moves):
    players, luck = started(server, game, people=people), random.Random(1)
    plain, translated = pages = [sit(device(), players[0]) for _ in range(2)]
    translate(translated, manner)
    for page in pages:
        button(page, "Log").click()
    for _ in range(moves):
        mover = next(one for one in players if one.state["you"] in one.state["active_seats"])
        offered = mover.state["actions"]
        actions = [one for one in offered if one["type"] in ("ask", "explore")] or offered
        seq = ok(mover.act(luck.choice(actions)))["seq"]
        for page in pages:
            wait_for_seq(page, seq)
        wait_until(lambda: words(translated) == words(plain), "both pages to read the same")
    assert "Log" not in translated.get_by_role("dialog").last.text_content()
