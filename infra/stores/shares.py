"""Links that open the replay of a private game. Only the hash of a link's code is stored."""

from datetime import datetime

from domain.value import Value
from infra.database import Database
from infra.stores.tokens import hashed

MOST_PER_PLAYER = 20

_COLUMNS = "id, player, created_at, revoked"


class Share(Value, frozen=True):
    id: str
    player: str
    created_at: datetime
    revoked: bool


async def create(database: Database, id_: str, game: str, player: str, code: str) -> Share | None:
    """Stores a link, or returns None past the player's limit for this game.

    The same id returns the first share again, even if it has been revoked.
    """
    row = await database.fetch_one(
        f"""INSERT INTO shares SELECT $1, $2, $3, $4 WHERE $5 > (
            SELECT count(*) FROM shares WHERE game = $2 AND player = $3 AND id <> $1 AND NOT revoked
        ) ON CONFLICT (id) DO UPDATE SET game = excluded.game RETURNING {_COLUMNS}""",
        id_,
        game,
        player,
        hashed(code),
        MOST_PER_PLAYER,
    )
    return Share(*row) if row else None


async def exists(database: Database, id_: str) -> bool:
    return bool(await database.fetch("SELECT true FROM shares WHERE id = $1", id_))


async def active(database: Database, game: str) -> list[Share]:
    query = f"SELECT {_COLUMNS} FROM shares WHERE game = $1 AND NOT revoked ORDER BY created_at"
    return [Share(*row) for row in await database.fetch(query, game)]


async def revoke(database: Database, game: str, id_: str) -> Share | None:
    row = await database.fetch_one(
        f"UPDATE shares SET revoked = true WHERE game = $1 AND id = $2 RETURNING {_COLUMNS}",
        game,
        id_,
    )
    return Share(*row) if row else None


async def opens(database: Database, game: str, code: str) -> bool:
    query = "SELECT true FROM shares WHERE game = $1 AND hash = $2 AND NOT revoked"
    return bool(await database.fetch(query, game, hashed(code)))
