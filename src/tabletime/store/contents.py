"""Setups and options, by their hash. A long string in one, such as a picture, is stored once."""

import re
from collections.abc import Sequence

from sqlalchemy import Connection, delete, exists, insert, select
from sqlalchemy.dialects import postgresql, sqlite

from tabletime.core.errors import DamagedMatch
from tabletime.store.rows import Content
from tabletime.store.schema import content_strings, contents, strings, tables

_LONG = 1024
_JSON_STRING = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"')
# JSON holds no bare control character, so nothing else reads as a reference.
_MARK = "\x01"
_REFERENCE = re.compile(f"{_MARK}([0-9a-f]{{64}})")


def keep_contents(connection: Connection, new: Sequence[Content]) -> None:
    upsert = postgresql.insert if connection.dialect.name == "postgresql" else sqlite.insert
    # Every server inserts in the same order, so two cannot deadlock.
    for content in sorted(new, key=lambda content: content.hash):
        body, long = _split(content.body)
        row = upsert(contents).values(hash=content.hash, body=body).on_conflict_do_nothing()
        if connection.execute(row.execution_options(preserve_rowcount=True)).rowcount and long:
            rows = [{"hash": hash, "body": long[hash]} for hash in sorted(long)]
            connection.execute(upsert(strings).on_conflict_do_nothing(), rows)
            uses = [{"content": content.hash, "string": hash} for hash in long]
            connection.execute(insert(content_strings), uses)


def read_content(connection: Connection, hash: str) -> str:
    body = connection.scalar(select(contents.c.body).where(contents.c.hash == hash))
    if isinstance(body, str):
        used = select(strings).join(content_strings).where(content_strings.c.content == hash)
        long = {row.hash: str(row.body) for row in connection.execute(used)}
        whole = Content(_REFERENCE.sub(lambda found: long.get(found[1], ""), body))
        if whole.hash == hash:
            return whole.body
    raise DamagedMatch("Its setup is missing or has been altered.")


def drop_unused_contents(connection: Connection) -> None:
    uses = (tables.c.options_hash, tables.c.setup_hash)
    connection.execute(
        delete(contents).where(*(~exists().where(u == contents.c.hash) for u in uses))
    )
    used = exists().where(content_strings.c.string == strings.c.hash)
    connection.execute(delete(strings).where(~used))


def _split(body: str) -> tuple[str, dict[str, str]]:
    """The JSON with a reference in place of each long string, and those strings by their hash."""
    long: dict[str, str] = {}

    def referred(found: re.Match[str]) -> str:
        if len(found[0]) < _LONG:
            return found[0]
        string = Content(found[0])
        long[string.hash] = string.body
        return _MARK + string.hash

    return _JSON_STRING.sub(referred, body), long
