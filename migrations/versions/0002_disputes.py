"""Shared replays, disputes, operators and follow-up jobs."""

from alembic import op

revision = "0002"
down_revision = "0001"

STATEMENTS = [
    "ALTER TABLE players ADD operator boolean NOT NULL DEFAULT false",
    """CREATE TABLE shares (
        id text COLLATE "C" PRIMARY KEY,
        game text COLLATE "C" NOT NULL,
        player text COLLATE "C" NOT NULL REFERENCES players,
        hash bytea NOT NULL,
        created_at timestamptz NOT NULL DEFAULT now(),
        revoked boolean NOT NULL DEFAULT false
    )""",
    "CREATE INDEX ON shares (game)",
    """CREATE TABLE texts (
        id text COLLATE "C" PRIMARY KEY,
        author text COLLATE "C" NOT NULL REFERENCES players,
        body text NOT NULL
    )""",
    """CREATE TABLE open_disputes (
        id text COLLATE "C" PRIMARY KEY,
        stream text COLLATE "C" NOT NULL,
        opened bigint NOT NULL,
        players text[] NOT NULL,
        event json NOT NULL
    )""",
    "CREATE INDEX ON open_disputes (stream)",
    "CREATE INDEX ON open_disputes (opened, id)",
    """CREATE TABLE outcomes (
        game text COLLATE "C" PRIMARY KEY,
        stream text COLLATE "C" NOT NULL UNIQUE,
        outcome json NOT NULL
    )""",
    """CREATE TABLE jobs (
        id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
        kind text NOT NULL,
        subject text COLLATE "C" NOT NULL,
        attempts integer NOT NULL DEFAULT 0,
        due timestamptz NOT NULL DEFAULT now()
    )""",
    "CREATE INDEX ON jobs (due)",
]


def upgrade() -> None:
    for statement in STATEMENTS:
        op.execute(statement)
