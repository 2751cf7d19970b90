"""Whole matches: secrets, saving, and the kept playthrough."""

import json
from pathlib import Path
from random import Random

import pytest

import tabletime
from tabletime import BadInput, to_json
from tests.games.chronos.helpers import Scene, played, turns
from tests.games.chronos.profile import redraw
from tests.playthrough import assert_unchanged, line

FIXTURES = Path(__file__).with_name("fixtures")
BOTS = ["medium"] * 3


def test_f1_a_view_shows_only_its_own_hand():
    match = tabletime.new_match("chronos", 3, seed=1)
    views = [json.loads(to_json(match.view(seat))) for seat in (0, 1, 2, None)]
    hands = [view.pop("hand") for view in views]
    assert [len(hand) for hand in hands] == [5, 5, 5, 0]
    assert hands[0] != hands[1]
    assert all(view == views[0] for view in views)


def test_f1_a_swap_does_not_show_the_tile_given_up():
    def seen_by_others(given):
        scene = Scene("3", phase="tiles").deal(given, pool="7 4")
        event = scene.play("swap", tile=scene.tile(given))
        return to_json([event, scene.position.view(1), scene.position.view(None)])

    assert seen_by_others("9") == seen_by_others("12")


def test_f1_the_order_of_the_pool_shows_nowhere():
    scene = Scene("A 3@").put("Agent")
    pool, before = scene.state.pool, to_json([scene.view, scene.position.legal_actions(0)])
    scene.set(pool=redraw(scene.state, 0, Random(1)).pool)
    assert scene.state.pool != pool
    assert to_json([scene.view, scene.position.legal_actions(0)]) == before


def test_f4_a_restart_neither_repeats_nor_rerolls_a_die(tmp_path):
    unbroken = played(BOTS, seed=4, target=10)
    match = tabletime.new_match("chronos", 3, 4, {"target": 10})
    while match.outcome is None:
        for moves, _ in enumerate(turns(match, BOTS, seed=4)):
            if moves == 5:
                break
        match.save(tmp_path / "match.json")
        match = tabletime.load_match(tmp_path / "match.json")
    assert match.events(None) == unbroken.events(None)
    rolls = [event.throws for event in match.events(None) if event.type == "order-rolled"]
    assert len(set(rolls)) == len(rolls) > 5


def test_f15_a_match_keeps_its_own_copy_of_the_variant(tmp_path):
    file = tmp_path / "mine.yaml"
    file.write_bytes((FIXTURES / "variant-1.yaml").read_bytes())
    played(BOTS, until="play", variant=str(file)).save(tmp_path / "match.json")
    file.unlink()
    match = tabletime.load_match(tmp_path / "match.json")
    list(turns(match, BOTS))
    assert (match.view(None).setup.variant, match.outcome.reason) == ("Café du Temps", "target")


def test_a_match_saved_by_the_first_release_still_opens():
    match = tabletime.load_match(FIXTURES / "match-1.json")
    assert match.outcome == tabletime.Outcome((1,), "target", 10)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [({"timewarps": 5000}, "timewarps"), ({"crew": ["Dragon"]}, "not a unit")],
)
def test_a_saved_match_with_an_unsound_setup_is_refused(tmp_path, change, complaint):
    saved = json.loads((FIXTURES / "match-1.json").read_text(encoding="utf-8"))
    saved["setup"] |= change
    (tmp_path / "match.json").write_text(json.dumps(saved))
    with pytest.raises(BadInput, match=complaint):
        tabletime.load_match(tmp_path / "match.json")


def test_a_save_whose_eras_were_made_poorer_is_refused_at_the_first_era_taken(tmp_path):
    file = tmp_path / "match.json"
    match, first = tabletime.new_match("chronos", 3, 4, {"target": 10}), 0
    for _ in turns(match, BOTS):
        first += not any(player.score for player in match.view(None).players)
    match.save(file)
    saved = json.loads(file.read_text(encoding="utf-8"))
    for era in saved["setup"]["eras"]:
        era["vp"] -= 1
    file.write_text(json.dumps(saved))
    with pytest.raises(BadInput, match=rf"Move {first}\b") as refusal:
        tabletime.load_match(file)
    assert refusal.value.code == "damaged-match"


def test_a_skipped_player_passes_if_they_may():
    assert Scene("A 3@").put("Leader").position.fallback(0).type == "pass"
    assert Scene("3", phase="tiles").deal("4").position.fallback(0).type == "place-tile"


def draw_map(view):
    cells = {player.house: "ABCDE"[seat] for seat, player in enumerate(view.players)}
    for tile in view.tiles:
        name = str(view.setup.era[tile.tile].tl) if tile.tile in view.setup.era else "W"
        cells[tile.at] = name + ("" if tile.owner is None else "abcde"[tile.owner])
    xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*cells, strict=True))
    rows = ("".join(f"{cells.get((x, y), '.'):>4}" for x in xs) for y in ys)
    return [f"Map from {xs[0], ys[0]}, with Houses in capitals and owners in small letters:", *rows]


def test_the_playthrough_is_unchanged():
    match, lines, told = tabletime.new_match("chronos", 3, 3, {"target": 18}), [], 0

    def tell():
        nonlocal told
        events = match.events(None)
        for event in events[told:]:
            lines.append(f"  {line(event)}")
            if event.type == "order-rolled" and event.round % 5 == 1:
                lines.extend(draw_map(match.view(None)))
        told = len(events)

    for seat in turns(match, BOTS):
        tell()
        view = match.view(seat)
        hand = f", holding {', '.join(view.hand)}" if view.hand else ""
        lines.append(f"Seat {seat} has {len(match.legal_actions(seat))} actions{hand}")
    tell()
    assert_unchanged(
        FIXTURES / "playthrough.txt", "\n".join([*lines, *draw_map(match.view(None)), ""])
    )
