from tabletime.server.settings import Rate
from tests.clients import ok, refusal, started


def say(player, text, id=None, **more):
    return player.post("/chat", {"id": id or str(hash(text)), "text": text, **more})


def read(player, after=0):
    lines = ok(player.send("GET", f"/chat?after={after}"))
    return [(line["name"], line["text"], line["place"]) for line in lines]


def test_chat_is_kept_with_the_table_outside_its_log(own_server):
    server = own_server()
    ada, bo = started(server)
    with bo.live() as live:
        for _ in range(2):
            ok(say(ada, " <b>Hello</b>\x00\nall "))
        ok(say(bo, "", place="cell:1,2"))
        assert live.until(lambda frame: frame["chat"] == 2)["seq"] == 0
    server.stop()
    server.start()
    assert read(ada) == [("Ada", "<b>Hello</b> all", None), ("Bo", "", "cell:1,2")]
    assert read(ada, after=1) == read(bo)[1:]
    ok(ada.post("/end"))
    assert "Hello" not in ada.send("GET", "/export").text
    again = type(ada)(server.url, ok(ada.post("/rematch"))["code"], ada.token)
    assert (again.state["chat"], read(again)) == (0, [])


def test_spectators_read_only_if_the_host_allows_and_never_write(server):
    ada, _ = started(server)
    ok(say(ada, "Psst"))
    watcher = ada.spectator
    assert refusal(watcher.send("GET", "/chat")) == (403, "players-only")
    assert watcher.state["chat"] is None
    ok(ada.put("/settings", {"chat_open": True}))
    assert (watcher.state["chat"], read(watcher)) == (1, [("Ada", "Psst", None)])
    assert refusal(say(watcher, "Boo")) == (401, "token-needed")


def test_chat_is_limited_in_size_length_and_rate(own_server, monkeypatch):
    monkeypatch.setattr("tabletime.store.tables._CHAT_LINES_KEPT", 2)
    ada, bo = started(own_server(chat_lines=Rate(2, 0)))
    for text in ("x" * 301, " "):
        assert refusal(say(ada, text)) == (422, "bad-request")
    ok(say(ada, "one"))
    ok(say(ada, "two"))
    assert refusal(say(ada, "three")) == (429, "too-many-requests")
    ok(say(bo, "four"))
    assert [text for _, text, _ in read(ada)] == ["two", "four"]
