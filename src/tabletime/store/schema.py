"""The database as it is today. A change here needs a migration, and a test compares the two."""

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    text,
)

metadata = MetaData()

# Setups and options, by the SHA-256 of their JSON. Tables that play one adventure share it.
contents = Table(
    "contents",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("body", Text, nullable=False),
)

# Their long strings, such as pictures, which setups that differ in other ways still share.
strings = Table(
    "strings",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("body", Text, nullable=False),
)

content_strings = Table(
    "content_strings",
    metadata,
    Column("content", Text, ForeignKey("contents.hash", ondelete="CASCADE"), primary_key=True),
    Column("string", Text, ForeignKey("strings.hash"), primary_key=True, index=True),
)

tables = Table(
    "tables",
    metadata,
    Column("code", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("seq", Integer, nullable=False),
    Column("roster", Text, nullable=False),
    Column("options_hash", Text, ForeignKey("contents.hash"), nullable=False),
    Column("setup_hash", Text, ForeignKey("contents.hash")),
    Column("opening", Text),
    Column("due_at", Double),
    Column("updated_at", Double, nullable=False),
    Column("expires", Boolean, nullable=False),
    Column("progress", Text),
    Column("listed", Boolean),
    Index("tables_by_listing", "listed"),
    Index("tables_by_expiry", "expires"),
    # Most moves leave nothing due, and then write no page of this index.
    Index("tables_by_due_at", "due_at", sqlite_where=text("due_at IS NOT NULL")),
    Index("tables_by_options", "options_hash"),
    Index("tables_by_setup", "setup_hash"),
)

moves = Table(
    "moves",
    metadata,
    Column("code", Text, ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("seat", Integer, nullable=False),
    Column("id", Text),
    Column("cause", Text, nullable=False),
    Column("action", Text, nullable=False),
    Column("draws", Text, nullable=False),
    Column("at", Double, nullable=False),
    Column("digest", Text),
    UniqueConstraint("code", "seat", "id", name="moves_once"),
)

notes = Table(
    "notes",
    metadata,
    Column("code", Text, ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("body", Text, nullable=False),
)

chat = Table(
    "chat",
    metadata,
    Column("code", Text, ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
    Column("n", Integer, primary_key=True, autoincrement=False),
    Column("line", Text, nullable=False),
)

uptime = Table(
    "uptime",
    metadata,
    Column("since", Double, primary_key=True),
    Column("until", Double, nullable=False),
)

stock = Table(
    "stock",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("game", Text, nullable=False),
    Column("key", Text, nullable=False),
    Column("body", Text, nullable=False),
)

# What a browser remembers, encrypted by its page, by the hash of the secret that opens it.
lockers = Table(
    "lockers",
    metadata,
    Column("key", Text, primary_key=True),
    Column("body", Text, nullable=False),
    Column("saved_at", Double, nullable=False),
)
