"""Statements on a move's path. Each is compiled once, and then goes straight to the driver."""

from collections.abc import Mapping, Sequence
from operator import itemgetter
from typing import Any

from sqlalchemy import Connection, Dialect, Insert, Update


class Prepared:
    """Only for columns whose values the driver takes as they are: text and numbers."""

    def __init__(
        self, statement: Insert | Update, columns: Sequence[str], dialect: Dialect
    ) -> None:
        compiled: Any = statement.compile(dialect=dialect, column_keys=list(columns))
        self._text = str(compiled)
        self._values: Any = itemgetter(*compiled.positiontup) if compiled.positional else dict

    def run(self, connection: Connection, values: Mapping[str, object]) -> int:
        """Gives the number of rows changed."""
        cursor = connection.connection.cursor()
        cursor.execute(self._text, self._values(values))
        return cursor.rowcount

    def run_each(self, connection: Connection, rows: Sequence[Mapping[str, object]]) -> None:
        connection.connection.cursor().executemany(self._text, [self._values(row) for row in rows])
