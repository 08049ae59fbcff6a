import asyncio

from infra.log.alarms import claim
from infra.log.event_log import lock_read_models
from infra.projections.rebuilding import rebuild
from tests.infra.appends import command, commit, waiting_for_locks


async def test_a_rebuild_neither_deadlocks_with_a_command_nor_puts_off_its_alarm(database):
    await commit(database, command("game", alarm=1000))

    async with database.transaction() as connection:  # in the order of a command
        await connection.execute("UPDATE alarms SET seq = 2, due = 5")
        rebuilding = asyncio.create_task(rebuild(database, ["game"], {}, lambda _: ((), 1000)))
        while not rebuilding.done() and not await waiting_for_locks(database):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        await lock_read_models(connection, "game")
    await rebuilding

    assert await claim(database, now=5, most=10) == ["game"]
