"""Processes tell each other of events, and one that is alone saves itself the trouble."""

import asyncio
from contextlib import asynccontextmanager

from infra.ids import new_id
from infra.log import bus
from infra.log.event_log import Row
from tests.support.waiting import PATIENCE

PEER_SILENCE = 0.2


def committed(stream):
    return bus.CommittedEvents(stream, b"before", [Row(1, b"hash", b"{}")])


@asynccontextmanager
async def process(url, database):
    async with bus.connect(url) as redis:
        own, heard = bus.Bus(redis, lambda: database), asyncio.Queue()
        work = own.send(), own.keep_alive(), own.listen(heard.put_nowait)
        tasks = [asyncio.create_task(coroutine) for coroutine in work]
        yield own, heard
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)


async def test_a_lone_process_only_greets_until_another_comes(storage, monkeypatch):
    monkeypatch.setattr(bus, "_KEEP_ALIVE_SECONDS", PEER_SILENCE / 10)
    monkeypatch.setattr(bus, "_PEER_SILENCE_SECONDS", PEER_SILENCE)
    database = new_id("d")
    async with (
        asyncio.timeout(PATIENCE),
        process(storage.redis, database) as (first, _),
        bus.connect(storage.redis) as redis,
        redis.pubsub(ignore_subscribe_messages=True) as tap,
    ):
        await tap.psubscribe(f"*{database}")
        while not first.works:
            await anext(tap.listen())
        await asyncio.sleep(PEER_SILENCE)
        first.publish(*committed("unheard"))
        for _ in range(30):
            assert b"unheard" not in (await anext(tap.listen()))["data"]

        async with process(storage.redis, database) as (_, heard):
            await asyncio.sleep(2 * PEER_SILENCE)
            while heard.empty():
                first.publish(*committed("heard"))
                await asyncio.sleep(PEER_SILENCE / 10)
            assert heard.get_nowait() == committed("heard")
