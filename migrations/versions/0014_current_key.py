"""The key that the last node to start signs with, and the keys that have been retired."""

from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.execute(
        """CREATE TABLE current_key (
            only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
            public_key bytea NOT NULL,
            retired bytea[] NOT NULL
        )"""
    )
