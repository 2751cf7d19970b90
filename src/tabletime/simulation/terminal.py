"""A report as tables and bar charts, and the progress bar that comes before it."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import ceil
from typing import TypeVar

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table
from rich.text import Text

from tabletime.core.words import counted
from tabletime.simulation.comparison import Change, Difference
from tabletime.simulation.experiment import MOST_MOVES, UNFINISHED
from tabletime.simulation.report import Report, Rounds, WinRate

T = TypeVar("T")

_BAR_WIDTH = 24
_MOST_BINS = 12
_EIGHTHS = " ▏▎▍▌▋▊▉"
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")

_Row = tuple[str, float, Sequence[str]]
"""A name, the length of its bar, and its figures."""


def with_progress(results: Iterable[T], games: int) -> Iterator[T]:
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with Progress(*columns, console=Console(stderr=True), redirect_stdout=False) as progress:
        yield from progress.track(results, total=games, description="Playing")


def show(report: Report, title: str) -> None:
    console = Console(highlight=False)
    games = counted(report.games, "game")
    console.print(_plain(console, f"{title}: {games}, seed {report.seed}"), style="bold")
    warnings = [label for label in report.labels if label.startswith("Warning")]
    if labels := [label for label in report.labels if label not in (title, *warnings)]:
        console.print(_plain(console, ", ".join(labels)))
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


def show_difference(base: Report, changed: Report, difference: Difference, change: str) -> None:
    console = Console(highlight=False)
    console.print()
    console.print(_plain(console, f"The same seeds with {change}"), style="bold")
    console.print(_plain(console, ", ".join(changed.labels)))
    table = Table(box=None, pad_edge=False, header_style="bold")
    table.add_column("Figure", overflow="fold")
    for heading in "Base", "Changed", "Difference", "95% interval", "Verdict":
        table.add_column(heading, justify="right", no_wrap=True)
    found: dict[str, list[str]] = {"real": [], "unsure": [], "noise": []}
    for name, before, gap, form in _compared(base, difference):
        interval = f"{gap.low:+{form}} to {gap.high:+{form}}"
        figures = f"{before:{form}}", f"{before + gap.mean:{form}}", f"{gap.mean:+{form}}"
        style = "bold" if gap.verdict == "real" else None
        table.add_row(_plain(console, name), *figures, interval, gap.verdict, style=style)
        found[gap.verdict].append(f"{name} went from {figures[0]} to {figures[1]}")
    console.print()
    console.print(table)
    console.print()
    real = "; ".join(found["real"])
    words = [f"Real: {real}." if real else "No difference is shown to be real."]
    if found["unsure"]:
        unsure = "; ".join(found["unsure"])
        words.append(f"Unsure, as one of so many figures may move this far by chance: {unsure}.")
    if found["noise"]:
        words.append(
            f"The rest cannot be told from noise in {counted(base.games, 'game')}. "
            "Four times as many would halve each interval."
        )
    for sentence in words:
        console.print(_plain(console, sentence))


def _compared(base: Report, gaps: Difference) -> Iterator[tuple[str, float, Change, str]]:
    """A figure's name, its base value, its change and its format."""
    yield "Mean rounds", base.mean_rounds, gaps.mean_rounds, ".1f"
    yield "Mean moves", base.mean_moves, gaps.mean_moves, ".1f"
    for place, level in enumerate(base.bots):
        yield f"Wins of bot {place} {level}", base.by_bot[place].rate, gaps.by_bot[place], ".1%"
    for seat, gap in enumerate(gaps.by_seat):
        yield f"Wins of seat {seat}", base.by_seat[seat].rate, gap, ".1%"
    for heading, rows in gaps.tally_rates.items():
        for row, gap in rows.items():
            before = base.tally_rates.get(heading, {}).get(row)
            yield f"{heading}, {row}", before.rate if before else 0, gap, ".1%"
    for why, gap in gaps.endings.items():
        yield f"Ending {why}", base.endings.get(why, 0) / base.games, gap, ".1%"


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
