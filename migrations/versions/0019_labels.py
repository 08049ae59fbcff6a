"""The names and clubs by which organisers know members and entrants, apart from their accounts."""

from alembic import op

revision = "0019"
down_revision = "0018"

STATEMENTS = [
    # `player` is whose personal data it is: erasing them erases it.
    """CREATE TABLE IF NOT EXISTS labels (
        id text COLLATE "C" PRIMARY KEY,
        player text COLLATE "C" NOT NULL,
        name text NOT NULL,
        club text
    )""",
    "CREATE INDEX IF NOT EXISTS labels_player ON labels (player)",
    """INSERT INTO labels (id, player, name)
    SELECT guest, coalesce(claimed_by, guest), name FROM claims JOIN players ON id = guest
    ON CONFLICT DO NOTHING""",
    # A claim is now one commit. One that was cut off, and so never answered, gets its link back,
    # and the guest's tournaments follow what their league already knows.
    "DELETE FROM jobs WHERE kind = 'finish_claim'",
    """WITH places AS (
        SELECT DISTINCT guest, listing ->> 'league' AS league FROM claims
        JOIN competition_lists ON list = guest JOIN competitions ON id = competition
        WHERE claimed_by <> guest
    ), reopened AS (
        UPDATE claims SET claimed_by = NULL, claimed_at = NULL, competitions = NULL
        WHERE guest IN (SELECT guest FROM places)
    ) INSERT INTO jobs (kind, payload)
    SELECT 'pass_on_links', json_build_object('competition', league, 'players', ARRAY[guest])
    FROM places WHERE league IS NOT NULL""",
    # These tournaments get back the debts that corrections took away.
    """INSERT INTO jobs (kind, payload) SELECT 'rebuild', jsonb_build_object('stream', stream)
    FROM events WHERE stream > 't_' AND stream < 'u' AND body ->> 'type' = 'result_recorded'
    AND (body ->> 'revision')::int > 0 GROUP BY stream""",
]


def upgrade() -> None:
    for statement in STATEMENTS:
        op.execute(statement)
