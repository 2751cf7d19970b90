"""Writers' adventures on the page: without art, with awkward text, or broken."""

import pytest
from playwright.sync_api import expect

from tests.browser.adventure_support import button, card, marker, press
from tests.browser.support import assert_accessible, assert_fits, sit
from tests.clients import open_table
from tests.servers import ServerProcess

MARKUP = "<img src=x onerror=alert(1)><b>bold</b>"
SHED = f"""
format: tabletime-adventure/1
title: The Shed
characters: {{ada: {{name: Ada}}, bo: {{name: Bo}}}}
levels:
  A:
    name: The shed
    text: The door has blown shut.
    locations: {{101: {{name: Flowerpot}}, 102: {{name: Door}}}}
cards:
  10: {{name: "<b>Key</b>"}}
entries:
  101: ["{MARKUP}", take: 10]
  102: [It wants a word., ask_code: 102]
  opened: [It swings open., end: out]
  shut: It stays shut.
codes:
  102: {{prompt: Say the word, answers: {{sesame: opened}}, wrong: shut}}
endings:
  out: {{title: Fresh air}}
"""


@pytest.fixture
def writers_server(browser, tmp_path):
    for name, text in (("shed", SHED), ("ruin", SHED.replace("take: 10", "take: 99"))):
        folder = tmp_path / "library" / name
        folder.mkdir(parents=True)
        (folder / "adventure.yaml").write_text(text, encoding="utf-8")
    with ServerProcess(tmp_path / "tables.db", "--adventures", tmp_path / "library") as server:
        yield server


@pytest.mark.soak
def test_a_writers_adventure_is_chosen_and_played_and_a_broken_one_says_why(writers_server, phone):
    sit(phone, open_table(writers_server, "adventure"))
    press(button(phone, "Change options"))
    broken = phone.locator(".adv-listing[data-broken=true]")
    expect(broken).to_contain_text("adventure.yaml:13")
    expect(broken.get_by_role("radio")).to_be_disabled()
    press(phone.locator(".adv-listing[data-broken=false]", has_text="The Shed").locator("input"))
    assert_accessible(phone)
    press(button(phone, "Use these options"))
    press(button(phone, "Start"))
    press(button(phone, "Begin with Ada and Bo"))

    press(marker(phone, 101))
    expect(phone.locator(".adv-feed")).to_contain_text(MARKUP)
    expect(card(phone, 10)).to_contain_text("<b>Key</b>")
    expect(phone.locator(".adv img")).to_have_count(0)
    assert_fits(phone)

    press(marker(phone, 102))
    press(button(phone, "Say the word"))
    assert_accessible(phone)
    phone.keyboard.type("Sesame")
    phone.keyboard.press("Enter")
    expect(phone.locator(".adv-ending h2")).to_have_text("Fresh air")
