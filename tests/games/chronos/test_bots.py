import pytest

import tabletime
from tabletime.games.chronos.game import GAME
from tabletime.games.chronos.strategy.knowledge import state_from
from tabletime.games.chronos.strategy.plans import plans, walks
from tabletime.simulation.experiment import Experiment
from tabletime.simulation.report import summarise
from tests.games.chronos.helpers import Scene, played, turns


def choice(scene, level):
    return GAME.bot(level, 1).choose(scene.view, scene.position.legal_actions(0))


def report(bots, games, **options):
    experiment = Experiment.of(GAME, options, bots, seed=1)
    return summarise(experiment, map(experiment.play, range(games)))


@pytest.mark.parametrize("level", GAME.bot_levels)
def test_f14_an_equal_view_and_seed_give_an_equal_move(level):
    match = tabletime.new_match("chronos", 3, 2, {"target": 7})
    veteran = tabletime.new_bot("chronos", level, seed=9)
    for seat in turns(match, ["medium"] * 3):
        view, actions = match.view(seat), match.legal_actions(seat)
        stand_in = tabletime.new_bot("chronos", level, seed=9)
        assert stand_in.choose(view, actions) == veteran.choose(view, actions) in actions


def test_a_bot_knows_which_tiles_are_left_from_its_view_alone():
    scene = Scene("A 3@ 4").put("Agent")
    scene.play("explore", 5, unit="Agent", at=scene.here)
    assert sorted(state_from(scene.view).pool) == sorted(scene.state.pool)


@pytest.mark.parametrize(("portal", "turns"), [("anywhere", 3), ("field", 4), ("here", 5)])
def test_following_a_plan_takes_as_many_turns_as_it_says(portal, turns):
    scene = Scene("A@ 3 6 10", portal=portal).put("Leader", "Explorer")
    for left in range(turns, 0, -1):
        found = plans(scene.state.grid, 0, scene.state.forces[0], [(3, 0)])
        (plan,) = [plan for plan in found if plan.unit == "Leader"]
        assert plan.turns == left
        scene.position = scene.position.after(0, plan.first)
        scene.again()
    assert plan.first.type == "control"


def test_medium_opens_a_portal_to_the_richest_era_where_easy_walks():
    scene = Scene("2 A@ . 11").put("Leader", "Explorer")
    assert (choice(scene, "medium").type, choice(scene, "medium").to) == ("create-portal", (3, 0))
    assert (choice(scene, "easy").type, choice(scene, "easy").to) == ("move", (0, 0))


def test_hard_leaves_a_lost_race_that_medium_runs():
    scene = Scene("A@ W 11 W 5").put("Leader", "Explorer").put("Leader", seat=1, at=(2, 0))
    scene.deal(pool="")
    assert choice(scene, "medium").to == (2, 0)
    assert choice(scene, "hard").to == (4, 0)


def test_hard_takes_the_sure_points_that_win():
    scene = Scene("1 A@ 11").put("Leader").set(scores=(21, 21, 0))
    assert choice(scene, "medium").to == (2, 0)
    assert choice(scene, "hard").to == (0, 0)


def test_hard_builds_its_house_between_rich_eras():
    assert choice(Scene("1 . 2 9 .@ 10", phase="houses"), "hard").to == (4, 0)


def test_hard_lays_a_find_beside_its_own_house():
    scene = Scene(
        """
        A  .* .
        1  8@ .
        .  .  B
        """
    )
    scene.put("Explorer").put("Leader", at=(0, 0)).put("Leader", seat=1, at=(2, 2)).deal(pool="9")
    scene.play("explore", 5, unit="Explorer", at=scene.here)
    assert {choice(scene, "hard").to} == scene.marked


def test_easy_beats_chance_and_medium_beats_easy():
    assert report(["easy", "random", "random"], 6).wins[0] == 6
    assert report(["medium", "easy", "easy"], 24).wins[0] >= 13


def test_the_tally_counts_each_turn_and_each_point():
    result = Experiment.of(GAME, {"round_cap": 8, "target": 99}, ["medium"] * 3, seed=1).play(0)
    totals = {heading: sum(rows.values()) for heading, rows in result.tally.items()}
    assert totals["Actions"] == 8 * 3
    assert totals["Actions by unit"] == 8 * 3 - result.tally["Actions"]["pass"]
    assert totals["Control attempts"] == result.tally["Actions"]["control"]
    assert totals["Points taken by unit"] == totals["Points taken by era"] > 0
    assert totals["Wins by setup order"] == 1


@pytest.mark.parametrize("unit", ["Leader", "Agent", "Explorer"])
def test_a_walk_takes_the_fewest_moves_that_the_rules_allow(unit):
    grid = state_from(played(["random"] * 5, until="play", variant="deep-time").view(0)).grid
    for start in grid.eras:
        ways = walks(grid, 0, unit, start)
        reached, moves = {start}, 0
        while reached:
            assert reached == {cell for cell, way in ways.items() if way[0] == moves}
            further = {to for cell in reached for to in grid.routes(0, unit, cell)}
            reached, moves = {to for to in further if ways[to][0] > moves}, moves + 1
        for cell, (count, stop) in ways.items():
            if count:
                assert stop in grid.routes(0, unit, start)
                assert walks(grid, 0, unit, stop)[cell][0] == count - 1


def test_easy_does_not_build_its_house_in_a_dead_end():
    scene = Scene("12 W 1 2 3 4", phase="houses")
    actions = scene.position.legal_actions(0)
    sites = {GAME.bot("easy", seed).choose(scene.view, actions).to for seed in range(40)}
    assert len(sites) > 4
    assert min(x for x, _ in sites) == 2
