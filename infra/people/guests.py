"""Players whom an organiser has entered by name, and the links that claim their place."""

import secrets
from collections.abc import Iterable, Mapping

from infra.database import Connection, Database


async def create(names: Mapping[str, str], connection: Connection) -> None:
    """`names` are by id. A guest has no token until the link is used."""
    await connection.execute(
        """WITH guest AS (INSERT INTO players SELECT * FROM unnest($1::text[], $2::text[]))
        INSERT INTO claims SELECT * FROM unnest($1::text[], $3::text[])""",
        list(names),
        list(names.values()),
        [secrets.token_urlsafe(16) for _ in names],
    )


async def open_claims(database: Database, players: Iterable[str]) -> dict[str, str]:
    query = "SELECT guest, code FROM claims WHERE guest = ANY($1) AND claimed_by IS NULL"
    return {row["guest"]: row["code"] for row in await database.fetch(query, list(players))}


async def behind(database: Database, code: str) -> str | None:
    row = await database.fetch_one("SELECT guest FROM claims WHERE code = $1", code)
    return row[0] if row else None


async def take(
    database: Database, guest: str, by: str, competitions: list[str], signed_in: bool
) -> list[str] | None:
    """Gives the competitions of the first claim, or None if the link has been used by another.

    A repeat without a token gives a new one, so it is allowed only for a lost reply: ten minutes.
    """
    row = await database.fetch_one(
        """UPDATE claims SET claimed_by = $2, claimed_at = coalesce(claimed_at, now()),
            competitions = coalesce(competitions, $3)
        WHERE guest = $1 AND (claimed_by IS NULL
            OR claimed_by = $2 AND ($4 OR claimed_at > now() - interval '10 minutes')
        ) RETURNING competitions""",
        *(guest, by, competitions, signed_in),
    )
    return row[0] if row else None
