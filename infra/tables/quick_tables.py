"""For each kind of quick match, the one game that is being filled."""

from infra.database import Database
from infra.ids import new_id

PATIENCE_SECONDS = 300
"""Whoever has waited longer has probably gone, and newcomers get a fresh table."""


async def filling(database: Database, pool: str, full: str | None) -> str:
    """Its id. The game may not exist yet. `full` is one that turned out to have no seat."""
    await database.fetch(
        """INSERT INTO quick_tables AS q VALUES ($1, $2)
        ON CONFLICT (pool) DO UPDATE SET game = $2, opened_at = now()
        WHERE q.game = $3 OR q.opened_at < now() - make_interval(secs => $4)""",
        pool,
        new_id("g"),
        full,
        PATIENCE_SECONDS,
    )
    return str((await database.fetch("SELECT game FROM quick_tables WHERE pool = $1", pool))[0][0])
