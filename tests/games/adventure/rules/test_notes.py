"""What the view remembers for the team, and what it shows of a level."""

import pytest

from tabletime import new_match
from tabletime.games.adventure.game import GAME
from tests.games.adventure.helpers import MUSEUM, museum
from tests.games.adventure.rules.bench import bench


def marks(table, level):
    return {at.number: at.mark for at in table.scene(level).locations}


@pytest.mark.parametrize(
    ("exploring", "using", "mark"),
    [
        ("Only words.", "It fits., box: 10", "explored"),
        ("Only words.", "It wobbles.", "unexplored"),
        ("Only words.", "box: 10, choose: [option: Go on]", "unexplored"),
        ("A crumb., take: 16", "box: 10", "unexplored"),
        ("A click., set: clicked", "box: 10", "unexplored"),
        ("A drawer., choose: [option: Open it]", "box: 10", "unexplored"),
    ],
)
def test_a_card_that_works_marks_its_location_explored_if_nothing_is_left(exploring, using, mark):
    table = bench(exploring, extra=f"entries: {{10+103: [{using}]}}")
    assert marks(table.do("10+103"), "A")["103"] == mark


def test_a_location_that_holds_a_clue_stays_unexplored_until_it_is_read():
    edits = [("wrong: denied", "wrong: denied\n    clues: [103]")]
    table = museum(edits=edits, extra="entries: {10+103: [box: 10]}")
    assert marks(table.do("10+103"), "A")["103"] == "unexplored"


def test_a_renumbered_location_is_changed_only_if_it_was_explored_before():
    table = bench("take: 50").do(101, 103)
    assert marks(table, "A") == {"161": "changed", "102": "unexplored", "103": "explored"}


def test_a_try_is_listed_while_both_of_its_halves_are_there():
    table = bench("box: 10, take: 50").do("10+102", "12+102", "11+101", "12+41", "10+40")
    assert len(table.view.tried) == 5
    assert {(it.card, it.other) for it in table.do(103).view.tried} == {("12", "102"), ("12", "41")}


def test_what_was_seen_and_has_gone_is_listed_even_if_it_only_passed_through():
    table = bench("take: 16, box: 16, take: 50").do(103)
    assert [(it.id, it.kind) for it in table.view.gone] == [("16", "card"), ("101", "location")]


def test_a_scene_gives_its_color_its_keypads_and_its_glints():
    table = museum().ride("B")
    assert (table.scene("A").color, table.scene("A").color_name) == ("#d4a017", "gold")
    assert [at.keypad for at in table.scene("B").locations] == [None, "Dial", None]
    assert [glint.label for glint in table.scene("B").glints] == ["A small shadow"]


def test_the_view_names_the_chapter_that_is_being_played():
    table = bench("end_chapter: 1")
    assert (table.view.chapter_title, table.view.choice) == ("Get in", None)
    assert table.do(103).view.chapter_title == "Get out"


def test_an_endings_picture_can_be_fetched_once_it_is_reached():
    table = bench("end: returned")
    assert GAME.asset(table.state, "art/ruins.svg") is None
    assert GAME.asset(table.do(103).state, "art/ruins.svg")


def test_the_whole_cast_is_shown_while_picking():
    match = new_match("adventure", seats=2, options={"adventure": str(MUSEUM)})
    match.apply(0, {"type": "pick", "character": "bob"})
    seats = {who.id: who.seat for who in match.view(None).characters}
    assert seats == {"ann": None, "bob": 0, "cy": None, "di": None}


def test_a_picture_can_have_more_parts_than_one_digit_of_its_name_counts():
    shapes = "".join(f'<g id="{id}"/>' for id in "abcdef")
    parts = "    parts: {'a, c, d, f': {in_play: 16}, 'b, e': {in_stack: 16}}\n"
    edits = [("art: art/gallery.svg\n", f"art: art/gallery.svg\n{parts}")]
    gallery = (MUSEUM / "art/gallery.svg").read_text()
    table = museum(edits=[*edits, (gallery, gallery.replace("</svg>", f"{shapes}</svg>"))])
    assert table.ride("B").drawn("B") & set("abcdef") == {"b", "e"}
