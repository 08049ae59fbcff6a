"""The heartbeat, on a real Postgres and a clock that the test moves."""

import asyncio

import pytest

from domain.instants import MINUTE, SECOND
from infra.database import open_database
from infra.errors import DatabaseAway
from infra.schema import migrate
from service.engine import clock
from service.engine.pulse import Pulse
from tests.domain.table import START


class World:
    """Stands between pulses and Postgres, which can be made to fail or to take its time."""

    def __init__(self, database):
        self._database = database
        self.now = START
        self.down = False
        self.next_answer_takes = 0

    async def fetch(self, *query):
        if self.down:
            raise DatabaseAway
        self.now, self.next_answer_takes = self.now + self.next_answer_takes, 0
        return await self._database.fetch(*query)

    async def ping(self):
        await self.fetch("SELECT 1")

    async def beat(self, pulse, after):
        self.now += after
        await pulse.beat()

    async def fail(self, pulse, times):
        self.down = True
        for _ in range(times):
            with pytest.raises(DatabaseAway):
                await self.beat(pulse, after=200)
        self.down = False

    async def serve(self, pulse, seconds):
        for _ in range(seconds):
            await self.beat(pulse, after=SECOND)


@pytest.fixture
async def world(database_url, monkeypatch):
    await migrate(database_url)
    async with open_database(database_url) as database:
        world = World(database)
        monkeypatch.setattr(clock, "now", lambda: world.now)
        yield world


@pytest.fixture
async def pulse(world):
    """Of a node that has served for a minute."""
    pulse = Pulse(world)
    await pulse.beat()
    await world.serve(pulse, 60)
    return pulse


SERVED_UNTIL = START + MINUTE
NONE_SINCE_THE_START = [(0, START)]


async def test_a_busy_node_may_be_two_seconds_late_and_no_more(world, pulse):
    await world.beat(pulse, after=2 * SECOND)
    assert pulse.outages == NONE_SINCE_THE_START

    await world.beat(pulse, after=2 * SECOND + 1)
    assert pulse.outages[-1] == (SERVED_UNTIL + 2 * SECOND, world.now)


async def test_a_quick_restart_of_the_only_node_is_an_outage(world, pulse):
    await world.beat(restarted := Pulse(world), after=SECOND)

    assert restarted.outages[-1] == (SERVED_UNTIL, world.now)


async def test_a_quick_restart_of_postgres_is_an_outage(world, pulse):
    await world.fail(pulse, times=3)
    await world.beat(pulse, after=200)

    assert pulse.outages[-1] == (SERVED_UNTIL, world.now)


async def test_one_dropped_connection_is_no_outage_and_turns_nobody_away(world, pulse):
    await world.fail(pulse, times=1)
    pulse.check()
    await world.beat(pulse, after=200)

    assert pulse.outages == NONE_SINCE_THE_START


async def test_there_is_no_outage_while_another_node_serves(world, pulse):
    other = Pulse(world)
    for _ in range(20):
        await world.fail(pulse, times=1)
        await other.beat()
    await world.beat(pulse, after=200)

    assert pulse.outages == NONE_SINCE_THE_START


async def test_an_outage_ends_when_postgres_answers_and_not_when_it_was_asked(world, pulse):
    await world.fail(pulse, times=5)
    world.next_answer_takes = 1500
    await pulse.beat()

    assert pulse.serving_since == world.now


@pytest.mark.parametrize("calm", [1, 90])
async def test_a_second_outage_does_not_wipe_out_the_first(world, pulse, calm):
    await world.beat(pulse, after=30 * SECOND)
    first = SERVED_UNTIL, world.now
    await world.serve(pulse, calm)
    second_began = world.now
    await world.beat(pulse, after=3 * SECOND)

    assert pulse.outages[1:] == [first, (second_began, world.now)]


async def test_callers_are_turned_away_from_the_second_failure_to_the_next_beat(world, pulse):
    await world.fail(pulse, times=2)
    with pytest.raises(DatabaseAway):
        pulse.check()

    await pulse.beat()
    pulse.check()


async def test_callers_are_turned_away_after_three_seconds_of_silence(world, pulse):
    world.now += 3 * SECOND
    pulse.check()

    world.now += 1
    with pytest.raises(DatabaseAway):
        pulse.check()


async def waiting(pulse):
    task = asyncio.create_task(pulse.confirm())
    await asyncio.sleep(0)
    return task


async def test_a_command_does_not_wait_while_beats_are_on_time(world, pulse):
    world.now += 400

    assert (await waiting(pulse)).done()


async def test_a_command_waits_out_a_freeze_until_the_outage_is_known(world, pulse):
    world.now += 700
    command = await waiting(pulse)

    world.next_answer_takes = 2 * SECOND
    await pulse.beat()
    await asyncio.sleep(0)
    assert pulse.outages == NONE_SINCE_THE_START
    assert not command.done()

    await world.beat(pulse, after=200)
    await command
    assert pulse.serving_since == world.now


async def test_a_waiting_command_is_refused_once_the_beats_have_stopped(world, pulse):
    world.now += 2990
    command = await waiting(pulse)
    world.now += 20

    with pytest.raises(DatabaseAway):
        await command
