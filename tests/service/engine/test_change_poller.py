"""Requests that find the news of accounts out of date wait for one poll, and only so many."""

import asyncio

import pytest

from infra.database import open_database
from infra.errors import DatabaseAway, Overloaded
from infra.schema import migrate
from service.engine.change_poller import MOST_WAITING, ChangePoller


async def waiting_for(changes, count):
    waiting = [asyncio.create_task(changes.wait_until_current()) for _ in range(count)]
    await changes.wanted.wait()
    return waiting


async def test_one_poll_lets_all_who_wait_go_on_in_one_turn_of_the_loop(database_url):
    await migrate(database_url)
    async with open_database(database_url) as database:
        changes = ChangePoller(database)
        waiting = await waiting_for(changes, MOST_WAITING)
        with pytest.raises(Overloaded):
            await changes.wait_until_current()
        assert not any(task.done() for task in waiting)

        await changes.poll()
        await asyncio.sleep(0)

        assert [task.result() for task in waiting] == [None] * MOST_WAITING


async def test_a_poll_that_fails_lets_nobody_go_on_with_what_is_cached(tmp_path):
    async with open_database(f"postgresql://fero@/postgres?host={tmp_path}") as database:
        changes = ChangePoller(database)
        (waiting,) = await waiting_for(changes, 1)
        for attempt in (changes.poll(), waiting):
            with pytest.raises(DatabaseAway):
                await attempt
