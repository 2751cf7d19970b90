"""A digest of what each move did. Earlier moves have none.

Also browsers' lockers, chat, uptime, shared strings, and what lists of tables show.
"""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("moves", sa.Column("digest", sa.Text))
    op.create_table(
        "lockers",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("body", sa.Text, nullable=False),
        sa.Column("saved_at", sa.Double, nullable=False),
    )
    op.add_column("tables", sa.Column("progress", sa.Text))
    op.add_column("tables", sa.Column("listed", sa.Boolean))
    op.create_index("tables_by_listing", "tables", ["listed"])
    op.create_table(
        "chat",
        sa.Column(
            "code", sa.Text, sa.ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("n", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("line", sa.Text, nullable=False),
    )
    op.create_table(
        "uptime",
        sa.Column("since", sa.Double, primary_key=True),
        sa.Column("until", sa.Double, nullable=False),
    )
    op.drop_index("tables_by_due_at")
    op.create_index(
        "tables_by_due_at", "tables", ["due_at"], sqlite_where=sa.text("due_at IS NOT NULL")
    )
    op.create_table(
        "strings",
        sa.Column("hash", sa.Text, primary_key=True),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_table(
        "content_strings",
        sa.Column(
            "content", sa.Text, sa.ForeignKey("contents.hash", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("string", sa.Text, sa.ForeignKey("strings.hash"), primary_key=True, index=True),
    )
