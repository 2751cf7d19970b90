"""A report as tables and bar charts, and the progress bar that comes before it."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import ceil

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table
from rich.text import Text

from tabletime.core.words import counted
from tabletime.simulation.experiment import MOST_MOVES, UNFINISHED, Result
from tabletime.simulation.report import Report, Rounds, WinRate

_BAR_WIDTH = 24
_MOST_BINS = 12
_EIGHTHS = " ▏▎▍▌▋▊▉"
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")

_Row = tuple[str, float, Sequence[str]]
"""A name, the length of its bar, and its figures."""


def with_progress(results: Iterable[Result], games: int) -> Iterator[Result]:
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with Progress(*columns, console=Console(stderr=True), redirect_stdout=False) as progress:
        yield from progress.track(results, total=games, description="Playing")


def show(report: Report, title: str) -> None:
    console = Console(highlight=False)
    games = counted(report.games, "game")
    console.print(_plain(console, f"{title}: {games}, seed {report.seed}"), style="bold")
    warnings = [label for label in report.labels if label.startswith("Warning")]
    console.print(_plain(console, ", ".join(x for x in report.labels if x not in warnings)))
    for warning in warnings:
        console.print(_plain(console, warning), style="bold yellow")
    if report.endings.get(UNFINISHED):
        console.print(f'An "{UNFINISHED}" game was called off after {MOST_MOVES:,} moves.')

    bots = {f"{place} {level}": report.by_bot[place] for place, level in enumerate(report.bots)}
    _rates(console, "Wins by bot", bots)
    _rates(console, "Wins by seat", {f"Seat {n}": rate for n, rate in enumerate(report.by_seat)})
    for heading, rates in report.tally_rates.items():
        _rates(console, heading, rates)
    _lengths(console, report)
    endings = [(why, n, (f"{n:,}", f"{n / report.games:.1%}")) for why, n in report.endings.items()]
    _chart(console, ("Endings", "Games", "Share"), endings)
    for heading, counts in report.tally.items():
        if heading not in report.tally_rates:
            _counts(console, heading, counts, report.games)


def _rates(console: Console, heading: str, rates: Mapping[str, WinRate]) -> None:
    rows = [
        (name, r.rate, (f"{r.wins:,}", f"{r.rate:.1%}", f"{r.low:.1%} - {r.high:.1%}"))
        for name, r in rates.items()
    ]
    _chart(console, (heading, "Wins", "Rate", "95% interval"), rows)


def _counts(console: Console, heading: str, counts: Mapping[str, int], games: int) -> None:
    total = sum(counts.values()) or 1
    rows = [
        (row, n, (f"{n:,}", f"{n / total:.1%}", f"{n / games:.2f}")) for row, n in counts.items()
    ]
    _chart(console, (heading, "Count", "Share", "Per game"), rows)


def _lengths(console: Console, report: Report) -> None:
    rounds = report.rounds
    rows = [(span, n, (f"{n:,}", f"{n / report.games:.1%}")) for span, n in _bins(rounds)]
    _chart(console, ("Length in rounds", "Games", "Share"), rows)
    console.print(
        f"Mean {report.mean_rounds:.1f} rounds ({report.mean_moves:.0f} moves), median "
        f"{rounds.median}. Nine games in ten take {rounds.p5} to {rounds.p95}."
    )


def _bins(rounds: Rounds) -> Iterator[tuple[str, int]]:
    width = ceil((rounds.max - rounds.min + 1) / _MOST_BINS)
    for low in range(rounds.min, rounds.max + 1, width):
        games = sum(n for length, n in rounds.counts.items() if low <= length < low + width)
        yield (f"{low}-{low + width - 1}" if width > 1 else str(low)), games


def _chart(console: Console, headings: Sequence[str], rows: Sequence[_Row]) -> None:
    table = Table(box=None, pad_edge=False, header_style="bold")
    table.add_column(_plain(console, headings[0]), min_width=20, overflow="fold")
    for heading in headings[1:]:
        table.add_column(heading, justify="right", min_width=6, no_wrap=True)
    table.add_column(style="cyan", overflow="crop")
    longest = max((length for _, length, _ in rows), default=0) or 1
    for name, length, figures in rows:
        table.add_row(_plain(console, name), *figures, _bar(console, length / longest))
    console.print()
    console.print(table)


def _bar(console: Console, share: float) -> Text:
    full, rest = divmod(round(max(0, share) * _BAR_WIDTH * 8), 8)
    bar = "#" * full if console.options.ascii_only else ("█" * full + _EIGHTHS[rest]).rstrip()
    return Text(bar, no_wrap=True)


def _plain(console: Console, text: str) -> Text:
    """Names come from people's files: no markup, no escape codes, nothing unprintable."""
    printable = text.encode(console.encoding, "replace").decode(console.encoding)
    return Text(_CONTROL.sub(" ", printable))
