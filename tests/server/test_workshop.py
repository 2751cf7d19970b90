"""A writer's server: edits under --watch, going back, and stories that outlive their folder."""

import base64

import pytest

from tabletime.core import Library
from tabletime.games.adventure.game import GAME
from tabletime.games.adventure.loader.archive import zipped
from tests.clients import HTTP, ok, open_table, refusal, started
from tests.games.adventure.shed import (
    OPEN_TIN,
    PULL_CORD,
    SHED,
    TEAM,
    TRY_DOOR,
    UNLOCK,
    bitmap,
    write_shed,
)
from tests.servers import ServerThread, wait_until

pytestmark = pytest.mark.soak

KNOCK = "        - {option: Knock"


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return tmp_path_factory.mktemp("library")


@pytest.fixture(scope="module")
def watching(library, tmp_path_factory):
    db, offered = tmp_path_factory.mktemp("db") / "tables.db", Library(False, (library,), True)
    with ServerThread(db, (GAME,), watch=True, library=offered) as server:
        yield server


@pytest.fixture
def shed(library, tmp_path):
    return write_shed(library / tmp_path.name)


def played(server, shed, *actions, people=1):
    players = started(server, "adventure", people, adventure=shed.name, team=TEAM)
    for action in actions:
        ok(players[0].act(action))
    return players


def edited(player, shed, *edits, title="Edited", **files):
    """The table's state once it has taken the edit in."""
    write_shed(shed, ("The Shed", title), *edits, **files)
    return wait_until(lambda: (state := player.state)["view"]["title"] == title and state)


def test_a_changed_code_is_blamed_and_taking_the_edit_back_restores_the_moves(watching, shed):
    [ada] = played(watching, shed, TRY_DOOR, PULL_CORD, OPEN_TIN, TRY_DOOR, PULL_CORD)
    state = edited(ada, shed, ("1234:", "4321:"))
    assert state["table"]["notice"].startswith("Move 3 does not replay. 1234 is no longer")
    assert (state["seq"], len(watching.record(ada.code)[1])) == (2, 2)

    state = edited(ada, shed, title="Restored")
    assert (state["seq"], state["table"]["notice"]) == (5, None)

    edited(ada, shed, ("1234:", "4321:"))
    ok(ada.act(OPEN_TIN | {"code": "4321"}))
    ok(ada.act({"type": "give", "card": "10", "to": "ada"}))
    ok(ada.act(UNLOCK))
    assert watching.match(ada.code).outcome.reason == "out"


def test_a_move_that_an_earlier_change_broke_names_that_change(watching, shed):
    [ada] = played(watching, shed, OPEN_TIN, TRY_DOOR, PULL_CORD)
    ok(ada.act({"type": "use", "card": "10", "location": "101"}))
    state = edited(ada, shed, ("opens., take: 10]", "opens.]"))
    assert state["table"]["notice"].startswith("The edit changes what move 1 does. Move 4")
    assert state["seq"] == 3


def test_an_edit_that_changes_only_a_flag_is_named_too(watching, shed):
    ride = {"type": "ride", "level": "B", "elevator": "L"}
    [ada] = played(watching, shed, TRY_DOOR, PULL_CORD, OPEN_TIN, ride)
    state = edited(ada, shed, (", set: ladder", ""), ("A nest.", "[set: ladder]"))
    assert state["table"]["notice"].startswith("The edit changes what move 2 does. Move 4")


@pytest.mark.parametrize(
    ("edit", "label"),
    [
        ((KNOCK, f"        - {{option: Sing}}\n{KNOCK}"), "Pull the cord"),
        (("Pull the cord", "Tug the cord"), "Tug the cord"),
        (("        - {option: Pull the cord, set", "    - {set"), None),
    ],
)
def test_a_choice_already_made_stays_the_same_choice(watching, shed, edit, label):
    [ada] = played(watching, shed, TRY_DOOR, PULL_CORD)
    notice = edited(ada, shed, edit)["table"]["notice"]
    chosen = [event.label for event in watching.match(ada.code).events(0) if event.type == "chose"]
    assert chosen == ([label] if label else [])
    assert notice is None if label else "“Pull the cord” is no longer on offer" in notice


def test_an_undo_in_the_log_survives_an_edit(watching, shed):
    [ada] = played(watching, shed, OPEN_TIN, {"type": "give", "card": "10", "to": "bo"})
    ok(ada.post("/undo", {"id": "back", "seq": 2}))
    state = edited(ada, shed, ("It opens.", "{take: 10, to: ada}, It opens."))
    assert (state["seq"], state["table"]["notice"]) == (3, None)
    assert watching.state(ada.code).holder("10").character == "ada"


def test_an_edited_picture_changes_the_edition_and_edited_words_do_not(watching, shed):
    [ada] = played(watching, write_shed(shed, picture=("a.png", bitmap("PNG"))))
    first = ada.state["view"]["edition"]
    assert edited(ada, shed, picture=("a.png", bitmap("PNG")))["view"]["edition"] == first
    (shed / "a.png").write_bytes(red := bitmap("PNG", color="red"))
    wait_until(lambda: ada.state["view"]["edition"] != first)
    assert ada.send("GET", "/assets/a.png").content == red


def test_the_host_goes_back_even_from_an_ending(watching, shed):
    ada, bo = played(watching, shed, OPEN_TIN, people=2)
    ok(ada.act({"type": "give", "card": "10", "to": "bo"}))
    ok(bo.act(UNLOCK))
    assert refusal(bo.post("/rewind", {"seq": 2}))[0] == 403
    for _ in range(2):
        ok(ada.post("/rewind", {"seq": 2}))
        assert (ada.state["seq"], ada.state["table"]["status"]) == (2, "playing")
    ok(bo.act(TRY_DOOR))
    assert watching.state(ada.code).phase == "choosing"


def test_a_zip_is_previewed_uploaded_and_shown_to_those_who_join(watching):
    text = SHED + "cover: box.jpg\n"
    data = zipped({"adventure.yaml": text.encode(), "box.jpg": bitmap("JPEG")}) + bytes(1000)
    file = {"name": "shed.zip", "base64": base64.b64encode(data).decode()}
    found = ok(
        HTTP.post(f"{watching.url}/api/games/adventure/queries/preview", json={"file": file})
    )
    ada = open_table(watching, "adventure", adventure=file)
    cover = ok(ada.spectator.send("GET", "/cover"))["cover"]
    assert (cover["picture"], cover["blurb"]) == (found["cover"], "The door has blown shut.")
    ok(ada.post("/start"))
    assert refusal(ada.post("/rewind", {"seq": 0})) == (404, "not-found")


def test_a_lobby_and_a_rematch_keep_their_story_when_its_folder_is_gone(tmp_path):
    shed = write_shed(tmp_path / "shed", picture=("a.png", bitmap("PNG")))
    with ServerThread(tmp_path / "t.db", (GAME,), library=Library(folders=(shed,))) as before:
        lobby = open_table(before, "adventure", adventure="shed")
        [ada] = played(before, shed, OPEN_TIN)
        assert refusal(ada.post("/rewind", {"seq": 0})) == (404, "not-found")
        ok(ada.post("/end"))
    with ServerThread(tmp_path / "t.db", (GAME,)) as after:
        ok(lobby.on(after).post("/start"))
        again = ok(ada.on(after).post("/rematch"))["code"]
        for code in (lobby.code, again):
            assert list(after.state(code).adventure.art) == ["a.png"]


def test_the_options_form_of_a_fresh_server_shares_its_first_reading_of_the_stories(tmp_path):
    with ServerThread(tmp_path / "t.db", (GAME,), stock=True) as server:
        assert ok(HTTP.get(f"{server.url}/api/games/adventure"))["adventures"]
        assert [bool(worker._pool) for worker in server.services.setters._all] == [True, False]
