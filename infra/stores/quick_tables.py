"""For each kind of quick match, the one game that is being filled."""

from infra.database import Database
from infra.ids import new_id

STALE_SECONDS = 300
"""If nobody has asked for this long, those who wait have probably gone: a new game is begun."""


async def game_to_fill(database: Database, pool: str, full: str | None) -> str:
    """Returns the id of the pool's game, which may not have been created yet.

    `full` is a game that turned out to have no free seat. It is replaced by a new id.
    """
    rows = await database.fetch(
        """INSERT INTO quick_tables AS q VALUES ($1, $2)
        ON CONFLICT (pool) DO UPDATE SET asked_at = now(), game = CASE
            WHEN q.game = $3 OR q.asked_at < now() - make_interval(secs => $4) THEN $2 ELSE q.game
        END RETURNING game""",
        pool,
        new_id("g"),
        full,
        STALE_SECONDS,
    )
    return str(rows[0][0])
