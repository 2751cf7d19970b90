"""The pieces and the setup: C1-C15."""

from collections import Counter
from dataclasses import replace

import pytest

import tabletime
from tabletime import IllegalAction
from tabletime.games.chronos.rules.grid import Grid
from tabletime.games.chronos.rules.opening import MOST_DEALS
from tests.games.chronos.helpers import Scene, played, setup_of, variant


def total_vp(setup):
    return sum(era.vp * era.copies for era in setup.eras)


def test_c1_the_basic_pool_has_38_tiles_worth_159_and_the_target_is_22():
    setup = setup_of()
    assert (len(setup.tiles), total_vp(setup), setup.targets) == (38, 159, (22, 22, 22))
    assert [era.tl for era in setup.eras] == list(range(1, 13))
    assert [era.vp for era in setup.eras] == [1, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7]
    assert [era.re for era in setup.eras] == [3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9]


def test_c2_easy_has_the_first_five_eras_and_both_timewarps():
    setup = setup_of(scenario="easy")
    assert (len(setup.tiles), total_vp(setup), setup.targets) == (17, 39, (15, 15, 15))
    assert setup.tiles.count("TimeWarp") == 2


def test_c3_nobody_enters_a_timewarp_or_a_rivals_house():
    scene = Scene(
        """
        .  B  4
        A* 3@ W
        .  4* 5*
        """
    ).put("Explorer")
    assert scene.targets("move") == scene.marked


def test_c4_a_player_has_eight_units_and_any_number_of_markers():
    scene = Scene("1 1 1 2 2 2 3")
    assert Counter(scene.view.players[0].reserve) == {"Leader": 1, "Agent": 4, "Explorer": 3}
    for x in range(7):
        scene.again().put("Leader", at=(x, 0)).control(10, at=(x, 0))
    assert [tile.owner for tile in scene.view.tiles] == [0] * 7


def test_c5_explorers_cannot_control_but_count_as_enemies():
    scene = Scene("6@").put("Explorer").put("Leader", seat=1)
    assert not scene.offered("control")
    assert [(a.seat, a.enemies, a.percent) for a in scene.view.attempts] == [(1, 1, 80)]


@pytest.mark.parametrize("seats", [3, 4, 5])
def test_c6_the_best_throw_opens_and_the_map_grows_to_three_tiles_a_player(seats):
    match = tabletime.new_match("chronos", seats, seed=seats)
    rolled, (opener,) = match.events(None)[-1], match.active_seats
    assert sum(rolled.throws[opener][0]) == max(sum(each[0]) for each in rolled.throws)
    assert [len(match.view(seat).hand) for seat in range(seats)] == [5] * seats
    assert len(played(["medium"] * seats, until="houses").view(None).tiles) == 3 * seats


def test_c6_the_first_tile_is_an_era():
    scene = Scene(".", phase="tiles").deal("W 4")
    assert [(a.tile, a.to) for a in scene.offered("place-tile")] == [(scene.tile(4), (0, 0))]


@pytest.mark.parametrize(("seats", "size"), [(3, 5), (4, 4), (5, 3)])
def test_c7_hands_shrink_to_fit_the_easy_pool(seats, size):
    view = tabletime.new_match("chronos", seats, 1, {"scenario": "easy"}).view(0)
    assert [player.hand_size for player in view.players] == [size] * seats
    assert view.pool_size == 17 - seats * size


def test_c8_an_era_touches_a_consecutive_era_or_a_timewarp():
    scene = Scene(
        """
        .  .* .  .  .* .
        .* 4  5  9  W  .*
        .  .* 6  .* .* .
        .  .  .* .  .  .
        """,
        phase="tiles",
    ).deal("5")
    assert scene.targets("place-tile") == scene.marked


def test_c9_corners_do_not_touch_and_the_timeline_does_not_wrap():
    scene = Scene(
        """
        .  .* .
        .* 12 .*
        .  .* .
        """,
        phase="tiles",
    ).deal("1 11")
    assert not scene.offered("place-tile", tile="Prehistory")
    assert scene.targets("place-tile") == scene.marked


@pytest.mark.parametrize(("found", "also"), [("W", {(3, 1), (2, 0), (2, 2)}), ("4", set())])
def test_c9_a_timewarp_goes_beside_any_tile_and_a_house_neither_helps_nor_hinders(found, also):
    scene = Scene(
        """
        .  .* .  .
        A  3  9  .
        .  .* .  .
        """
    )
    assert set(scene.state.grid.sites(scene.tile(found))) == scene.marked | also


def test_c9_a_timewarp_also_goes_beside_a_timewarp():
    scene = Scene("3 W", phase="tiles").deal("W")
    assert (2, 0) in scene.targets("place-tile")


def test_c10_a_player_who_can_place_must():
    scene = Scene("3", phase="tiles").deal("4 9")
    assert {action.type for action in scene.position.legal_actions(0)} == {"place-tile"}
    with pytest.raises(IllegalAction, match="must lay"):
        scene.play("pass")


def test_c10_a_swapped_for_tile_that_fits_is_shown_and_may_be_placed():
    scene = Scene("3", phase="tiles").deal("9 12", pool="4 5")
    assert scene.offered("pass")
    assert scene.play("swap", tile="WWI").drawn == scene.position.view(None).drawn == scene.tile(4)
    assert {action.type for action in scene.position.legal_actions(0)} == {"place-tile", "pass"}
    scene.play("place-tile", tile=scene.tile(4), to=(1, 0))
    assert (scene.view.hand, scene.view.turn) == (("Near Future",), 1)


def test_c11_a_swapped_tile_goes_under_the_pool():
    scene = Scene("3", phase="tiles").deal("9", pool="7 4")
    scene.play("swap", tile="WWI")
    assert (scene.state.pool, scene.view.hand) == (scene.tiles("4 9"), scene.tiles("7"))


def test_c11_an_empty_hand_just_draws():
    scene = Scene("3", phase="tiles").deal("", pool="7 4")
    scene.play("swap", tile=None)
    assert (scene.state.pool, scene.view.hand) == (scene.tiles("4"), scene.tiles("7"))


def test_c11_swapping_is_compulsory_after_a_lap_without_a_tile():
    scene = Scene("3", phase="tiles").deal("9", "9", "9", pool="7 4")
    for _ in range(3):
        scene.play("pass")
    with pytest.raises(IllegalAction, match="must swap"):
        scene.play("pass")


def test_c11_a_swap_in_vain_counts_towards_the_lap_and_a_tile_begins_it_again():
    scene = Scene("3", phase="tiles").deal("9", "9", "9", pool="7 4 2")
    scene.play("swap", tile="WWI")
    scene.play("pass")
    scene.play("pass")
    assert not scene.offered("pass")
    scene.play("swap", tile=scene.tile(7))
    scene.play("place-tile", tile=scene.tile(4), to=(1, 0))
    assert scene.offered("pass")


def test_c11_with_an_empty_pool_a_player_passes():
    scene = Scene("3", phase="tiles").deal("9", "4", pool="").set(idle_turns=3)
    assert [action.type for action in scene.position.legal_actions(0)] == ["pass"]


def test_c12_setup_is_redealt_when_no_tile_fits():
    scene = Scene("3", phase="tiles").deal("4", "9", pool="12")
    scene.play("place-tile", tile=scene.tile(4), to=(1, 0))
    assert scene.event("redealt").cause == "nothing-fits"
    assert (scene.view.tiles, len(scene.view.hand), scene.view.pool_size) == ((), 5, 23)


def test_c12_setup_is_redealt_until_the_opener_holds_an_era():
    options = {"variant": variant("timewarps: 12\nhand_size: 1")}
    matches = [tabletime.new_match("chronos", 3, seed, options) for seed in range(20)]
    causes = {e.cause for match in matches for e in match.events(None) if e.type == "redealt"}
    assert causes == {"no-opening-era"}
    assert all(match.view(match.active_seats[0]).hand != ("TimeWarp",) for match in matches)


def test_c12_redeals_run_out():
    scene = Scene("3", phase="tiles").deal("4", pool="12").set(deals=MOST_DEALS)
    scene.play("place-tile", tile=scene.tile(4), to=(1, 0))
    assert (scene.outcome.reason, scene.outcome.winners) == ("unplayable", ())


def test_c13_a_house_goes_beside_an_era_and_not_beside_a_house():
    scene = Scene(
        """
        .  .  B  .  .
        .* 3  4  W  .
        .  .* .* .  .
        """,
        phase="houses",
    )
    assert scene.targets("place-house") == scene.marked


def test_c14_unused_tiles_are_shuffled_back_and_houses_go_in_reverse_setup_order():
    scene = Scene("1 2 3 4 5 6 7 8", phase="tiles").deal("12", "9", "1 1", pool="2 3 4 5 6 7")
    scene.set(order=(2, 0, 1), queue=(1, 2, 0)).play("place-tile", tile="WWI", to=(8, 0))
    unshuffled = scene.tiles("2 3 4 5 6 7 12 1 1")
    assert sorted(scene.state.pool) == sorted(unshuffled)
    assert scene.state.pool != unshuffled
    assert [player.hand_size for player in scene.view.players] == [0, 0, 0]
    seats = [scene.play("place-house", to=(x, 1)).seat for x in (0, 2, 4)]
    assert seats == [1, 0, 2]


def test_c14_houses_may_touch_when_they_must():
    scene = Scene(
        """
        .  B  .* .
        W  3  4  W
        .  W  W  .
        """,
        phase="houses",
    ).set(queue=(0, 2))
    assert scene.targets("place-house") == scene.marked
    scene.play("place-house", to=(2, 0))
    assert scene.event("redealt").cause == "no-house-site"


def test_c15_a_house_starts_with_the_leader_and_any_three_others():
    match = played(["medium"] * 3, until="crews")
    assert match.active_seats == (0, 1, 2)
    assert sorted(a.units.count("Agent") for a in match.legal_actions(2)) == [0, 1, 2, 3]
    with pytest.raises(IllegalAction, match="crew of 3"):
        match.apply(2, {"type": "choose-crew", "units": ["Agent"] * 4})
    match.apply(2, {"type": "choose-crew", "units": ["Explorer", "Agent", "Explorer"]})
    player = match.view(None).players[2]
    assert [piece.unit for piece in player.pieces] == ["Agent", "Explorer", "Explorer", "Leader"]
    assert {piece.at for piece in player.pieces} == {player.house}
    assert match.active_seats == (0, 1)


def test_a_quick_start_lays_a_legal_map_and_leaves_the_houses_to_the_players():
    view = tabletime.new_match("chronos", 4, 1, {"quick_start": True}).view(0)
    assert (view.phase, len(view.tiles), view.pool_size, view.hand) == ("houses", 12, 26, ())
    grid = Scene(".", phase="tiles").state.grid
    for tile in view.tiles:
        assert tile.at in grid.sites(tile.tile)
        grid = grid.with_tile(tile.at, tile.tile)


def test_c10_a_player_who_passes_after_a_swap_keeps_the_tile_and_must_lay_it_next_time():
    scene = Scene("3", phase="tiles").deal("9 12", "4", "2", pool="4 7")
    scene.play("swap", tile=scene.tile("9"))
    scene.play("pass")
    assert (scene.view.hand, scene.view.drawn, scene.view.turn) == (scene.tiles("4 12"), None, 1)
    assert not scene.again().offered("pass")


def test_c10_a_match_of_rules_version_1_still_forces_the_placement():
    scene = Scene("3", phase="tiles").deal("9 12", pool="4 7")
    scene.set(grid=Grid(replace(scene.setup, may_keep_draw=False), scene.state.grid.tiles))
    scene.play("swap", tile=scene.tile("9"))
    assert not scene.offered("pass")


@pytest.mark.parametrize(
    ("denied", "crew"), [("explorer", {"Leader", "Agent"}), ("Leader", {"Agent", "Explorer"})]
)
def test_a_denied_unit_is_missing_from_seat_0_alone(denied, crew):
    first, second, _ = played(["random"] * 3, until="play", deny=denied).view(None).players
    assert {*first.reserve, *(piece.unit for piece in first.pieces)} == crew
    assert len(second.reserve) + len(second.pieces) == 8
