"""What is sent after the log has lost events owes nothing to the lost ones."""

import asyncio
from types import SimpleNamespace

from infra.wait_limit import WaitLimit
from service.engine.cached_stream import CachedStream, Update
from service.games.messages import NO_EXTRAS, Messages
from service.games.subscribers import Subscriber, Subscribers
from tests.service.test_renderings import afresh, updates_of


def copied(update):
    return Update(update.state, update.events, update.rows)


async def test_a_rendering_is_not_carried_over_a_loss_while_a_slow_reader_stays():
    lost, new = next(
        (lost, new)
        for lost in updates_of(0)
        for new in updates_of(1)
        if new.rows[0].seq == lost.state.seq + 1 and afresh(lost).then(new)
    )
    lost, new = copied(lost), copied(new)
    lost.rendering = afresh(lost)
    cached = CachedStream("g", WaitLimit(1))
    subscribers = Subscribers(cached, Messages(None, SimpleNamespace(names_version=0), None))
    with subscribers.including(Subscriber(None, None, NO_EXTRAS, False, lost.state)):
        cached.advance(lost)
        await asyncio.sleep(0)
        cached.restart()
        await asyncio.sleep(0)
        cached.advance(new)

    assert new.rendering is None
