"""Tables, their moves, notes and content."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table("contents", sa.Column("hash", sa.Text, primary_key=True), _text("body"))
    op.create_table(
        "tables",
        sa.Column("code", sa.Text, primary_key=True),
        _text("game"),
        _text("status"),
        _integer("version"),
        _integer("seq"),
        _text("roster"),
        sa.Column("options_hash", sa.Text, sa.ForeignKey("contents.hash"), nullable=False),
        sa.Column("setup_hash", sa.Text, sa.ForeignKey("contents.hash")),
        sa.Column("opening", sa.Text),
        sa.Column("due_at", sa.Double),
        sa.Column("updated_at", sa.Double, nullable=False),
        sa.Column("expires", sa.Boolean, nullable=False),
    )
    op.create_index("tables_by_expiry", "tables", ["expires"])
    op.create_index("tables_by_due_at", "tables", ["due_at"])
    op.create_index("tables_by_options", "tables", ["options_hash"])
    op.create_index("tables_by_setup", "tables", ["setup_hash"])
    op.create_table(
        "moves",
        *_key_within_table("seq"),
        _integer("seat"),
        sa.Column("id", sa.Text),
        _text("cause"),
        _text("action"),
        _text("draws"),
        sa.Column("at", sa.Double, nullable=False),
        sa.UniqueConstraint("code", "seat", "id", name="moves_once"),
    )
    op.create_table("notes", *_key_within_table("seat"), _text("body"))
    op.create_table(
        "stock",
        sa.Column("id", sa.Integer, primary_key=True),
        _text("game"),
        _text("key"),
        _text("body"),
    )


def _text(name: str) -> sa.Column[str]:
    return sa.Column(name, sa.Text, nullable=False)


def _integer(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.Integer, nullable=False)


def _key_within_table(name: str) -> tuple[sa.Column[str], sa.Column[int]]:
    table = sa.ForeignKey("tables.code", ondelete="CASCADE")
    return (
        sa.Column("code", sa.Text, table, primary_key=True),
        sa.Column(name, sa.Integer, primary_key=True, autoincrement=False),
    )
