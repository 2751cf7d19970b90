"""Monochrome Inc. from its introduction to an ending, on a laptop and a phone. Spoilers."""

import pytest
from playwright.sync_api import expect

import tabletime
from tabletime.games.adventure.wire import events
from tests.browser.adventure_support import button, moves_of, play_out, press, settled
from tests.browser.conftest import PAGE
from tests.browser.support import assert_accessible, assert_fits, sit, watch
from tests.clients import ok, started
from tests.games.adventure.monochrome import routes


def hurry(crew):
    routes.get_clearance(crew)
    routes.find_the_truth(crew)
    crew.walk("18+303", "316").enter(87, at="316").walk("35+106")
    routes.take_the_formula(crew)
    crew.choose("sell")


class Wiretap:
    """All that the server sends to one page, but pictures, of which it keeps the names."""

    def __init__(self, page, public):
        self.public = public
        self.frames, self.replies, self.pictures = [], [], set()
        page.on("websocket", lambda socket: socket.on("framereceived", self._frame))
        page.on("requestfinished", self._reply)

    def _frame(self, payload):
        self.frames.append(payload)

    def _reply(self, request):
        if "/api/" in request.url and "/assets/" in request.url:
            self.pictures.add(request.url.split("/assets/")[1].replace("%2F", "/"))
        elif "/api/" in request.url:
            self.replies.append(request.response().text())

    @property
    def text(self):
        scripts = [path.read_text(encoding="utf-8") for path in PAGE.parent.rglob("*.js")]
        return "\n".join(self.frames + self.replies + scripts)


def fingerprint(text):
    """The longest stretch of a text that JSON and `{actor}` leave as it is."""
    plain = "".join(c if c.isascii() and c not in '"\\{}\n' else "|" for c in text)
    return max(plain.split("|"), key=len)


def assert_only_what_was_read_arrived(wiretap, server, player):
    match, adventure = server.match(player.code), server.state(player.code).adventure
    shown = tabletime.to_json(tuple(match.events(None))) + tabletime.to_json(match.view(None))
    said = [
        step.text for entry in adventure.entries.values() for step in entry if step.type == "say"
    ]
    texts = {fingerprint(text) for text in (*said, *(c.text for c in adventure.cards.values()))}
    texts = {text for text in texts if len(text) > 30}
    read = {text for text in texts if text in shown}
    heard = wiretap.text
    assert read
    assert len(texts - read) > 100
    assert {text for text in texts if text in heard} <= read | wiretap.public
    assert any(text in heard for text in read)

    unseen = [art for art in adventure.art if "levels/" in art and art not in heard]
    assert unseen
    assert wiretap.pictures
    assert not wiretap.pictures & set(unseen)
    assert player.send("GET", f"/assets/{unseen[0]}").status_code == 404


@pytest.mark.soak
def test_two_players_play_to_an_ending_and_are_sent_nothing_unread(server, laptop, phone):
    pages = [laptop, phone]
    players = started(server, "adventure", people=2)
    # The handicaps of the whole cast are on show while the players choose.
    cast = players[0].state["view"]["characters"]
    wiretap = Wiretap(phone, {fingerprint(card["text"]) for who in cast for card in who["cards"]})
    for page, player, name in zip(pages, players, ("Chiu", "Alva"), strict=True):
        sit(page, player)
        press(page.locator(".adv-candidate", has_text=name))
    assert_accessible(phone)
    press(button(laptop, "Chiu starts"))
    for page in pages:
        settled(page, 3)
        expect(page.locator(".adv-feed")).to_contain_text("Ovin")
    assert_only_what_was_read_arrived(wiretap, server, players[1])

    play_out(pages, moves_of(hurry))

    match = server.match(players[0].code)
    result = match.view(None).result
    for page in pages:
        expect(page.locator(".adv-ending h2")).to_have_text(result.title)
        expect(page.locator(".adv-total b")).to_have_text(str(result.score))
        expect(page.locator(".adv-bands [aria-current=true]")).to_contain_text(result.band)
        expect(page.locator(".adv-chapter-plate")).to_have_count(3)
    assert_fits(phone)
    assert_accessible(phone)
    assert_only_what_was_read_arrived(wiretap, server, players[1])

    press(button(phone, "Journal"))
    journal = phone.locator(".adv-journal").text_content()
    passages = [event for event in match.events(None) if isinstance(event, events.Passage)]
    assert [text for event in passages for text in event.paragraphs if text not in journal] == []

    watch(laptop, players[0], "/replay")
    laptop.get_by_role("slider").fill("4")
    expect(laptop.locator(".adv-deed")).to_have_count(1)
    expect(laptop.locator(".adv-deed")).to_be_in_viewport()
    watch(laptop, players[0], "/tv")
    expect(laptop.locator(".adv-ending h2")).to_have_text(result.title)
    expect(button(laptop, "Play again")).to_have_count(0)


def test_the_first_story_leads_on_to_monochrome(server, phone):
    [ada] = started(server, "adventure", people=1, adventure="candles", team=["odo", "wren"])
    while not ada.state["outcome"]:
        ok(ada.act(ok(ada.post("/queries/what-now", {"steps": 9}))["action"]))
    expect(button(sit(phone, ada), "Journal")).to_be_visible()
    assert_fits(phone)
    button(phone, "On to Monochrome Inc.").tap()
    button(phone, "Begin with Chiu").press("Enter")
    expect(phone.locator("#adv-level")).to_have_text("A Lobby pink")
    expect(phone.locator(".adv :focus")).to_have_count(1)
