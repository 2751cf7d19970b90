"""Where advice heads, what it says a step costs, and what it leaves to the players."""

import pytest

import tabletime
from tabletime import BadInput
from tabletime.games.adventure.game import GAME
from tabletime.games.adventure.model.actions import Explore
from tabletime.games.adventure.proof.budget import Budget
from tabletime.games.adventure.proof.pooled import PooledGame
from tabletime.games.adventure.proof.races import lost_race
from tabletime.games.adventure.proof.verdict import prove
from tests.games.adventure.helpers import MUSEUM, SHED, Table, manuscript, museum, shed

WELL = SHED.replace("102: {name: Door}", "102: {name: Door}, 103: {name: Well}").replace(
    "endings: {", "endings: {fell: {title: Drowned, won: false}, "
)
JUMP = "{choose: [{option: Jump, end: fell}, {option: Stay}]}"
CORNERED = "[choose: [{option: Dive}, {option: Jump}], end: fell]"


def well(entries):
    return shed(f"entries: {{{entries}}}", WELL)


@pytest.mark.parametrize(
    ("entries", "closing"),
    [
        (f"103: {JUMP}", None),
        ("103: {end: fell}", None),
        (f"103: {JUMP}, 10+103: {{box: 10}}", ("10", "103")),
        (f"103: {CORNERED}", ("103",)),
    ],
)
def test_the_proof_says_whether_a_win_stays_in_reach_and_what_closes_it(entries, closing):
    adventure = manuscript(WELL, more=f"entries: {{{entries}}}").adventure()
    proof = prove(PooledGame(adventure, Budget(60)), Budget(60))
    assert (proof.verdict, proof.winnable) == ("proved", closing is None)
    assert (proof.closed_win and proof.closed_win.path[-1].ids) == closing


def test_a_timer_that_loses_the_game_is_shown_to_close_the_win_without_a_full_search():
    timer = """
    triggers: {when: turn-start, if: {read: 103}, after: 12, read: flood}
    entries: {103: It starts to rain., flood: {end: fell}}
    """
    game = PooledGame(manuscript(WELL, more=timer).adventure(), Budget(60))
    path = lost_race(game, Budget(60)).path
    assert path[0] == Explore("103")
    assert len(path) == 11, "One turn is left, and a win takes two."


def test_advice_fetches_points_before_a_step_that_ties_somebody_down():
    more = """
    cards: {9: {name: Holding on, bound: true, blocks: move}}
    entries: {103: {take: 9}, 9+103: {restack: 9}}
    """
    door = "102: {if: {in_play: 9, not: {holds: 9}}, end: out}"
    table = shed(more, WELL.replace("102: Locked., 10+102: {end: out}", door))
    assert table.advice().action == Explore("101")
    table.follow_advice(limit=3 + 1)


@pytest.mark.parametrize("entry", [JUMP, "{end: fell}"])
def test_advice_heads_for_a_win(entry):
    table = well(f"103: {entry}")
    table.follow_advice(limit=10)
    assert table.view.result.won


def test_advice_says_when_the_win_is_gone_and_still_finds_an_ending():
    table = well(f"103: {JUMP}, 10+103: {{box: 10}}").do(101).idle().do("10+103")
    assert table.advice().steps[0].startswith("No way to win")
    table.follow_advice(limit=5)
    assert table.match.outcome.reason == "fell"


def test_advice_aims_for_the_first_winning_ending_and_leaves_the_choice_to_the_players():
    main = SHED.replace(
        "102: Locked.", "102: {choose: [{option: Nap, end: nap}, {option: Not yet}]}"
    )
    table = shed("endings: {nap: {title: Nap}}", main).do(102)
    assert not table.advice().decide
    table.follow_advice()
    assert table.match.outcome.reason == "out"

    table = shed(
        "endings: {nap: {title: Nap}}", main.replace("option: Not yet", "option: Go, end: out")
    )
    advice = table.do(102).advice()
    assert (advice.decide, advice.action.option) == (True, 1)
    assert "Go" not in " ".join(advice.steps)


def test_advice_never_takes_a_warned_option_for_the_players():
    pull = "{choose: [{option: Pull, warning: It is loud., alarm: 2, take: 10}, {option: Leave}]}"
    advice = shed(main=SHED.replace("[A key., take: 10]", pull)).do(101).advice()
    assert (advice.decide, advice.costs) == (True, ("It raises the alarm by 2.",))


def test_advice_says_what_a_step_costs():
    main = SHED.replace("[A key., take: 10]", "{take: [10, 11]}")
    table = shed("cards: {11: {name: Cut, points: -3, bound: true}}", main)
    advice = table.advice()
    assert advice.costs == ("It costs 2 points.",)
    assert advice.steps[-1].endswith(advice.costs[0])
    assert table.do(101).idle().advice().costs == ("It ends the game.",)


def test_advice_names_the_sensor_that_a_step_trips():
    table = museum("ann", "cy").ride("B")
    assert table.advice().costs == ("It raises the noise by 1 (Camera).",)


def test_advice_lights_the_candle_and_trades_for_the_honey():
    table = Table.named("candles", "odo", "wren")
    table.follow_advice()
    assert (table.match.outcome.reason, table.view.result.score) == ("thimble", 30)


@pytest.mark.parametrize(
    "lever", ["{set: pulled}", "{choose: [{option: Pull, goto: x}, {option: No}]}"]
)
def test_advice_leads_to_the_clues_of_any_puzzle_first(lever):
    main = WELL.replace("[A key., take: 10]", "{if: {flag: pulled}, take: 10}")
    main = main.replace("102: Locked.", "102: A plaque.")
    puzzle = "x" if "goto" in lever else 103
    table = shed(f"entries: {{103: {lever}, x: {{set: pulled}}}}\nclues: {{{puzzle}: 102}}", main)
    assert table.advice().action == Explore("102")
    table.follow_advice()
    assert table.view.result.won


def test_any_number_can_be_looked_up_by_asking_for_a_spoiler():
    match = museum().match
    assert (
        match.query("hint", 0, {"about": "202", "steps": 9, "spoil": True}).steps[-1] == "Type 010."
    )
    with pytest.raises(BadInput, match="No card or location"):
        match.query("hint", 0, {"about": "888", "spoil": True})
    with pytest.raises(BadInput, match="has begun"):
        tabletime.new_match("adventure", seats=2, options={"adventure": str(MUSEUM)}).query(
            "hint", 0, {"about": "10", "spoil": True}
        )


def test_a_simulation_takes_advice_once_ten_moves_have_found_no_card():
    table = shed().do(*[102] * 8)
    assert GAME.help_bots(table.state) is None
    assert GAME.help_bots(table.do(102).state) == (1, Explore("101"))
    assert GAME.help_bots(table.do(101).state) is None
