"""What keeps statistics, invitations, queues and players' streams quick as history grows."""

from alembic import op

revision = "0006"
down_revision = "0005"

STATEMENTS = [
    "DROP INDEX results_player_league_idx",
    "ALTER TABLE results ADD sharing smallint NOT NULL DEFAULT 1",
    """UPDATE results r SET sharing = tied.count FROM (
        SELECT source, place, count(*) FROM results GROUP BY source, place HAVING count(*) > 1
    ) AS tied WHERE r.source = tied.source AND r.place = tied.place""",
    # A player's results lie all over the table, and side by side here.
    """CREATE INDEX results_tallied ON results (player, league)
        INCLUDE (size, place, sharing, faults_made, faults_punished, faults_caught)""",
    "ALTER TABLE invitations ADD lapsed boolean NOT NULL DEFAULT false",
    """UPDATE invitations SET lapsed = true
        WHERE (SELECT status FROM games WHERE id = game) <> 'waiting'""",
    "CREATE INDEX ON invitations (player, created_at) WHERE NOT declined AND NOT lapsed",
    "CREATE INDEX ON invitations (created_at)",
    "CREATE INDEX ON competition_lists (list, kind, competition) WHERE staff",
    "ALTER TABLE competition_lists ADD running boolean NOT NULL DEFAULT false",
    """UPDATE competition_lists SET running = true
        WHERE competition IN (SELECT id FROM competitions WHERE listing->>'status' = 'running')""",
    "CREATE INDEX ON competition_lists (list, created, competition) WHERE running",
    "CREATE INDEX ON claims (claimed_by) WHERE claimed_by IS NOT NULL",
    "CREATE INDEX ON players (created_at) WHERE operator",
]


def upgrade() -> None:
    for statement in STATEMENTS:
        op.execute(statement)
