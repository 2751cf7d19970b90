"""What one seat, or a spectator, is sent. This is the only way out for a live table's state.

It is a `wire.TableState`, put together as text, with what all seats share made once for a change.
"""

import time
from typing import Any
from weakref import WeakKeyDictionary

from tabletime.core.codec import to_json
from tabletime.server.tables.play import Play
from tabletime.server.tables.scheduler import stuck_notice
from tabletime.server.tables.table import Table
from tabletime.server.tables.view_text import Members, ViewEncoder, joined


def state_json(table: Table, seat: int | None, *, with_forms: bool = True, **extra: object) -> str:
    """The state, and any `extra` fields."""
    left = _seconds_until(_deadline(table, seat))
    return _whole(*_pieces(table, seat, with_forms), _members(extra | {"seconds_left": left}))


def log_entries(play: Play | None, seat: int | None, start: int = 0) -> list[dict[str, Any]]:
    entries = play.history.log[start:] if play else []
    return [{"seq": seq, "event": event.body} for seq, event in entries if event.reaches(seat)]


class Feed:
    """One socket's frames. Each holds the events that are new to it."""

    def __init__(self, table: Table, changes_only: bool) -> None:
        self._table = table
        self._changes_only = changes_only
        self._edition: tuple[Play | None, int] | None = None
        """Which log the client has, by its play and the undos that cut it."""
        self._log_length = 0
        self._told: tuple[Members, Members | str, float | None] = {}, "", None

    def next_frame(self, seat: int | None) -> str | None:
        """None if nothing is new to this seat, as when another has saved its notes."""
        play = self._table.play
        edition = play, play.history.undos if play else 0
        fresh = edition != self._edition
        log = log_entries(play, seat, 0 if fresh else self._log_length)
        self._edition, self._log_length = edition, len(play.history.log) if play else 0
        before = old_state, old_view, old_deadline = self._told
        state, view = _pieces(self._table, seat, with_forms=False)
        deadline = _deadline(self._table, seat)
        self._told = state, view, deadline
        if not fresh and self._told == before:
            return None
        left = {"seconds_left": f'"seconds_left":{to_json(_seconds_until(deadline))}'}
        view_changes = _view_changes(old_view, view) if self._changes_only and not fresh else None
        if view_changes is None:
            news = _members({"type": "state", "fresh": fresh, "log": log})
            return _whole(state, view, left | news)
        changes = _changes(old_state, state) | (left if deadline or old_deadline else {})
        return (
            f'{{"type":"changes","state":{joined(changes)},"view":{joined(view_changes)},'
            f'"log":{to_json(log)}}}'
        )


class _Shared:
    """What a table's states have in common. None of it is any one seat's secret."""

    def __init__(self, table: Table) -> None:
        self.views = ViewEncoder(table.game.types.view)
        self._made_at = -1
        self._members: Members = {}

    def members(self, table: Table) -> Members:
        # Every change is announced, by waking the table's sockets.
        if self._made_at != table.presence.wakes:
            position = table.play.position if table.play else None
            live = position if table.row.status == "playing" else None
            active = live.active_seats if live else ()
            shared = {
                "table": _table_info(table),
                "seq": table.row.seq,
                "active_seats": active,
                "out_seats": live.out_seats if live else (),
                "skippable": [who for who in active if live and live.fallback(who) is not None],
                "undone_by": position.undone_by if position else None,
                "outcome": position.outcome if position else None,
            }
            self._members, self._made_at = _members(shared), table.presence.wakes
        return self._members


_SHARED: WeakKeyDictionary[Table, _Shared] = WeakKeyDictionary()


def _pieces(table: Table, seat: int | None, with_forms: bool) -> tuple[Members, Members | str]:
    """The state without its view or `seconds_left`, and the view."""
    shared = _SHARED.get(table) or _SHARED.setdefault(table, _Shared(table))
    position = table.play.position if table.play else None
    live = position if table.row.status == "playing" else None
    actions = live.legal_actions(seat) if live else ()
    roster = table.row.roster
    own = {
        "you": seat,
        "actions": [action for action in actions if with_forms or not table.game.is_form(action)],
        "chat": roster.chat if seat is not None or roster.chat_open else None,
        "undo": live.undoable(seat) if live else None,
        "notes_version": 0 if seat is None else roster.seats[seat].notes_version,
    }
    view = shared.views.encode(position.view(seat)) if position else "null"
    return shared.members(table) | _members(own), view


def _members(values: dict[str, Any]) -> Members:
    return {name: f'"{name}":{to_json(value)}' for name, value in values.items()}


def _whole(state: Members, view: Members | str, extra: Members) -> str:
    text = view if isinstance(view, str) else joined(view)
    return joined(state | extra | {"view": f'"view":{text}'})


def _changes(old: Members, new: Members) -> Members:
    return {name: text for name, text in new.items() if text != old[name]}


def _view_changes(old: Members | str, new: Members | str) -> Members | None:
    """None if the two differ in shape."""
    if isinstance(old, str) or isinstance(new, str) or old.keys() != new.keys():
        return None
    return _changes(old, new)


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


def _seconds_until(deadline: float | None) -> float | None:
    return deadline and round(max(0.0, deadline - time.time()), 1)
