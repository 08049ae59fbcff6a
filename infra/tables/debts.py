"""The beer ledger."""

from typing import NamedTuple

from infra.database import NEWEST, Database
from infra.streams.log import lock_read_models


class Debt(NamedTuple):
    id: str
    source: str
    stream: str
    debtor: str
    creditor: str
    incurred: int
    league: str | None
    forfeit: str | None
    paid: bool


async def page(
    database: Database, of: str, paid: bool, before: tuple[int, str] | None, size: int
) -> list[Debt]:
    """Newest first. `of` is a player or a league."""
    page_ = "paid = $2 AND (incurred, id) < ($3, $4)"
    newest = "ORDER BY incurred DESC, id DESC LIMIT $5"
    branches = " UNION ALL ".join(
        f"(SELECT * FROM debts WHERE {role} = $1 AND {page_} {newest})"
        for role in ("debtor", "creditor", "league")
    )
    rows = await database.fetch(f"{branches} {newest}", of, paid, *(before or NEWEST), size)
    return [Debt(*row) for row in rows]


async def find(database: Database, id_: str) -> Debt | None:
    row = await database.fetch_one("SELECT * FROM debts WHERE id = $1", id_)
    return Debt(*row) if row else None


async def mark(database: Database, debt: Debt, paid: bool) -> None:
    async with database.transaction() as connection:
        await lock_read_models(connection, debt.stream)
        await connection.execute(
            "INSERT INTO payments VALUES ($1) ON CONFLICT DO NOTHING"
            if paid
            else "DELETE FROM payments WHERE debt = $1",
            debt.id,
        )
        await connection.execute("UPDATE debts SET paid = $2 WHERE id = $1", debt.id, paid)
