"""Free play. Numbers such as F1 are those of docs/adventure-rules.md."""

from collections import Counter

import pytest

import tabletime
from tabletime import IllegalAction
from tabletime.games.adventure.model.actions import (
    Act,
    Combine,
    EnterCode,
    Explore,
    Give,
    Ride,
    Use,
    Wait,
    bare,
)
from tabletime.games.adventure.wire import events
from tests.games.adventure.helpers import MUSEUM, Table, edited


def free(*edits, extra=""):
    """Ann holds 10, 11 and 40, and Bob holds 12 and 41. Bob has turned up the gallery, B."""
    table = Table.of(edited(MUSEUM, *edits, extra=extra).adventure(), "ann", "bob", free_play=True)
    return act(table, "bob", Ride("B", "L1"))


def act(table, who, *actions):
    return table.play(*(Act(who, action) for action in actions), seat=table.who(who).seat)


def test_f1_anyone_acts_when_they_like_but_only_as_their_own_character():
    table = act(free(), "bob", Explore("103"), Explore("103"))
    assert table.match.active_seats == (0, 1)
    with pytest.raises(IllegalAction, match="not one of your"):
        table.play(Act("ann", Explore("103")), seat=1)
    with pytest.raises(IllegalAction, match="say who"):
        table.play(Explore("103"), seat=0)


def test_f1_an_open_choice_belongs_to_whoever_opened_it():
    table = act(
        free(("103: A bench.", "103: {choose: [{option: Sit, take: 17}]}")), "bob", Explore("103")
    )
    assert (table.match.active_seats, table.view.turns) == ((1,), ())
    with pytest.raises(IllegalAction):
        act(table, "ann", Explore("101"))
    assert "17" in table.choose("Sit").hand("bob")


def test_f2_travel_is_implied_but_only_to_levels_that_are_face_up():
    table = act(free(), "ann", Explore("201"))
    ann = table.who("ann")
    assert (ann.level, ann.location, ann.elevator, table.who("bob").level) == (
        "B",
        "201",
        None,
        "B",
    )
    with pytest.raises(IllegalAction, match="have seen"):
        act(table, "ann", Explore("301"))


def test_f2_what_awaits_an_arrival_can_stop_the_action():
    trap = "triggers: {when: arrival, level: A, read: trap}\nentries: {trap: {take: 30}}"
    table = act(free(extra=trap), "bob", Explore("103"))
    assert "30" in table.hand("bob")
    assert not table.heard(events.Acted)


def test_f3_cards_pass_to_whoever_uses_them_but_bound_ones_do_not():
    table = act(free(), "bob", Combine("11", "10"))
    assert [given.card for given in table.heard(events.CardGiven)] == ["11", "10"]
    assert "13" in table.hand("bob")
    with pytest.raises(IllegalAction, match="does not hold"):
        act(table, "bob", Use("40", "201"))
    assert "12" in table.play(Give("12", "ann"), seat=0).hand("ann")


def test_f3_statuses_still_keep_people_and_cards_apart():
    table = act(free(("blocks: move", "blocks: [move, exchange]")), "bob", Explore("203"))
    ann, bob = table.view.turns
    assert [(target.location, target.explore) for target in bob.targets] == [("203", False)]
    assert ("12" in ann.cards, "10" in bob.cards, bob.routes) == (False, False, ())


def test_f4_each_action_but_a_ride_is_a_turn_on_the_clock():
    tick = "triggers: {when: turn-start, read: tick}\nentries: {tick: '{actor}.'}"
    table = free(extra=tick)
    assert table.text == ""
    assert [act(table, "bob", Wait()).text for _ in range(3)] == ["Bob.", "Ann.", "Bob."]


def test_f5_sensors_still_notice_who_acts():
    assert act(free(), "bob", Explore("101")).view.alarm.level == 0
    assert act(free(), "ann", EnterCode("202", "1")).view.alarm.level >= 1


def test_a_table_that_plays_by_turns_refuses_an_act():
    with pytest.raises(IllegalAction, match="by turns"):
        act(Table.named(MUSEUM, "ann", "bob"), "ann", Explore("103"))


@pytest.mark.soak
def test_four_players_who_follow_the_advice_spend_under_a_tenth_on_logistics():
    options = {"free_play": True, "team": ["chiu", "john", "ramon", "alva"]}
    table, inputs = Table(tabletime.new_match("adventure", seats=4, options=options)), Counter()
    while not table.match.outcome:
        advice = table.advice()
        action = bare(advice.action)
        discovers = isinstance(action, Ride) and table.scene(action.level) is None
        inputs[isinstance(action, Ride | Give | Wait) and not discovers] += 1
        table.play(advice.action, seat=advice.seat)
    assert table.view.result.won
    assert inputs[True] <= inputs.total() / 10
