"""The sum of an experiment's results. It is the document that `--json` prints."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil, sqrt
from statistics import NormalDist, fmean

from tabletime.simulation.experiment import Experiment, Result

_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True, slots=True)
class WinRate:
    """A share of the games, with its 95% confidence interval."""

    wins: int
    rate: float
    low: float
    high: float

    @classmethod
    def of(cls, wins: int, games: int) -> "WinRate":
        """Wilson's interval, which stays sensible for few games and for rates near 0 or 1."""
        middle = (wins + _Z**2 / 2) / (games + _Z**2)
        half = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
        low, high = max(0.0, middle - half), min(1.0, middle + half)
        return cls(wins, round(wins / games, 4), round(low, 4), round(high, 4))


@dataclass(frozen=True, slots=True)
class Rounds:
    min: int
    p5: int
    median: int
    p95: int
    max: int
    counts: dict[int, int]
    """The number of games of each length."""

    @classmethod
    def of(cls, lengths: list[int]) -> "Rounds":
        ranked = sorted(lengths)
        p5, median, p95 = (ranked[ceil(len(ranked) * percent / 100) - 1] for percent in (5, 50, 95))
        return cls(ranked[0], p5, median, p95, ranked[-1], dict(Counter(ranked)))


@dataclass(frozen=True, slots=True)
class Report:
    game: str
    labels: tuple[str, ...]
    bots: tuple[str, ...]
    seed: int
    games: int
    wins: tuple[int, ...]
    """For each listed bot. A shared win counts for each winner."""
    mean_rounds: float
    endings: dict[str, int]
    mean_moves: float
    rounds: Rounds
    by_bot: tuple[WinRate, ...]
    by_seat: tuple[WinRate, ...]
    tally: dict[str, dict[str, int]]
    """The game's own counts, by heading and row."""
    tally_rates: dict[str, dict[str, WinRate]]
    """For the headings that count games won, which begin with "Wins"."""


def summarise(experiment: Experiment, results: Iterable[Result]) -> Report:
    bot_wins: Counter[int] = Counter()
    seat_wins: Counter[int] = Counter()
    endings: Counter[str] = Counter()
    tally: defaultdict[str, Counter[str]] = defaultdict(Counter)
    lengths, moves = [], 0
    for result in results:
        bot_wins.update(result.winning_bots)
        seat_wins.update(result.outcome.winners)
        endings[result.outcome.reason] += 1
        lengths.append(result.outcome.rounds)
        moves += result.moves
        for heading, rows in result.tally.items():
            tally[heading].update(rows)
    games, places = len(lengths), range(len(experiment.bots))
    return Report(
        game=experiment.game.id,
        labels=experiment.labels,
        bots=experiment.bots,
        seed=experiment.seed,
        games=games,
        wins=tuple(bot_wins[place] for place in places),
        mean_rounds=round(fmean(lengths), 3),
        endings=dict(endings.most_common()),
        mean_moves=round(moves / games, 3),
        rounds=Rounds.of(lengths),
        by_bot=tuple(WinRate.of(bot_wins[place], games) for place in places),
        by_seat=tuple(WinRate.of(seat_wins[place], games) for place in places),
        tally={heading: dict(rows) for heading, rows in tally.items()},
        tally_rates={
            heading: {row: WinRate.of(min(wins, games), games) for row, wins in rows.items()}
            for heading, rows in tally.items()
            if heading.startswith("Wins")
        },
    )
