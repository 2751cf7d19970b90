"""When some server was able to take moves, so that a long turn clock outlives a restart."""

from sqlalchemy import delete, insert, select

from tabletime.store.database import Database
from tabletime.store.schema import uptime

_KEPT_SECONDS = 90 * 24 * 60 * 60


class UptimeStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def spans(self) -> list[tuple[float, float]]:
        with self._database.reading() as connection:
            found = connection.execute(select(uptime).order_by(uptime.c.since))
            return [(span.since, span.until) for span in found]

    def extend(self, since: float, until: float) -> None:
        outdated = (uptime.c.since == since) | (uptime.c.until < until - _KEPT_SECONDS)
        with self._database.transaction() as connection:
            connection.execute(delete(uptime).where(outdated))
            connection.execute(insert(uptime).values(since=since, until=until))
