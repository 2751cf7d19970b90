"""Finds things on the adventure's screen, and plays walkthroughs at it or behind it."""

import json
import re

import tabletime
from tests.browser.support import seq_on, wait_for_seq
from tests.clients import ok, started
from tests.games.adventure.monochrome.crew import Crew

TEAM = ("chiu", "alva")


def marker(page, number):
    return page.locator(f".adv-marker[data-drop='location:{number}']")


def card(page, id):
    return page.locator(f".adv-card[data-drop='card:{id}']")


def floor(page, id):
    return page.locator(f".adv-floor[data-drop='level:{id}']")


def owner(page, id):
    return page.locator(f".adv-owner[data-drop='character:{id}']")


def button(page, start):
    return page.get_by_role("button", name=re.compile(f"^{re.escape(start)}"))


def press(target):
    """Taps or clicks, as the device would, after putting the story away if it covers the target."""
    page = target.page
    target.wait_for(state="attached")
    act = "tap" if page.viewport_size["width"] < 900 else "click"
    if not target.is_visible():
        getattr(page.locator(".adv-story-close"), act)()
    getattr(target, act)()


def centre(target):
    target.scroll_into_view_if_needed()
    box = target.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def settled(page, seq):
    wait_for_seq(page, seq)
    page.locator(".adv[aria-busy=false]").wait_for()


def moves_of(walkthrough, team=TEAM):
    crew = Crew.of_team(*team)
    walkthrough(crew)
    return [
        (move.seat, json.loads(tabletime.to_json(move.action)))
        for move in crew.match._record().moves
    ]


def table_after(server, walkthrough=lambda crew: None, team=TEAM, solo=False):
    """The players of a new table at which the walkthrough has been played."""
    players = started(server, "adventure", people=1 if solo else len(team), team=team)
    for seat, action in moves_of(walkthrough, team):
        ok(players[0 if solo else seat].act(action))
    return players


def perform(page, action):
    """Makes one move by touching the screen, and returns the table's next sequence number."""
    seq = seq_on(page)
    kind = action["type"]
    if kind == "ride":
        unseen = floor(page, action["level"]).get_attribute("data-unseen") == "true"
        press(floor(page, action["level"]))
        if not unseen:
            press(button(page, "Travel here"))
    elif kind == "give":
        press(card(page, action["card"]))
        press(owner(page, action["to"]))
    elif kind == "combine":
        press(card(page, action["first"]))
        press(card(page, action["second"]))
        press(page.locator(".adv-offers .primary"))
    elif kind == "choose":
        option = page.locator(".adv-choice > button").nth(action["option"])
        warned = option.locator(".adv-warning").count()
        press(option)
        if warned:
            press(button(page, "Go ahead"))
    else:
        _act_at_location(page, action)
    settled(page, seq + 1)
    return seq + 1


def _act_at_location(page, action):
    if "card" in action:
        press(card(page, action["card"]))
    press(page.locator(f".adv-floor[data-drop='level:{action['level']}']"))
    place = marker(page, action["location"])
    label = place.get_attribute("aria-label")
    press(place)
    if action["type"] == "enter-code":
        press(button(page, "Enter code"))
        for digit in action["code"]:
            press(page.locator(".adv-keypad").get_by_role("button", name=digit, exact=True))
        press(page.get_by_role("button", name="Enter", exact=True))
    elif "card" in action or ", explored" in label or "alarm +" in label:
        press(page.locator(".adv-offers .button").first)
