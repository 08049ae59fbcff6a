"""A table in which every node reads whose account or feed has changed in the last minute.

Redis would be quicker, but it can lose a message, and a revoked token must stop working.
"""

from collections.abc import Iterable
from typing import NamedTuple

from infra.database import SERVER, Connection, Database

KEPT_SECONDS = 60


class Changed(NamedTuple):
    server: str
    snapshot: str
    accounts: set[str]
    feeds: set[str]


async def note_account(player: str, connection: Connection) -> None:
    await note_accounts([player], connection)


async def note_accounts(ids: Iterable[str], connection: Connection) -> None:
    """Has every node forget what it has cached under these ids, of players or of labels."""
    await connection.execute("INSERT INTO changes (account, players) VALUES (true, $1)", list(ids))


async def note_feeds(players: Iterable[str], connection: Connection) -> None:
    await connection.execute(
        "INSERT INTO changes (account, players) VALUES (false, $1)", list(players)
    )


async def since(database: Database, snapshot: str | None) -> Changed:
    """Returns the changes committed after a Postgres snapshot, and the snapshot to ask with next.

    A cursor of row numbers would skip the rows of a transaction that commits late.
    """
    rows = await database.fetch(
        f"""SELECT {SERVER}, pg_current_snapshot()::text, account, players FROM (SELECT) AS one
        LEFT JOIN changes ON xid >= pg_snapshot_xmin($1::text::pg_snapshot)
            AND NOT pg_visible_in_snapshot(xid, $1::text::pg_snapshot)""",
        snapshot,
    )
    changed = Changed(rows[0][0], rows[0][1], set(), set())
    for *_, account, players in rows:
        (changed.accounts if account else changed.feeds).update(players or ())
    return changed


async def delete_old(database: Database) -> None:
    await database.fetch(
        "DELETE FROM changes WHERE at < steady_now() - make_interval(secs => $1)", KEPT_SECONDS
    )
