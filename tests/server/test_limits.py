import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace

import pytest
from websockets.exceptions import ConnectionClosedError, InvalidStatus

from tabletime.core import Library
from tabletime.server.clients import Clients
from tabletime.server.settings import Limits, Rate
from tests.clients import HTTP, ROLL, WAVE, Player, ok, open_table, refusal, started, try_open
from tests.servers import PATIENCE, wait_until

JSON = {"Content-Type": "application/json"}
# Addresses reserved for documentation. They only name a client in a proxy's header.
VISITOR = {"X-Forwarded-For": "192.0.2.1"}
OTHER_VISITOR = {"X-Forwarded-For": "192.0.2.2"}


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (b"{", (400, "malformed-request")),
        (b"\xff\xfe\xfd", (400, "malformed-request")),
        (b"", (422, "bad-request")),
        (b"[]", (422, "bad-request")),
        (b'{"id": "", "action": {}}', (422, "bad-request")),
        (b'{"id": "a", "action": {"type": "roll"}, "\\ud800": 1}', (422, "bad-request")),
        (b'{"id": "a", "action": {"type": "\\ud800"}}', (422, "malformed-action")),
        (b'{"id": "a", "action": {"type": "guess", "secret": NaN}}', (422, "malformed-action")),
        (
            b'{"id": "a", "action": {"type": "guess", "secret": ' + b"9" * 5000 + b"}}",
            (400, "malformed-request"),
        ),
        (b"[" * 5000, (422, "too-deep")),
        (b" " * 20_000, (413, "too-large")),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_malformed_or_oversized_request_gets_a_code_and_changes_nothing(server, body, expected):
    ada, _ = started(server)
    assert refusal(ada.send("POST", "/actions", content=body, headers=JSON)) == expected
    assert ada.state["seq"] == 0


def test_a_body_that_is_not_declared_as_json_is_told_so(server):
    reply = HTTP.post(f"{server.url}/api/tables", content='{"game": "duel", "name": "Ada"}')
    assert refusal(reply) == (400, "malformed-request")
    assert "Content-Type" in reply.text


def test_the_owner_is_known_on_a_socket_that_takes_both_ipv4_and_ipv6():
    clients = Clients(Limits())
    assert clients.at("::ffff:127.0.0.1", False) is clients.at("127.0.0.1", False)


def test_a_body_with_no_stated_length_is_cut_off_at_the_limit(server):
    ada, _ = started(server)
    assert refusal(ada.send("POST", "/actions", content=iter([b" " * 9000] * 2))) == (
        413,
        "too-large",
    )


def test_unknown_addresses_and_methods_get_codes_too(server):
    assert refusal(HTTP.get(f"{server.url}/api/nothing")) == (404, "not-found")
    assert refusal(HTTP.get(f"{server.url}/assets/..%2f..%2frun.py")) == (404, "not-found")
    assert refusal(HTTP.get(f"{server.url}/api/replays")) == (405, "wrong-method")
    assert refusal(HTTP.get(f"{server.url}/api/tables/%00")) == (404, "no-such-table")


FRAMES = [
    "",
    "{",
    "null",
    "[]",
    '{"type": "act"}',
    '{"type": "quit"}',
    "[" * 999,
    b"\x00\x01",
    '"\\ud800"',
    '{"type": "act", "id": "a", "action": 5}',
    '{"type": "act", "id": "a", "action": {"type": {}}}',
]


def test_malformed_frames_are_refused_and_the_socket_still_works(server):
    ada, _ = started(server)
    with ada.live() as live:
        for frame in FRAMES:
            live.socket.send(frame)
            assert live.until(type="refused")["error"]["code"] != "server-error"
        live.send({"type": "act", "id": "a", "action": ROLL})
        assert live.until(type="accepted")["seq"] == 1


def test_an_oversized_frame_closes_the_socket(server):
    ada, _ = started(server)
    with ada.live() as live:
        live.socket.send(json.dumps({"type": "act", "id": "a", "action": ROLL}) + " " * 20_000)
        with pytest.raises(ConnectionClosedError):
            live.until(type="accepted")
    assert ada.state["seq"] == 0


def test_a_socket_from_another_sites_page_is_refused(own_server):
    server = own_server(settings={"allowed_origins": ("https://friend.example",)})
    ada = open_table(server)
    for origin in ("https://other.example", "null", "http://127.0.0.1:1"):
        with pytest.raises(InvalidStatus, match="403"), ada.live(origin=origin):
            pass
    for origin in (server.url, "https://friend.example"):
        with ada.live(origin=origin) as live:
            assert live.until()["you"] == 0


def test_f13_a_base_path_works_whether_or_not_the_proxy_strips_it(own_server):
    server = own_server(settings={"base_path": "/games"})
    ada = open_table(server)
    assert HTTP.get(f"{server.url}/games").headers["location"] == "/games/"
    for url in (server.url, f"{server.url}/games"):
        assert HTTP.head(f"{url}/healthz").status_code == 200
        assert ok(HTTP.get(f"{url}/openapi.json"))["servers"] == [{"url": "/games"}]
        with replace(ada, url=url).live() as live:
            assert live.until()["you"] == 0


def test_every_reply_forbids_foreign_and_inline_script(server):
    for path in ("/", "/healthz", "/api/nothing"):
        policy = HTTP.get(server.url + path).headers["content-security-policy"]
        assert "default-src 'none'; script-src 'self';" in policy
        assert "unsafe" not in policy


def test_guessing_codes_is_stopped_but_seated_players_play_on(own_server):
    server = own_server(wrong_codes=Rate(3, 0))
    ada, _ = started(server)
    guess = replace(ada.spectator, code="AAAAA")
    assert [guess.send("GET").status_code for _ in range(4)] == [404, 404, 404, 429]
    assert refusal(ada.spectator.send("GET")) == (429, "too-many-guesses"), (
        "a hit looks like a miss"
    )
    ok(ada.act(ROLL))
    ok(ada.spectator.send("GET", headers=VISITOR))


def test_each_visitor_has_their_own_allowance_of_tables_and_requests(own_server):
    server = own_server(new_tables=Rate(2, 0), requests=Rate(5, 0))
    assert [try_open(server, headers=VISITOR).status_code for _ in range(3)] == [200, 200, 429]
    health = [HTTP.get(f"{server.url}/healthz", headers=VISITOR).status_code for _ in range(3)]
    assert health == [200, 200, 429]
    ok(try_open(server, headers=OTHER_VISITOR))


@pytest.mark.parametrize("limit", ["sockets", "sockets_per_table", "sockets_per_client"])
def test_sockets_are_capped_and_a_closed_one_frees_its_place(own_server, limit):
    ada = open_table(own_server(**{limit: 2}))

    def first_frame():
        with ada.live(additional_headers=VISITOR) as live:
            return json.loads(live.socket.recv())

    with ExitStack() as sockets:
        for _ in range(2):
            sockets.enter_context(ada.live(additional_headers=VISITOR)).until()
        assert first_frame()["error"]["code"] == "too-many-sockets"
    wait_until(lambda: first_frame()["type"] == "state")


def test_spectators_cannot_lock_a_player_out(own_server):
    ada = open_table(own_server(sockets_per_table=1))
    with ada.spectator.live() as watching:
        watching.until()
        with ada.live() as playing:
            assert playing.until()["you"] == 0


def test_requests_sent_together_cannot_outrun_the_allowance_of_tables(own_server):
    server = own_server(new_tables=Rate(2, 0))
    assert refusal(try_open(server, headers=VISITOR, target=0)) == (422, "bad-input")
    with ThreadPoolExecutor(6) as pool:
        statuses = pool.map(lambda _: try_open(server, headers=VISITOR).status_code, range(6))
    assert sorted(statuses) == [200, 200, 429, 429, 429, 429]


def test_a_large_body_of_brackets_is_refused_unparsed(server):
    reply = HTTP.post(f"{server.url}/api/replays", content=b"[]" * 100_000, headers=JSON)
    assert refusal(reply) == (413, "too-large")


def test_solver_work_is_limited_per_client(own_server):
    ada, _ = started(own_server(queries_at_once=1, queries_waiting=0, query_seconds=Rate(1.2, 0)))
    with ThreadPoolExecutor(2) as pool:
        replies = pool.map(lambda _: ada.post("/queries/echo", {"sleep": 1}), range(2))
        assert sorted(reply.status_code for reply in replies) == [200, 429]
    assert refusal(ada.post("/queries/echo")) == (429, "too-much-work")
    ok(ada.act(ROLL))


def test_queries_from_one_address_wait_their_turn(own_server):
    ada, _ = started(own_server(queries_at_once=1))
    with ThreadPoolExecutor(5) as pool:
        replies = pool.map(lambda _: ada.post("/queries/echo", {"sleep": 0.05}), range(5))
        assert [reply.status_code for reply in replies] == [200] * 5


def test_lobbies_expire_so_their_cap_clears_and_started_games_stay(own_server):
    server = own_server(lobbies=1)
    playing, _ = started(server)
    waiting = open_table(server)
    assert refusal(try_open(server)) == (503, "server-full")
    server.stop()
    server = own_server(lobbies=1, lobby_seconds=0)
    wait_until(lambda: waiting.on(server).send("GET").status_code == 404)
    ok(playing.on(server).act(ROLL))
    ok(try_open(server))


def test_one_client_cannot_take_every_lobby(own_server):
    server = own_server(lobbies=4, lobbies_per_client=2)
    first, _ = (ok(try_open(server, headers=VISITOR)) for _ in range(2))
    assert refusal(try_open(server, headers=VISITOR)) == (429, "too-many-requests")
    ok(try_open(server, headers=OTHER_VISITOR))
    ok(Player(server.url, first["code"], first["token"]).send("DELETE"))
    ok(try_open(server, headers=VISITOR))


def test_games_are_deleted_by_age_only_when_retention_is_set(own_server):
    server = own_server()
    ada, _ = started(server)
    server.stop()
    server = own_server(settings={"retain_days": 0})
    wait_until(lambda: ada.on(server).send("GET").status_code == 404)


def test_f8_an_idle_table_leaves_memory_and_comes_back_the_same(own_server):
    server = own_server(idle_seconds=0)
    (ada, _), (watched, _) = started(server), started(server)
    ok(ada.act(ROLL))
    before = ada.state
    with watched.live() as live:
        live.until()
        wait_until(lambda: list(server.services.registry.tables) == [watched.code])
    assert ada.state == before


def test_a_full_hall_drops_an_idle_table_but_never_a_watched_one(own_server):
    server = own_server(tables_in_memory=1)
    first, second = open_table(server), open_table(server)
    with first.live() as live:
        live.until()
        assert refusal(second.send("GET")) == (503, "server-full")


def test_a_request_that_never_arrives_is_dropped_and_delays_nobody(own_server):
    server = own_server(request_seconds=0.5)
    ada, _ = started(server)
    with socket.create_connection(("127.0.0.1", server.port)) as silent:
        silent.sendall(b"POST /api/tables HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{")
        ok(ada.act(ROLL))
        assert b" 408 " in silent.recv(1000)


@pytest.mark.parametrize("sent", [b"", b"GET /healthz HTTP/1.1\r\nHost:"])
def test_a_connection_whose_headers_never_arrive_is_closed_but_a_quiet_socket_is_not(
    own_server, sent
):
    server = own_server(request_seconds=0.5)
    ada, _ = started(server)
    with (
        ada.live() as live,
        socket.create_connection(("127.0.0.1", server.port), PATIENCE) as silent,
    ):
        silent.sendall(sent)
        assert silent.recv(1000) == b""
        ok(ada.act(ROLL))
        live.at(1)


def test_endless_headers_are_refused(own_server):
    server = own_server(header_bytes=2000)
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as wordy:
        wordy.sendall(b"GET /healthz HTTP/1.1\r\nCookie: " + b"x" * 3000)
        assert b" 400 " in wordy.recv(1000)


def test_a_client_that_stops_reading_delays_nobody_and_catches_up(own_server, tmp_path):
    (tmp_path / "origin.txt").write_text("a large view " * 40_000)
    ada, bo = started(own_server(settings={"library": Library(folders=(tmp_path,))}))
    with bo.live(max_queue=1) as stalled:
        for _ in range(60):
            ok(ada.act(WAVE))
        stalled.at(60)
    assert len(stalled.raw) < 60, "it was spared the states that it fell behind on"
    assert stalled.log == ok(bo.send("GET", "/log"))
