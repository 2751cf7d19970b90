"""What one seat, or a spectator, is sent. This is the only way out for a live table's state."""

import time
from typing import Any

from tabletime.core.codec import to_json
from tabletime.server.tables.play import Play
from tabletime.server.tables.table import Table


def state_json(table: Table, seat: int | None, *, with_forms: bool = True, **extra: object) -> str:
    """A `wire.TableState` and any `extra` fields. Building the model would slow every move."""
    position = table.play.position if table.play else None
    live = position if table.row.status == "playing" else None
    actions = live.legal_actions(seat) if live else ()
    active = live.active_seats if live else ()
    state = {
        "table": _table_info(table),
        "you": seat,
        "seq": table.row.seq,
        "actions": [action for action in actions if with_forms or not table.game.is_form(action)],
        "active_seats": active,
        "out_seats": live.out_seats if live else (),
        "skippable": [who for who in active if live and live.fallback(who) is not None],
        "undo": live.undoable(seat) if live else None,
        "undone_by": position.undone_by if position else None,
        "notes_version": 0 if seat is None else table.row.roster.seats[seat].notes_version,
        "seconds_left": _seconds_left(table, seat),
        "outcome": position.outcome if position else None,
    }
    view = table.play.view_json(seat) if table.play else "null"
    return f'{to_json(state | extra)[:-1]},"view":{view}}}'


def log_entries(play: Play | None, seat: int | None, start: int = 0) -> list[dict[str, Any]]:
    entries = play.history.log[start:] if play else []
    return [{"seq": seq, "event": event.body} for seq, event in entries if event.reaches(seat)]


def _table_info(table: Table) -> dict[str, Any]:
    row, roster = table.row, table.row.roster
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
            }
            for seat, sitter in enumerate(roster.seats)
        ],
        "turn_clock": roster.turn_clock,
        "rematch": roster.rematch,
        "notice": roster.notice,
    }


def _seconds_left(table: Table, seat: int | None) -> float | None:
    limits = [duty for duty in table.duties() if duty.kind != "bot"]
    deadlines = [duty.at for duty in limits if duty.seat == seat] or [duty.at for duty in limits]
    return round(max(0.0, min(deadlines) - time.time()), 1) if deadlines else None
