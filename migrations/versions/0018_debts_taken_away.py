"""A debt keeps its row when a ruling takes it away, and names its tournament."""

from alembic import op

revision = "0018"
down_revision = "0017"

STATEMENTS = [
    """ALTER TABLE debts ADD IF NOT EXISTS owed boolean NOT NULL DEFAULT true,
    ADD IF NOT EXISTS tournament text COLLATE "C" NULL""",
    "UPDATE debts SET tournament = stream WHERE left(stream, 1) = 't'",
    """UPDATE debts d SET tournament = e.body #>> '{terms,tournament}' FROM events e
    WHERE e.stream = d.stream AND e.seq = 1 AND e.body #>> '{terms,tournament}' IS NOT NULL""",
    """CREATE INDEX IF NOT EXISTS debts_by_tournament ON debts (tournament, paid, incurred, id)
    WHERE tournament IS NOT NULL""",
    # These games get back the debts that their rulings took away.
    """INSERT INTO jobs (kind, payload) SELECT 'rebuild', jsonb_build_object('stream', game)
    FROM rulings WHERE verdict <> 'dismiss' GROUP BY game""",
]


def upgrade() -> None:
    for statement in STATEMENTS:
        op.execute(statement)
