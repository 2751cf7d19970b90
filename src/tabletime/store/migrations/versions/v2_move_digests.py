"""A digest of what each move did. Earlier moves have none. Also browsers' lockers."""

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
