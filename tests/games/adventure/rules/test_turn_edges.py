"""Turns at their edges: hindered characters, elevators that open, and players who leave."""

import pytest

from tests.games.adventure.helpers import museum
from tests.games.adventure.rules.bench import bench, kinds_offered, refusal, told

TIED = [("blocks: move}", "blocks: act}")]
GOODS_LIFT = "L2: {name: Goods lift, stops: [D, C, {level: E, if: {from_chapter: 2}}]}"


def with_lift(stops, steps="A bench.", extra=""):
    return bench(steps, edits=[(GOODS_LIFT, f"L2: {{stops: {stops}, open: true}}")], extra=extra)


def test_only_the_actor_chooses_and_nothing_else_can_be_done_meanwhile():
    table = museum().ride("B").do(201, 102)
    assert kinds_offered(table, 0) == set()
    assert (table.view.turn.targets, table.view.turn.cards) == ((), ())
    assert not table.view.turn.can_combine
    assert "Choose one" in refusal(table, type="spot", level="B", glint=0)


def test_an_exchange_is_offered_only_to_its_two_seats():
    table = museum("ann", "bob", "cy")
    gives = {(a.card, a.to) for a in table.match.legal_actions(2) if a.type == "give"}
    assert gives == {("10", "cy"), ("11", "cy")}


def test_the_journal_says_who_gave_a_card_to_whom():
    [given] = told(museum().give(12, "ann"), "card-given")
    assert (given.card, given.giver, given.receiver) == ("12", "bob", "ann")


def test_a29_someone_who_cannot_act_may_ride_or_pass():
    table = bench("take: 31", edits=TIED).ride("B").do(201, 103, 201)
    assert kinds_offered(table) & {"ride", "wait", "explore", "use", "combine"} == {"ride", "wait"}
    assert (table.view.turn.targets, table.view.turn.cards) == ((), ())


def test_a29_someone_pinned_at_no_location_can_only_combine_and_stays_there():
    table = bench("{take: 31, to: bob}").do(103)
    assert (table.view.turn.targets, table.view.turn.cards) == ((), ("12", "41", "31"))
    assert "holds: In the stocks" in refusal(table, type="explore", location="101")
    assert table.do("12+41").who("bob").location is None


def test_a29_someone_pinned_inside_an_elevator_cannot_combine():
    assert "combine" not in kinds_offered(bench("{take: 31, to: ann}").idle().do(103))


def test_a29_a_pinned_passenger_cannot_step_out():
    extra = "triggers: [{when: arrival, level: D, read: pin}]\nentries: {pin: {take: 31, to: ann}}"
    table = with_lift("[C, D]", extra=extra).idle()
    table.ride("D").idle()
    assert table.scene("C") is None
    assert "step-out" not in kinds_offered(table)


def test_a9_combining_steps_out_of_an_elevator_but_moves_nobody_who_stands_somewhere():
    assert museum().ride("B").do("10+11").who("ann").location == "201"
    assert museum().do(103, 103, "10+11").who("ann").location == "103"


def test_a9_riding_or_boarding_leaves_the_location():
    assert museum().do(103, 103).ride("B").who("ann").location is None
    assert museum().do(103, 103).idle().who("ann").location is None


def test_a10_only_an_elevator_that_stops_here_can_be_boarded():
    table = with_lift("[D, C]")
    assert [action.elevator for action in table.actions if action.type == "board"] == ["L1"]


def test_a10_an_elevator_with_one_open_stop_does_not_run():
    table = with_lift("[A, {level: E, if: {from_chapter: 2}}]")
    assert [elevator.id for elevator in table.view.elevators] == ["L1"]


def test_a11_a_new_stop_leaves_the_elevator_where_it_is():
    table = with_lift("[A, D, {level: E, if: {flag: down}}]", "set: down")
    table.ride("D").idle().do(103)
    [opened] = told(table, "elevator")
    assert (opened.stops, table.view.elevators[1].level) == (("A", "D", "E"), "D")


def test_a11_someone_inside_an_elevator_sets_off_in_that_one():
    table = with_lift("[A, B]").play({"type": "board", "elevator": "L2"}).do(103)
    assert table.view.turn.routes[0].ride.elevator == "L2"


def test_an_elevator_starts_as_soon_as_a_free_action_or_a_ride_opens_it():
    table = with_lift("[A, {level: E, if: {found: 299}}]").ride("B")
    assert told(table.play({"type": "spot", "level": "B", "glint": 0}), "elevator")
    extra = "triggers: [{when: reveal, level: B, read: hum}]\nentries: {hum: {unlock: L2}}"
    assert told(museum(extra=extra).ride("B"), "elevator")


def test_passing_on_foot_is_waiting_and_not_staying_inside():
    table = bench("{take: 31, to: bob}").do(103).play({"type": "wait"})
    assert told(table, "idled")[0].how == "waited"


def test_a29_when_all_are_asleep_the_last_of_them_keeps_the_turn():
    table = bench("{take: 30, to_all_on: A}").do(103)
    assert [event.character for event in told(table, "idled")] == ["bob"]
    assert table.turn == "ann"


def test_a_game_that_ends_as_a_sleepers_turn_starts_stays_over():
    extra = (
        "triggers: [{when: turn-start, if: {holds: 30}, read: bye}]\nentries: {bye: {end: fled}}"
    )
    table = bench("{take: 30, to: bob}", extra=extra).do(103)
    assert (table.match.outcome.reason, table.news[-1].type) == ("fled", "ended")


def test_the_journal_says_who_takes_over_and_an_abandoned_choice_is_closed():
    table = museum().do(102)
    table.match.resign(0)
    assert [(event.character, event.seat) for event in told(table, "cast")] == [("ann", 1)]
    assert "left the game" in refusal(table, seat=0, type="wait")
    table.match.resign(1)
    assert table.view.choice is None


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ({"type": "pick", "character": "cy"}, "begun already"),
        ({"type": "spot", "level": "A", "glint": 0}, "nothing more to find"),
        ({"type": "give", "card": "32", "to": "bob"}, "An exchange needs"),
        ({"type": "give", "card": "99", "to": "bob"}, "An exchange needs"),
        ({"type": "ride", "level": "E", "elevator": "L1"}, "No lift can take Ann"),
    ],
)
def test_a_refusal_gives_its_own_reason_and_names_no_unseen_card(action, reason):
    assert reason in refusal(museum(), **action)


def test_a_second_ride_is_refused_as_such():
    assert "moved already" in refusal(museum().ride("B"), type="ride", level="A", elevator="L1")


def test_two_held_cards_that_cannot_be_combined_blame_the_hindrance():
    table = bench("{take: 31, to: bob}", edits=TIED).do(103)
    assert "cannot do that now" in refusal(table, type="combine", first="12", second="41")


def test_a_code_is_printable_and_up_to_40_characters():
    table = museum().ride("B")
    assert "Type a code" in refusal(table, type="enter-code", location="202", code="0\x07")
    assert table.code(202, "1" * 40).text == "It stays shut."


def test_a4_only_the_turns_own_seat_is_offered_the_turn():
    assert kinds_offered(museum(), 1) == {"give"}


def test_a16_a_passenger_on_a_face_down_level_may_ride_on_to_use_a_card_or_step_out():
    extra = "triggers: [{when: reveal, level: C, read: hum}]\nentries: {hum: {set: down}}"
    table = with_lift("[C, D, {level: E, if: {flag: down}}]", extra=extra).idle().ride("D").idle()
    assert (table.view.turn.cards, table.view.turn.can_combine) == (("10", "11", "40"), False)
    assert told(table.play({"type": "step-out"}), "elevator")


def test_an_elevator_that_an_entry_unlocks_runs_while_its_choice_is_open():
    assert told(bench("unlock: L2, choose: [option: Go on]").do(103), "elevator")
