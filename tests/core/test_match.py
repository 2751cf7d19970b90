import json
import pickle
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import tabletime
from tabletime.core import Library
from tabletime.core.chance import LoggedChance, SeededChance
from tabletime.core.history import History
from tabletime.core.start import new_record
from tabletime.files import FileError, Problem
from tests.dice_duel import GAME, Guess, Play

ROLL, WAVE = Play("roll"), Play("wave")


@pytest.fixture(autouse=True)
def only_the_toy_game(monkeypatch):
    monkeypatch.setattr("tabletime.api.load_game", lambda _: GAME)


def rolled(times, seed=1):
    match = tabletime.new_match("duel", seats=2, seed=seed)
    for _ in range(times):
        match.apply(match.active_seats[0], ROLL)
    return match


def test_an_action_plays_alike_as_a_value_and_as_its_json():
    as_json = rolled(0)
    as_json.apply(0, json.loads(tabletime.to_json(ROLL)))
    assert as_json.view(0) == rolled(1).view(0)


@pytest.mark.parametrize(
    ("seat", "action", "code"),
    [
        (1, ROLL, "not-your-turn"),
        (0, Play("pass"), "illegal-action"),
        (2, ROLL, "no-such-seat"),
        (-1, ROLL, "no-such-seat"),
        (None, ROLL, "no-such-seat"),
        (0, "roll", "malformed-action"),
        (0, Guess("seven"), "malformed-action"),
        (0, {"type": object()}, "malformed-action"),
    ],
)
def test_a_refused_action_changes_nothing_not_even_the_next_die(seat, action, code):
    match = rolled(0)
    with pytest.raises(tabletime.IllegalAction) as refused:
        match.apply(seat, action)
    assert refused.value.code == code
    match.apply(0, ROLL)
    assert match.events(0) == rolled(1).events(0)


def test_f2_an_event_reaches_only_its_audience():
    match = rolled(1)
    heard = {seat: [(e.type, e.seat) for e in match.events(seat)] for seat in (0, 1, None)}
    assert heard == {
        0: [("dealt", 0), ("roll", 0)],
        1: [("dealt", 1), ("roll", 0)],
        None: [("roll", 0)],
    }


def test_a_finished_match_waits_for_nobody():
    match = rolled(2)
    match.resign(0)
    assert (match.outcome.winners, match.active_seats, match.legal_actions(1)) == ((1,), (), ())
    assert match.query("review", None) == {"frames": 4}
    with pytest.raises(tabletime.IllegalAction, match="over"):
        match.apply(1, ROLL)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"seats": 4}, "seats 2 to 3, not 4"),
        ({"options": {"targt": 5}}, "targt: no such field"),
        ({"seed": "x"}, "whole number"),
    ],
)
def test_a_bad_start_names_the_cause(arguments, words):
    with pytest.raises(tabletime.BadInput, match=words):
        tabletime.new_match("duel", **arguments)


def test_without_a_seed_no_two_matches_share_their_secrets():
    assert len({tabletime.new_match("duel").view(0).secret for _ in range(5)}) == 5


@given(st.integers(), st.integers(0, 8))
def test_f4_a_saved_match_goes_on_with_the_dice_it_would_have_had(tmp_path_factory, seed, moves):
    path = tmp_path_factory.getbasetemp() / "match.json"
    rolled(moves, seed).save(path)
    again = tabletime.load_match(path)
    again.apply(again.active_seats[0], ROLL)
    assert again.events(0) == rolled(moves + 1, seed).events(0)


@pytest.mark.parametrize(
    ("alter", "words"),
    [
        (
            lambda saved: saved.update(format="tabletime-match/9"),
            'match/9", and this version reads "tabletime-match/1',
        ),
        (lambda saved: saved.update(seats=10**9), "cannot have"),
        (lambda saved: saved.update(seats=0), "cannot have"),
        (lambda saved: saved.update(seed="soon"), "whole number"),
        (lambda saved: saved.pop("setup"), '"setup" is missing'),
        (lambda saved: saved.update(opening_draws=[]), "do not fit"),
        (lambda saved: saved["moves"].pop(0), "Move 1 does not replay. It is not your turn"),
        (lambda saved: saved["moves"][1].update(draws=[6]), "Move 2 does not replay"),
        (lambda saved: saved["moves"][1].update(draws=[1, 1]), "more dice and draws than it uses"),
        (
            lambda saved: saved["moves"][1].update(draws=[(saved["moves"][1]["draws"][0] + 1) % 6]),
            "Move 2 does not do what it did",
        ),
        (lambda saved: saved.update(rules_version=2), "version 2 of the rules.*knows 1"),
    ],
)
def test_an_altered_save_is_refused_with_the_cause(tmp_path, alter, words):
    path = tmp_path / "match.json"
    rolled(2).save(path)
    saved = json.loads(path.read_text())
    alter(saved)
    path.write_text(json.dumps(saved))
    with pytest.raises(tabletime.BadInput, match=words):
        tabletime.load_match(path)


def test_a_changed_rule_is_caught_at_the_first_move_that_it_changes(tmp_path, monkeypatch):
    match = rolled(0)
    for seat, action in [(1, WAVE), (0, WAVE), (0, ROLL), (1, ROLL)]:
        match.apply(seat, action)
    match.save(tmp_path / "match.json")
    monkeypatch.setattr(LoggedChance, "roll", lambda chance, sides: 2 * (chance.below(sides) + 1))
    with pytest.raises(tabletime.BadInput, match="Move 3 does not do") as refused:
        tabletime.load_match(tmp_path / "match.json")
    assert refused.value.code == "damaged-match"


def test_any_earlier_position_is_as_it_was():
    record = rolled(40)._history.record
    history = History.of(record)
    assert [history.at(seq).state for seq in range(41)] == [p.state for p in record.positions()]


def test_a_save_that_an_editor_has_rewritten_still_opens(tmp_path):
    path = tmp_path / "match.json"
    rolled(2).save(path)
    text = json.dumps(json.loads(path.read_text()), indent="\t").replace('"roll"', '"Roll "')
    path.write_text(text.replace('"seats": 2', '"Seats": "2"'), encoding="utf-16", newline="\r\n")
    assert tabletime.load_match(path).view(1) == rolled(2).view(1)


def test_saving_writes_through_a_link_and_a_failure_leaves_nothing_behind(tmp_path):
    (tmp_path / "latest.json").symlink_to("match.json")
    rolled(2).save(tmp_path / "latest.json")
    assert tabletime.load_match(tmp_path / "match.json").view(0) == rolled(2).view(0)
    (tmp_path / "folder").mkdir()
    with pytest.raises(OSError, match="folder"):
        rolled(2).save(tmp_path / "folder")
    assert {path.name for path in tmp_path.iterdir()} == {"folder", "latest.json", "match.json"}


def test_numpy_integers_serve_as_seats(tmp_path):
    match = tabletime.new_match("duel", seats=np.int64(2), seed=1)
    match.apply(np.int64(0), ROLL)
    match.save(tmp_path / "match.json")
    assert tabletime.load_match(tmp_path / "match.json").view(np.int64(1)) == rolled(1).view(1)


def test_a_seat_that_is_not_there_has_no_events_and_options_must_be_a_mapping():
    with pytest.raises(tabletime.BadInput, match="no seat 2"):
        rolled(1).events(2)
    with pytest.raises(tabletime.BadInput, match="dict of names and values"):
        tabletime.new_match("duel", options="easy")


def test_dice_are_fair():
    chance = SeededChance(7)
    faces = Counter(chance.roll(6) for _ in range(6000))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in faces.values())


@given(st.integers(), st.lists(st.integers(), max_size=9))
def test_a_shuffle_keeps_every_item_and_replays_from_its_log(seed, items):
    chance = SeededChance(seed)
    shuffled = chance.shuffled(items)
    assert sorted(shuffled) == sorted(items)
    assert LoggedChance(chance.draws).shuffled(items) == shuffled


def test_a_seed_means_the_same_in_every_version():
    assert new_record(GAME, {}, 2, 7, Library()).opening_draws == (55244814, 46931415)


def test_an_error_keeps_its_details_on_the_way_back_from_a_worker():
    error = FileError([Problem("case.json", 3, "bad-value", "No.")])
    again = pickle.loads(pickle.dumps(error))
    assert (type(again), str(again), again.code, again.problems) == (
        FileError,
        str(error),
        error.code,
        error.problems,
    )
