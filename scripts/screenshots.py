"""Takes the README's screenshots: `make screenshots`. Needs Chromium on the PATH."""

import shutil
import time
from pathlib import Path

import httpx
from playwright.sync_api import sync_playwright

from scripts.serving import Seat, serving

OUT = Path(__file__).parents[1] / "docs" / "screenshots"


def kronologic(http: httpx.Client) -> Seat:
    """Five good questions into a campaign case."""
    seat = Seat.host(http, "kronologic", {"campaign": 2})
    seat.send("POST", "/start")
    seat.act({"type": "use-hints"})
    for _ in range(5):
        seat.act({"type": "ask", **seat.send("POST", "/queries/suggest")["question"]})
    return seat


def chronos(http: httpx.Client) -> Seat:
    """The middle of a game of four, which a bot has played so far."""
    seat = Seat.host(http, "chronos", {})
    for _ in range(3):
        seat.send("POST", "/bots", {"level": "medium"})
    seat.send("PUT", "/seats/0/bot", {"level": "medium"})
    seat.send("POST", "/start")
    while seat.send("GET")["seq"] < 50:
        time.sleep(0.005)
    seat.send("DELETE", "/seats/0/bot")
    while 0 not in (state := seat.send("GET"))["active_seats"] and not state["outcome"]:
        time.sleep(0.05)
    return seat


def monochrome(http: httpx.Client) -> Seat:
    """The first few turns, which spoil nothing."""
    seat = Seat.host(http, "adventure", {"team": ["chiu", "alva"]})
    seat.send("POST", "/start")
    for _ in range(4):
        seat.act(seat.send("POST", "/queries/what-now", {"steps": 9})["action"])
    return seat


def main() -> None:
    OUT.mkdir(exist_ok=True)
    with serving("tabletime", "--bot-pace", "0") as http, sync_playwright() as playwright:
        program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=program)
        for arrange in (kronologic, chronos, monochrome):
            seat = arrange(http)
            page = browser.new_page(
                viewport={"width": 1366, "height": 768}, reduced_motion="reduce"
            )
            page.goto(f"{http.base_url}/#/t/{seat.code}/seat/{seat.token}")
            page.locator(".sh-table[data-link=online]").wait_for()
            page.wait_for_load_state("networkidle")
            page.wait_for_timeout(1500)
            page.screenshot(path=OUT / f"{arrange.__name__}.jpg", quality=85)


if __name__ == "__main__":
    main()
