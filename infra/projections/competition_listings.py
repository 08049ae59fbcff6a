"""The read model behind the lists of tournaments and of leagues."""

from collections.abc import Container, Iterable, Mapping
from typing import NamedTuple

from msgspec import json

from infra.database import NEWEST, Connection, Database, Queryable

TABLES = {"competitions": "id", "competition_lists": "competition"}


class ListingRow(NamedTuple):
    id: str
    created: int
    listing: str


async def save(
    id_: str,
    created: int,
    listing: object,
    lists: Mapping[str, bool | None],
    connection: Connection,
    *,
    running: bool = False,
) -> None:
    """Stores a competition's listing, and changes which lists it is on.

    `lists` holds only the changes: True puts it on a player's list as staff, False puts it on a
    list otherwise, and None takes it off.
    """
    await connection.execute(
        """WITH competition AS (
            INSERT INTO competitions VALUES ($1, $3)
            ON CONFLICT (id) DO UPDATE SET listing = excluded.listing
        ), changed AS (
            SELECT * FROM unnest($4::text[], $5::boolean[]) AS c (list, staff)
        ), dropped AS (
            DELETE FROM competition_lists WHERE competition = $1
            AND list = ANY(ARRAY(SELECT list FROM changed WHERE staff IS NULL))
        )
        INSERT INTO competition_lists
        SELECT $1, list, left($1, 1), $2, staff, $6 FROM changed WHERE staff IS NOT NULL
        ON CONFLICT (competition, list) DO UPDATE SET staff = excluded.staff""",
        id_,
        created,
        json.encode(listing).decode(),
        list(lists),
        list(lists.values()),
        running,
    )


def own_lists(
    players: Iterable[str], staff: Container[str], taking_part: Container[str]
) -> dict[str, bool | None]:
    """Returns the `lists` for `save` that bring those players' own lists up to date."""
    return {p: p in staff or (False if p in taking_part else None) for p in players}


def removed_from(player: str) -> str:
    """Returns the list of the competitions that the player is out of, but has a record in."""
    return f"removed {player}"


async def set_running(id_: str, running: bool, connection: Connection) -> None:
    """Marks a tournament on all its lists. `save` does not, as there may be thousands."""
    query = "UPDATE competition_lists SET running = $2 WHERE competition = $1"
    await connection.execute(query, id_, running)


async def page(
    database: Queryable,
    kind: str,
    list_: str,
    before: tuple[int, str] | None = None,
    size: int | None = None,
    with_cancelled: bool = True,
    external: tuple[str, str] | None = None,
) -> list[ListingRow]:
    """Returns a page of one list's tournaments or leagues, newest first.

    Those that are cancelled always stay on the lists of their staff, who can reopen them.
    `external` is a player and an external id: it keeps those of that id with them on the staff.
    """
    rows = await database.fetch(  # told the size, Postgres would read a list of hundreds whole
        """SELECT competition, created, listing FROM competition_lists AS listed,
        LATERAL (SELECT listing FROM competitions WHERE id = competition LIMIT 1) AS own
        WHERE list = $1 AND kind = $2 AND (created, competition) < ($3, $4)
        AND ($6 OR staff OR listing -> 'cancelled' IS NULL)
        AND ($7::text IS NULL OR (
            SELECT external_id = $8 FROM external_ids, competition_lists AS own
            WHERE id = listed.competition AND own.competition = id AND own.list = $7 AND own.staff
        ))
        ORDER BY created DESC, competition DESC LIMIT (SELECT $5::int)""",
        *(list_, kind, *(before or NEWEST), size, with_cancelled, *(external or (None, None))),
    )
    return [ListingRow(*row) for row in rows]


async def exists(database: Database, id_: str) -> bool:
    return bool(await database.fetch("SELECT true FROM competitions WHERE id = $1", id_))


async def staffed_by(database: Database, player: str) -> list[str]:
    """Returns the tournaments that have the player on their staff."""
    query = "SELECT competition FROM competition_lists WHERE list = $1 AND kind = 't' AND staff"
    return [row[0] for row in await database.fetch(query, player)]


async def running_for(database: Database, player: str) -> list[str]:
    """Returns the running tournaments that the player has a part in, newest first."""
    query = """SELECT competition FROM competition_lists WHERE list = $1 AND running
        ORDER BY created DESC, competition DESC"""
    return [row[0] for row in await database.fetch(query, player)]


async def unfinished(database: Database, list_: str) -> list[str]:
    """Returns a player's or a league's tournaments that have not finished."""
    listed = await page(database, "t", list_)
    return [id_ for id_, _, listing in listed if json.decode(listing)["status"] != "finished"]
