"""The stored states of long leagues."""

from alembic import op

revision = "0028"
down_revision = "0027"

STATEMENTS = [
    """CREATE TABLE IF NOT EXISTS snapshots (
        stream text COLLATE "C" PRIMARY KEY,
        seq integer NOT NULL,
        hash bytea NOT NULL,
        tag bytea NOT NULL
    )""",
    """CREATE TABLE IF NOT EXISTS snapshot_parts (
        stream text COLLATE "C" REFERENCES snapshots ON DELETE CASCADE,
        number integer,
        body bytea NOT NULL,
        PRIMARY KEY (stream, number)
    )""",
    # Decompressing them would be a large part of opening a league.
    "ALTER TABLE snapshot_parts ALTER body SET STORAGE EXTERNAL",
]


def upgrade() -> None:
    for statement in STATEMENTS:
        op.execute(statement)
