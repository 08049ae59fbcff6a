"""What people write. Events hold only a text's id, so that the text can be erased."""

from collections.abc import Iterable

from infra.database import Connection, Queryable

ERASED_FORFEIT = "Erased forfeit"


async def save(id_: str, author: str, body: str, connection: Connection) -> None:
    await connection.execute(
        """INSERT INTO texts VALUES ($1, $2, $3)
        ON CONFLICT (id) DO UPDATE SET author = $2, body = $3""",
        id_,
        author,
        body,
    )


async def read(database: Queryable, ids: Iterable[str]) -> dict[str, str]:
    """Returns the texts by id, leaving out those that were erased."""
    rows = await database.fetch("SELECT id, body FROM texts WHERE id = ANY($1)", list(ids))
    return {row["id"]: row["body"] for row in rows}


async def forfeits(database: Queryable, ids: Iterable[str | None]) -> dict[str, str]:
    """Returns the forfeits by id. An erased one gets a placeholder, since none means a beer."""
    named = dict.fromkeys(filter(None, ids), ERASED_FORFEIT)
    return named | await read(database, named) if named else {}
