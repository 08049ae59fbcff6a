"""Accounts, scoped tokens, the lobby, webhooks and rate limits."""

from alembic import op

revision = "0004"
down_revision = "0003"

STATEMENTS = [
    """ALTER TABLE players ADD password_hash text,
        ADD banned boolean NOT NULL DEFAULT false, ADD erased boolean NOT NULL DEFAULT false""",
    """ALTER TABLE tokens
        ADD id text COLLATE "C" NOT NULL UNIQUE
            DEFAULT 'token_' || replace(gen_random_uuid()::text, '-', ''),
        ADD name text,
        ADD scopes text[] NOT NULL DEFAULT '{read,play,organise,account}',
        ADD expires_at timestamptz,
        ADD parent bytea REFERENCES tokens ON DELETE CASCADE""",
    "CREATE INDEX ON tokens (player)",
    "CREATE INDEX ON tokens (parent) WHERE parent IS NOT NULL",
    "CREATE INDEX ON tokens (expires_at) WHERE expires_at IS NOT NULL",
    "CREATE INDEX ON tickets (token)",
    "CREATE INDEX ON texts (author)",
    "CREATE INDEX ON shares (player)",
    """CREATE TABLE changes (
        xid xid8 NOT NULL DEFAULT pg_current_xact_id(),
        account boolean NOT NULL,
        players text[] NOT NULL,
        at timestamptz NOT NULL DEFAULT now()
    )""",
    "CREATE INDEX ON changes (xid)",
    """CREATE UNLOGGED TABLE allowances (
        key bytea PRIMARY KEY,
        used integer NOT NULL,
        ends bigint NOT NULL
    )""",
    "ALTER TABLE game_lists ADD seats smallint, ADD mode text",
    """UPDATE game_lists SET seats = (listing -> 'settings' ->> 'seats')::smallint,
        mode = listing ->> 'mode' FROM games WHERE id = game""",
    "DROP INDEX game_lists_list_created_game_idx, game_lists_list_status_created_game_idx",
    "CREATE INDEX ON game_lists (list, status, seats, mode, created, game)",
    """CREATE TABLE invitations (
        player text COLLATE "C" REFERENCES players,
        game text COLLATE "C",
        inviter text COLLATE "C" NOT NULL REFERENCES players,
        created_at timestamptz NOT NULL DEFAULT now(),
        declined boolean NOT NULL DEFAULT false,
        PRIMARY KEY (player, game)
    )""",
    "CREATE INDEX ON invitations (game)",
    """CREATE TABLE quick_tables (
        pool text PRIMARY KEY,
        game text COLLATE "C" NOT NULL,
        opened_at timestamptz NOT NULL DEFAULT now()
    )""",
    """CREATE TABLE rulings (
        stream text COLLATE "C",
        number integer,
        player text COLLATE "C",
        own_dispute boolean NOT NULL,
        at bigint NOT NULL,
        game text COLLATE "C" NOT NULL,
        dispute text COLLATE "C" NOT NULL,
        verdict text NOT NULL,
        PRIMARY KEY (stream, number, player)
    )""",
    "CREATE INDEX ON rulings (player, at)",
    """CREATE TABLE webhooks (
        id text COLLATE "C" PRIMARY KEY,
        owner text COLLATE "C" NOT NULL REFERENCES players,
        source text COLLATE "C" NOT NULL,
        url text NOT NULL,
        events text[] NOT NULL,
        secret text NOT NULL,
        created_at timestamptz NOT NULL DEFAULT now()
    )""",
    "CREATE INDEX ON webhooks (source)",
    "CREATE INDEX ON webhooks (owner)",
    """CREATE TABLE deliveries (
        id text COLLATE "C" PRIMARY KEY,
        webhook text COLLATE "C" NOT NULL REFERENCES webhooks ON DELETE CASCADE,
        created bigint NOT NULL,
        body bytea NOT NULL,
        status text NOT NULL DEFAULT 'pending',
        attempts jsonb NOT NULL DEFAULT '[]'
    )""",
    "CREATE INDEX ON deliveries (webhook, created, id)",
    "CREATE INDEX ON deliveries (created)",
    """INSERT INTO jobs (kind, subject)
        SELECT 'rebuild', id FROM games WHERE status = 'waiting'
        UNION SELECT 'rebuild', stream FROM seals WHERE starts_with(stream, 'd_')""",
]


def upgrade() -> None:
    for statement in STATEMENTS:
        op.execute(statement)
