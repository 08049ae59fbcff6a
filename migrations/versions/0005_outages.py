"""The latest outages, so that clocks can be given back what they took."""

from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.execute("TRUNCATE heartbeat")
    # The times at which service started, stopped, started and so on, ending with a start.
    op.execute("ALTER TABLE heartbeat DROP serving_since, ADD edges bigint[] NOT NULL")
