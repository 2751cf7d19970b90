"""Slow content, such as rated cases, made ahead of need and kept across restarts."""

from sqlalchemy import delete, func, insert, select

from tabletime.store.database import Database
from tabletime.store.schema import stock


class StockStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, game: str, key: str, body: str) -> None:
        with self._database.transaction() as connection:
            connection.execute(insert(stock).values(game=game, key=key, body=body))

    def count(self, game: str, key: str) -> int:
        wanted = select(func.count()).where(stock.c.game == game, stock.c.key == key)
        with self._database.reading() as connection:
            return connection.scalar(wanted) or 0

    def take(self, game: str, key: str) -> str | None:
        """The oldest item, which nobody else will get."""
        wanted = select(stock.c.id, stock.c.body).where(stock.c.game == game, stock.c.key == key)
        oldest = wanted.order_by(stock.c.id).limit(1).with_for_update(skip_locked=True)
        # Two statements, because DELETE ... RETURNING needs SQLite 3.35.
        with self._database.transaction() as connection:
            found = connection.execute(oldest).first()
            if found is None:
                return None
            connection.execute(delete(stock).where(stock.c.id == found.id))
        return str(found.body)
