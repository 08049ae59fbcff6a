"""A referee's lists of paused games and ruled disputes, and an index for moving a job."""

from alembic import op

revision = "0026"
down_revision = "0025"

STATEMENTS = [
    """CREATE TABLE IF NOT EXISTS ruled_disputes (
        id text COLLATE "C" PRIMARY KEY,
        stream text COLLATE "C" NOT NULL,
        ruled bigint NOT NULL,
        players text[] NOT NULL,
        game text COLLATE "C" NOT NULL,
        tournament text COLLATE "C"
    )""",
    "CREATE INDEX IF NOT EXISTS ruled_disputes_stream ON ruled_disputes (stream)",
    "CREATE INDEX IF NOT EXISTS ruled_disputes_ruled ON ruled_disputes (ruled, id)",
    """CREATE INDEX IF NOT EXISTS ruled_disputes_tournament
    ON ruled_disputes (tournament, ruled, id) WHERE tournament IS NOT NULL""",
    """CREATE TABLE IF NOT EXISTS paused_games (
        game text COLLATE "C" PRIMARY KEY,
        paused bigint NOT NULL,
        players text[] NOT NULL,
        tournament text COLLATE "C"
    )""",
    "CREATE INDEX IF NOT EXISTS paused_games_paused ON paused_games (paused, game)",
    "CREATE INDEX IF NOT EXISTS jobs_payload ON jobs USING hash (payload)",
    """INSERT INTO jobs (kind, payload) SELECT 'rebuild', jsonb_build_object('stream', stream)
    FROM (
        SELECT stream FROM rulings
        UNION
        SELECT id FROM games WHERE status = 'playing' AND EXISTS (
            SELECT FROM events WHERE stream = id AND body::text LIKE '%"game_paused"%'
        )
    ) AS streams""",
]


def upgrade() -> None:
    for statement in STATEMENTS:
        op.execute(statement)
