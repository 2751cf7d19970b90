"""How a match ends: C32-C36, and resigning."""

import pytest

import tabletime
from tabletime import IllegalAction, Outcome
from tests.games.chronos.helpers import Scene, played, setup_of, turns, variant


def take(scene, seat, x):
    return scene.again(seat).put("Leader", seat=seat, at=(x, 0)).control(10, at=(x, 0))


def test_c32_reaching_the_target_wins_in_mid_round():
    scene = Scene("3@ 4").put("Leader").set(scores=(19, 21, 0))
    scene.control(1)
    assert scene.outcome == Outcome((0,), "target", 1)


@pytest.mark.parametrize(
    ("options", "targets"),
    [
        ({"target": 9}, (9, 9, 9)),
        ({"scenario": "easy", "target": "suggested"}, (13, 11, 9)),
        ({"target": "suggested"}, (22, 22, 22)),
    ],
)
def test_c32_the_table_may_set_the_target(options, targets):
    assert setup_of(**options).targets == targets
    assert tabletime.new_match("chronos", 4, 1, options).view(None).target == targets[1]


@pytest.mark.parametrize(("pool", "ends"), [("", True), ("W", True), ("12", False)])
def test_c33_the_match_ends_when_no_era_is_left_to_win(pool, ends):
    scene = Scene("1 3").deal(pool=pool)
    take(scene, 0, 0)
    assert scene.outcome is None, "play goes on, though the target is out of reach"
    take(scene, 1, 1)
    assert scene.outcome == (Outcome((1,), "exhausted", 1) if ends else None)


def test_c33_the_last_tile_found_can_still_be_won():
    scene = Scene("3@").deal(pool="4")
    take(scene, 0, 0)
    scene.put("Explorer", seat=1).play("explore", 5, unit="Explorer", at=scene.here)
    scene.play("place-tile", tile=scene.tile(4), to=(1, 0))
    assert scene.outcome is None


@pytest.mark.parametrize(
    ("portal", "far", "ends"), [("anywhere", 12, False), ("here", 7, False), ("here", 8, True)]
)
def test_c33_with_portals_here_it_ignores_eras_that_nobody_can_reach(portal, far, ends):
    scene = Scene(f"A 3 {far}", portal=portal).deal(pool="")
    take(scene, 0, 1)
    assert bool(scene.outcome) is ends


def test_c33_with_portals_here_it_ignores_eras_that_only_a_resigned_player_could_reach():
    scene = Scene("A 3 W 4 B", portal="here").deal(pool="")
    take(scene, 0, 1)
    assert scene.outcome is None
    scene.resign(1)
    assert scene.outcome.reason == "exhausted"


def test_c33_a_resignation_does_not_end_the_match_while_the_last_era_is_being_laid():
    scene = Scene("3@").deal(pool="4")
    take(scene, 0, 0)
    scene.put("Explorer", seat=1).play("explore", 5, unit="Explorer", at=scene.here)
    scene.resign(2)
    assert scene.offered("place-tile")


def test_c33_it_ignores_eras_that_no_unit_can_take():
    eras = """eras:
      - {name: Clay, tl: 1, vp: 3, re: 1, copies: 9}
      - {name: Rock, tl: 2, vp: 3, re: 15, copies: 9}"""
    scene = Scene("1 2", variant=variant(eras)).deal(pool="")
    take(scene, 0, 0)
    assert scene.outcome.reason == "exhausted"


@pytest.mark.parametrize(("options", "cap"), [({}, 100), ({"round_cap": 2}, 2)])
def test_c34_the_match_ends_after_the_last_round(options, cap):
    scene = Scene("A 3", **options)
    for _ in range(3 * cap):
        scene.play("pass")
    assert (scene.outcome.reason, scene.outcome.rounds) == ("round-cap", cap)


def test_c35_a_tie_goes_to_whoever_reached_the_score_first():
    scene = Scene("1 2 3").deal(pool="")
    for seat, x in (0, 0), (2, 2), (0, 1):
        take(scene, seat, x)
    assert scene.state.scores == (3, 0, 3)
    assert (scene.outcome.winners, scene.view.standings) == ((2,), (2, 0, 1))


def test_c35_a_score_that_was_lost_back_to_counts_from_when_it_was_first_passed():
    scene = Scene("2 7 7 1", change_control=True)
    for seat, x in (1, 2), (0, 0), (0, 1), (2, 0):
        take(scene, seat, x)
    assert (scene.state.scores, scene.view.standings) == ((5, 5, 2), (1, 0, 2))


def test_c35_the_win_is_shared_if_nobody_scored():
    scene = Scene("A 3", round_cap=1).set(queue=(0,))
    scene.play("pass")
    assert scene.outcome.winners == (0, 1, 2)


def test_c36_a_rivals_era_can_be_taken_once_at_two_more_resistance():
    scene = Scene("7@ 8", change_control=True)
    take(scene, 0, 0)
    assert not scene.again().put("Agent").offered("control"), "not one's own"
    event = take(scene, 1, 0)
    assert (event.attempt.resistance, event.attempt.rival, event.scores) == (8, 0, (0, 5, 0))
    assert (scene.view.tiles[0].owner, scene.view.tiles[0].locked) == (1, True)
    assert not scene.again().put("Leader").offered("control")


def test_c36_eras_that_could_change_hands_do_not_prolong_the_match():
    scene = Scene("7", change_control=True).deal(pool="")
    take(scene, 0, 0)
    assert scene.outcome.reason == "exhausted"


def test_a_player_who_resigns_leaves_the_map_and_keeps_their_eras():
    scene = Scene("A 3@ 4").put("Agent", at=(2, 0))
    take(scene, 0, 1)
    scene.again().resign(0)
    player = scene.view.players[0]
    assert (player.resigned, player.pieces, player.house) == (True, (), (0, 0))
    assert (scene.view.tiles[0].owner, scene.view.order, scene.view.turn) == (0, (1, 2), 1)
    with pytest.raises(IllegalAction, match="already"):
        scene.resign(0)


def test_a_player_who_resigns_cannot_win():
    scene = Scene("12 1").deal(pool="")
    take(scene, 0, 0)
    scene.resign(0)
    take(scene, 2, 1)
    assert scene.outcome.winners == (2,)


def test_the_last_player_left_wins():
    match = tabletime.new_match("chronos", 3, 1)
    match.resign(0)
    match.resign(2)
    assert match.outcome == Outcome((1,), "resigned", 0)


def test_the_hand_of_a_player_who_resigns_goes_under_the_pool():
    scene = Scene("3", phase="tiles").deal("4", "9 12", pool="2")
    scene.resign(1)
    assert scene.state.pool == scene.tiles("2 9 12")


def test_a_tile_that_was_drawn_goes_under_the_pool_when_its_finder_resigns():
    scene = Scene("A 3@").put("Agent").deal(pool="4 9")
    scene.play("explore", 5, unit="Agent", at=scene.here)
    scene.resign(0)
    assert (scene.state.pool, scene.view.drawn, scene.view.turn) == (scene.tiles("9 4"), None, 1)


def test_a_find_stays_with_its_finder_when_a_rival_resigns_unless_that_ends_the_match():
    scene = Scene("A 3@").put("Agent").deal(pool="4 9")
    scene.play("explore", 5, unit="Agent", at=scene.here)
    scene.resign(1)
    assert (scene.view.drawn, scene.view.turn) == (scene.tile(4), 0)
    scene.resign(2)
    assert (scene.outcome.winners, scene.view.drawn, scene.view.pool_size) == ((0,), None, 2)


@pytest.mark.parametrize("phase", ["tiles", "houses", "crews", "play"])
def test_the_others_finish_the_match_whenever_the_player_on_turn_resigns(phase):
    match = played(["medium"] * 3, until=phase, target=8)
    leaver = match.active_seats[0]
    match.resign(leaver)
    assert leaver not in set(turns(match, ["medium"] * 3))
    assert match.outcome.reason == "target"


def test_c35_the_ending_names_those_who_lost_the_tie():
    scene = Scene("A 3@", round_cap=1).set(scores=(4, 4, 3), gains=((1, 4), (2, 3), (0, 4)))
    for _ in range(3):
        scene.play("pass")
    assert (scene.event("ended").winners, scene.event("ended").tied) == ((1,), (0,))
