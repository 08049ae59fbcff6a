"""The heartbeat, on a real Postgres and a clock that the test moves."""

import asyncio

import pytest

from domain.instants import MINUTE, SECOND
from infra.errors import DatabaseAway
from infra.log import heartbeat
from tests.domain.table import START

SERVED_UNTIL = START + MINUTE
NONE_SINCE_THE_START = [(0, START)]


async def test_a_busy_node_may_be_two_seconds_late_and_no_more(world, outage_monitor):
    await world.beat(outage_monitor, after=2 * SECOND)
    assert outage_monitor.outages == NONE_SINCE_THE_START

    await world.beat(outage_monitor, after=2 * SECOND + 1)
    assert outage_monitor.outages[-1] == (SERVED_UNTIL + 2 * SECOND, world.now)


async def test_a_quick_restart_of_the_only_node_is_an_outage(world, outage_monitor):
    await world.beat(restarted := world.start(), after=SECOND)

    assert restarted.outages[-1] == (SERVED_UNTIL, world.now)


async def test_a_quick_restart_of_postgres_is_an_outage(world, outage_monitor):
    await world.fail(outage_monitor, times=3)
    await world.beat(outage_monitor, after=200)

    assert outage_monitor.outages[-1] == (SERVED_UNTIL, world.now)


async def test_one_dropped_connection_is_no_outage_and_turns_nobody_away(world, outage_monitor):
    await world.fail(outage_monitor, times=1)
    outage_monitor.check()
    await world.beat(outage_monitor, after=200)

    assert outage_monitor.outages == NONE_SINCE_THE_START


async def test_there_is_no_outage_while_another_node_serves(world, outage_monitor):
    other = world.start()
    for _ in range(20):
        await world.fail(outage_monitor, times=1)
        await other.beat()
    await world.beat(outage_monitor, after=200)

    assert outage_monitor.outages == NONE_SINCE_THE_START


async def test_an_outage_ends_when_postgres_answers_and_not_when_it_was_asked(
    world, outage_monitor
):
    await world.fail(outage_monitor, times=5)
    world.next_read_takes = 1500
    await outage_monitor.beat()

    assert outage_monitor.serving_since == world.now


@pytest.mark.parametrize("calm", [1, 90])
async def test_a_second_outage_does_not_wipe_out_the_first(world, outage_monitor, calm):
    await world.beat(outage_monitor, after=30 * SECOND)
    first = SERVED_UNTIL, world.now
    await world.serve(outage_monitor, seconds=calm)
    second_began = world.now
    await world.beat(outage_monitor, after=3 * SECOND)

    assert outage_monitor.outages[1:] == [first, (second_began, world.now)]


async def test_callers_are_turned_away_from_the_second_failure_to_the_next_beat(
    world, outage_monitor
):
    await world.fail(outage_monitor, times=2)
    with pytest.raises(DatabaseAway):
        outage_monitor.check()

    await outage_monitor.beat()
    outage_monitor.check()


async def test_callers_are_turned_away_after_three_seconds_of_silence(world, outage_monitor):
    world.now += 3 * SECOND
    outage_monitor.check()

    world.now += 1
    with pytest.raises(DatabaseAway):
        outage_monitor.check()


async def waiting(outage_monitor):
    task = asyncio.create_task(outage_monitor.confirm())
    await asyncio.sleep(0)
    return task


async def test_a_command_does_not_wait_while_beats_are_on_time(world, outage_monitor):
    world.now += 400

    assert (await waiting(outage_monitor)).done()


async def test_a_command_waits_out_a_freeze_until_the_outage_is_known(world, outage_monitor):
    world.now += 700
    command = await waiting(outage_monitor)

    world.next_write_takes = 2 * SECOND
    await outage_monitor.beat()
    await asyncio.sleep(0)
    assert outage_monitor.outages == NONE_SINCE_THE_START
    assert not command.done()

    await world.beat(outage_monitor, after=200)
    await command
    assert outage_monitor.serving_since == world.now


async def test_a_waiting_command_is_refused_once_the_beats_have_stopped(world, outage_monitor):
    world.now += 2990
    command = await waiting(outage_monitor)
    world.now += 20

    with pytest.raises(DatabaseAway):
        await command


async def test_a_move_that_cannot_be_stored_is_an_outage_on_every_node(
    world, outage_monitor, caplog
):
    other = world.start()
    for fifths in range(1, 26):
        outage_monitor.log.failing_seconds = fifths / 5
        await world.beat(outage_monitor, other, after=200)
    for node in (outage_monitor, other):
        node.check()
        with pytest.raises(DatabaseAway):
            await node.confirm()
    assert "Moves cannot be stored" in caplog.text

    outage_monitor.log.failing_seconds, freed = 0, world.now
    await world.serve(outage_monitor, other, seconds=2)
    for node in (outage_monitor, other):
        await node.confirm()
        assert node.outages[1:] == [(SERVED_UNTIL, freed + SECOND)]


@pytest.mark.parametrize(
    ("state", "seconds", "outages"),
    [("failing", 0.6, 1), ("failing", 0.7, 2), ("waiting", 2, 1), ("waiting", 2.1, 2)],
)
async def test_a_commit_may_fail_or_be_slow_for_a_moment(
    world, outage_monitor, state, seconds, outages
):
    setattr(outage_monitor.log, f"{state}_seconds", seconds)
    await world.beat(outage_monitor, after=200)

    assert len(outage_monitor.outages) == outages


async def test_a_node_that_was_cut_off_alone_declares_no_outage_on_its_return(
    world, outage_monitor
):
    other = world.start()
    for _ in range(20):
        await world.fail(outage_monitor, times=1)
        await other.beat()
    outage_monitor.log.failing_seconds = 4
    await world.beat(outage_monitor, after=200)

    assert outage_monitor.outages == NONE_SINCE_THE_START


async def test_a_beat_that_fails_does_not_interrupt_a_stall(world, outage_monitor):
    outage_monitor.log.failing_seconds = 1
    await world.beat(outage_monitor, after=SECOND)
    await world.fail(outage_monitor, times=2)
    for seconds in (2, 3):
        outage_monitor.log.failing_seconds = seconds
        await world.beat(outage_monitor, after=500)

    assert [outage.ended for outage in outage_monitor.outages[1:]] == [world.now + SECOND]


async def test_a_process_that_is_outrun_by_a_slow_beat_takes_it_for_its_own(
    world, outage_monitor, monkeypatch
):
    write, attempts = heartbeat.write, []

    async def after_another(database, after, now, outages):
        attempts.append(now)
        assert len(attempts) == 1
        world.next_write_takes = 150
        assert await write(database, after, now, outages)
        return await write(database, after, now, outages)

    monkeypatch.setattr(heartbeat, "write", after_another)
    await world.beat(outage_monitor, after=200)

    assert attempts == [SERVED_UNTIL + 200]
    assert (await waiting(outage_monitor)).done()
