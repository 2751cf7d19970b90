"""Random playouts through the checked rules path, beside a Python game of OpenSpiel's.

    pip install open_spiel        # for the comparison only
    python -m benchmarks.chronos_speed

Both sides play whole games, setup included, choosing uniformly among the legal actions. They take
turns in short spells of processor time, so that a busy machine slows both alike.
"""

from collections.abc import Callable
from importlib.util import find_spec
from random import Random
from statistics import fmean, median
from time import process_time

import tabletime

SPELLS = 21
SECONDS_A_SPELL = 1.0
SEATS = 4

Playout = Callable[[Random], int]
"""Plays one game, and returns the number of actions in it."""


def chronos(rng: Random) -> int:
    match = tabletime.new_match("chronos", seats=SEATS, seed=rng.getrandbits(64))
    actions = 0
    while match.outcome is None:
        seat = match.active_seats[0]
        match.apply(seat, rng.choice(match.legal_actions(seat)))
        actions += 1
    return actions


def load_dominoes() -> Playout:
    import open_spiel.python.games.block_dominoes  # noqa: F401 (importing registers the game)
    import pyspiel

    game = pyspiel.load_game("python_block_dominoes")

    def dominoes(rng: Random) -> int:
        # Each tile dealt counts as an action here, though Chronos's dice and draws do not.
        state, actions = game.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(rng.choice(state.chance_outcomes())[0])
            else:
                state.apply_action(rng.choice(state.legal_actions()))
            actions += 1
        return actions

    return dominoes


def actions_a_second(playout: Playout, rng: Random) -> float:
    start, actions = process_time(), 0
    while (spent := process_time() - start) < SECONDS_A_SPELL:
        actions += playout(rng)
    return actions / spent


def measure_views(games: int = 20) -> str:
    sizes, spent = [], 0.0
    for seed in range(games):
        match = tabletime.new_match("chronos", seats=SEATS, seed=seed)
        bot = tabletime.new_bot("chronos", "medium", seed=seed)
        while match.outcome is None:
            seat, start = match.active_seats[0], process_time()
            view = match.view(seat)
            sizes.append(len(tabletime.to_json(view)))
            spent += process_time() - start
            match.apply(seat, bot.choose(view, match.legal_actions(seat)))
    micros = spent / len(sizes) * 1e6
    return f"a view as JSON: {micros:.0f} us, mean {fmean(sizes):,.0f} bytes, most {max(sizes):,}"


def main() -> None:
    playouts: dict[str, Playout] = {"chronos": chronos}
    if find_spec("pyspiel"):
        playouts["python_block_dominoes"] = load_dominoes()
    rng = Random(1)
    spells = [[actions_a_second(play, rng) for play in playouts.values()] for _ in range(SPELLS)]
    for name, rates in zip(playouts, zip(*spells, strict=True), strict=True):
        print(f"{name}: {median(rates):,.0f} actions/s ({min(rates):,.0f} to {max(rates):,.0f})")
    if len(playouts) > 1:
        print(f"ratio: {median(ours / theirs for ours, theirs in spells):.2f}")
    else:
        print("No ratio: open_spiel is not installed.")
    print(measure_views())


if __name__ == "__main__":
    main()
