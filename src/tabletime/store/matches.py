"""Between a match's record and its stored rows."""

import json
from dataclasses import replace
from functools import lru_cache
from typing import Any

from pydantic import ValidationError

from tabletime.core import AnyGame, Move, Seat
from tabletime.core.codec import adapter, to_json
from tabletime.core.errors import DamagedMatch
from tabletime.core.record import Record
from tabletime.store.rows import MoveRow, Opening, TableRow
from tabletime.store.tables import TableStore


def move_row(seq: int, move: Move, id: str | None, at: float) -> MoveRow:
    action, draws = to_json(move.action), to_json(move.draws)
    return MoveRow(seq, move.seat, id, move.cause, action, draws, at, move.digest)


def opening_row(record: Record, at: float) -> Opening:
    return Opening(record.seed, record.opening_draws, at, record.rules_version)


def read_move(game: AnyGame, row: MoveRow) -> Move:
    try:
        action = adapter(game.types.action | None).validate_json(row.action)
        draws = adapter(tuple[int, ...]).validate_json(row.draws)
    except ValidationError:
        raise DamagedMatch(f"Move {row.seq} cannot be read.") from None
    return Move(Seat(row.seat), action, draws, row.cause, row.digest)


def read_options(store: TableStore, row: TableRow) -> dict[str, Any]:
    return dict(json.loads(store.content(row.options_hash)))


def read_record(store: TableStore, game: AnyGame, row: TableRow) -> tuple[Record, list[MoveRow]]:
    """A started table's match, and the rows of its moves."""
    if row.setup_hash is None or row.opening is None:
        raise DamagedMatch("It has no setup.")
    setup = _read_setup(store, game, row.setup_hash)
    rows = store.moves(row.code, 0, row.seq)
    moves = tuple(read_move(game, move) for move in rows)
    seats, start = len(row.roster.seats), row.opening
    return Record(game, setup, seats, start.seed, start.draws, moves, start.rules_version), rows


def share_setup(record: Record, hash: str) -> Record:
    """The same record, with an equal setup that is in memory already if there is one."""
    return replace(record, setup=_slot(record.game.id, hash).setdefault("setup", record.setup))


def _read_setup(store: TableStore, game: AnyGame, hash: str) -> Any:
    body, slot = store.content(hash), _slot(game.id, hash)
    if "setup" not in slot:
        try:
            slot["setup"] = adapter(game.types.setup).validate_json(body)
        except ValidationError:
            raise DamagedMatch("Its setup cannot be read.") from None
    return slot["setup"]


@lru_cache(maxsize=32)
def _slot(_game_id: str, _hash: str) -> dict[str, Any]:
    """Tables with equal setups share one in memory, which matters for a large adventure."""
    return {}
