import pytest
from playwright.sync_api import expect

from tests.browser.shell_helpers import button, for_seat, heading, status
from tests.browser.support import assert_accessible, assert_fits, code_on, excuse, sit, watch
from tests.clients import HTTP, Player, ok, open_table

MARKUP = "<img src=x onerror=f()>"


@pytest.mark.soak
def test_a_guest_joins_by_link_and_name_and_names_stay_text(server, laptop, phone):
    laptop.goto(server.url)
    button(laptop.get_by_role("article", name="Chronos"), "With friends").click()
    laptop.get_by_label("Your name").fill(MARKUP)
    button(laptop, "Open the table").click()
    table = Player(server.url, code_on(laptop))
    expect(laptop.get_by_text("make party")).to_be_visible()
    expect(button(laptop, "2 more needed: add bots")).to_be_visible()

    phone.goto(laptop.get_by_label("Link to this table").input_value())
    phone.get_by_label("Your name").fill(MARKUP.upper())
    button(phone, "Take a seat").tap()
    expect(phone.locator(".sh-problem")).to_contain_text("has that name")
    excuse(phone)
    assert_accessible(phone)
    phone.get_by_label("Your name").fill("Bo")
    button(phone, "Take a seat").tap()
    expect(phone.get_by_text(f"Waiting for {MARKUP} to start")).to_be_visible()
    assert_fits(phone)

    button(laptop, "1 more needed: add a bot").click()
    expect(button(laptop, "Start the game")).to_be_enabled()
    button(laptop, "Add easy bot").click()
    laptop.get_by_label("2 min").click()
    expect(phone.get_by_text("2 min a turn")).to_be_visible()
    assert_accessible(laptop)
    button(laptop, "Start the game").click()
    expect(phone.get_by_role("timer")).to_be_visible()
    button(phone, "Players").tap()
    expect(phone.get_by_role("list", name="Seats")).to_contain_text(MARKUP)
    assert phone.locator("img[src=x]").count() == laptop.locator("img[src=x]").count() == 0
    assert [seat["name"] for seat in table.seats] == [MARKUP, "Bo", "Medium bot", "Easy bot"]


def test_a_server_that_phones_can_reach_shows_its_address_as_a_qr_code(server, laptop):
    lan = HTTP.get(f"{server.url}/api/server").json() | {"lan_url": "http://tabletime.test:8000"}
    laptop.route("**/api/server", lambda route: route.fulfill(json=lan))
    # As on any plain-HTTP page but localhost.
    laptop.add_init_script("delete Navigator.prototype.clipboard")
    host = open_table(server, "chronos")
    with laptop.expect_request("**/api/qr") as drawn:
        sit(laptop, host)
    link = f"http://tabletime.test:8000/#/t/{host.code}"
    assert drawn.value.post_data_json == {"text": link}
    expect(laptop.get_by_label("Link to this table")).to_have_value(link)
    expect(laptop.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)

    button(laptop, "Copy").click()
    button(laptop, "Add a player on this device").click()
    laptop.get_by_label("Their name").evaluate("(field) => field.removeAttribute('maxlength')")
    laptop.keyboard.press("ControlOrMeta+V")
    expect(laptop.get_by_label("Their name")).to_have_value(link)

    watch(laptop, host, "/tv")
    expect(laptop.get_by_label(f"Table code {' '.join(host.code)}")).to_be_visible()
    expect(laptop.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)
    assert_accessible(laptop)


def test_a_freed_guest_is_told_and_later_seats_stay_with_their_owners(server, laptop, phone):
    host = open_table(server, "chronos")
    sit(phone, host.join("Bo"))
    sit(laptop, host)
    button(laptop, "Add a player on this device").click()
    laptop.get_by_label("Their name").fill("Cy")
    laptop.keyboard.press("Enter")
    rows = laptop.get_by_role("list", name="Seats").get_by_role("listitem")
    expect(rows.nth(2)).to_contain_text("On this device")

    for_seat(laptop, "Bo", "Free the seat", confirm="Remove")
    expect(heading(phone, "This seat is no longer yours")).to_be_visible()
    expect(rows).to_contain_text(["Ada", "Cy"])
    expect(rows.nth(1)).to_contain_text("On this device")
    button(phone, "Stay at the table").tap()
    expect(button(phone, "Take a seat")).to_be_visible()


@pytest.mark.soak
def test_the_host_changes_options_and_hands_over(server, laptop, phone):
    host = open_table(server, "chronos")
    sit(phone, host.join("Bo"))
    sit(laptop, host)
    button(laptop, "Change options").click()
    laptop.get_by_role("radio", name="Deep Time").check()
    button(laptop, "Use these options").click()
    expect(phone.get_by_role("list", name="Options")).to_contain_text("Deep Time")

    for_seat(laptop, "Bo", "Make host", confirm="Hand over")
    expect(laptop.get_by_text("Waiting for Bo to start")).to_be_visible()
    button(phone, "Change options").tap()
    expect(phone.get_by_role("radio", name="Deep Time")).to_be_checked()
    phone.keyboard.press("Escape")
    button(phone, "Delete table").tap()
    button(phone, "Delete").tap()
    expect(heading(laptop, "This table has been cleared away")).to_be_visible()
    expect(heading(phone, "Pull up a chair")).to_be_visible()
    # A request that was on its way when the table went gets a 404.
    excuse(laptop, "404")
    excuse(phone, "404")


def test_a_guest_can_just_watch_and_learns_how_to_get_a_seat(server, phone):
    host = open_table(server, "chronos")
    button(watch(phone, host), "Just watch").tap()
    host.join("Bo"), host.join("Cy"), ok(host.post("/start"))
    expect(phone.get_by_text("You are watching.", exact=True)).to_be_visible()
    expect(status(phone)).to_contain_text("’s turn")
    ok(host.send("DELETE", "/seats/2"))
    button(phone, "Want a seat?").tap()
    expect(phone.get_by_role("dialog")).to_contain_text("take over from Cy. Ask Ada")
