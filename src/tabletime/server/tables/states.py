"""What one seat, or a spectator, is sent. This is the only way out for a live table's state.

It is a `wire.TableState`, put together as text, with what all seats share made once for a change.
"""

import time
from functools import lru_cache
from itertools import filterfalse
from typing import Any
from weakref import WeakKeyDictionary

from tabletime.core.codec import to_json
from tabletime.server.tables.play import Play
from tabletime.server.tables.scheduler import stuck_notice
from tabletime.server.tables.table import Table
from tabletime.server.tables.view_text import ViewText


def state_json(table: Table, seat: int | None, *, with_forms: bool = True) -> str:
    shared = _shared(table)
    pieces = (*shared.pieces(table), *_own(table, seat, with_forms))
    return _whole(",".join(pieces), _deadline(table, seat), shared.view(table, seat))


def log_entries(play: Play | None, seat: int | None, start: int = 0) -> list[dict[str, Any]]:
    entries = play.history.log[start:] if play else []
    return [{"seq": seq, "event": event.body} for seq, event in entries if event.reaches(seat)]


class Feed:
    """One socket's frames. Each holds the events that are new to it."""

    def __init__(self, table: Table, changes_only: bool) -> None:
        self._table = table
        self._shared = _shared(table)
        self._changes_only = changes_only
        self._edition: tuple[Play | None, int] | None = None
        """Which log the client has, by its play and the undos that cut it."""
        self._log_length = 0
        self._pieces: tuple[str, ...] = ()
        self._deadline: float | None = None
        self._view: ViewText | None = None

    def next_frame(self, seat: int | None) -> str | None:
        """None if nothing is new to this seat, as when another has saved its notes."""
        table, play, shared = self._table, self._table.play, self._shared
        edition = play, play.history.undos if play else 0
        fresh = edition != self._edition
        pieces, deadline = (
            (*shared.pieces(table), *_own(table, seat, False)),
            _deadline(table, seat),
        )
        if not fresh and pieces == self._pieces and deadline == self._deadline:
            return None
        view, log = (
            shared.view(table, seat),
            shared.log(play, seat, 0 if fresh else self._log_length),
        )
        changes = None
        if self._changes_only and not fresh and view and self._view:
            changes = view.changes_since(self._view)
        if changes is None:
            head = f'"type":"state","fresh":{"true" if fresh else "false"},"log":{log}'
            frame = _whole(",".join((head, *pieces)), deadline, view)
        else:
            state = [new for old, new in zip(self._pieces, pieces, strict=True) if new != old]
            if deadline or self._deadline:
                state.append(_seconds_left(deadline))
            frame = f'{{"type":"changes","state":{{{",".join(state)}}},{changes},"log":{log}}}'
        self._edition, self._log_length = edition, len(play.history.log) if play else 0
        self._pieces, self._deadline, self._view = pieces, deadline, view
        return frame


class _Shared:
    """What one seat's state can lend the next one's. A piece is a JSON object less its braces."""

    def __init__(self) -> None:
        self._table: tuple[int, str] = -1, ""
        self._turn: tuple[object, str] = None, ""
        self._view: ViewText | None = None
        self._news: tuple[object, str] = None, ""

    def pieces(self, table: Table) -> tuple[str, str]:
        if self._table[0] != table.presence.changes:
            self._table = table.presence.changes, f'"table":{to_json(_table_info(table))}'
        if self._turn[0] is not table.row:
            self._turn = table.row, _turn(table)
        return self._table[1], self._turn[1]

    def view(self, table: Table, seat: int | None) -> ViewText | None:
        if table.play is None:
            return None
        view = table.play.position.view(seat)
        if self._view is None or self._view.view is not view:
            self._view = ViewText(table.game.types.view, view, self._view)
        return self._view

    def log(self, play: Play | None, seat: int | None, start: int) -> str:
        if play is None or start == 0:
            return to_json(log_entries(play, seat))
        heard = [entry for entry in play.history.log[start:] if entry[1].reaches(seat)]
        if heard != self._news[0]:
            self._news = heard, to_json(log_entries(play, seat, start))
        return self._news[1]


_SHARED: WeakKeyDictionary[Table, _Shared] = WeakKeyDictionary()


def _shared(table: Table) -> _Shared:
    return _SHARED.get(table) or _SHARED.setdefault(table, _Shared())


def _whole(pieces: str, deadline: float | None, view: ViewText | None) -> str:
    return f'{{{pieces},{_seconds_left(deadline)},"view":{view.whole() if view else "null"}}}'


def _own(table: Table, seat: int | None, with_forms: bool) -> tuple[str, str]:
    roster, game = table.row.roster, table.game
    live = table.play.position if table.play and table.row.status == "playing" else None
    actions = "[]"
    if live and (legal := live.legal_actions(seat)):
        actions = to_json(list(legal if with_forms else filterfalse(game.is_form, legal)))
    chat = roster.chat if seat is not None or roster.chat_open else None
    notes_version = 0 if seat is None else roster.seats[seat].notes_version
    undo = live.undoable(seat) if live else None
    return _numbers(
        you=seat, chat=chat, undo=undo, notes_version=notes_version
    ), f'"actions":{actions}'


@lru_cache(maxsize=1024)
def _numbers(**fields: int | None) -> str:
    return to_json(fields)[1:-1]


def _turn(table: Table) -> str:
    position = table.play.position if table.play else None
    live = position if table.row.status == "playing" else None
    active = live.active_seats if live else ()
    turn = {
        "seq": table.row.seq,
        "active_seats": active,
        "out_seats": live.out_seats if live else (),
        "skippable": [who for who in active if live and live.fallback(who) is not None],
        "undone_by": position.undone_by if position else None,
        "outcome": position.outcome if position else None,
    }
    return to_json(turn)[1:-1]


def _table_info(table: Table) -> dict[str, Any]:
    row, roster = table.row, table.row.roster
    live = table.play if row.status == "playing" else None
    connected = table.presence.anywhere(roster)
    return {
        "code": row.code,
        "game": row.game,
        "status": row.status,
        "labels": roster.labels,
        "min_seats": roster.min_seats,
        "max_seats": roster.max_seats,
        "host": roster.host,
        "host_away": table.host_away,
        "seats": [
            {
                "id": sitter.id,
                "name": sitter.name,
                "unnamed": sitter.unnamed,
                "borrower": sitter.borrower if sitter.loan_key else None,
                "claimed": sitter.key is not None,
                "bot": sitter.bot,
                "connected": seat in connected,
                "holding": sitter.holding,
                "paused": sitter.clock_from > time.time(),
            }
            for seat, sitter in enumerate(roster.seats)
        ],
        "title": roster.title,
        "listed": roster.listed,
        "chat_open": roster.chat_open,
        "turn_clock": roster.turn_clock,
        "skip_first": roster.skip_first,
        "waiting_for_people": bool(live and live.clock.waits_for_people(roster)),
        "rematch": roster.rematch,
        "notice": roster.notice or stuck_notice(row),
    }


def _deadline(table: Table, seat: int | None) -> float | None:
    if not table.play or not table.play.clock.limits_time(table.row.roster):
        return None
    limits = [duty for duty in table.duties() if duty.kind != "bot"]
    deadlines = [duty.at for duty in limits if duty.seat == seat] or [duty.at for duty in limits]
    return min(deadlines, default=None)


def _seconds_left(deadline: float | None) -> str:
    left = "null" if deadline is None else round(max(0.0, deadline - time.time()), 1)
    return f'"seconds_left":{left}'
