import pytest

from tabletime import IllegalAction
from tabletime.games.adventure.model.actions import Explore, Give, Ride, StepIn, StepOut, Wait
from tabletime.games.adventure.tools.scaffold import TEMPLATE
from tabletime.games.adventure.wire import events
from tests.games.adventure.helpers import Table, edited, museum

BOTH_LIFTS = [("from_chapter: 2}}]}", "from_chapter: 2}}], open: true}")]


def place(table, character):
    who = table.who(character)
    return who.level, who.location or who.elevator


def test_a6_any_number_of_cards_go_either_way_on_one_level():
    table = museum().give(10, "bob").give(11, "bob").give(12, "ann")
    assert (table.hand("ann"), table.hand("bob"), table.turn) == (
        ["40", "12"],
        ["41", "10", "11"],
        "ann",
    )


def test_a6_an_elevator_belongs_to_the_level_that_it_stands_at():
    table = museum().idle().give(10, "bob")
    assert place(table, "ann") == ("A", "L1")
    assert "10" in table.hand("bob")


def test_a6_there_is_no_exchange_between_levels():
    table = museum().ride("B").do(201)
    with pytest.raises(IllegalAction, match="on one hall"):
        table.give(10, "bob")


def test_a5_the_exchange_after_an_action_lasts_until_the_next_character_moves():
    table = museum("ann", "cy", "bob").do(103).give(10, "bob").do(103)
    assert table.turn == "bob"
    table = museum("ann", "cy", "di", "bob").do(103, 103)
    assert Give("10", "bob") not in table.match.legal_actions(0)
    assert Give("10", "cy") in table.match.legal_actions(0)


def test_a7_riders_cannot_exchange_on_the_way_or_during_an_action():
    table = museum().idle().ride("C")
    assert place(table, "ann") == place(table, "bob")
    for busy in (table, museum().do(102)):
        with pytest.raises(IllegalAction, match="between turns"):
            busy.give(10, "bob")


def test_a8_a_bound_card_cannot_be_exchanged():
    with pytest.raises(IllegalAction, match="Famous face cannot be exchanged"):
        museum().give(40, "bob")


def test_a9_a_figure_starts_at_no_location_and_may_later_stay_put():
    table = museum()
    assert place(table, "ann") == ("A", None)
    assert place(table.do("10+11", 103), "ann") == ("A", "101")
    assert place(table.do(103, 103), "bob") == ("A", "103")


def test_a9_a_swap_leaves_a_figure_at_no_location_or_at_its_successor():
    table = museum("bob", "ann", edits=[("take: [31, 32]", "take: 32")])
    table.ride("B").do(203).code(202, "010")
    assert (place(table, "bob"), place(table, "ann")) == (("B", None), ("B", "212"))


def test_a10_an_elevator_serves_only_its_open_stops():
    assert museum().offered(Ride) == [Ride("B", "L1"), Ride("C", "L1")]
    assert [ride.level for ride in museum(edits=BOTH_LIFTS).offered(Ride)] == ["B", "C", "D"]
    with pytest.raises(IllegalAction, match="not on Ann's hall"):
        museum().play(Explore("201"))


def test_a11_a_chain_of_calls_and_rides_is_one_move():
    table = museum(edits=BOTH_LIFTS)
    assert [(car.id, car.level) for car in table.view.elevators] == [("L1", "A"), ("L2", "D")]
    [rode] = table.ride("D").heard(events.Rode)
    assert [(leg.elevator, leg.start, leg.end) for leg in rode.legs] == [
        ("L1", "A", "C"),
        ("L2", "C", "D"),
    ]
    assert (table.turn, table.offered(Ride)) == ("ann", [])


def test_a11_a_stop_opens_when_its_condition_holds():
    table = museum(edits=BOTH_LIFTS).ride("D").do(401)
    assert table.heard(events.ElevatorOpened)[0].stops == ("D", "C", "E")
    assert Ride("E", "L2") in table.actions


def test_a12_passengers_travel_when_their_car_is_called():
    table = museum().ride("B").play(Wait()).play(StepIn("L1"))
    assert place(table, "ann") == ("A", "L1")


def test_a12_a_passenger_stays_behind_at_a_transfer():
    table = museum(edits=BOTH_LIFTS).idle()
    assert [leg.passengers for leg in table.view.turn.routes[-1].legs] == [("ann",), ()]
    table.ride("D")
    assert (place(table, "ann"), place(table, "bob")) == (("C", "L1"), ("D", "L2"))


def test_a13_staying_inside_forfeits_the_action_but_not_the_exchange():
    table = museum("ann", "cy", "bob").do(103, 103).ride("B").do(201)
    table.ride("B").play(Wait()).give(10, "bob")
    assert (table.turn, table.who("ann").elevator) == ("cy", "L1")


def test_a14_whoever_starts_in_an_elevator_must_ride_or_act():
    table = museum().idle().do(103)
    assert not table.offered(Wait | StepIn)
    with pytest.raises(IllegalAction, match="ride and stay inside"):
        table.play(Wait())
    assert place(table.do(103), "ann") == ("A", "103")


def test_a15_a_location_holds_any_number_of_figures():
    table = museum("ann", "bob", "cy", "di").do(103, 103, 103, 103)
    assert {who.location for who in table.view.characters} == {"103"}


def test_a16_stopping_reveals_a_level_before_a_location_is_picked():
    table = museum(edits=BOTH_LIFTS).ride("D")
    assert table.heard(events.LevelShown)[0].paragraphs == ("Dust sheets.",)
    assert table.text == "Somebody sneezes."
    assert (table.scene("B"), table.scene("C")) == (None, None)
    assert table.offered(Explore) == [Explore("401")]


def test_a16_a_passenger_reveals_a_level_by_stepping_out_and_must_then_act():
    table = museum(edits=BOTH_LIFTS).idle().ride("D").play(Wait())
    assert not table.offered(Explore)
    table.play(StepOut())
    assert table.scene("C").name == "Landing"
    assert not table.offered(Wait | Ride | StepIn)


def test_a_level_with_no_elevator_lets_a_character_wait():
    locked = edited(TEMPLATE.parent, (", open: true", "")).adventure()
    assert Table.of(locked, "isla", "tam").play(Wait()).turn == "tam"
    assert not museum().offered(Wait)


def test_each_target_gives_the_ride_and_the_alarm_that_one_touch_would_cause():
    table = museum().ride("B").do(201).do(103)
    targets = {t.location: (t.ride, t.alarm) for t in table.view.turn.targets}
    assert targets["202"] == (None, 2)
    assert targets["101"] == (Ride("A", "L1"), 2)
    assert targets["102"] == (Ride("A", "L1"), 0)
    assert table.do(101).view.alarm.level == 2
