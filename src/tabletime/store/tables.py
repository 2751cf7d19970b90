"""Reads and writes tables. Every method blocks, and is one transaction."""

import json
from collections.abc import Collection, Sequence
from typing import Any

from pydantic import ValidationError
from sqlalchemy import (
    Connection,
    Executable,
    bindparam,
    delete,
    func,
    insert,
    select,
    update,
)
from sqlalchemy.dialects import postgresql, sqlite

from tabletime.core.codec import adapter, to_json
from tabletime.core.errors import DamagedMatch
from tabletime.store import bus
from tabletime.store.contents import drop_unused_contents, keep_contents, read_content
from tabletime.store.database import Database
from tabletime.store.prepared import Prepared
from tabletime.store.rows import (
    Change,
    ChatLine,
    MoveRow,
    Opening,
    Progress,
    Roster,
    Summary,
    TableRow,
)
from tabletime.store.schema import chat, moves, notes, tables

_CHAT_LINES_KEPT = 500
_MOST_LISTED = 100
_ADVANCING = ("status", "version", "seq", "due_at", "updated_at", "progress")
_IS_BASE = (tables.c.code == bindparam("at_code")) & (tables.c.version == bindparam("at_version"))
_MOVE_COLUMNS = [moves.c[name] for name in MoveRow._fields]
_SUMMARIES = select(
    *tables.c["code", "game", "status", "seq", "updated_at"],
    func.coalesce(moves.c.at, tables.c.updated_at),
    *tables.c["roster", "progress"],
).outerjoin_from(tables, moves, (moves.c.code == tables.c.code) & (moves.c.seq == tables.c.seq))


class TableStore:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._upsert = postgresql.insert if database.is_shared else sqlite.insert
        self._update = update(tables).where(_IS_BASE)
        if database.is_shared:
            # To wait for one table's row would be to keep every table in the batch waiting.
            free = select(tables.c.code).where(_IS_BASE).correlate(None)
            unlocked = free.with_for_update(key_share=True, skip_locked=True).scalar_subquery()
            self._update = update(tables).where(tables.c.code == unlocked)
        dialect = database.engine.dialect
        # Naming only what a move changes spares the other columns' indexes.
        self._advance = Prepared(self._update, _ADVANCING, dialect)
        self._insert_move = Prepared(insert(moves), ("code", *MoveRow._fields), dialect)

    def create(self, change: Change) -> None:
        """Raises `Conflict` if the code is taken."""
        with self.database.transaction() as connection:
            keep_contents(connection, change.contents)
            connection.execute(
                insert(tables),
                _columns(change.row) | {"code": change.row.code, "game": change.row.game},
            )
            self._append(connection, [change])

    def commit(self, changes: Sequence[Change]) -> list[bool | None]:
        """Store changes to different tables together.

        One built on a stale version gets False, and one whose row another server holds gets None.
        """
        with self.database.transaction() as connection:
            keep_contents(
                connection, [content for change in changes for content in change.contents]
            )
            results = [self._write_row(connection, change) for change in changes]
            stored = [change for change, result in zip(changes, results, strict=True) if result]
            self._append(connection, stored)
            self._announce(connection, [change.row.code for change in stored])
        return results

    def delete(self, code: str, version: int | None = None) -> bool:
        """Remove a table with all that it keeps, unless it has changed since `version`."""
        gone = delete(tables).where(tables.c.code == code)
        with self.database.transaction() as connection:
            unchanged = gone if version is None else gone.where(tables.c.version == version)
            deleted = connection.execute(unchanged).rowcount > 0
            self._announce(connection, [code])
        return deleted

    def fill_in_progress(self, row: TableRow, progress: Progress) -> None:
        """It follows from the moves, so the table keeps its version."""
        values = {"at_code": row.code, "at_version": row.version, "progress": to_json(progress)}
        with self.database.transaction() as connection:
            connection.execute(self._update, values)

    def row(self, code: str) -> TableRow | None:
        with self.database.reading() as connection:
            found = connection.execute(select(tables).where(tables.c.code == code)).first()
        if found is None:
            return None
        fields = found._asdict()
        del fields["expires"], fields["listed"]
        try:
            fields["roster"] = adapter(Roster).validate_json(found.roster)
            fields["opening"] = found.opening and adapter(Opening).validate_json(found.opening)
            fields["progress"] = _read(Progress, found.progress)
        except ValidationError:
            raise DamagedMatch("Its seats or its opening cannot be read.") from None
        return TableRow(**fields)

    def moves(self, code: str, after: int, through: int) -> list[MoveRow]:
        wanted = select(*_MOVE_COLUMNS).where(
            moves.c.code == code, moves.c.seq.between(after + 1, through)
        )
        with self.database.reading() as connection:
            found = [MoveRow(*move) for move in connection.execute(wanted.order_by(moves.c.seq))]
        if len(found) != through - after:
            raise DamagedMatch("Some of its moves are missing.")
        return found

    def content(self, hash: str) -> str:
        with self.database.reading() as connection:
            return read_content(connection, hash)

    def versions(self, codes: Collection[str]) -> dict[str, int]:
        wanted = select(tables.c.code, tables.c.version).where(tables.c.code.in_(codes))
        with self.database.reading() as connection:
            return {found.code: found.version for found in connection.execute(wanted)}

    def due(self, before: float) -> list[str]:
        """Tables at which a bot or a timer should have acted by then."""
        wanted = select(tables.c.code).where(tables.c.due_at <= before).order_by(tables.c.due_at)
        with self.database.reading() as connection:
            return list(connection.scalars(wanted))

    def expiring_among(self, codes: Collection[str]) -> set[str]:
        wanted = select(tables.c.code).where(tables.c.expires, tables.c.code.in_(codes))
        with self.database.reading() as connection:
            return set(connection.scalars(wanted))

    def count_expiring(self) -> int:
        with self.database.reading() as connection:
            return connection.scalar(select(func.count()).where(tables.c.expires)) or 0

    def summaries(self, codes: Collection[str] | None = None) -> list[Summary]:
        """Of these tables or of all, the latest last."""
        wanted = _SUMMARIES if codes is None else _SUMMARIES.where(tables.c.code.in_(codes))
        return self._summaries(wanted.order_by(tables.c.updated_at))

    def listed(self) -> list[Summary]:
        live = _SUMMARIES.where(tables.c.listed, tables.c.status.in_(["lobby", "playing"]))
        return self._summaries(live.order_by(tables.c.updated_at.desc()).limit(_MOST_LISTED))

    def expire(self, lobbies_before: float, games_before: float | None) -> None:
        """Delete tables untouched since then, and content that no table uses."""
        stale = tables.c.expires & (tables.c.updated_at < lobbies_before)
        if games_before is not None:
            stale |= ~tables.c.expires & (tables.c.updated_at < games_before)
        with self.database.transaction() as connection:
            free = select(tables.c.code).where(stale).with_for_update(skip_locked=True)
            connection.execute(delete(tables).where(tables.c.code.in_(free.correlate(None))))
            drop_unused_contents(connection)

    def notes(self, code: str, seat: int) -> Any:
        wanted = select(notes.c.body).where(notes.c.code == code, notes.c.seat == seat)
        with self.database.reading() as connection:
            return json.loads(connection.scalar(wanted) or "null")

    def chat(self, code: str, after: int) -> list[ChatLine]:
        wanted = select(chat.c.line).where(chat.c.code == code, chat.c.n > after).order_by(chat.c.n)
        with self.database.reading() as connection:
            return [adapter(ChatLine).validate_json(line) for line in connection.scalars(wanted)]

    def _summaries(self, wanted: Executable) -> list[Summary]:
        with self.database.reading() as connection:
            found = connection.execute(wanted).all()
        return [
            Summary._make([*plain, _read(Roster, roster), _read(Progress, progress)])
            for *plain, roster, progress in found
        ]

    def _write_row(self, connection: Connection, change: Change) -> bool | None:
        row = change.row
        base = {"at_code": row.code, "at_version": row.version - 1}
        if change.is_move:
            updated = self._advance.run(connection, _advancing(row) | base)
        else:
            updated = connection.execute(self._update, _columns(row) | base).rowcount
        if not updated:
            current = connection.scalar(select(tables.c.code).where(_IS_BASE), base)
            return None if current else False
        if change.rewrites_log:
            connection.execute(delete(moves).where(moves.c.code == row.code))
        if change.notes:
            self._save_notes(connection, row.code, *change.notes)
        if line := change.chat:
            connection.execute(insert(chat).values(code=row.code, n=line.n, line=to_json(line)))
            old = chat.c.n <= line.n - _CHAT_LINES_KEPT
            connection.execute(delete(chat).where(chat.c.code == row.code, old))
        return True

    def _save_notes(self, connection: Connection, code: str, seat: int, body: str) -> None:
        write = self._upsert(notes).values(code=code, seat=seat, body=body)
        connection.execute(
            write.on_conflict_do_update(index_elements=["code", "seat"], set_={"body": body})
        )

    def _append(self, connection: Connection, changes: Collection[Change]) -> None:
        if rows := [move._asdict() | {"code": c.row.code} for c in changes for move in c.moves]:
            self._insert_move.run_each(connection, rows)

    def _announce(self, connection: Connection, codes: Collection[str]) -> None:
        if self.database.is_shared:
            bus.notify(connection, [bus.Changed(code) for code in codes])


def _read(kind: Any, text: str | None) -> Any:
    """None if it is missing or damaged."""
    try:
        return adapter(kind).validate_json(text) if text else None
    except ValidationError:
        return None


def _advancing(row: TableRow) -> dict[str, object]:
    return {name: getattr(row, name) for name in _ADVANCING} | {
        "progress": row.progress and to_json(row.progress)
    }


def _columns(row: TableRow) -> dict[str, object]:
    """The columns that can change."""
    return _advancing(row) | {
        "roster": adapter(Roster).dump_json(row.roster).decode(),
        "options_hash": row.options_hash,
        "setup_hash": row.setup_hash,
        "opening": row.opening and adapter(Opening).dump_json(row.opening).decode(),
        "expires": row.expires,
        "listed": row.roster.listed,
    }
