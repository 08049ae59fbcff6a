"""The log, and what it takes to play games on it."""

from alembic import op

revision = "0001"
down_revision = None

STATEMENTS = [
    # Ids sort bytewise: the order means nothing, and must not change with the system's locales.
    # `json`, unlike `jsonb`, keeps the very bytes that were hashed.
    """CREATE TABLE events (
        stream text COLLATE "C",
        seq integer,
        hash bytea NOT NULL,
        body json NOT NULL,
        PRIMARY KEY (stream, seq)
    )""",
    """CREATE TABLE signing_keys (
        id text COLLATE "C" PRIMARY KEY,
        public_key bytea NOT NULL,
        created_at timestamptz NOT NULL DEFAULT now()
    )""",
    """CREATE TABLE seals (
        stream text COLLATE "C",
        seq integer,
        key_id text COLLATE "C" NOT NULL REFERENCES signing_keys,
        signature bytea NOT NULL,
        PRIMARY KEY (stream, seq)
    )""",
    """CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
        BEGIN RAISE EXCEPTION 'the % table is append-only', TG_TABLE_NAME; END
    $$""",
    *(
        f"""CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON {table}
            FOR EACH STATEMENT EXECUTE FUNCTION refuse_change()"""
        for table in ("events", "seals", "signing_keys")
    ),
    """CREATE TABLE idempotency_keys (
        id bytea PRIMARY KEY,
        fingerprint bytea NOT NULL,
        stream text COLLATE "C" NOT NULL,
        first_seq integer NOT NULL,
        last_seq integer NOT NULL,
        stored_at timestamptz NOT NULL DEFAULT now()
    )""",
    "CREATE INDEX ON idempotency_keys (stored_at)",
    """CREATE TABLE alarms (
        stream text COLLATE "C" PRIMARY KEY,
        seq integer NOT NULL,
        due bigint NOT NULL
    )""",
    "CREATE INDEX ON alarms (due)",
    # Unlogged: beats cost no disk writes, and a crash empties it, which rightly reads as an outage.
    """CREATE UNLOGGED TABLE heartbeat (
        only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
        last_beat bigint NOT NULL,
        serving_since bigint NOT NULL
    )""",
    """CREATE TABLE players (
        id text COLLATE "C" PRIMARY KEY,
        name text NOT NULL,
        created_at timestamptz NOT NULL DEFAULT now()
    )""",
    """INSERT INTO players (id, name)
        SELECT 'house_bot_' || n, 'House bot ' || n FROM generate_series(1, 4) AS n""",
    """CREATE TABLE tokens (
        hash bytea PRIMARY KEY,
        player text COLLATE "C" NOT NULL REFERENCES players,
        created_at timestamptz NOT NULL DEFAULT now()
    )""",
    """CREATE TABLE tickets (
        hash bytea PRIMARY KEY,
        token bytea NOT NULL REFERENCES tokens ON DELETE CASCADE,
        resource text COLLATE "C" NOT NULL,
        expires_at timestamptz NOT NULL
    )""",
    "CREATE INDEX ON tickets (expires_at)",
    'CREATE TABLE invites (game text COLLATE "C" PRIMARY KEY, code text NOT NULL)',
    """CREATE TABLE games (
        id text COLLATE "C" PRIMARY KEY,
        created bigint NOT NULL,
        status text NOT NULL,
        listing json NOT NULL
    )""",
    # One row for each list that a game is on: each of its players', and the public one.
    """CREATE TABLE game_lists (
        game text COLLATE "C",
        list text COLLATE "C",
        created bigint NOT NULL,
        status text NOT NULL,
        PRIMARY KEY (game, list)
    )""",
    "CREATE INDEX ON game_lists (list, created, game)",
    "CREATE INDEX ON game_lists (list, status, created, game)",
]


def upgrade() -> None:
    for statement in STATEMENTS:
        op.execute(statement)
