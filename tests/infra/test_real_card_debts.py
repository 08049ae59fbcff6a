"""The debts of a table with real cards, as its result is corrected, deleted and reseated."""

import pytest
from msgspec.structs import replace

from domain.payments.state import Mark
from infra.ids import derived_id
from infra.projections import debts, results
from tests.domain.tournament.hall import Hall


class Ledger:
    """One table of "e0" to "e2", who are "p0" to "p2". "e3" to "e5" may be seated there instead."""

    def __init__(self, database):
        hall = Hall(6, size=3)
        self.table, _ = hall.play("e0 e1 e2", "e3 e4 e5")
        self.database, self.t, self.earlier, self.current = database, hall.t, [], None

    async def record(self, seats, order):
        """Replaces the result. Both are strings of the entrants' numbers."""
        places = {f"e{n}": place for place, n in enumerate(order, 1)}
        result = self.table.result
        result = replace(result, report=replace(result.report, places=places))
        await self.save(replace(self.table, entrants=tuple(f"e{n}" for n in seats), result=result))

    async def save(self, table):
        self.earlier += [self.current] if self.current and self.current.result else []
        self.current = table
        async with self.database.transaction() as connection:
            await results.save_real_cards(self.t, table, self.earlier, connection)

    async def pay(self):
        (debt,) = await debts.page(self.database, self.t.id, False, None, 10)
        async with self.database.transaction() as connection:
            await debts.save_mark(Mark(debt.id, True, debt.creditor, 1), connection)
        return debt.id

    async def listed(self):
        """Each debt with whether it is paid, and whether it is owed."""
        pages = [await debts.page(self.database, self.t.id, p, None, 10) for p in (False, True)]
        return {f"{d.debtor}>{d.creditor}": (d.paid, d.owed) for page in pages for d in page}


@pytest.fixture
async def ledger(database):
    """p2 has paid p0."""
    ledger = Ledger(database)
    await ledger.record("012", "012")
    assert await ledger.pay() == derived_id("debt", f"{ledger.table.id} 2 0")  # as it always was
    return ledger


async def test_a_correction_keeps_a_paid_debt_and_drops_an_unpaid_one(ledger):
    await ledger.record("012", "210")
    assert await ledger.listed() == {"p2>p0": (True, False), "p0>p2": (False, True)}

    await ledger.record("012", "012")
    assert await ledger.listed() == {"p2>p0": (True, True)}


@pytest.mark.parametrize("cancelled", [False, True])
async def test_a_deleted_result_leaves_only_what_was_paid(ledger, database, cancelled):
    assert len(await database.fetch("TABLE results")) == 3

    await ledger.save(None if cancelled else replace(ledger.table, result=None))

    assert await ledger.listed() == {"p2>p0": (True, False)}
    assert await database.fetch("TABLE results") == []


async def test_a_payment_stays_with_its_people_when_the_table_is_reseated(ledger):
    await ledger.record("015", "015")
    assert await ledger.listed() == {"p2>p0": (True, False), "p5>p0": (False, True)}

    await ledger.pay()
    await ledger.record("210", "012")
    assert await ledger.listed() == {"p2>p0": (True, True), "p5>p0": (True, False)}

    await ledger.record("210", "210")
    assert (await ledger.listed())["p0>p2"] == (False, True)


async def test_the_rows_come_back_the_same_from_the_versions_alone(ledger, database):
    await ledger.record("015", "015")
    await ledger.pay()
    await ledger.record("015", "510")
    before = await database.fetch("TABLE debts ORDER BY id")

    async with database.transaction() as connection:
        await connection.execute("DELETE FROM debts")
        await results.save_real_cards(ledger.t, ledger.current, ledger.earlier, connection)

    assert (len(before), await database.fetch("TABLE debts ORDER BY id")) == (3, before)
