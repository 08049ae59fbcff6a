"""For each kind of quick match, the one game that is being filled."""

from infra.database import Database
from infra.ids import new_id

PATIENCE_SECONDS = 300
"""If nobody has come for so long, those who wait have probably gone: the next gets a new table."""


async def game_to_fill(database: Database, pool: str, full: str | None) -> str:
    """Its id. The game may not exist yet. `full` is one that turned out to have no seat."""
    rows = await database.fetch(
        """INSERT INTO quick_tables AS q VALUES ($1, $2)
        ON CONFLICT (pool) DO UPDATE SET asked_at = now(), game = CASE
            WHEN q.game = $3 OR q.asked_at < now() - make_interval(secs => $4) THEN $2 ELSE q.game
        END RETURNING game""",
        pool,
        new_id("g"),
        full,
        PATIENCE_SECONDS,
    )
    return str(rows[0][0])
