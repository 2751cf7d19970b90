"""What a bot that searches needs: copies, and matches rebuilt from a view."""

import copy
from collections import Counter

import pytest

import tabletime
from tabletime import BadInput, match_from_view
from tests.games.chronos.helpers import Scene, played, setup_of, turns

BOTS = ["random", "medium", "medium", "random"]


@pytest.mark.parametrize("duplicate", [tabletime.Match.copy, copy.copy, copy.deepcopy])
def test_a_copy_goes_its_own_way(duplicate, tmp_path):
    match = played(BOTS, until="play", target=8)
    twin = duplicate(match)
    before = match.view(0), match.events(0)
    list(turns(twin, BOTS))
    twin.save(tmp_path / "twin.json")
    assert (match.view(0), match.events(0), match.outcome) == (*before, None)
    list(turns(match, BOTS))
    assert match.events(0) == tabletime.load_match(tmp_path / "twin.json").events(0)


@pytest.mark.parametrize(
    "options", [{"target": 12}, {"scenario": "easy", "change_control": True, "round_cap": 25}]
)
def test_a_match_from_a_view_gives_that_view_and_those_actions(options):
    match = tabletime.new_match("chronos", 4, 1, options)
    for _ in turns(match, BOTS):
        for seat in 0, None:
            guess = match_from_view(match.view(seat), seat, seed=1)
            assert (guess.view(seat), guess.active_seats) == (match.view(seat), match.active_seats)
            assert guess.legal_actions(seat) == match.legal_actions(seat)


@pytest.mark.parametrize("options", [{"round_cap": 30}, {"scenario": "easy"}])
def test_a_playout_without_events_is_the_match_that_its_log_replays(options):
    match = tabletime.new_match("chronos", 4, 2, options)
    for _ in turns(match, BOTS):
        assert match._position.state == match._history.position.state
    assert match.events(None)[-1].reason == match.outcome.reason


def test_a_move_of_a_playout_can_be_undone():
    match = played(BOTS, until="play")
    seat, before = match.active_seats[0], match.view(None)
    match.apply(seat, match.legal_actions(seat)[0])
    match.undo(seat)
    assert match.view(None) == before


def test_a_match_from_a_view_cannot_peek():
    def future(view, seed):
        guess = match_from_view(view, seed=seed)
        hands = [guess.view(seat).hand for seat in range(3)]
        list(turns(guess, ["medium"] * 3))
        return hands, guess.events(None)

    one = Scene("3", phase="tiles", round_cap=6).deal("4", "9", "12")
    one.set(pool=tuple((Counter(setup_of().tiles) - Counter(one.tiles("3 4 9 12"))).elements()))
    other = Scene("3", phase="tiles", round_cap=6).deal("4", "12", "9")
    other.set(pool=one.state.pool[::-1])
    assert future(one.view, 1) == future(other.view, 1)
    rivals = {match_from_view(one.view, seed=seed).view(1).hand for seed in range(60)}
    assert len(rivals) > 10


def test_a_match_from_a_view_has_every_tile_once_and_dice_of_its_own():
    match = tabletime.new_match("chronos", 3, seed=1)
    state = match_from_view(match.view(2), 2)._position.state
    assert Counter(sum(state.hands, state.pool)) == Counter(setup_of().tiles)

    match = played(["medium"] * 3, until="play")

    def second_round(guess):
        for _ in range(3):
            guess.apply(guess.active_seats[0], {"type": "pass"})
        return guess.events(None)[-1].throws

    assert len({second_round(match_from_view(match.view(None), seed=n)) for n in range(5)}) == 5


def test_a_tile_that_was_drawn_face_up_stays_in_that_hand():
    scene = Scene("3", phase="tiles").deal("9", "4", "2").set(pool=("WWII",))
    scene.play("swap", tile="WWI")
    assert match_from_view(scene.position.view(1)).view(0).hand == ("WWII",)


def test_what_cannot_be_rebuilt_or_kept_says_so(tmp_path):
    guess = match_from_view(tabletime.new_match("chronos").view(None))
    with pytest.raises(BadInput, match="no past"):
        guess.save(tmp_path / "guess.json")
    with pytest.raises(BadInput, match="no past"):
        guess.query("review", 0)
    with pytest.raises(BadInput, match="This is a dict"):
        match_from_view({})
    with pytest.raises(BadInput, match="finished"):
        match_from_view(played(["random"] * 3, round_cap=1).view(0))
