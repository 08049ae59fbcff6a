"""Alarms that are due together are woken side by side, and stored again together."""

import asyncio

from infra.log import alarms as stored
from service.engine import clock
from service.engine.alarms import Alarms


async def test_a_stream_that_is_slow_to_wake_holds_up_no_other(monkeypatch):
    due, writes, release = ["slow", *map(str, range(20))], [], asyncio.Event()
    later = clock.now() + 60_000

    async def claim(*_):
        claimed, due[:] = due[:], []
        return claimed

    async def set_again(_, woken):
        writes.append({alarm.stream for alarm in woken})

    async def wake(stream):
        if stream == "slow":
            await release.wait()
        return 1, later

    monkeypatch.setattr(stored, "claim", claim)
    monkeypatch.setattr(stored, "set_again", set_again)
    alarms = Alarms(None)

    await alarms.wake_due(wake)
    await asyncio.sleep(0)
    await alarms.wake_due(wake)
    release.set()
    await asyncio.wait(alarms.waking)
    await alarms.wake_due(wake)

    assert writes == [set(map(str, range(20))), {"slow"}]
