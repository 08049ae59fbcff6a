"""A background task that fails is logged, shown and run again."""

import asyncio

import pytest

from infra.errors import DatabaseAway
from service.engine.periodic import PeriodicTasks
from tests.support.waiting import PATIENCE


@pytest.mark.parametrize(
    ("error", "level", "failing"),
    [
        (KeyError, "ERROR", ["sweep"]),
        (asyncio.CancelledError, "ERROR", ["sweep"]),
        (DatabaseAway, "WARNING", []),
    ],
)
async def test_a_task_is_run_again_until_it_is_cancelled(error, level, failing, caplog):
    chores, errors, running = PeriodicTasks(), [error], asyncio.Event()

    async def sweep():
        if errors:
            raise errors.pop()
        running.set()
        await asyncio.Event().wait()

    chores.start("sweep", sweep, 0)
    await asyncio.wait_for(running.wait(), PATIENCE)
    chores.tasks[0].cancel()
    await asyncio.wait(chores.tasks, timeout=PATIENCE)

    assert chores.tasks[0].cancelled()
    assert chores.failing == failing
    assert [(r.levelname, "sweep" in r.message) for r in caplog.records] == [(level, True)]
