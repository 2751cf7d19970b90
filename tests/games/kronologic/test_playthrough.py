"""A kept match. Bots chose its moves once, and the rules must go on telling the same story."""

import json

import pytest

import tabletime
from tabletime.core.codec import to_json
from tabletime.files.saved_match import read_saved_match
from tabletime.games import load_game
from tests.games.kronologic.helpers import FIXTURES
from tests.playthrough import assert_unchanged, line

SAVED = FIXTURES / "match.json"


def describe(view):
    private = sum(clue.card.private is not None for clue in view.clues)
    solution = view.solution.story if view.solution else "hidden"
    return (
        f"{view.phase}, hints {view.hints}, {len(view.clues)} clues ({private} private), "
        f"{len(view.entered)} entered, solution: {solution}"
    )


def test_the_playthrough_is_unchanged():
    record, _ = read_saved_match(SAVED.read_bytes(), SAVED.name, load_game)
    lines = []
    for position in record.positions():
        move = position.move
        lines.append(f"seat {move.seat}: {line(move.action)}" if move else "opening")
        for event in position.events:
            audience = "all" if event.audience is None else f"seat {event.audience[0]}"
            lines.append(f"  to {audience}: {line(event.body)}")
        lines += [f"  seat {seat} sees: {describe(position.view(seat))}" for seat in range(3)]
    lines.append(to_json(position.outcome))
    assert_unchanged(FIXTURES / "playthrough.txt", "\n".join(lines) + "\n")


def test_the_kept_match_opens_and_can_be_reviewed():
    match = tabletime.load_match(SAVED)
    assert match.query("verdicts", None).seats[match.outcome.winners[0]].proved


@pytest.mark.parametrize(
    "damage",
    [
        {"scenario": "chess"},
        {"paths": {}},
        {"cards": []},
        {"answer": {}},
        {"given": [{"character": "Nobody", "time": 9, "place": "Nowhere"}]},
    ],
)
def test_a_saved_match_whose_case_is_damaged_is_refused(tmp_path, damage):
    saved = json.loads(SAVED.read_text(encoding="utf-8"))
    saved["setup"]["case"].update(damage)
    (tmp_path / "match.json").write_text(json.dumps(saved), encoding="utf-8")
    with pytest.raises(tabletime.BadInput, match="does not hold together"):
        tabletime.load_match(tmp_path / "match.json")
