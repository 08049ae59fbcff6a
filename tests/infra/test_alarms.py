import asyncio

import pytest

from infra.log.alarms import NextAlarm, claim, set_again
from tests.infra.appends import command, commit

MINUTE = 60_000


@pytest.mark.parametrize("outdated", [60 * MINUTE, None], ids=["later", "never"])
async def test_an_alarm_set_again_never_replaces_a_later_events_earlier_one(database, outdated):
    first = command("game", alarm=10 * MINUTE)
    await commit(database, first)
    await commit(database, command("game", after=first, alarm=MINUTE))

    await set_again(database, [NextAlarm("game", 1, outdated)])

    assert await claim(database, now=MINUTE, most=10) == ["game"]


@pytest.mark.parametrize("lost", [60 * MINUTE, None], ids=["later", "never"])
async def test_an_event_that_a_failover_has_lost_sets_no_alarm_again(database, lost):
    await commit(database, command("game", alarm=MINUTE))

    await set_again(database, [NextAlarm("game", 2, lost)])

    assert await claim(database, now=MINUTE, most=10) == ["game"]


async def test_an_alarm_that_rang_early_is_put_off_or_taken_away(database):
    await commit(database, command("playing", alarm=0), command("over", alarm=0))

    await set_again(database, [NextAlarm("playing", 1, MINUTE), NextAlarm("over", 1, None)])

    assert await claim(database, now=MINUTE - 1, most=10) == []
    assert await claim(database, now=MINUTE, most=10) == ["playing"]


async def test_alarms_are_set_again_without_waiting_for_one_that_a_commit_holds(database):
    await commit(database, command("held", alarm=0), command("free", alarm=0))

    async with database.transaction() as connection:
        await connection.execute("SELECT FROM alarms WHERE stream = 'held' FOR UPDATE")
        await set_again(database, [NextAlarm("held", 1, MINUTE), NextAlarm("free", 1, MINUTE)])

    assert await claim(database, now=0, most=10) == ["held"]


async def test_one_node_gets_an_alarm_and_it_rings_again_if_that_node_dies(database):
    await commit(database, command("game", alarm=0))

    claims = await asyncio.gather(*(claim(database, now=0, most=10) for _ in range(4)))

    assert sorted(claims) == [[], [], [], ["game"]]
    assert await claim(database, now=MINUTE, most=10) == ["game"]
