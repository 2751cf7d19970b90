from collections import Counter
from dataclasses import astuple
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tabletime
from tests.games.chronos.helpers import Scene, turns
from tests.games.chronos.slow_rules import SlowRules

TABLES = [
    (3, {}),
    (5, {"scenario": "easy"}),
    (4, {"portal": "field", "change_control": True}),
    (4, {"portal": "here", "variant": "deep-time"}),
    (3, {"variant": "silk-road"}),
]


def as_tuples(actions):
    return {(action.type, *astuple(action)[:-1]) for action in actions}


def expected(match, seat):
    view, last = match.view(seat), match.events(None)[-1]
    slow = SlowRules(view, seat)
    if view.phase == "houses":
        return {("place-house", site) for site in slow.house_sites()}
    if view.phase == "tiles" or view.drawn:
        return slow.placements(last.at if last.type == "explored" else None)
    return set(slow.turn_actions()) if view.phase == "play" else set()


def check_nothing_is_lost(view):
    tiles = len(view.tiles) + view.pool_size + len(view.discards) + bool(view.drawn)
    assert tiles + sum(player.hand_size for player in view.players) == len(view.setup.tiles)
    for seat, player in enumerate(view.players):
        units = Counter(player.reserve) + Counter(piece.unit for piece in player.pieces)
        assert units == {unit.name: unit.count for unit in view.setup.units}
        assert player.score == sum(view.setup.era[t.tile].vp for t in view.tiles if t.owner == seat)


@pytest.mark.parametrize(("seats", "options"), TABLES)
def test_every_turn_of_a_match_offers_what_the_slow_rules_do(seats, options):
    match = tabletime.new_match("chronos", seats, seats, {"round_cap": 40, "target": 99, **options})
    for seat in turns(match, ["medium"] + ["random"] * (seats - 1)):
        offered = [a for a in match.legal_actions(seat) if a.type not in ("swap", "choose-crew")]
        if match.view(seat).phase == "tiles":
            offered = [action for action in offered if action.type != "pass"]
        assert as_tuples(offered) == expected(match, seat)
        check_nothing_is_lost(match.view(seat))
    assert match.outcome.rounds > 10


@given(
    st.lists(st.sampled_from([*"223344556679", "W", "."]), min_size=15, max_size=15),
    st.permutations(range(15)),
    st.sampled_from(["Leader", "Agent", "Explorer"]),
)
def test_moves_and_sites_agree_on_any_map_of_five_by_three(cells, places, unit):
    cells[places[0]], cells[places[1]], cells[places[2]] = "A", "B", "4@"
    drawing = "\n".join(" ".join(cells[row : row + 5]) for row in (0, 5, 10))
    scene = Scene(drawing).put(unit)
    slow, movement = SlowRules(scene.view, 0), scene.setup.unit[unit].movement
    assert scene.targets("move") == set(slow.destinations(unit, [scene.here], movement))
    for path in scene.state.grid.routes(0, unit, scene.here).values():
        assert sum(slow.step_cost(unit, a, b) for a, b in pairwise(path)) <= movement
    for tile in scene.tiles("1 5 8 W"):
        assert set(scene.state.grid.sites(tile)) == slow.sites(tile)
