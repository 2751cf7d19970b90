"""Many tables at a glance, and standings over them. Nothing here is a game's secret."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from tabletime.core import AnyGame, TabletimeError
from tabletime.server import wire
from tabletime.server.tables.names import name_key
from tabletime.server.tables.play import load_play, progress_of
from tabletime.store.rows import Progress, Status, Summary
from tabletime.store.tables import TableStore

# What a spreadsheet would read as a formula, a number, a date or a truth value.
_NOT_TEXT = re.compile(
    r"""[-=+@＝＋－＠\d.,($£€#'"]|(true|false)$"""
    r"|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[- /]?\d",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Filter:
    game: str | None = None
    status: Status | None = None
    player: str | None = None
    since: datetime | None = None
    """Of the last move. A time with no zone is the server's own."""
    until: datetime | None = None

    def admits(self, table: Summary) -> bool:
        names = (name_key(sitter.name) for sitter in (table.roster.seats if table.roster else ()))
        moved = datetime.fromtimestamp(table.moved_at).astimezone()
        return (
            self.game in (None, table.game)
            and self.status in (None, table.status)
            and (self.player is None or name_key(self.player) in names)
            and (self.since is None or _as_zoned(moved, self.since) >= self.since)
            and (self.until is None or _as_zoned(moved, self.until) < self.until)
        )


def with_progress(
    store: TableStore, find_game: Callable[[str], AnyGame], table: Summary, *, keep: bool
) -> Summary:
    """Schema 1 stored neither turn nor winners, so such a table is replayed. This blocks."""
    if table.progress is None and table.status in ("playing", "finished"):
        with suppress(TabletimeError):
            row = store.row(table.code)
            if row and (play := load_play(store, find_game(row.game), row)):
                table = table._replace(progress=progress_of(play.position))
                if keep:
                    store.fill_in_progress(row, progress_of(play.position))
    return table


def find_tables(
    store: TableStore, find_game: Callable[[str], AnyGame], wanted: Filter, *, keep: bool
) -> list[Summary]:
    found = filter(wanted.admits, store.summaries())
    return [with_progress(store, find_game, table, keep=keep) for table in found]


def describe(table: Summary) -> wire.TableSummary:
    roster, progress = table.roster, table.progress or Progress((), ())
    return wire.TableSummary(
        code=table.code,
        game=table.game,
        title=roster.title if roster else None,
        labels=roster.labels if roster else (),
        status=table.status,
        listed=bool(roster and roster.listed),
        players=[sitter.name for sitter in roster.seats] if roster else [],
        max_seats=roster.max_seats if roster else 0,
        active_seats=progress.active_seats if table.status == "playing" else (),
        winners=progress.winners,
        moves=table.seq,
        moved_at=table.moved_at,
    )


def standings(tables: Iterable[Summary]) -> list[wire.Standing]:
    """Games played to their end here. People are known by name, and bots are left out."""
    played: Counter[tuple[str, str]] = Counter()
    wins: Counter[tuple[str, str]] = Counter()
    spelling = {}
    for table in tables:
        roster, progress = table.roster, table.progress
        if table.status == "finished" and roster and progress and not roster.reopened:
            for seat, sitter in enumerate(roster.seats):
                if (sitter.key or sitter.left) and not sitter.invited:
                    who = table.game, name_key(sitter.name)
                    spelling[who] = sitter.name
                    played[who] += 1
                    wins[who] += seat in progress.winners
    return [
        wire.Standing(game=who[0], name=spelling[who], played=played[who], wins=wins[who])
        for who in sorted(played, key=lambda who: (who[0], -wins[who], played[who], who[1]))
    ]


def standings_csv(rows: Iterable[wire.Standing]) -> bytes:
    text = io.StringIO()
    # Names come first and in quotes, so that they stay whole where cells are split at semicolons.
    sheet = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    sheet.writerow(["name", "game", "played", "wins"])
    for row in rows:
        name = f"'{row.name}" if _NOT_TEXT.match(row.name) else row.name
        sheet.writerow([name, row.game, row.played, row.wins])
    # Without the mark, Excel does not read it as UTF-8.
    return text.getvalue().encode("utf-8-sig")


def _as_zoned(moment: datetime, like: datetime) -> datetime:
    return moment if like.tzinfo else moment.replace(tzinfo=None)
