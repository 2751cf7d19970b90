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


def is_phone(page):
    return page.viewport_size["width"] < 900


def press(target):
    """Taps or clicks, as the device would, after putting the story away if it covers the target."""
    page = target.page
    target.wait_for(state="attached")
    act = "tap" if is_phone(page) else "click"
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
        for move in crew.match._history.record.moves
    ]


def table_after(server, walkthrough=lambda crew: None, team=TEAM, solo=False):
    """The players of a new table at which the walkthrough has been played."""
    players = started(server, "adventure", people=1 if solo else len(team), team=team)
    for seat, action in moves_of(walkthrough, team):
        ok(players[0 if solo else seat].act(action))
    return players


def drag(page, source, target):
    """With a real mouse, or a real finger that holds the card until it lifts."""
    start = centre(source)
    if not is_phone(page):
        page.mouse.move(**start)
        page.mouse.down()
        page.mouse.move(**centre(target), steps=2)
        page.mouse.up()
        return
    screen = page.context.new_cdp_session(page)

    def touch(kind, *points):
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})

    touch("touchStart", start)
    page.locator(".adv-dragged").wait_for()
    touch("touchMove", centre(target))
    touch("touchEnd")


def play_out(pages, moves):
    """Makes each move by touching the screen of the seat whose move it is."""
    seq = seq_on(pages[0])
    levels = ["A"] * len(pages)
    for seat, action in moves:
        page = pages[seat]
        if action["type"] == "ride":
            levels[seat] = action["level"]
            seq += 1
            if floor(page, action["level"]).get_attribute("data-unseen") == "true":
                press(floor(page, action["level"]))
                if is_phone(page):
                    press(button(page, "Travel and reveal"))
                settled(page, seq)
            # To a level that is face up, the touch that follows sends the ride as well.
            continue
        _touch(page, action, levels[seat])
        seq += 1
        for each in pages:
            settled(each, seq)


def _touch(page, action, level):
    match action:
        case {"type": "give", "card": id, "to": to}:
            press(card(page, id))
            press(owner(page, to))
        case {"type": "combine", "first": first, "second": second}:
            press(card(page, first))
            press(card(page, second))
            press(page.locator(".adv-offers .primary"))
        case {"type": "choose", "option": index}:
            option = page.locator(".adv-choice > button").nth(index)
            warned = option.locator(".adv-warning").count()
            press(option)
            if warned:
                press(button(page, "Go ahead"))
        case {"location": number}:
            if "card" in action:
                press(card(page, action["card"]))
            if not marker(page, number).count():
                press(floor(page, level))
            _act_at(page, marker(page, number), action)


def _act_at(page, place, action):
    label = place.text_content()
    press(place)
    if action["type"] == "enter-code":
        press(button(page, "Enter code"))
        for digit in action["code"]:
            press(page.locator(".adv-keypad").get_by_role("button", name=digit, exact=True))
        press(page.locator(".adv-lock [type=submit]"))
    elif "card" in action or ", explored" in label or "alarm +" in label:
        press(page.locator(".adv-offers .button").first)
