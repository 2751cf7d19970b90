"""States are put together from reused pieces, and a socket may ask for the changes only."""

import json
from dataclasses import dataclass
from itertools import pairwise
from random import Random

import pytest
from pydantic import Field
from websockets.sync.client import connect

import tabletime
from tabletime.core.codec import adapter
from tabletime.games import GAME_IDS, load_game
from tabletime.server import wire
from tabletime.server.tables.view_text import ViewText
from tests.clients import ROLL, WAVE, Live, ok, open_table, started


def changed(view, frame):
    """As the page applies a frame."""
    view = view | frame["view"]
    for field, items in frame["items"].items():
        view[field] = [items.get(str(index), item) for index, item in enumerate(view[field])]
    return view


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_view_from_reused_pieces_or_from_changes_is_the_view_itself(game):
    match, kind = tabletime.new_match(game, seats=3, seed=1), load_game(game).types.view
    bot, text, told = tabletime.new_bot(game, "random", seed=1), None, {}
    for move in range(60):
        # The slow spectator skips states.
        for seat in (0, 2, 1) if move % 3 else (0, None, 2, 1):
            text = ViewText(kind, match.view(seat), text)
            expected = adapter(kind).dump_json(text.view).decode()
            if old := told.get(seat):
                frame = json.loads(f"{{{text.changes_since(old)}}}")
                assert changed(json.loads(old.whole()), frame) == json.loads(expected)
            assert text.whole() == expected
            told[seat] = text
        if match.outcome:
            break
        seat = match.active_seats[0]
        match.apply(seat, bot.choose(match.view(seat), match.legal_actions(seat)))


@dataclass(frozen=True)
class Day:
    lit: bool | int


@dataclass(frozen=True)
class Night:
    lit: bool | int
    stars: int = 3


def test_views_of_any_shape_are_encoded():
    kind, texts = Day | Night | list[int], [None]
    for view in (Day(1), Day(True), Night(True), [1], [2]):
        texts.append(ViewText(kind, view, texts[-1]))
    wholes = [text.whole() for text in texts[1:]]
    assert wholes == ['{"lit":1}', '{"lit":true}', '{"lit":true,"stars":3}', "[1]", "[2]"]
    changes = [new.changes_since(old) for old, new in pairwise(texts[1:])]
    assert changes == ['"view":{"lit":true},"items":{}', None, None, None]


@dataclass(frozen=True)
class Sky:
    days: tuple[Day, ...]
    hidden: tuple[int, ...] = Field((7,), exclude=True)


def test_a_list_is_put_together_from_its_items_as_it_grows_shrinks_and_changes():
    a, b, c, text = Day(1), Day(2), Day(3), None
    for days in ((), (a,), (a, b, c), (b, c), (b, a), ()):
        text = ViewText(Sky, Sky(days, (7,)), text)
        assert json.loads(text.whole()) == {"days": [{"lit": day.lit} for day in days]}


def follow(live, state, seq):
    """Apply frames as the page does, until the state has that `seq`."""
    while state is None or state["view"] is None or state["seq"] < seq:
        live.raw.append(live.socket.recv(60))
        frame = json.loads(live.raw[-1])
        adapter(wire.ServerFrame).validate_python(frame)
        if frame["type"] == "changes":
            view = changed(state["view"], frame)
            frame = state | frame["state"] | {"view": view, "log": frame["log"], "fresh": False}
        live.log = ([] if frame["fresh"] else live.log) + frame["log"]
        state = frame
    return state


def test_changes_add_up_to_the_state_that_the_seat_would_be_sent_whole(server):
    ada = open_table(server, target=40, timer=600)
    bo, rng = ada.join("Bo"), Random(1)
    address = f"ws{server.url.removeprefix('http')}/api/tables/{bo.code}/live?changes=1"
    with connect(address, subprotocols=["tabletime", f"token.{bo.token}"], proxy=None) as socket:
        live = Live(socket)
        ok(ada.post("/start"))
        state, secret = follow(live, None, 0), ada.state["view"]["secret"]
        while not state["outcome"]:
            mover = (ada, bo)[state["active_seats"][0]]
            state = follow(live, state, ok(mover.act(rng.choice([ROLL, WAVE])))["seq"])
            whole = bo.state
            whole["actions"] = [action for action in whole["actions"] if action != WAVE]
            assert state["seconds_left"] == pytest.approx(whole.pop("seconds_left"), abs=60)
            assert whole.items() <= state.items()
    assert live.log == ok(bo.send("GET", "/log"))
    assert str(secret) not in "".join(live.raw)
    last = json.loads(live.raw[-1])
    assert (list(last["items"]), last["state"]["seconds_left"]) == (["scores"], None)


def test_nobody_else_hears_that_a_seat_saved_its_notes(server):
    ada, bo = started(server)
    with bo.live() as live:
        live.until()
        ok(ada.put("/notes", {"document": {"text": "mine"}}))
        ok(ada.act(ROLL))
        assert live.until()["seq"] == 1
