"""Rounds and actions: C16-C31."""

from collections import Counter

import pytest

from tabletime import IllegalAction
from tabletime.core.chance import SeededChance
from tabletime.games.chronos.rules.initiative import roll_order
from tabletime.games.chronos.rules.state import Claim
from tests.games.chronos.helpers import Scene, throws


def reach(drawing, unit):
    scene = Scene(drawing).put(unit)
    assert scene.targets("move") == scene.marked
    return scene


def units_on_map(scene, seat):
    return [piece.unit for piece in scene.view.players[seat].pieces]


def test_c16_each_player_acts_once_and_then_initiative_is_rolled():
    scene = Scene("A 3")
    assert [scene.play("pass").seat for _ in range(2)] == [0, 1]
    scene.play("pass", throws((1, 2), (6, 5), (3, 4)))
    assert (scene.view.round, scene.view.order, scene.view.turn) == (2, (1, 2, 0), 1)
    assert scene.event("order-rolled").throws == (((1, 2),), ((6, 5),), ((3, 4),))


def test_c17_those_who_tie_roll_again_among_themselves():
    scene = Scene("A 3").set(queue=(0,))
    scene.play(
        "pass", throws((1, 4), (3, 3), (2, 3)), throws((6, 6), (6, 6)), throws((1, 1), (1, 2))
    )
    assert scene.view.order == (1, 2, 0)
    assert [len(each) for each in scene.event("order-rolled").throws] == [3, 1, 3]


def test_c17_every_order_is_as_likely_as_another():
    state, chance = Scene("A 3").state, SeededChance(7)
    actions_of = Counter(roll_order(state, 1, chance, []).order for _ in range(3000))
    assert len(actions_of) == 6
    assert all(430 < count < 570 for count in actions_of.values())


def test_c18_a_player_may_pass():
    scene = Scene("A 3@").put("Leader")
    before = scene.view.players
    scene.play("pass")
    assert (scene.view.players, scene.view.turn) == (before, 1)


def test_c19_a_unit_walks_consecutive_eras_up_to_its_movement():
    reach("3@ 4* 5", "Leader")
    reach(
        """
        7  4@ 5* 6* 7
        .  6  5  .  .
        """,
        "Agent",
    )


def test_c19_an_explorer_jumps_a_gap_that_its_remaining_movement_covers():
    reach(
        """
        10 5@ 6* 9*
        2  1* 10 10
        """,
        "Explorer",
    )


def test_c20_steps_go_up_or_down_and_only_explorers_cross_between_equals():
    reach("5 5@ 4* 5* 6", "Agent")
    reach("5@ 5* 5* 6* 6* 6", "Explorer")


def test_c20_a_move_takes_the_cheapest_path():
    scene = reach(
        """
        2@ 6* 7
        A* 9* .
        """,
        "Explorer",
    )
    assert scene.play("move", unit="Explorer", at=(0, 0), to=(1, 1)).path == (
        (0, 0),
        (0, 1),
        (1, 1),
    )


def test_c21_a_house_is_one_step_from_any_era_also_in_mid_move():
    reach("12* A@ 1* 2", "Leader")
    reach("12@ A* 1* 2", "Agent")


def test_c22_units_and_markers_never_block():
    scene = Scene("3@ 4* 5*").put("Leader", seat=1, at=(1, 0)).again(1)
    scene.control(10, at=(1, 0))
    scene.put("Agent", "Agent", seat=2, at=(1, 0)).put("Agent", at=(2, 0)).put("Agent").again()
    assert scene.targets("move", at=scene.here) == scene.marked


def test_c23_units_are_recruited_at_home_and_explorers_also_with_the_leader():
    scene = Scene("A 3@").put("Leader")
    assert {(action.unit, action.to) for action in scene.offered("recruit")} == {
        ("Agent", scene.house()),
        ("Explorer", scene.house()),
        ("Explorer", scene.here),
    }
    scene.play("recruit", unit="Explorer", to=scene.here)
    assert scene.view.players[0].reserve.count("Explorer") == 2


@pytest.mark.parametrize(
    ("unit", "odds"),
    [("Leader", [100, 100, 100, 90, 80, 70, 60]), ("Agent", [90, 80, 70, 60, 50, 40, 30])],
)
def test_c24_the_odds_shown_are_the_odds_rolled(unit, odds):
    for tl, percent in zip((1, 2, 4, 6, 8, 10, 12), odds, strict=True):
        scenes = [Scene(f"{tl}@").put(unit) for _ in range(10)]
        assert scenes[0].view.attempts[0].percent == percent
        wins = [scene.control(roll, unit).success for roll, scene in enumerate(scenes, 1)]
        assert 10 * sum(wins) == percent


@pytest.mark.parametrize("change_control", [False, True])
def test_the_odds_shown_ahead_are_the_odds_on_arrival(change_control):
    scene = Scene("A 7@ 8\n. W 12", change_control=change_control).put("Agent", "Explorer", seat=1)
    scene.set(claims={(2, 0): Claim(1), (2, 1): Claim(0)})
    ahead = {prospect.at: prospect.percents for prospect in scene.view.prospects}
    assert [unit.name for unit in scene.setup.units] == ["Leader", "Agent", "Explorer"]
    assert ahead == {scene.here: (70, 40, 0)} | ({(2, 0): (60, 30, 0)} if change_control else {})

    scene.put("Leader", "Agent")
    assert [each.percent for each in scene.view.attempts if each.seat == 0] == [40, 70]
    assert scene.view.prospects[0].percents == (70, 40, 0)


def test_c24_success_takes_the_era_and_clears_it():
    scene = Scene("7@").put("Leader").put("Agent", "Explorer", seat=1)
    event = scene.control(4)
    assert (event.attempt.needed, event.success, event.scores) == (4, True, (5, 0, 0))
    assert [(each.seat, each.unit) for each in event.ousted] == [(1, "Agent"), (1, "Explorer")]
    assert [len(player.reserve) for player in scene.view.players] == [8, 8, 8]
    assert scene.view.tiles[0].owner == 0
    assert not scene.put("Leader", seat=1).offered("control")


def test_c24_failure_costs_only_the_players_own_units():
    scene = Scene("7@").put("Leader").put("Agent", "Explorer", seat=1)
    assert not scene.control(3).success
    assert (units_on_map(scene, 0), units_on_map(scene, 1)) == ([], ["Agent", "Explorer"])
    assert scene.view.tiles[0].owner is None


@pytest.mark.parametrize(("die", "lowest", "percent"), [("1-10", 1, 60), ("0-9", 0, 50)])
def test_c25_the_die_reads_1_to_10_unless_the_table_says_otherwise(die, lowest, percent):
    event = Scene("12@", die=die).put("Leader").control(1)
    assert (event.roll, event.attempt.percent) == (lowest, percent)


def test_c26_friends_add_nothing_and_leave_too_while_portals_stay():
    scene = Scene("12@").put("Agent", seat=1, at=(50, 2)).again(1)
    scene.play("create-portal", unit="Agent", at=(50, 2), to=scene.here)
    attempt = scene.put("Leader", "Agent", "Explorer").again().control(10).attempt
    assert (attempt.percent, attempt.losses) == (60, ("Agent", "Explorer", "Leader"))
    assert (units_on_map(scene, 0), scene.view.players[1].portal) == ([], scene.here)


def explored(drawing, pool, roll=5):
    scene = Scene(drawing).put("Agent").deal(pool=pool)
    scene.play("explore", roll, unit="Agent", at=scene.here)
    return scene


def test_c26_a_portal_outlasts_its_owners_attempts_and_explorations():
    scene = Scene("A 3@ 4").put("Agent", "Agent", "Leader")
    scene.play("create-portal", unit="Agent", at=scene.here, to=scene.here)
    scene.again().play("explore", 0, unit="Agent", at=scene.here)
    scene.again().control(10)
    assert scene.view.players[0].portal == scene.here


def test_c27_a_find_goes_beside_the_explored_era_if_it_can():
    scene = explored(
        """
        .  .* .  .
        A  3@ 5  .
        .  .* .  .
        """,
        pool="4 9",
    )
    assert scene.targets("place-tile") == scene.marked


def test_c27_otherwise_it_goes_wherever_it_fits():
    scene = explored(
        """
        .  .  .* .
        A  3@ 5  .*
        .  .  .* .
        """,
        pool="6 9",
    )
    assert scene.targets("place-tile") == scene.marked


def test_c27_one_roll_in_ten_finds_nothing():
    finds = [explored("A 3@", "4 9", roll).event("explored").found for roll in range(10)]
    assert finds == [None] + ["Barbarian Invasions"] * 9


def test_c27_a_unit_in_the_house_cannot_explore():
    assert not Scene("A@ 3").put("Explorer").offered("explore")


@pytest.mark.parametrize(("roll", "left"), [(0, 2), (5, 1)])
def test_c28_the_unit_returns_to_the_reserve_whatever_the_roll(roll, left):
    view = explored("A 3@", "4 9", roll).view
    assert (len(view.players[0].reserve), view.pool_size) == (8, left)


def test_c28_the_player_picks_the_site_and_only_then_does_the_turn_pass():
    scene = explored("A 3@", "4 9")
    with pytest.raises(IllegalAction, match="that you drew"):
        scene.play("pass")
    scene.play("place-tile", tile=scene.tile(4), to=(1, -1))
    assert (scene.view.tiles[-1].at, scene.view.turn) == ((1, -1), 1)


def test_c28_a_tile_that_fits_nowhere_leaves_the_game_and_an_empty_pool_ends_exploring():
    scene = explored("A 3@", "9")
    assert (scene.view.discards, scene.view.pool_size, scene.view.turn) == (("WWI",), 0, 1)
    assert not scene.put("Explorer", seat=1).offered("explore")


def test_c29_a_portal_costs_a_unit_and_carries_one_from_the_house():
    scene = Scene("A@ 3* W 9*").put("Leader", "Agent", "Agent")
    assert not scene.offered("use-portal")
    assert scene.targets("create-portal") == scene.marked
    scene.play("create-portal", unit="Agent", at=scene.here, to=(3, 0))
    scene.again().play("use-portal", unit="Leader")
    pieces = [(piece.unit, piece.at) for piece in scene.view.players[0].pieces]
    assert pieces == [("Agent", scene.here), ("Leader", (3, 0))]


def test_c30_creating_again_moves_the_portal():
    scene = Scene("A@ 3 9").put("Agent", "Agent")
    for to in (1, 0), (2, 0):
        scene.again().play("create-portal", unit="Agent", at=scene.here, to=to)
    assert (scene.view.players[0].portal, len(scene.view.players[0].reserve)) == ((2, 0), 8)


@pytest.mark.parametrize(
    ("portal", "from_house", "from_field"), [("anywhere", 2, 2), ("field", 0, 2), ("here", 0, 1)]
)
def test_c30_the_table_chooses_who_may_pay_for_a_portal(portal, from_house, from_field):
    scene = Scene("A 3@ 9", portal=portal).put("Agent").put("Agent", at=(0, 0))
    assert len(scene.targets("create-portal", at=(0, 0))) == from_house
    assert len(scene.targets("create-portal", at=scene.here)) == from_field
    assert scene.here in scene.targets("create-portal", at=scene.here)


def test_c31_a_portal_takes_only_its_owner_out_again_and_again_even_beside_another():
    scene = Scene("A@ 3 9 5 B").put("Agent", "Agent", "Agent").put("Agent", seat=1, at=(4, 0))
    scene.play("create-portal", unit="Agent", at=scene.here, to=(2, 0))
    assert not scene.offered("use-portal")
    scene.play("create-portal", unit="Agent", at=(4, 0), to=(2, 0))
    for _ in range(2):
        scene.again().play("use-portal", unit="Agent")
        assert scene.view.turn == 1
    assert [piece.at for piece in scene.view.players[0].pieces] == [(2, 0), (2, 0)]
    assert not scene.again().offered("use-portal") + scene.offered("move")


def test_links_are_the_edges_that_any_unit_can_walk():
    links = Scene("A 3 4 4 W 5 4").view.links
    assert {tuple(sorted(x for x, _ in link)) for link in links} == {(0, 1), (1, 2), (5, 6)}


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ({"type": "move", "unit": "Leader", "at": (1, 0), "to": (2, 0)}, "cannot get there"),
        ({"type": "move", "unit": "Dragon", "at": (1, 0), "to": (0, 0)}, "no such unit there"),
        ({"type": "control", "unit": "Explorer", "at": (1, 0)}, "cannot attempt control"),
        ({"type": "recruit", "unit": "Leader", "to": (0, 0)}, "no such unit in reserve"),
        ({"type": "recruit", "unit": "Agent", "to": (1, 0)}, "into your House"),
        ({"type": "use-portal", "unit": "Leader"}, "Create a portal first"),
        ({"type": "create-portal", "unit": "Leader", "at": (1, 0), "to": (0, 0)}, "on an era"),
        ({"type": "place-house", "to": (1, 1)}, "Setup is over"),
        ({"type": "pass", "seat": 1}, "not your turn"),
    ],
)
def test_a_refusal_says_why(action, reason):
    with pytest.raises(IllegalAction, match=reason):
        Scene("A 3@ 9").put("Leader", "Explorer").play(**action)
