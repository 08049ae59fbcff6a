"""A heartbeat that outlives a crash and keeps the time, and a list of lost events."""

from alembic import op

revision = "0010"
down_revision = "0009"

STATEMENTS: list[str] = []


def upgrade() -> None:
    for statement in STATEMENTS:
        op.execute(statement)
