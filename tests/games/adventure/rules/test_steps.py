"""What each step of an entry does, at its edges."""

import pytest

from tests.games.adventure.helpers import museum
from tests.games.adventure.rules.bench import bench, told

FOYER_WAKES = "{when: arrival, level: A, by: L1, if: {in_play: 30}, read: wake}"


def test_an_entry_counts_as_read_once_it_goes_to_another():
    table = bench("{if: again, say: Once more.}, goto: 212")
    assert table.do(103).text == "Empty."
    assert table.do(103).text == "Once more. Empty."


def test_an_entry_counts_as_read_once_its_prompt_is_answered():
    table = bench("{if: again, say: Once more.}, ask_code: 202").do(103).code(202, "5")
    assert table.do(103).text == "Once more."


def test_paragraphs_in_a_row_are_one_passage():
    [passage] = told(bench("One., Two.").do(103), "passage")
    assert passage.paragraphs == ("One.", "Two.")


@pytest.mark.parametrize(("by", "text"), [("L1", "Empty."), ("L2", "")])
def test_an_arrival_trigger_can_name_its_elevator(by, text):
    trigger = f"{{when: arrival, level: B, by: {by}, read: 212}}"
    assert museum(edits=[(FOYER_WAKES, trigger)]).ride("B").text == text


def test_a_location_found_on_a_face_down_level_is_not_announced_but_is_there():
    table = bench("find: 299").do(103)
    assert (told(table, "found"), table.text) == ([], "Something squeaks.")
    assert "299" in [at.number for at in table.ride("B").scene("B").locations]


def test_an_alarm_event_gives_the_change_and_the_new_level():
    [event] = told(bench("alarm: 2").do(103, 103), "alarm")
    assert (event.change, event.level, event.major) == (2, 4, False)


def test_a_major_alarm_needs_no_entry():
    table = bench("alarm: 5, Quiet again.", edits=[("entry: 999, ", "")]).do(103)
    assert (table.view.alarm.majors, table.text) == (1, "Quiet again.")


def test_a_major_alarm_that_ends_the_game_is_the_last_word():
    edits = [("limit: 5", "limit: 1"), ("round., restack: 31", "round., end: fled")]
    assert museum(edits=edits).do("10+101").news[-1].type == "ended"


def test_without_an_alarm_symbols_cost_nothing():
    edits = [
        ("alarm: {limit: 5, entry: 999, penalty: 4}\n", ""),
        ("Ring it, alarm: 3", "Ring it"),
        ("}, alarm: -2", "}"),
        ("rattle., alarm: 1", "rattle."),
    ]
    table = bench("end: returned", edits=edits)
    assert {target.alarm for target in table.view.turn.targets} == {0}
    assert table.do(101, 103).view.result.score == 10


def test_nobody_holds_two_copies_of_a_card():
    assert bench("take: 30, take: 30").do(103).hand("ann").count("30") == 1


def test_a25_a_restacked_card_leaves_the_table_and_can_return():
    table = bench(
        "restack: M1", edits=[("102:\n    - choose", "102:\n    - take: M1\n    - choose")]
    )
    assert table.do(103).view.table == ()
    assert [card.id for card in table.do(102).view.table] == ["M1"]


def test_a_swap_of_a_face_down_level_shows_nothing_yet():
    table = bench("swap: B2").do(103)
    assert told(table, "level") == []
    assert table.ride("B").scene("B").version == "B2"


def test_a_swap_to_what_is_showing_does_nothing():
    table = bench("swap: B").ride("B").do(201)
    assert told(table.do(103), "level") == []


def test_a_level_can_be_swapped_back_and_figures_elsewhere_stay_put():
    table = bench("swap: B").ride("B").code(202, "010").do(103)
    assert table.scene("B").version == "B"
    assert (table.who("ann").location, table.who("bob").location) == ("202", "103")


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("{in_team: bob}", True),
        ("{anyone_on: B}", True),
        ("{anyone_on: C}", False),
        ("{all: [{actor: bob}, {actor: ann}]}", False),
        ("{not: {all: [{actor: bob}, {actor: ann}]}}", True),
    ],
)
def test_a_condition_on_a_team_that_has_split_up(condition, holds):
    table = bench(f"{{if: {condition}, say: So it is.}}").ride("B").do(201)
    assert bool(table.do(103).text) == holds


def test_a_story_needs_no_introduction():
    table = museum(edits=[("intro: intro\n", "")])
    assert (table.text, table.scene("A").name) == ("", "Foyer")


def test_the_journal_tells_a_boxed_card_from_a_restacked_one():
    removed = told(bench("box: 10, restack: 11").do(103), "card-removed")
    assert [(event.card, event.to) for event in removed] == [("10", "box"), ("11", "stack")]
