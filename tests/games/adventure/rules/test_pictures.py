"""Parts of a level's picture come and go with the story."""

import pytest

import tabletime
from tabletime.games.adventure.game import GAME
from tabletime.games.adventure.loader.folder import Folder
from tabletime.games.adventure.loader.manuscript import read_files
from tests.games.adventure.helpers import Table

SHED = """\
format: tabletime-adventure/1
title: The Shed
characters: {ada: {name: Ada}, bo: {name: Bo}}
levels:
  A:
    name: Shed
    art: shed.svg
    parts:
      key, glint: {in_stack: 10}
      daylight: {showing: B}
    locations: {101: {name: Pot}, 102: {name: Door}}
  B: {replaces: A, keep: [101, 102]}
cards: {10: {name: Key}}
entries:
  101: {take: 10}
  102: {swap: B}
  10+102: {end: out}
endings:
  out: {title: Fresh air}
"""
PICTURE = """<svg xmlns="http://www.w3.org/2000/svg" id="shed"><text id="sign">Café ☕</text>
<g id="pot"><path id="key" class="a/>b"/></g><g id="glint"></g >
<g id='daylight'><g><text id="view">Sunflowers</text></g></g></svg>"""


def shed(old="", new=""):
    files = {"adventure.yaml": SHED.replace(old, new), "shed.svg": PICTURE}
    return read_files(Folder(tuple((name, text.encode()) for name, text in files.items())))


@pytest.fixture
def table():
    return Table.of(shed().adventure(), "ada", "bo")


def test_a_part_is_drawn_only_while_its_condition_holds(table):
    assert table.drawn("A") == {"shed", "sign", "pot", "key", "glint"}
    assert table.do(101).drawn("A") == {"shed", "sign", "pot"}


def test_a_replacement_without_art_shares_the_picture_and_its_parts(table):
    assert table.do(101, 102).drawn("A") == {"shed", "sign", "pot", "daylight", "view"}


def test_a_change_that_has_not_happened_cannot_be_fetched(table):
    names = ["shed.svg", "shed.svg@", "shed.svg@x", *(f"shed.svg@{n:x}" for n in range(16))]
    [served] = filter(None, (GAME.asset(table.state, name) for name in names))
    assert b"Sunflowers" not in served.body
    assert "daylight" not in tabletime.to_json(table.view)


def test_a_picture_that_was_shown_stays_as_it_was_under_its_own_name(table):
    name = table.scene("A").art
    before = GAME.asset(table.state, name)
    assert table.do(101).scene("A").art != name
    assert GAME.asset(table.state, name) == before


def test_a_saved_match_keeps_its_parts(table, tmp_path):
    table.do(101).match.save(tmp_path / "save.json")
    assert Table(tabletime.load_match(tmp_path / "save.json")).drawn("A") == table.drawn("A")


@pytest.mark.parametrize(
    ("old", "new", "line", "code", "words"),
    [
        ("daylight:", "daylihgt:", 10, "unknown-part", 'Did you mean "daylight"?'),
        ("daylight:", "shed:", 10, "unknown-part", "nothing with the id"),
        ("daylight:", "key:", 10, "duplicate-id", "listed twice"),
        ("{showing: B}", "{in_play: 11}", 10, "unknown-card", '"11"'),
        ("{showing: B}", "{holds: 10}", 10, "bad-part", "whose turn"),
        ("{showing: B}", "first", 10, "bad-condition", "inside an entry"),
        ("{showing: B}", "", 10, "bad-condition", "not a condition"),
        ("    art: shed.svg\n", "", 7, "bad-part", "no picture"),
        ("art: shed.svg", "art: hut.svg", 7, "unknown-art", "hut.svg"),
        ("Fresh air", "Fresh air, art: shed.svg", 19, "bad-part", "only a level"),
    ],
)
def test_a_mistake_in_parts_is_reported_at_its_line(old, new, line, code, words):
    [problem] = shed(old, new).problems
    assert (problem.file, problem.line, problem.code) == ("adventure.yaml", line, code)
    assert words in str(problem)
