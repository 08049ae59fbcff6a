"""A long stream is loaded once and in batches, and a read still sees every acknowledged event."""

import asyncio
from dataclasses import replace

import pytest

from domain.chain import GENESIS, canonical, link
from domain.league import events as e
from domain.league.evolve import fold
from infra.database import open_database
from infra.ids import new_id
from infra.log.bus import CommittedEvents
from infra.log.event_log import Append, EventLog, Row
from infra.schema import migrate
from service.engine.cache import MOST_UNUSED_UPDATES, Cache
from service.engine.loading import EVENTS_PER_QUERY, EVENTS_PER_TURN, Position
from service.leagues.aggregate import LEAGUES

LONG = 2 * EVENTS_PER_QUERY + 500


class Stream:
    """A league that is written past its cache, as by another node. It notes what the cache does."""

    def __init__(self, database):
        self.id, self.events, self._hash = new_id("l"), [], GENESIS
        self._log, self._database = EventLog(database), database
        self.reads, self.folds, self.during_read = [], [], None
        aggregate = replace(LEAGUES, fold=self._fold, is_slow=lambda *_: False)
        self.cache = Cache(aggregate, EventLog(self), None)

    async def add(self, count):
        async def nothing(_connection):
            pass

        settings = e.LeagueSettings(True, "open", 1, None, 0)
        events = [e.MemberPlaced(new_id("p"), 1) for _ in range(count)]
        if not self.events:
            events[0] = e.LeagueCreated(1, self.id, "p_host", settings)
        previous, rows = self._hash, []
        for seq, body in enumerate(map(canonical, events), len(self.events) + 1):
            self._hash = link(e.CHAIN_KEY, self._hash, body)
            rows.append(Row(seq, self._hash, body))
        assert await self._log.append(Append(self.id, previous, rows, writes=[nothing]))
        self.events += events
        return CommittedEvents(self.id, previous, rows)

    async def fetch(self, query, *arguments):
        rows = await self._database.fetch(query, *arguments)
        self.reads.append(len(rows))
        during, self.during_read = self.during_read, None
        if during:
            await during()
        return rows

    def _fold(self, events, state):
        self.folds.append(len(events))
        return fold(events, state)


@pytest.fixture
async def stream(database_url):
    await migrate(database_url)
    async with open_database(database_url) as database:
        yield Stream(database)


async def test_a_crowd_loads_a_long_stream_once_and_in_batches(stream):
    await stream.add(LONG)

    crowd = await asyncio.gather(*(stream.cache.current(stream.id) for _ in range(300)))

    assert crowd[0].state == fold(stream.events)
    assert {cached.seq for cached in crowd} == {LONG}
    assert (len(stream.reads), sum(stream.folds)) == (3, LONG)
    assert max(stream.reads) <= EVENTS_PER_QUERY + 1
    assert max(stream.folds) == EVENTS_PER_TURN

    await asyncio.gather(*(stream.cache.current(stream.id) for _ in range(300)))
    assert len(stream.reads) == 4


async def test_a_crowd_shares_a_past_state(stream):
    await stream.add(LONG)

    crowd = await asyncio.gather(*(stream.cache.past(stream.id, 950, 2050) for _ in range(50)))

    assert crowd[-1].state == fold(stream.events[:2050])
    assert crowd[-1].events == stream.events[949:2050]
    assert [row.seq for row in crowd[-1].rows] == [*range(950, 2051)]
    assert sum(stream.folds) == 2050


async def test_a_reader_who_comes_during_a_read_sees_what_was_committed_since_it_began(stream):
    await stream.add(5)
    late = []

    async def commit_and_ask():
        await stream.add(1)
        late.append(asyncio.create_task(stream.cache.current(stream.id)))
        await asyncio.sleep(0)

    stream.during_read = commit_and_ask
    await stream.cache.current(stream.id)

    assert (await late[0]).seq == 6


async def test_a_follower_gets_a_long_command_whole_and_nobody_sees_a_part_of_it(stream):
    await stream.add(5)
    cached, seen = await stream.cache.current(stream.id), set()
    with cached.follow() as updates:
        assert not stream.cache.apply_published(await stream.add(LONG))
        catching_up = asyncio.create_task(stream.cache.check())
        while not catching_up.done():
            seen.add(cached.seq)
            await asyncio.sleep(0)

        assert (await updates.get()).events == stream.events[5:]
    assert seen | {cached.seq} == {5, 5 + LONG}


async def test_a_stream_that_is_used_only_elsewhere_is_left_behind_until_it_is_read(stream):
    await stream.add(5)
    cached = await stream.cache.current(stream.id)
    for _ in range(MOST_UNUSED_UPDATES + 10):
        assert stream.cache.apply_published(await stream.add(1))
    assert cached.seq == 5 + MOST_UNUSED_UPDATES

    assert (await stream.cache.current(stream.id)).state == fold(stream.events)
    assert stream.cache.apply_published(await stream.add(1))
    assert cached.state == fold(stream.events)


async def test_events_that_redis_brings_during_a_read_are_applied_once(stream):
    await stream.add(5)
    cached, published = await stream.cache.current(stream.id), await stream.add(2)
    await stream.add(3)

    async def hear():
        assert stream.cache.apply_published(published)

    stream.during_read = hear
    with cached.follow() as updates:
        await stream.cache.current(stream.id)
        assert [len((await updates.get()).events) for _ in range(2)] == [2, 3]
    assert cached.state == fold(stream.events)


@pytest.mark.parametrize(("is_in_log", "folded"), [(True, 3), (False, 8)])
async def test_a_snapshot_is_used_only_if_the_log_has_its_event(stream, is_in_log, folded):
    last = (await stream.add(5)).rows[-1]
    position = Position(5, last.hash if is_in_log else GENESIS, fold(stream.events))
    await stream.add(3)

    async def snapshot(_stream, _before):
        return position

    stream.cache.loader.snapshot = snapshot

    assert (await stream.cache.current(stream.id)).state == fold(stream.events)
    assert sum(stream.folds) == folded
