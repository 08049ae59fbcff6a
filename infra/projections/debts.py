"""Reads debts, and stores whether each is paid. `results` writes the debts themselves."""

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
    database: Database, of: str, paid: bool, before: tuple[int, str] | None, size: int
) -> list[Debt]:
    """Returns a page of the debts of a player, a league or a tournament, newest first."""
    page_ = "paid = $2 AND (paid OR owed) AND (incurred, id) < ($3, $4)"
    newest = "ORDER BY incurred DESC, id DESC LIMIT $5"
    branches = " UNION ALL ".join(
        f"(SELECT * FROM debts WHERE {role} = $1 AND {page_} {newest})"
        for role in ("debtor", "creditor", "league", "tournament")
    )
    query = f"SELECT d.*, {_MARKED} FROM ({branches} {newest}) d ORDER BY incurred DESC, id DESC"
    rows = await database.fetch(query, of, paid, *(before or NEWEST), size)
    return [Debt(*row) for row in rows]


async def find(database: Database, id_: str) -> Debt | None:
    """Returns the debt, unless it was taken away before anyone had marked it."""
    row = await database.fetch_one(f"SELECT d.*, {_MARKED} FROM debts d WHERE id = $1", id_)
    debt = Debt(*row) if row else None
    return debt if debt and (debt.owed or debt.marked_at is not None) else None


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
