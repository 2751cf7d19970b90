"""Undo, going back, and what a finished story says that the team missed."""

import pytest

import tabletime
from tabletime import BadInput, TabletimeError
from tabletime.core.codec import to_data
from tabletime.games.adventure.game import GAME
from tabletime.games.adventure.model.actions import Wait
from tests.games.adventure.helpers import MUSEUM, SHED, Table, museum, shed


def known(**changes):
    """Ann has turned up the gallery, and Bob stands in the foyer."""
    return museum(**changes).ride("B").do(201)


@pytest.mark.parametrize(
    "move", [lambda t: t.ride("B"), lambda t: t.idle(), lambda t: t.ride("B").play(Wait())]
)
def test_a_ride_to_a_known_level_and_a_pass_can_be_undone(move):
    table = known()
    before = table.view
    for _ in range(move(table).match._position.seq - 2):
        table.match.undo(1)
    assert table.view == before


def test_a_handover_can_be_undone():
    table = museum().give(10, "bob")
    table.match.undo(1)
    assert "10" in table.hand("ann")


@pytest.mark.parametrize(
    ("entry", "move"),
    [
        ("Hm.", lambda t: t.ride("C")),
        ("Hm.", lambda t: t.do(103)),
        ("Hm.", lambda t: t.do("12+103")),
        ("Boo.", lambda t: t.ride("B")),
        ("{set: seen}", lambda t: t.ride("B")),
    ],
)
def test_a_move_that_showed_or_changed_anything_cannot_be_undone(entry, move):
    trigger = "triggers: {when: arrival, level: B, if: {actor: bob}, read: x}\nentries: {x: %s}"
    table = move(known(extra=trigger % entry))
    with pytest.raises(TabletimeError):
        table.match.undo(1)


def finished(seats=2, **options):
    options = {"adventure": str(MUSEUM), **options}
    table = Table(tabletime.new_match("adventure", seats=seats, seed=0, options=options))
    table.follow_advice()
    return table, options, table.match.query("go-back", None, {}).points


@pytest.mark.parametrize("free_play", [False, True])
def test_the_team_can_go_back_to_each_chapter_and_to_the_last_step(free_play, tmp_path):
    first, options, points = finished(free_play=free_play)
    assert [(point.kind, point.title) for point in points[:2]] == [
        ("chapter", "Get in"),
        ("chapter", "Get out"),
    ]
    for point, chapter in zip(points, (1, 2, 2), strict=True):
        again = {**options, "resume": to_data(point.resume)}
        table = Table(tabletime.new_match("adventure", seats=2, options=again))
        journal = table.match.events(None)[2:]
        assert (table.view.chapter, table.match.outcome) == (chapter, None)
        assert journal == first.match.events(None)[2 : 2 + len(journal)]
        assert GAME.options_again(again, None) == options
        table.follow_advice()
        table.match.save(tmp_path / "again.json")
        assert tabletime.load_match(tmp_path / "again.json").view(None) == first.view
        assert table.match.query("go-back", None, {}).points == points


def test_going_back_keeps_the_turn_order_at_a_table_of_another_size():
    _, options, points = finished(3, team=["cy", "ann", "bob"])
    match = tabletime.new_match(
        "adventure", seats=2, options={**options, "resume": to_data(points[1].resume)}
    )
    assert [(who.id, who.seat) for who in match.view(0).characters] == [
        ("cy", 0),
        ("ann", 1),
        ("bob", 0),
    ]


def test_the_last_choice_is_the_first_of_those_that_led_to_the_ending():
    inner = "{choose: [{option: Go, end: out}]}"
    table = shed(
        main=SHED.replace("102: Locked.", f"102: {{choose: [{{option: Open, then: {inner}}}]}}")
    )
    table.do(101, 102).choose("Open").choose("Go")
    point = table.match.query("go-back", 0, {}).points[-1]
    assert (point.title, len(point.resume.moves)) == ("The last choice", 2)


def test_a_game_that_does_not_replay_cannot_be_resumed():
    moves = [
        {"type": "explore", "location": "103"},
        {"type": "use", "card": "15", "location": "103"},
    ]
    resume = {"team": ["ann", "bob"], "seats": [0, 1], "moves": moves}
    with pytest.raises(BadInput, match="move 2"):
        tabletime.new_match(
            "adventure", seats=2, options={"adventure": str(MUSEUM), "resume": resume}
        )
    with pytest.raises(BadInput, match="has ended"):
        museum().match.query("go-back", 0, {})


def test_a_game_cannot_be_resumed_after_its_ending():
    table, options, points = finished()
    resume = to_data(points[-1].resume) | {"moves": to_data(table.state.memory.moves)}
    with pytest.raises(BadInput, match="is over"):
        tabletime.new_match("adventure", seats=2, options={**options, "resume": resume})


def test_what_was_missed_is_the_finds_that_the_team_never_had():
    more = """
    cards: {11: {name: Tin}, 12: {name: Charge}, 13: {name: Limp, bound: true}}
    entries: {10+101: {goto: 10+11}, 10+11: {box: 11}, 10+12: {take: [11, 12, 13]}}
    """
    table = shed(more).do(101).idle().do("10+101").idle().do("10+102")
    assert [card.name for card in table.view.result.unseen] == ["Charge"]
