import pytest

import tabletime
from tabletime import BadInput, IllegalAction
from tabletime.games.adventure.model.actions import Begin, Explore, Pick
from tabletime.games.adventure.wire import events
from tests.games.adventure.helpers import MUSEUM, Table, museum


def unpicked(seats):
    return Table(tabletime.new_match("adventure", seats, options={"adventure": str(MUSEUM)}))


def cast(table):
    return [(who.id, who.seat) for who in table.view.characters if who.seat is not None]


def test_a1_each_player_picks_one_character_in_any_order():
    table = unpicked(2).play(Pick("cy"), seat=1)
    assert table.match.active_seats == (0,)
    with pytest.raises(IllegalAction, match="nobody else has"):
        table.play(Pick("cy"), seat=0)
    table.play(Pick("ann"), Pick("di"), seat=0)
    assert cast(table) == [("cy", 1), ("di", 0)]


def test_a1_a_solo_player_runs_any_two():
    table = unpicked(1).play(Pick("di"))
    assert Begin("di") not in table.match.legal_actions(0)
    table.play(Pick("bob"), Begin("di")).do(103)
    assert (table.turn, table.match.active_seats) == ("bob", (0,))


@pytest.mark.parametrize(
    ("seats", "team", "complaint"),
    [
        (5, [], "seats 1 to 4"),
        (2, "ann, bob,cy", "seats 3"),
        (1, ["ann"], "2 to 4 different"),
        (2, ["ann", "ANN"], "2 to 4 different"),
        (2, ["ann", "bobb"], 'Did you mean "bob"'),
    ],
)
def test_a1_a_team_is_two_to_four(seats, team, complaint):
    with pytest.raises(BadInput, match=complaint):
        tabletime.new_match("adventure", seats, options={"adventure": str(MUSEUM), "team": team})


def test_a2_characters_start_with_their_cards_and_the_unused_leave():
    table = museum("bob", "cy")
    assert {who.id: table.hand(who.id) for who in table.view.characters} == {
        "bob": ["12", "41"],
        "cy": ["42"],
    }


def test_a3_the_story_opens_on_the_first_level_with_the_rest_face_down():
    table = museum()
    assert {level.id: bool(level.scene) for level in table.view.levels} == {
        "C": False,
        "B": False,
        "A": True,
    }
    assert [(car.id, car.level) for car in table.view.elevators] == [("L1", "A")]
    assert (table.view.alarm.level, [card.id for card in table.view.table]) == (0, ["M1"])
    told = [e.paragraphs for e in table.heard(events.Passage | events.LevelShown)]
    assert told == [("The museum is shut.",), ("Marble and echoes.",)]


def test_a4_the_team_picks_who_starts_and_then_seat_order_rules():
    table = unpicked(3)
    for seat, who in [(2, "ann"), (0, "bob"), (1, "cy")]:
        table.play(Pick(who), seat=seat)
    table.play(Begin("cy"), seat=2)
    assert [(table.turn, table.do(103).view.round) for _ in range(4)] == [
        ("cy", 1),
        ("ann", 1),
        ("bob", 2),
        ("cy", 2),
    ]


def test_a5_one_action_ends_the_turn():
    table = museum().do(103)
    with pytest.raises(IllegalAction, match="not your turn"):
        table.play(Explore("103"), seat=0)


def test_teammates_carry_on_with_the_character_of_a_player_who_resigns():
    table = museum("ann", "bob", "cy").do(102)
    table.match.resign(0)
    assert cast(table) == [("ann", 1), ("bob", 1), ("cy", 2)]
    assert not table.match.legal_actions(0)
    table.choose("Leave").follow_advice()
    assert table.match.outcome.winners == (1, 2)


def test_the_last_player_left_before_the_start_picks_two():
    table = unpicked(2).play(Pick("ann"), seat=0).play(Pick("bob"), seat=1)
    table.match.resign(0)
    table.play(Pick("ann"), Begin("bob"))
    assert cast(table) == [("bob", 1), ("ann", 1)]


def test_a_game_that_everyone_leaves_is_abandoned():
    table = museum()
    table.match.resign(1)
    table.match.resign(0)
    assert (table.match.outcome.winners, table.match.outcome.reason) == ((), "abandoned")
