"""Each browser's copy of its seats and medals. The page encrypts it, so no token is stored."""

import time

from sqlalchemy import delete, func, insert, select

from tabletime.store.database import Database
from tabletime.store.schema import lockers

KEPT_SECONDS = 400 * 24 * 60 * 60
MOST_BYTES = 64 * 2**20
# What a row costs besides its body, so that tiny ones cannot be countless.
_ROW_BYTES = 4096


class LockerStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def read(self, key: str) -> str | None:
        with self._database.reading() as connection:
            body: str | None = connection.scalar(select(lockers.c.body).where(lockers.c.key == key))
        return body

    def save(self, key: str, body: str) -> bool:
        """False, with the old copy kept, if all lockers together would pass their limit."""
        now = time.time()
        others = select(func.sum(func.length(lockers.c.body) + _ROW_BYTES)).where(
            lockers.c.key != key
        )
        with self._database.transaction() as connection:
            connection.execute(delete(lockers).where(lockers.c.saved_at < now - KEPT_SECONDS))
            if (connection.scalar(others) or 0) + len(body) > MOST_BYTES:
                return False
            connection.execute(delete(lockers).where(lockers.c.key == key))
            connection.execute(insert(lockers).values(key=key, body=body, saved_at=now))
        return True
