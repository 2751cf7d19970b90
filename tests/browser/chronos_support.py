"""Plays Chronos on a page, and arranges positions for it."""

from playwright.sync_api import expect

from tests.browser.support import wait_for_seq
from tests.clients import ok, started

READY = ".ch-dock[data-active][aria-busy=false]"
LIT = ".ch-square[data-light=target]"


def button(page, name):
    return page.locator(".ch-screen").get_by_role("button", name=name)


def square(page, at):
    return page.locator(f'.ch-square[data-at="{at[0]},{at[1]}"]')


def play(page, control):
    """Uses a control that makes a move, and waits until the board shows it."""
    screen = page.locator(".ch-screen")
    before = screen.get_attribute("data-seq")
    control()
    expect(screen).not_to_have_attribute("data-seq", before)


def take_a_turn(page):
    """Plays one sensible move from what the screen shows. False once the game is over."""
    page.locator(f"{READY}, .ch-result").wait_for()
    phase = page.locator(".ch-screen").get_attribute("data-phase")
    if phase == "over":
        return False
    last = page.locator(LIT).first
    if phase == "crews":
        # Bots choose theirs at the same time, so a new position proves nothing here.
        button(page, "Ready").click()
        expect(page.locator(".ch-crew")).to_have_count(0)
        return True
    if phase == "play":
        last = prepare_action(page)
    elif not last.count():
        last = page.locator(".ch-answers button").last
    play(page, last.click)
    return True


def prepare_action(page):
    """Walks the Leader to an unclaimed era and takes it. Returns the control to use last."""
    unclaimed = page.locator(LIT, has_text="Unclaimed").first
    if page.locator(".ch-odds").count():
        page.locator("[data-verb=control]").click()
        return button(page, "Roll the die")
    if button(page, "Leader in reserve").count() and not is_last(page):
        return button(page, "Leader in reserve")
    button(page, "Leader in").click()
    if button(page, "Confirm").count():
        return button(page, "Confirm")
    return unclaimed if unclaimed.count() else page.locator(LIT).first


def pass_turn(page):
    page.locator(READY).wait_for()
    last = is_last(page)
    if last:
        button(page, "Pass").click()
    play(page, button(page, "Confirm" if last else "Pass").click)


def is_last(page):
    return "place 3 in turn order" in page.locator(".ch-race [aria-current=true]").text_content()


def choose_file(page, text):
    file = {"name": "coast.yaml", "mimeType": "text/yaml", "buffer": text.encode()}
    page.get_by_label("Upload a variant").set_input_files(file)


def open_options(page, server):
    page.goto(server.url)
    page.get_by_role("article", name="Chronos").get_by_role("button", name="Play").click()


class Trio:
    """Three people. Ada plays on the page, and the other two as little as they can."""

    def __init__(self, server, **options):
        self.people = started(server, "chronos", people=3, **options)
        self.ada = self.people[0]

    def until_ada(self, page=None, phase=None):
        """Plays on to Ada's next turn, or her first in this phase. Returns her view."""
        while True:
            state = self.ada.state
            if state["actions"] and phase in (None, state["view"]["phase"]):
                if page:
                    wait_for_seq(page, state["seq"])
                    page.locator(READY).wait_for()
                return state["view"]
            person = self.people[state["active_seats"][0]]
            actions = person.state["actions"]
            idle = state["view"]["phase"] == "play"
            ok(person.act({"type": "pass"} if idle else actions[0]))

    def follow(self, *plans):
        """Plays each seat's list of actions to its end. Those with none left pass."""
        left = dict(enumerate(plans))
        while any(left.values()):
            (seat,) = self.ada.state["active_seats"]
            ok(self.people[seat].act(left[seat].pop(0) if left.get(seat) else {"type": "pass"}))

    def leader(self):
        pieces = self.ada.state["view"]["players"][0]["pieces"]
        return next((piece["at"] for piece in pieces if piece["unit"] == "Leader"), None)
