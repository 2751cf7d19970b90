"""Steps that the shell's tests share. They use Chronos wherever any game would do."""

from tests.clients import ok, started
from tests.servers import wait_until

QUICK = {"quick_start": True, "round_cap": 2}


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def heading(page, name):
    return page.get_by_role("heading", name=name)


def status(page):
    return page.locator(".sh-bar").get_by_role("status")


def from_menu(page, item, confirm=None):
    button(page, "Menu").click()
    page.get_by_role("dialog").get_by_role("button", name=item).click()
    if confirm:
        button(page, confirm).click()


def for_seat(page, name, action, confirm=None):
    """Takes an action from a seat's row, in the lobby or in the open list of players."""
    button(page, f"Options for {name}").click()
    button(page.get_by_role("list", name="Seats"), action).click()
    if confirm:
        button(page.get_by_role("dialog").last, confirm).click()


def name_of(player):
    state = player.state
    return state["table"]["seats"][state["you"]]["name"]


def in_turn_order(server):
    """Three people at a new game, the one to move first."""
    players = started(server, "chronos", people=3)
    return sorted(players, key=lambda player: not player.state["actions"])


def lay_first_tile(page):
    page.locator("[data-light=target]").first.click()


def move(player):
    return ok(player.act(player.state["actions"][0]))["seq"]


def finished(server):
    """The host of a short game that bots have played out."""
    (host,) = started(server, "chronos", people=1, bots=["easy"] * 2, **QUICK)
    ok(host.put("/seats/0/bot", {"level": "easy"}))
    wait_until(lambda: host.state["outcome"], "the bots to finish")
    return host
