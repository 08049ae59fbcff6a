"""The server's time, while the clocks of its host and of Postgres step and disagree."""

from random import Random

import pytest

from domain.instants import DAY, MINUTE, SECOND
from service.engine.clock import LONGEST_STEP
from tests.domain.table import START

HOUR = 60 * MINUTE


@pytest.mark.parametrize("step", [HOUR, -HOUR])
async def test_a_step_and_a_step_back_are_noticed_and_change_nothing(
    world, outage_monitor, step, caplog
):
    outages = outage_monitor.outages
    world.postgres_ahead = world.host_ahead = step
    await world.serve(outage_monitor, seconds=2)
    await world.serve(outage_monitor, started := world.start(), seconds=2)
    assert outage_monitor.clock.now() == started.clock.now() == world.now
    assert outage_monitor.clocks_differ
    assert "Clocks disagree" in caplog.text

    world.postgres_ahead = world.host_ahead = 0
    await world.serve(outage_monitor, started, seconds=1)
    assert outage_monitor.clock.now() == started.clock.now() == world.now
    assert (outage_monitor.outages, outage_monitor.clocks_differ) == (outages, False)


@pytest.mark.parametrize("error", [HOUR, -HOUR, 1500])
async def test_a_node_whose_own_clock_is_wrong_keeps_the_others_time(world, outage_monitor, error):
    world.host_ahead = error
    await world.serve(outage_monitor, wrong := world.start(), seconds=40)

    assert (wrong.clock.now(), wrong.outages) == (world.now, [(0, START)])
    assert wrong.clocks_differ


async def test_a_lasting_step_forward_is_followed_as_an_outage(world, outage_monitor):
    other = world.start()
    await other.beat()
    world.postgres_ahead = world.host_ahead = HOUR
    await world.serve(outage_monitor, other, seconds=LONGEST_STEP // SECOND + 1)

    assert outage_monitor.clock.now() == other.clock.now() == world.now + HOUR
    [(began, ended)] = other.outages[1:]
    assert HOUR <= ended - began <= HOUR + SECOND
    assert not outage_monitor.clocks_differ


async def test_a_lasting_step_back_is_made_up_by_running_slow_even_across_a_restart(
    world, outage_monitor
):
    world.postgres_ahead = world.host_ahead = -5 * SECOND
    await world.serve(outage_monitor, seconds=40)
    assert outage_monitor.clock.now() == world.now - 1100

    await world.serve(restarted := world.start(), seconds=75)
    assert restarted.clock.now() == world.now - 5 * SECOND


@pytest.mark.parametrize("step", [0, -HOUR])
async def test_a_long_stop_is_an_outage_even_if_the_clock_was_set_back(world, outage_monitor, step):
    stopped, world.postgres_ahead = world.now, step
    await world.beat(restarted := world.start(), after=5 * MINUTE)

    assert restarted.outages[1:] == [(stopped, stopped + SECOND if step else world.now)]


@pytest.mark.parametrize("seed", range(3))
async def test_whatever_the_clocks_do_time_goes_on_and_any_jump_is_an_outage(
    world, outage_monitor, seed
):
    dice, nodes, last = Random(seed), [outage_monitor, world.start()], outage_monitor.clock.now()
    for _ in range(300):
        if dice.random() < 0.03:
            world.postgres_ahead = dice.choice([0, 0, 300, -3000, HOUR, -HOUR])
            world.host_ahead = dice.choice([0, HOUR, -HOUR])
        if dice.random() < 0.02:
            nodes[dice.randrange(2)] = world.start()
        await world.beat(*nodes, *nodes, after=500)

        first, second = (node.clock.now() for node in nodes)
        assert abs(first - second) <= 100
        assert first - last >= 400
        assert first - last <= 2 * SECOND or nodes[0].serving_since >= first - SECOND
        last = first


@pytest.mark.parametrize(("host_ahead", "followed"), [(0, 0), (3 * DAY, 3 * DAY)])
async def test_a_step_of_days_is_followed_only_if_the_host_agrees(
    world, outage_monitor, host_ahead, followed
):
    world.postgres_ahead, world.host_ahead = 3 * DAY, host_ahead
    await world.serve(outage_monitor, seconds=LONGEST_STEP // SECOND + 5)

    assert outage_monitor.clock.now() == world.now + followed
