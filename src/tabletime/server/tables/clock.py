"""What falls due at a table, and when. It follows from the move log and the server's downtime."""

from collections.abc import Callable, Iterator, Mapping
from typing import Literal, NamedTuple

from tabletime.core import Timer
from tabletime.core.position import Position
from tabletime.server.tables.downtime import GRACE_SECONDS, Downtime
from tabletime.store.rows import Roster, TableRow

# A bot waits at least this long after a move that a person could still take back.
UNDO_SECONDS = 3


class Duty(NamedTuple):
    at: float
    kind: Literal["bot", "timeout", "skip", "stand-in"]
    seat: int


class Clock(NamedTuple):
    loaded_at: float
    moved_at: float = 0.0
    timer: Timer | None = None
    timer_since: float = 0.0
    waiting_since: Mapping[int, float] = {}
    undoer: int | None = None
    skipped: frozenset[int] = frozenset()
    """Seats whose last move was made for them."""
    position: Position | None = None

    def after(self, position: Position, at: float) -> "Clock":
        timer = None if position.outcome else position.game.timer(position.state)
        running = timer and self.timer and timer.key == self.timer.key
        mover = position.move.seat if position.move else None
        waiting: dict[int, float] = {
            seat: at if seat == mover else self.waiting_since.get(seat, at)
            for seat in position.active_seats
        }
        undoer = mover if position.undoable(mover) else None
        skipped = self.skipped
        if move := position.move:
            skipped = skipped | {move.seat} if move.cause == "skip" else skipped - {move.seat}
        since = self.timer_since if running else at
        return Clock(self.loaded_at, at, timer, since, waiting, undoer, skipped, position)

    def waits_for_people(self, roster: Roster) -> bool:
        """Whether the turn clock has left nobody but bots in play."""
        if not any(sitter.timed_out for sitter in roster.seats):
            return False
        out = self.position.out_seats if self.position else ()
        people = [s for seat, s in enumerate(roster.seats) if s.key and seat not in out]
        return any(s.timed_out for s in people) and all(s.bot for s in people)

    def wait_began(self, seat: int) -> float:
        """Since when the table has been waiting for this seat, or 0 if it is not."""
        since = self.waiting_since.get(seat, 0.0)
        return max(since, self.timer_since) if since and self.timer else since

    def limits_time(self, roster: Roster) -> bool:
        return bool(self.timer or roster.turn_clock)

    def duties(self, row: TableRow, bot_pause: float, pace: float, down: Downtime) -> list[Duty]:
        seats = row.roster.seats
        if not self.limits_time(row.roster) and not any(seats[s].bot for s in self.waiting_since):
            return []

        def deadline(since: float, seconds: float) -> float:
            # A table that has only just been loaded may be one whose own server has died.
            earliest = self.loaded_at + min(seconds, GRACE_SECONDS)
            return max(down.deadline(row.code, since, seconds), earliest)

        due = self._due(row.roster, bot_pause, pace, deadline)
        return [duty for duty in due if (row.seq, duty.kind, duty.seat) not in row.roster.given_up]

    def _due(
        self,
        roster: Roster,
        bot_pause: float,
        pace: float,
        deadline: Callable[[float, float], float],
    ) -> Iterator[Duty]:
        # A game that everyone has left waits to be recovered; it does not play itself out.
        if roster.host is None or self.waits_for_people(roster):
            return
        # A timer runs on through a hold, so a bot that waited would lose its move.
        held = not self.timer and any(sitter.holding for sitter in roster.seats)
        if self.undoer is not None and not roster.seats[self.undoer].bot:
            bot_pause = max(bot_pause, UNDO_SECONDS)
        for seat, since in self.waiting_since.items():
            earliest = roster.seats[seat].clock_from
            if self.timer:
                start = max(self.timer_since, earliest)
                yield Duty(deadline(start, self.timer.seconds), "timeout", seat)
            if roster.seats[seat].bot:
                if not held:
                    yield Duty(self.moved_at + bot_pause * pace, "bot", seat)
            elif roster.turn_clock:
                start = max(since, roster.clock_reset_at, earliest)
                skip = roster.skip_first and seat not in self.skipped and self._can_skip(seat)
                yield Duty(deadline(start, roster.turn_clock), "skip" if skip else "stand-in", seat)

    def _can_skip(self, seat: int) -> bool:
        return self.position is not None and self.position.fallback(seat) is not None
