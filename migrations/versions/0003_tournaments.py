"""Tournaments, leagues, guests, statistics and the beer ledger."""

from alembic import op

revision = "0003"
down_revision = "0002"

STATEMENTS = [
    "ALTER TABLE players ADD bot boolean NOT NULL DEFAULT false, ADD login text UNIQUE",
    "UPDATE players SET bot = true WHERE id LIKE 'house\\_bot\\_%'",
    "ALTER TABLE invites RENAME game TO stream",
    """CREATE TABLE claims (
        guest text COLLATE "C" PRIMARY KEY REFERENCES players,
        code text NOT NULL UNIQUE,
        claimed_by text COLLATE "C" REFERENCES players,
        claimed_at timestamptz
    )""",
    # Tournaments and leagues alike.
    """CREATE TABLE competitions (
        id text COLLATE "C" PRIMARY KEY,
        listing json NOT NULL
    )""",
    # A list is a player's, a league's, or the public one.
    """CREATE TABLE competition_lists (
        competition text COLLATE "C",
        list text COLLATE "C",
        kind text NOT NULL,
        created bigint NOT NULL,
        staff boolean NOT NULL,
        PRIMARY KEY (competition, list)
    )""",
    "CREATE INDEX ON competition_lists (list, kind, created, competition)",
    'ALTER TABLE open_disputes ADD tournament text COLLATE "C"',
    "CREATE INDEX ON open_disputes (tournament) WHERE tournament IS NOT NULL",
    # A source is a game, or a table with real cards. `place` is null if it was voided.
    """CREATE TABLE results (
        source text COLLATE "C",
        seat smallint,
        stream text COLLATE "C" NOT NULL,
        player text COLLATE "C" NOT NULL,
        finished bigint NOT NULL,
        league text COLLATE "C",
        forfeit text COLLATE "C",
        size smallint NOT NULL,
        original_place smallint NOT NULL,
        place smallint,
        faults_made integer NOT NULL,
        faults_punished integer NOT NULL,
        faults_caught integer NOT NULL,
        PRIMARY KEY (source, seat)
    )""",
    "CREATE INDEX ON results (stream)",
    "CREATE INDEX ON results (player, league)",
    """CREATE TABLE debts (
        id text COLLATE "C" PRIMARY KEY,
        source text COLLATE "C" NOT NULL,
        stream text COLLATE "C" NOT NULL,
        debtor text COLLATE "C" NOT NULL,
        creditor text COLLATE "C" NOT NULL,
        incurred bigint NOT NULL,
        league text COLLATE "C",
        forfeit text COLLATE "C",
        paid boolean NOT NULL
    )""",
    "CREATE INDEX ON debts (stream, source)",
    "CREATE INDEX ON debts (debtor, paid, incurred, id)",
    "CREATE INDEX ON debts (creditor, paid, incurred, id)",
    "CREATE INDEX ON debts (league, paid, incurred, id) WHERE league IS NOT NULL",
    # No read model: it outlives a rebuild, and a ruling that takes a debt away and back.
    """CREATE TABLE payments (
        debt text COLLATE "C" PRIMARY KEY,
        paid_at timestamptz NOT NULL DEFAULT now()
    )""",
    "INSERT INTO jobs (kind, subject) SELECT 'rebuild', id FROM games WHERE status = 'finished'",
]


def upgrade() -> None:
    for statement in STATEMENTS:
        op.execute(statement)
