"""A started table's history, with what only a table adds: its clock, and replies to resend."""

import time
from collections.abc import Sequence

from tabletime.core import AnyGame
from tabletime.core.codec import to_json
from tabletime.core.errors import DamagedMatch
from tabletime.core.history import History
from tabletime.core.position import Position
from tabletime.core.record import Record
from tabletime.server.errors import Refused
from tabletime.server.tables.clock import Clock
from tabletime.store.errors import Unavailable
from tabletime.store.matches import read_record
from tabletime.store.rows import MoveRow, Progress, TableRow
from tabletime.store.tables import TableStore

# A short file can show a long text over and over, and a page is sent the whole log.
_MOST_LOG_MB = 8


class Play:
    def __init__(self, record: Record, started_at: float, rows: Sequence[MoveRow] = ()) -> None:
        positions = record.positions()
        self.history = History(record, next(positions))
        self.log_bytes = event_bytes(self.position)
        self.replies: dict[tuple[int, str], int] = {}
        """The seq that each seat's move ids were answered with."""
        self._last_moves: dict[int, int] = {}
        self._last_undo = 0
        self.clock = Clock(loaded_at=time.time()).after(self.position, started_at)
        for position, row in zip(positions, rows, strict=True):
            self.adopt(position, row)

    @property
    def position(self) -> Position:
        return self.history.position

    def has_overtaken(self, seat: int, seen: int) -> bool:
        """Whether a choice made at `seen` is stale. Others' moves leave it fresh, until undone."""
        return seen < max(self._last_moves.get(seat, 0), self._last_undo)

    def adopt(self, position: Position, row: MoveRow) -> None:
        """Go on to a position whose move is stored."""
        clock = self.clock.after(position, row.at)
        self.advance(position, row, clock, self.log_bytes + event_bytes(position))

    def advance(self, position: Position, row: MoveRow, clock: Clock, log_bytes: int) -> None:
        """The same, for a caller that had to work these two out before it stored the move."""
        self.history.adopt(position)
        if row.id is not None:
            self.replies[row.seat, row.id] = row.seq
        self._last_moves[row.seat] = row.seq
        if row.cause == "undo":
            self._last_undo = row.seq
        self.clock, self.log_bytes = clock, log_bytes


def progress_of(position: Position) -> Progress:
    return Progress(position.active_seats, position.outcome.winners if position.outcome else ())


def event_bytes(position: Position) -> int:
    return len(to_json([event.body for event in position.events]))


def require_room(log_bytes: int) -> None:
    if log_bytes > _MOST_LOG_MB * 1024 * 1024:
        raise Refused(
            "too-large", f"This match's log would be over the limit of {_MOST_LOG_MB} MB of text."
        )


def load_play(store: TableStore, game: AnyGame, row: TableRow) -> Play | None:
    """Replay a stored table. This blocks, and raises `DamagedMatch` if the log does not fit."""
    if row.unstarted:
        return None
    try:
        record, rows = read_record(store, game, row)
        return Play(record, row.opening.at if row.opening else 0.0, rows)
    except (DamagedMatch, Unavailable):
        raise
    except Exception as error:
        raise DamagedMatch(f"The rules fail on it ({type(error).__name__}).") from error
