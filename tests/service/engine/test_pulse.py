"""The heartbeat, on a real Postgres and a clock that the test moves."""

import asyncio

import pytest

from domain.instants import MINUTE, SECOND
from infra.errors import DatabaseAway
from infra.streams import heartbeat
from tests.domain.table import START

SERVED_UNTIL = START + MINUTE
NONE_SINCE_THE_START = [(0, START)]


async def test_a_busy_node_may_be_two_seconds_late_and_no_more(world, pulse):
    await world.beat(pulse, after=2 * SECOND)
    assert pulse.outages == NONE_SINCE_THE_START

    await world.beat(pulse, after=2 * SECOND + 1)
    assert pulse.outages[-1] == (SERVED_UNTIL + 2 * SECOND, world.now)


async def test_a_quick_restart_of_the_only_node_is_an_outage(world, pulse):
    await world.beat(restarted := world.start(), after=SECOND)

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
    other = world.start()
    for _ in range(20):
        await world.fail(pulse, times=1)
        await other.beat()
    await world.beat(pulse, after=200)

    assert pulse.outages == NONE_SINCE_THE_START


async def test_an_outage_ends_when_postgres_answers_and_not_when_it_was_asked(world, pulse):
    await world.fail(pulse, times=5)
    world.next_read_takes = 1500
    await pulse.beat()

    assert pulse.serving_since == world.now


@pytest.mark.parametrize("calm", [1, 90])
async def test_a_second_outage_does_not_wipe_out_the_first(world, pulse, calm):
    await world.beat(pulse, after=30 * SECOND)
    first = SERVED_UNTIL, world.now
    await world.serve(pulse, seconds=calm)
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

    world.next_write_takes = 2 * SECOND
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


async def test_a_move_that_cannot_be_stored_is_an_outage_on_every_node(world, pulse, caplog):
    other = world.start()
    for fifths in range(1, 26):
        pulse.log.failing_seconds = fifths / 5
        await world.beat(pulse, other, after=200)
    for node in (pulse, other):
        node.check()
        with pytest.raises(DatabaseAway):
            await node.confirm()
    assert "Moves cannot be stored" in caplog.text

    pulse.log.failing_seconds, freed = 0, world.now
    await world.serve(pulse, other, seconds=2)
    for node in (pulse, other):
        await node.confirm()
        assert node.outages[1:] == [(SERVED_UNTIL, freed + SECOND)]


@pytest.mark.parametrize(
    ("state", "seconds", "outages"),
    [("failing", 0.6, 1), ("failing", 0.7, 2), ("waiting", 2, 1), ("waiting", 2.1, 2)],
)
async def test_a_commit_may_fail_or_be_slow_for_a_moment(world, pulse, state, seconds, outages):
    setattr(pulse.log, f"{state}_seconds", seconds)
    await world.beat(pulse, after=200)

    assert len(pulse.outages) == outages


async def test_a_node_that_was_cut_off_alone_declares_no_outage_on_its_return(world, pulse):
    other = world.start()
    for _ in range(20):
        await world.fail(pulse, times=1)
        await other.beat()
    pulse.log.failing_seconds = 4
    await world.beat(pulse, after=200)

    assert pulse.outages == NONE_SINCE_THE_START


async def test_a_beat_that_fails_does_not_interrupt_a_stall(world, pulse):
    pulse.log.failing_seconds = 1
    await world.beat(pulse, after=SECOND)
    await world.fail(pulse, times=2)
    for seconds in (2, 3):
        pulse.log.failing_seconds = seconds
        await world.beat(pulse, after=500)

    assert [outage.ended for outage in pulse.outages[1:]] == [world.now + SECOND]


async def test_a_process_that_is_outrun_by_a_slow_beat_takes_it_for_its_own(
    world, pulse, monkeypatch
):
    write, attempts = heartbeat.write, []

    async def after_another(database, after, now, outages):
        attempts.append(now)
        assert len(attempts) == 1
        world.next_write_takes = 150
        assert await write(database, after, now, outages)
        return await write(database, after, now, outages)

    monkeypatch.setattr(heartbeat, "write", after_another)
    await world.beat(pulse, after=200)

    assert attempts == [SERVED_UNTIL + 200]
    assert (await waiting(pulse)).done()
