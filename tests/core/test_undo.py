"""The toy game lets a wave be taken back. A roll draws luck, and a guess tells something."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tabletime
from tests.dice_duel import GAME, Guess, Play

ROLL, WAVE = Play("roll"), Play("wave")


@pytest.fixture(autouse=True)
def only_the_toy_game(monkeypatch):
    monkeypatch.setattr("tabletime.api.load_game", lambda _: GAME)


def played(*moves):
    match = tabletime.new_match("duel", seats=2, seed=1)
    for seat, action in moves:
        match.undo(seat) if action == "undo" else match.apply(seat, action)
    return match


def test_a_seat_takes_back_its_last_moves_one_by_one_and_their_events_go():
    match = played((0, ROLL), (0, WAVE), (0, WAVE), (0, "undo"))
    assert match.view(0).waves == 1
    match.undo(0)
    assert (match.view(1), match.events(1)) == (
        played((0, ROLL)).view(1),
        played((0, ROLL)).events(1),
    )


@pytest.mark.parametrize(
    "moves",
    [
        pytest.param([], id="nothing"),
        pytest.param([(0, ROLL)], id="luck"),
        pytest.param([(0, WAVE), (0, ROLL)], id="luck-since"),
        pytest.param([(0, Guess(1))], id="the-game-says-no"),
        pytest.param([(0, WAVE), (0, Guess(1))], id="something-shown-since"),
        pytest.param([(1, WAVE)], id="another's"),
        pytest.param([(0, WAVE), (1, WAVE)], id="another-acted"),
        pytest.param([(0, WAVE), (1, WAVE), (1, "undo")], id="another-acted-and-undid"),
        pytest.param([(0, WAVE), (0, "undo")], id="undone-already"),
    ],
)
def test_an_undo_is_refused(moves):
    with pytest.raises(tabletime.IllegalAction) as refused:
        played(*moves).undo(0)
    assert refused.value.code == "cannot-undo"


@given(st.lists(st.tuples(st.integers(0, 1), st.sampled_from([ROLL, WAVE, "undo"])), max_size=25))
def test_a_match_with_undos_is_the_match_without_those_moves(tmp_path_factory, attempts):
    match, standing = played(), []
    for seat, action in attempts:
        try:
            match.undo(seat) if action == "undo" else match.apply(seat, action)
        except tabletime.IllegalAction:
            continue
        standing.pop() if action == "undo" else standing.append((seat, action))
    path = tmp_path_factory.getbasetemp() / "undone.json"
    match.save(path)
    for same in (match, tabletime.load_match(path)):
        assert (same.view(0), same.events(0)) == (
            played(*standing).view(0),
            played(*standing).events(0),
        )
        same.resign(0)
        assert same.query("review", None) == {"frames": len(standing) + 2}
