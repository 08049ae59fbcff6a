"""What integrators call a game, a tournament or an entrant in their own systems.

Each is read only through its `holder`: a game's creator, or the tournament that it is or is in. Its
`player` is whose personal data it is, and erasing them deletes it.
"""

from collections.abc import Iterable, Mapping

from infra.database import Connection, Queryable


async def save(id_: str, holder: str, player: str, external: str, connection: Connection) -> None:
    await connection.execute(
        """INSERT INTO external_ids VALUES ($1, $2, $3, $4)
        ON CONFLICT (id) DO UPDATE SET player = $3, external_id = $4""",
        *(id_, holder, player, external),
    )


async def copy(from_: str, to: str, connection: Connection) -> None:
    await connection.execute(
        """INSERT INTO external_ids SELECT $2, holder, player, external_id FROM external_ids
        WHERE id = $1 ON CONFLICT DO NOTHING""",
        *(from_, to),
    )


async def delete(ids: Iterable[str], connection: Connection) -> None:
    await connection.execute("DELETE FROM external_ids WHERE id = ANY($1)", list(ids))


async def set_players(players: Mapping[str, str], connection: Connection) -> None:
    """Records whose each entrant's now is, after a link or a merge."""
    await connection.execute(
        """UPDATE external_ids SET player = new.player
        FROM unnest($1::text[], $2::text[]) AS new (id, player) WHERE external_ids.id = new.id""",
        *(list(players), list(players.values())),
    )


async def read(database: Queryable, holder: str, ids: Iterable[str]) -> dict[str, str]:
    """Returns the external ids that the holder has for these things, by their ids."""
    query = "SELECT id, external_id FROM external_ids WHERE id = ANY($2) AND holder = $1"
    return {row[0]: row[1] for row in await database.fetch(query, holder, list(ids))}


async def of_staffed(database: Queryable, player: str, ids: Iterable[str]) -> dict[str, str]:
    """Returns the external ids of those of the tournaments that have the player on their staff."""
    query = """SELECT id, external_id FROM external_ids JOIN competition_lists ON competition = id
        WHERE id = ANY($2) AND list = $1 AND staff"""
    return {row[0]: row[1] for row in await database.fetch(query, player, list(ids))}


async def find(database: Queryable, holder: str, external: str) -> list[str]:
    """Returns the ids of all that the holder has given this external id."""
    query = "SELECT id FROM external_ids WHERE holder = $1 AND external_id = $2"
    return [row[0] for row in await database.fetch(query, holder, external)]
