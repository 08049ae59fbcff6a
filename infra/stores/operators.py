"""The players who run this server, and referee all its games."""

from domain.game.house_bots import HOUSE_BOTS
from infra.database import Database


async def is_operator(database: Database, player: str) -> bool:
    return bool(await database.fetch("SELECT true FROM players WHERE id = $1 AND operator", player))


async def appoint(database: Database, player: str, operator: bool) -> bool:
    """Makes a player an operator, or an ordinary player. Returns False if there is no such id."""
    query = "UPDATE players SET operator = $2 WHERE id = $1 RETURNING true"
    return player not in HOUSE_BOTS and bool(await database.fetch(query, player, operator))


async def names(database: Database) -> dict[str, str]:
    rows = await database.fetch("SELECT id, name FROM players WHERE operator ORDER BY created_at")
    return {row["id"]: row["name"] for row in rows}
