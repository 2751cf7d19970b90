"""Checks that an installed `tabletime` command serves its page and takes a move in every game."""

import re
import subprocess
import sys
import tempfile
from typing import Any

import httpx


def get_page(http: httpx.Client) -> None:
    files = re.findall(r'(?:src|href)="\./([^"]+)"', http.get("/").raise_for_status().text)
    assert any(name.endswith(".js") for name in files), "the page loads no script"
    for name in files:
        http.get(f"/{name}").raise_for_status()


def play_a_move(http: httpx.Client, game: str) -> None:
    def send(method: str, path: str, body: object = None, token: str = "") -> Any:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        reply = http.request(method, f"/api/tables{path}", json=body, headers=headers)
        return reply.raise_for_status().json()

    host = send("POST", "", {"game": game, "name": "Host"})
    table, tokens = f"/{host['code']}", [host["token"]]
    tokens += [send("POST", f"{table}/seats", {"name": name})["token"] for name in "AB"]
    send("POST", f"{table}/start", None, host["token"])
    token = tokens[send("GET", table)["active_seats"][0]]
    move = {"id": "first", "action": send("GET", table, None, token)["actions"][0]}
    assert send("POST", f"{table}/actions", move, token) == {"seq": 1}


def main(command: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        flags = ["--port", "0", "--db", "tables.db", "--no-browser", "--no-stock"]
        server = subprocess.Popen([command, *flags], cwd=scratch, stdout=subprocess.PIPE, text=True)
        try:
            assert server.stdout is not None
            address = server.stdout.readline().split()[-1]
            with httpx.Client(base_url=address, timeout=60, trust_env=False) as http:
                get_page(http)
                games = [game["id"] for game in http.get("/api/server").json()["games"]]
                assert games, "no game is installed"
                for game in games:
                    play_a_move(http, game)
        finally:
            server.terminate()
            server.wait()
    print(f"{command} serves the page and plays {', '.join(games)}")


if __name__ == "__main__":
    main(sys.argv[1])
