"""What a change of options did, from pairs of matches with the same seeds."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import pi, sqrt, tan
from statistics import NormalDist
from typing import Literal

from tabletime.simulation.experiment import Result

Verdict = Literal["real", "unsure", "noise"]

_ERROR = 0.05
_Figure = tuple[str, str | int]


@dataclass(frozen=True, slots=True)
class Change:
    """Changed minus base, with its 95% confidence interval."""

    mean: float
    low: float
    high: float
    verdict: Verdict
    """If "unsure", the interval leaves out 0, but one of so many figures may do that by chance."""


@dataclass(frozen=True, slots=True)
class Difference:
    mean_rounds: Change
    mean_moves: Change
    by_bot: tuple[Change, ...]
    by_seat: tuple[Change, ...]
    endings: dict[str, Change]
    tally_rates: dict[str, dict[str, Change]]


class Pairs:
    """Counts how often each figure differed by how much."""

    def __init__(self, seats: int) -> None:
        self._seats = seats
        self._games = 0
        self._gaps: defaultdict[_Figure, Counter[int]] = defaultdict(Counter)

    def add(self, base: Result, changed: Result) -> None:
        self._games += 1
        gaps = Counter(dict(self._figures(changed)))
        gaps.subtract(dict(self._figures(base)))
        for figure, gap in gaps.items():
            self._gaps[figure][gap] += 1

    def difference(self) -> Difference:
        groups: defaultdict[str, dict[str, Change]] = defaultdict(dict)
        for (group, row), gaps in self._gaps.items():
            groups[group][str(row)] = self._change(gaps, is_share=group != "length")
        length = groups.pop("length")
        return Difference(
            mean_rounds=length["rounds"],
            mean_moves=length["moves"],
            by_bot=tuple(groups.pop("bot").values()),
            by_seat=tuple(groups.pop("seat").values()),
            endings=groups.pop("ending"),
            tally_rates=dict(groups),
        )

    def _figures(self, result: Result) -> Iterator[tuple[_Figure, int]]:
        yield ("length", "rounds"), result.outcome.rounds
        yield ("length", "moves"), result.moves
        yield ("ending", result.outcome.reason), 1
        for place in range(self._seats):
            yield ("bot", place), int(place in result.winning_bots)
            yield ("seat", place), int(place in result.outcome.winners)
        for heading, rows in result.tally.items():
            if heading.startswith("Wins"):
                yield from (((heading, row), min(wins, 1)) for row, wins in rows.items())

    def _change(self, gaps: Counter[int], *, is_share: bool) -> Change:
        games = self._games
        total = sum(gap * count for gap, count in gaps.items())
        squares = sum(gap * gap * count for gap, count in gaps.items())
        mean = total / games
        if is_share:
            # Agresti and Min's interval for matched pairs, which holds up for few games.
            middle = total / (games + 2)
            error = sqrt(squares + 1 - total**2 / (games + 2)) / (games + 2)
            plain, strict = (-NormalDist().inv_cdf(tail) for tail in self._tails())
            low, high = max(-1, middle - plain * error), min(1, middle + plain * error)
        else:
            middle = mean
            error = sqrt((squares * games - total**2) / (games - 1)) / games
            plain, strict = (students_t(tail, games - 1) for tail in self._tails())
            low, high = mean - plain * error, mean + plain * error
        verdict: Verdict = "noise"
        if abs(middle) > plain * error:
            verdict = "real" if abs(middle) > strict * error else "unsure"
        return Change(round(mean, 4), round(low, 4), round(high, 4), verdict)

    def _tails(self) -> Iterable[float]:
        """For one figure, and for all of them at once (Bonferroni)."""
        return _ERROR / 2, _ERROR / 2 / len(self._gaps)


def students_t(tail: float, freedom: int) -> float:
    """The value that Student's t exceeds with chance `tail`.

    Exact for 1 or 2 degrees of freedom, and otherwise by the Cornish-Fisher series.
    """
    if freedom == 1:
        return 1 / tan(pi * tail)
    if freedom == 2:
        return (1 - 2 * tail) / sqrt(2 * tail * (1 - tail))
    z = -NormalDist().inv_cdf(tail)
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return sum(term / freedom**power for power, term in enumerate(terms))
