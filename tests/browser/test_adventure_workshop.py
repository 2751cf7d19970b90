"""A writer at the page: uploading a zip, and testing a story under --watch."""

import pytest
from playwright.sync_api import expect

from tabletime.games.adventure.loader.archive import zipped
from tabletime.games.adventure.loader.manuscript import read_manuscript
from tabletime.games.adventure.tools.walkthroughs import broken_walkthroughs
from tests.browser.adventure_support import button, card, marker, press
from tests.browser.support import assert_accessible, assert_fits, sit
from tests.clients import open_table, started
from tests.games.adventure.shed import SHED, TEAM, bitmap, write_shed
from tests.servers import ServerProcess

pytestmark = pytest.mark.soak


def upload(page, text):
    data = zipped({"adventure.yaml": text.encode(), "box.png": bitmap("PNG")})
    file = {"name": "shed.zip", "mimeType": "application/zip", "buffer": data}
    page.locator("input[type=file]").set_input_files(file)


def test_a_faulty_upload_says_so_at_once_and_a_mended_one_clears_it(server, phone):
    host = open_table(server, "adventure")
    sit(phone, host)
    press(button(phone, "Change options"))
    upload(phone, SHED.replace("take: 10", "take: 99"))
    expect(phone.get_by_role("dialog")).to_contain_text("error[unknown-card]")
    press(button(phone, "Use these options"))
    expect(phone.get_by_role("dialog")).to_contain_text("Mend that adventure")

    upload(phone, SHED + "cover: box.png\nmodes: {hard: {name: Hard, recommended: true}}")
    expect(phone.get_by_role("radio", name="Hard", exact=True)).to_be_checked()
    expect(phone.locator(".ui-error")).to_have_count(0)
    assert_accessible(phone)
    assert_fits(phone)
    press(button(phone, "Use these options"))
    expect(phone.locator(".sh-box")).to_contain_text("The door has blown shut.")
    expect(phone.locator(".sh-cover img")).to_have_js_property("naturalWidth", 80)
    assert host.state["table"]["labels"] == ["The Shed", "Hard", "Free play"]

    phone.reload()
    press(button(phone, "Change options"))
    phone.get_by_role("radio", name="Story", exact=True).check()
    press(button(phone, "Use these options"))
    expect(phone.get_by_role("dialog")).to_have_count(0)
    assert host.state["table"]["labels"] == ["The Shed", "Free play"]


def test_a_writer_tweaks_steps_back_sees_a_new_picture_and_keeps_a_walkthrough(phone, tmp_path):
    shed = write_shed(tmp_path / "shed", picture=("a.png", bitmap("PNG")))
    with ServerProcess(tmp_path / "tables.db", "--adventures", shed, "--watch") as server:
        sit(phone, *started(server, "adventure", people=1, adventure="shed", team=TEAM))
        press(button(phone, "Writer"))
        press(button(phone, "Take Key"))
        expect(phone.get_by_role("dialog")).to_contain_text("10, with Ada")
        assert_accessible(phone)
        press(button(phone, "Go to Loft"))
        press(marker(phone, 201))
        expect(phone.locator(".adv-workshop-bar")).to_contain_text("Move 3")

        press(button(phone, "Writer"))
        with phone.expect_download() as download:
            press(phone.get_by_role("link", name="Save walkthrough"))
        download.value.save_as(shed / "walk.yaml")
        assert (shed / "walk.yaml").read_text().count("do:") == 3
        assert [*broken_walkthroughs(read_manuscript(shed))] == []

        press(button(phone, "Restart"))
        expect(card(phone, 10)).to_have_count(0)
        press(marker(phone, 102))
        press(button(phone, "Step back"))
        expect(phone.locator(".adv-workshop-bar")).to_contain_text("Move 0")
        with phone.expect_response(lambda reply: "a.png" in reply.url):
            (shed / "a.png").write_bytes(bitmap("PNG", color="red"))
        assert_fits(phone)
