"""Reads debts, and stores whether each is paid. `results` writes the debts themselves."""

from collections.abc import Sequence
from typing import NamedTuple

from domain.payments.state import Mark
from infra.database import NEWEST, Connection, Database

MARK_TABLES = {"debt_marks": "stream"}

_MARKED = """(SELECT marked_by FROM debt_marks WHERE debt = d.id),
    (SELECT marked_at FROM debt_marks WHERE debt = d.id)"""


class Debt(NamedTuple):
    id: str
    source: str
    stream: str
    debtor: str
    creditor: str
    incurred: int
    league: str | None
    forfeit: str | None
    paid: bool = False
    owed: bool = True
    """False once a ruling or a correction has taken it away."""
    tournament: str | None = None
    marked_by: str | None = None
    marked_at: int | None = None


async def page(
    database: Database,
    of: str,
    paid: bool,
    before: tuple[int, str] | None,
    size: int,
    also: Sequence[tuple[str, str]] = (),
) -> list[Debt]:
    """Returns a page of the debts of a player, a league or a tournament, newest first.

    `also` names more players, each with the league whose debts of theirs are wanted.
    """
    page_ = "paid = $2 AND (paid OR owed) AND (incurred, id) < ($3, $4)"
    newest = "ORDER BY incurred DESC, id DESC LIMIT $5"
    branches = " UNION ALL ".join(
        f"(SELECT * FROM debts WHERE {role} = $1 AND {page_} {newest})"
        for role in ("debtor", "creditor", "league", "tournament")
    )
    branches += f""" UNION ALL SELECT d.* FROM unnest($6::text[], $7::text[]) AS also (who, place),
        LATERAL (
            SELECT * FROM debts WHERE (debtor = who OR creditor = who) AND league = place
            AND {page_} {newest}
        ) d"""
    # Under a plain UNION, Postgres reads each branch whole.
    distinct = f"SELECT DISTINCT ON (incurred, id) * FROM ({branches}) found {newest}"
    query = f"SELECT d.*, {_MARKED} FROM ({distinct}) d ORDER BY incurred DESC, id DESC"
    players, leagues = [player for player, _ in also], [league for _, league in also]
    rows = await database.fetch(query, of, paid, *(before or NEWEST), size, players, leagues)
    return [Debt(*row) for row in rows]


async def of_league(database: Database, league: str) -> tuple[bytes, list[str | None]]:
    """Returns all of a league's debts as JSON, oldest first, and the forfeits that they name."""
    (row,) = await database.fetch(
        """SELECT convert_to(json_agg(json_build_array(
            id, source, stream, debtor, creditor, incurred, league, forfeit, paid, owed
        ) ORDER BY incurred, id)::text, 'UTF8'), array_agg(DISTINCT forfeit)
        FROM debts WHERE league = $1""",
        league,
    )
    return row[0] or b"[]", row[1] or []


async def find(database: Database, id_: str) -> Debt | None:
    row = await database.fetch_one(f"SELECT d.*, {_MARKED} FROM debts d WHERE id = $1", id_)
    return Debt(*row) if row else None


def stream_of(debt: str) -> str:
    """Returns the id of the stream that records a debt's payment."""
    return f"b{debt.removeprefix('debt')}"


async def save_mark(mark: Mark, connection: Connection) -> None:
    await connection.execute(
        """WITH marked AS (
            INSERT INTO debt_marks VALUES ($1, $2, $3, $4, $5) ON CONFLICT (debt)
            DO UPDATE SET stream = $2, paid = $3, marked_by = $4, marked_at = $5
        ) UPDATE debts SET paid = $3 WHERE id = $1 AND paid <> $3""",
        *(mark.debt, stream_of(mark.debt), mark.paid, mark.by, mark.at),
    )
