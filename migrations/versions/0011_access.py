"""Devices that have signed in or used a claim link, and what disables a webhook."""

from alembic import op

revision = "0011"
down_revision = "0010"

STATEMENTS = [
    "ALTER TABLE claims ADD key_hash bytea",
    """CREATE TABLE devices (
        hash bytea,
        player text COLLATE "C" REFERENCES players,
        signed_in_at timestamptz NOT NULL DEFAULT now(),
        misses integer NOT NULL DEFAULT 0,
        kind text NOT NULL DEFAULT 'token',
        PRIMARY KEY (hash, player)
    )""",
    "CREATE INDEX ON devices (player)",
    # A device that is signed in already has only its token, which becomes its secret too.
    """INSERT INTO devices SELECT hash, player, tokens.created_at
        FROM tokens JOIN players ON players.id = player
        WHERE tokens.name IS NULL AND login IS NOT NULL""",
    # `token` is no foreign key: a webhook stays, disabled, for its owner to see.
    """ALTER TABLE webhooks ADD token text COLLATE "C", ADD disabled text""",
    "CREATE INDEX ON webhooks (token)",
]


def upgrade() -> None:
    for statement in STATEMENTS:
        op.execute(statement)
