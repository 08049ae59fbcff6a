"""No queue is without an end, and nobody waits in turn for a Postgres that does not answer."""

import asyncio
from contextlib import suppress

import pytest

from infra import database as pool
from infra.database import open_database
from infra.errors import DatabaseAway, Overloaded
from infra.log.event_log import MOST_QUEUED, EventLog
from infra.wait_limit import QueuedLock, WaitLimit
from tests.infra.appends import command, commit


def test_a_room_refuses_only_while_it_is_full_however_its_places_are_given_up():
    room = WaitLimit(2)
    for _ in range(3):
        with suppress(LookupError), room, room:
            with pytest.raises(Overloaded), room:
                pass
            raise LookupError


async def test_a_crowd_at_some_locks_is_refused_and_a_free_lock_is_still_had():
    room, order = WaitLimit(3), []
    busy, crowded, quiet = QueuedLock(room), QueuedLock(room), QueuedLock(room)

    async def visit(turns, name):
        async with turns:
            order.append(name)
            await asyncio.sleep(0)
            order.append(name)

    for _ in range(2):  # every place is given back
        order.clear()
        visits = map(visit, [busy] * 3 + [crowded] * 3 + [quiet], "abcdefg")
        outcomes = await asyncio.gather(*visits, return_exceptions=True)

        assert [isinstance(outcome, Overloaded) for outcome in outcomes] == [0, 0, 0, 0, 0, 1, 0]
        assert "".join(name for name in order if name in "abc") == "aabbcc"


async def test_a_full_log_refuses_at_once_and_commits_what_it_had_taken(database):
    log = EventLog(database)
    taken = asyncio.gather(*(log.append(command(f"game {n}")) for n in range(MOST_QUEUED)))
    await asyncio.sleep(0)

    with pytest.raises(Overloaded):
        await log.append(command("late"))

    running = asyncio.create_task(log.run())
    assert all(await taken)
    assert await log.append(command("late"))
    running.cancel()


async def test_only_so_many_wait_for_the_pool(database_url, monkeypatch):
    monkeypatch.setattr(pool, "_MOST_WAITING", 10)
    async with open_database(database_url, 2) as database:
        pings = await asyncio.gather(*(database.ping() for _ in range(13)), return_exceptions=True)

        assert [type(outcome) for outcome in pings[10:]] == [Overloaded] * 3
        assert not any(pings[:10])
        await database.ping()


@pytest.mark.parametrize("way", ["connection", "transaction"])
async def test_a_time_out_refuses_whoever_is_next_but_only_for_a_moment(database, way):
    with pytest.raises(DatabaseAway):
        async with getattr(database, way)() as connection:
            await connection.execute("SELECT pg_sleep(600)", timeout=0.05)

    with pytest.raises(DatabaseAway):
        await database.ping()

    await asyncio.sleep(pool._REFUSAL_SECONDS * 1.5)
    await database.ping()


async def test_a_node_that_vanishes_within_a_transaction_loses_its_locks(database):
    async def vanish():
        async with database.transaction() as connection:
            await connection.execute("INSERT INTO events VALUES ('game', 1, '', '{}')")
            [[limit]] = await connection.fetch("SHOW idle_in_transaction_session_timeout")
            assert limit == "10s"
            await connection.execute("SET idle_in_transaction_session_timeout = 100")
            assert await commit(database, command("game")) == [True]

    with pytest.raises(DatabaseAway):
        await vanish()


async def test_postgres_is_told_to_probe_a_node_that_has_gone_silent(database):
    """Over a unix socket, as here, Postgres shows 0 for each, and only says who set them."""
    query = "SELECT source FROM pg_settings WHERE name LIKE 'tcp_keepalives%'"
    assert [row[0] for row in await database.fetch(query)] == ["session"] * 3
