"""A heartbeat that outlives a crash and keeps the time."""

from alembic import op

revision = "0010"
down_revision = "0009"

STATEMENTS = [
    # Logged, so that a beat also shows that the WAL and any synchronous standby take writes.
    "ALTER TABLE heartbeat SET LOGGED",
    "INSERT INTO heartbeat VALUES (true, 0, ARRAY[0]) ON CONFLICT DO NOTHING",
    # What Postgres's own clock said at the last beat.
    "ALTER TABLE heartbeat ADD system_time bigint",
    "UPDATE heartbeat SET system_time = last_beat",
    """CREATE FUNCTION system_time() RETURNS bigint LANGUAGE sql STABLE
        RETURN (extract(epoch FROM statement_timestamp()) * 1000)::bigint""",
    # Fero's time, for SQL. A step of Postgres's clock moves it by a second at most.
    """CREATE FUNCTION steady_now() RETURNS timestamptz LANGUAGE sql STABLE RETURN (
        SELECT to_timestamp(
            (last_beat + least(greatest(system_time() - system_time, 0), 1000)) / 1000.0
        ) FROM heartbeat WHERE only_row
    )""",
    "ALTER TABLE jobs ALTER due SET DEFAULT steady_now()",
    "ALTER TABLE changes ALTER at SET DEFAULT steady_now()",
]


def upgrade() -> None:
    for statement in STATEMENTS:
        op.execute(statement)
