"""When the last outage began, so that clocks can be given back what it took."""

from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.execute("ALTER TABLE heartbeat ADD away_since bigint NOT NULL DEFAULT 0")
