"""Checks that an installed `tabletime` command serves its page and takes a move in every game."""

import re
import sys

import httpx

from scripts.serving import Seat, serving


def get_page(http: httpx.Client) -> None:
    files = re.findall(r'(?:src|href)="\./([^"]+)"', http.get("/").raise_for_status().text)
    assert any(name.endswith(".js") for name in files), "the page loads no script"
    for name in files:
        http.get(f"/{name}").raise_for_status()


def play_a_move(http: httpx.Client, game: str) -> None:
    host = Seat.host(http, game, {})
    seats = [host, host.invite("Second"), host.invite("Third")]
    host.send("POST", "/start")
    mover = seats[host.send("GET")["active_seats"][0]]
    assert mover.act(mover.send("GET")["actions"][0]) == {"seq": 1}


def main(command: str) -> None:
    with serving(command) as http:
        get_page(http)
        games = [game["id"] for game in http.get("/api/server").json()["games"]]
        assert games, "no game is installed"
        for game in games:
            play_a_move(http, game)
    print(f"{command} serves the page and plays {', '.join(games)}")


if __name__ == "__main__":
    main(sys.argv[1])
