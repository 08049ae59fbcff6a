"""What integrators call their games, tournaments and entrants in their own systems."""

from alembic import op

revision = "0022"
down_revision = "0021"

STATEMENTS = [
    """CREATE TABLE IF NOT EXISTS external_ids (
        id text COLLATE "C" PRIMARY KEY,
        holder text COLLATE "C" NOT NULL,
        player text COLLATE "C" NOT NULL,
        external_id text COLLATE "C" NOT NULL
    )""",
    "CREATE INDEX IF NOT EXISTS external_ids_holder ON external_ids (holder, external_id)",
    "CREATE INDEX IF NOT EXISTS external_ids_player ON external_ids (player)",
]


def upgrade() -> None:
    for statement in STATEMENTS:
        op.execute(statement)
