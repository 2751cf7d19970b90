"""A digest of what each move did. Earlier moves have none."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("moves", sa.Column("digest", sa.Text))
