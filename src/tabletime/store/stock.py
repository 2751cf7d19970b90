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
        with self._database.transaction() as connection:
            return connection.scalar(wanted) or 0

    def take(self, game: str, key: str) -> str | None:
        """The oldest item, which nobody else will get."""
        oldest = select(func.min(stock.c.id)).where(stock.c.game == game, stock.c.key == key)
        taken = delete(stock).where(stock.c.id == oldest.scalar_subquery()).returning(stock.c.body)
        with self._database.transaction() as connection:
            body: str | None = connection.scalar(taken)
        return body
