"""One hard bot against three medium ones, with seats rotated: its wins, and its time for a move.
Then the processor time of whole games between four hard bots.

python -m benchmarks.chronos_bots [GAMES] [SEED]
"""

import sys
from collections.abc import Sequence
from statistics import fmean, quantiles
from time import process_time

from tabletime.core import Bot
from tabletime.games.chronos.game import Chronos
from tabletime.games.chronos.model.actions import Action
from tabletime.games.chronos.wire.view import View
from tabletime.simulation.experiment import Experiment
from tabletime.simulation.report import summarise

HARD_GAMES = 10


class TimedBot:
    def __init__(self, bot: Bot, seconds: list[float]) -> None:
        self._bot = bot
        self._seconds = seconds

    def choose(self, view: View, actions: Sequence[Action]) -> object:
        start = process_time()
        action = self._bot.choose(view, actions)
        self._seconds.append(process_time() - start)
        return action


class TimedChronos(Chronos):
    def __init__(self) -> None:
        self.seconds: dict[str, list[float]] = {}

    def bot(self, level: str, seed: int) -> Bot:
        return TimedBot(super().bot(level, seed), self.seconds.setdefault(level, []))


def main(games: int = 1000, seed: int = 2500) -> None:
    game = TimedChronos()
    experiment = Experiment.of(game, {}, ("hard", "medium", "medium", "medium"), seed)
    hard = summarise(experiment, map(experiment.play, range(games))).by_bot[0]
    print(f"hard wins {hard.wins} of {games}: {hard.rate:.1%} ({hard.low:.1%} to {hard.high:.1%})")
    for level, seconds in game.seconds.items():
        mean, p99, most = fmean(seconds), quantiles(seconds, n=100)[-1], max(seconds)
        print(
            f"{level}: mean {mean * 1e3:.1f} ms a move, p99 {p99 * 1e3:.0f}, most {most * 1e3:.0f}"
        )
    table = Experiment.of(Chronos(), {}, ("hard",) * 4, seed)
    start = process_time()
    moves = sum(table.play(number).moves for number in range(HARD_GAMES))
    print(f"four hard bots: {(process_time() - start) / HARD_GAMES:.2f} s a game, {moves} moves")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
