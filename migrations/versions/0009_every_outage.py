"""The latest outages, so that a clock can be given back what each of them took."""

from alembic import op

revision = "0009"
down_revision = "0008"

STATEMENTS = [
    # The times at which service started, stopped, started and so on, ending with a start.
    "ALTER TABLE heartbeat RENAME serving_since TO edges",
    "ALTER TABLE heartbeat ALTER edges TYPE bigint[] USING ARRAY[edges], DROP away_since",
]


def upgrade() -> None:
    for statement in STATEMENTS:
        op.execute(statement)
