"""What has happened to each player, kept so that their feed can resume."""

from alembic import op

revision = "0021"
down_revision = "0020"

STATEMENTS = [
    # The positions of a player's last notice, and of the last before the transaction that added it.
    """CREATE TABLE IF NOT EXISTS feeds (
        player text COLLATE "C" PRIMARY KEY,
        position bigint NOT NULL,
        previous bigint NOT NULL DEFAULT 0
    )""",
    """CREATE TABLE IF NOT EXISTS notices (
        player text COLLATE "C",
        position bigint,
        previous bigint NOT NULL,
        notice jsonb NOT NULL,
        PRIMARY KEY (player, position)
    )""",
    "CREATE INDEX IF NOT EXISTS notices_position ON notices (position)",
    """CREATE TABLE IF NOT EXISTS held_notices (
        game text COLLATE "C",
        dispute_seq integer,
        player text COLLATE "C",
        game_seq integer NOT NULL,
        notice jsonb NOT NULL,
        PRIMARY KEY (game, dispute_seq, player)
    )""",
]


def upgrade() -> None:
    for statement in STATEMENTS:
        op.execute(statement)
