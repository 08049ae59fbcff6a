"""Who left a match, the places that a claim took, and when a quick match was last asked for."""

from alembic import op

revision = "0008"
down_revision = "0007"

STATEMENTS = [
    "ALTER TABLE results ADD leaver boolean NOT NULL DEFAULT false",
    """UPDATE results r SET leaver = true FROM events e WHERE e.stream = r.source
        AND e.body ->> 'type' = 'player_left' AND (e.body ->> 'seat')::int = r.seat""",
    "DROP INDEX results_tallied",
    """CREATE INDEX results_tallied ON results (player, league) INCLUDE (
        size, place, sharing, original_place, leaver, faults_made, faults_punished, faults_caught
    )""",
    "ALTER TABLE claims ADD competitions text[]",
    "ALTER TABLE quick_tables RENAME opened_at TO asked_at",
]


def upgrade() -> None:
    for statement in STATEMENTS:
        op.execute(statement)
