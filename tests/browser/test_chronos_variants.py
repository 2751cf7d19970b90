"""An uploaded Chronos variant, in the form, the lobby and on the map."""

import pytest
from playwright.sync_api import expect

from tests.browser.chronos_support import (
    button,
    choose_file,
    open_options,
)
from tests.browser.support import (
    assert_accessible,
    code_on,
    excuse,
)

VARIANT = """\
format: tabletime-chronos/1
name: Drowned Coast
target: 30
timewarps: 0
eras:
  - {name: <b>Reef</b>, tl: -1, vp: 2, re: 3, copies: 8, art: atlantis}
  - {name: Harbour, tl: 0, vp: 11, re: 4, copies: 8, text: Tarred ropes.}
units:
  - {name: Captain, count: 1, movement: 1, influence: 4, controls: true, leader: true}
  - {name: Diver, count: 3, movement: 2, influence: 1, controls: true}
  - {name: Gull, count: 2, movement: 3, jumps: true}
"""


def upload(page, text):
    choose_file(page, text)
    page.get_by_role("button", name="Start against 2 bots").click()


@pytest.mark.soak
def test_an_uploaded_variant_is_drawn_and_a_faulty_one_is_explained(server, laptop):
    open_options(laptop, server)
    laptop.get_by_text("House rules").click()
    choose_file(laptop, VARIANT.replace("vp: 11", "vp: many"))
    expect(laptop.locator(".ch-variants")).to_contain_text("should be a whole number")
    laptop.get_by_role("button", name="Start against 2 bots").click()
    expect(laptop.get_by_role("dialog").get_by_role("alert")).to_contain_text("line 7")
    excuse(laptop)

    laptop.get_by_role("switch", name="Quick start").check()
    laptop.get_by_role("radio", name="Here", exact=True).check()
    assert_accessible(laptop)
    upload(laptop, VARIANT)
    assert server.match(code_on(laptop)).view(None).setup.variant == "Drowned Coast"
    expect(button(laptop, "<b>Reef</b>: timeline -1, 2 points").first).to_be_visible()
    expect(laptop.locator(".ch-square").filter(has_text="Harbour").first).to_contain_text("11")
    hats = laptop.locator(".ch-key .ch-halo").evaluate_all("all => all.map(h => h.outerHTML)")
    assert len(set(hats)) == 3

    laptop.get_by_role("button", name="Rules").click()
    rules = laptop.locator(".ch-rules")
    expect(rules).to_contain_text("30 points")
    expect(rules).to_contain_text("Gull")
    expect(rules.get_by_role("note").filter(has_text="opens on the era of the unit")).to_have_count(
        1
    )
    assert_accessible(laptop)


def test_the_rules_and_the_options_in_a_lobby_follow_its_variant(server, phone):
    open_options(phone, server)
    choose_file(phone, VARIANT)
    phone.get_by_role("button", name="Pick seats").click()
    phone.get_by_role("button", name="Rules").click()
    expect(phone.locator(".ch-lead")).to_contain_text("30 points")
    expect(phone.locator(".ch-rules")).to_contain_text("Harbour: Tarred ropes.")

    phone.keyboard.press("Escape")
    phone.get_by_role("button", name="Change options").click()
    expect(phone.get_by_role("radio", name="Drowned Coast")).to_be_checked()
    phone.get_by_label("Points to win").fill("12")
    phone.get_by_role("button", name="Use these options").click()
    chips = phone.get_by_role("list", name="Options")
    expect(chips).to_contain_text("First to 12 points")
    expect(chips).to_contain_text("Drowned Coast")
