"""Plays Kronologic on the page, by the names that a screen reader would hear."""

import re

from playwright.sync_api import expect

from tests.clients import ok


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def room(page, place, time):
    return page.get_by_role("button", name=re.compile(rf"^{place}, Time {time}\b"))


def result(page):
    return page.get_by_role("region", name="Result")


def case_at(server, code):
    return server.state(code).setup.case


def telling_card(case):
    """A card about a Time that has a private part."""
    return next(card for card in case.cards if card.question.time and not card.replay)


def ask(page, question):
    desk = page.locator(".kr-desk")
    for name in (question.character, question.place, question.time and f"Time {question.time}"):
        if name:
            button(desk, name).click()
    button(page, "Ask this question").click()
    expect(page.locator(".kr-reader")).to_contain_text("You asked")


def ask_unseen(player, question):
    ok(player.act({"type": "ask"} | {part: getattr(question, part) for part in question.__slots__}))


def fill_in(page, answer):
    """Fills in the open answer form, as far as its confirmation."""
    form = page.get_by_role("dialog")
    picks = answer.get("order", ())[1:] or [
        pick for value in answer.values() for pick in _flat(value)
    ]
    for pick in picks:
        button(form, f"Time {pick}" if isinstance(pick, int) else pick).click()
    button(form, "Continue").click()


def announce(page, answer):
    page.get_by_role("button", name="Solve").click()
    fill_in(page, answer)
    button(page, "Announce it").click()


def _flat(value):
    if isinstance(value, tuple | list):
        return [pick for part in value for pick in _flat(part)]
    return [value]
