import asyncio

import asyncpg
import pytest

from infra.errors import DatabaseAway
from infra.log import event_log
from infra.log.appends import insert
from infra.log.event_log import EventLog, Row
from infra.log.idempotency import Key, recall
from infra.log.rows import AT_ONCE
from tests.infra.appends import command, commit, waiting_for_locks
from tests.support.waiting import PATIENCE

KEY = Key.of("player", "/path", "key", b"{}")


async def stored(database, stream):
    return await EventLog(database).read(stream)


async def test_the_database_refuses_to_change_the_log_its_seals_or_their_keys(database):
    first = command("game")
    await commit(database, first)

    for table, column in (("events", "hash"), ("seals", "signature"), ("signing_keys", "id")):
        for change in (
            f"UPDATE {table} SET {column} = ''",
            f"DELETE FROM {table}",
            f"TRUNCATE {table} CASCADE",
        ):
            with pytest.raises(asyncpg.RaiseError, match=f"{table} table is append-only"):
                await database.fetch(change)

    assert await stored(database, "game") == first.rows


@pytest.mark.parametrize("stream", ["g_packed", "l_json"])
async def test_an_event_comes_back_as_the_very_bytes_that_were_hashed(database, stream):
    row = Row(1, b"hash", '{"z": 1.0,  "a":"Věra \\u011b"}'.encode())
    await commit(database, command(stream)._replace(rows=[row]))
    assert await stored(database, stream) == [row]


async def test_a_long_command_is_stored_whole_or_not_at_all(database):
    winner, loser = (command("long", events=2 * AT_ONCE + 1, by=by, key=KEY) for by in "ab")
    assert await commit(database, winner) == [True]
    assert await commit(database, loser._replace(key=None)) == [False]
    assert await stored(database, "long") == winner.rows
    assert await recall(database, KEY) == ("long", 1, len(winner.rows))


async def test_rows_after_an_event_are_given_only_if_the_log_holds_it(database):
    await commit(database, first := command("g_1", events=4))
    log, rows = EventLog(database), first.rows
    assert await log.read_after("g_1", 0, b"", 2) == rows[:2]
    assert await log.read_after("g_1", 2, rows[1].hash, 3) == rows[2:3]
    assert await log.read_after("g_1", 4, rows[3].hash) == []
    assert await log.read_after("g_1", 2, rows[2].hash) is None
    assert await log.read_after("g_1", 5, rows[3].hash) is None


async def test_small_groups_are_not_each_planned_afresh(database):
    async with database.connection() as connection:
        for n in range(10):
            await insert(connection, [command(f"g_{n}")], "1s")
        query = "SELECT generic_plans FROM pg_prepared_statements WHERE statement ~ 'won AS [(]'"
        assert await connection.fetchval(query) >= 5


async def test_a_conflict_fails_its_own_command_whole_and_no_other_in_the_batch(database):
    winner = command("b", by="winner")
    await commit(database, winner)
    before, after = command("a", events=2), command("c", events=2)
    loser = command("b", events=3, by="loser", key=KEY, alarm=5)

    assert await commit(database, before, loser, after) == [True, False, True]

    for append in (before, winner, after):
        assert await stored(database, append.stream) == append.rows
    assert await recall(database, KEY) is None
    assert await database.fetch("SELECT FROM alarms") == []
    transactions = await database.fetch(
        "SELECT DISTINCT xmin::text FROM events WHERE stream <> 'b'"
    )
    assert len(transactions) == 1


async def test_two_logs_with_crossed_batches_do_not_deadlock(database, monkeypatch):
    monkeypatch.setattr(event_log, "_GROUP_PATIENCE", "1min")
    streams = ["a", "b", "c"]
    ours = [command(stream, events=2, by="us") for stream in streams]
    theirs = [command(stream, events=3, by="them") for stream in streams]

    # A third writer holds the middle stream until both batches are under way. Unsorted, each
    # would by then have taken the stream that the other needs last.
    async with database.connection() as third:
        await third.execute("BEGIN; INSERT INTO events VALUES ('b', 1, '', '0')")
        both = asyncio.gather(commit(database, *ours), commit(database, *reversed(theirs)))
        async with asyncio.timeout(PATIENCE):
            while await waiting_for_locks(database) < 2:  # noqa: ASYNC110
                await asyncio.sleep(0.01)
        await third.execute("ROLLBACK")
    we_won, they_won = await both

    assert we_won == [not won for won in reversed(they_won)]
    for our, their, won in zip(ours, theirs, we_won, strict=True):
        assert await stored(database, our.stream) == (our if won else their).rows


async def test_a_game_that_a_vanished_node_holds_keeps_no_other_waiting(database):
    log = EventLog(database)
    async with database.connection() as vanished:
        await vanished.execute("BEGIN; INSERT INTO events VALUES ('g_held', 1, '', '0')")
        held, other = (asyncio.create_task(log.append(command(s))) for s in ("g_held", "g_other"))
        running = asyncio.create_task(log.run())
        assert await other
        assert await log.append(command("g_later"))
        assert (held.done(), log.failing_seconds) == (False, 0)
        await vanished.execute("ROLLBACK")
    assert await held
    running.cancel()


async def test_a_move_outlasts_a_node_that_vanished_while_storing_one_in_its_game(database):
    """So it is stored as it was decided, in time, however near its deadline it came."""
    holding, back = asyncio.Event(), asyncio.Event()

    async def vanish(_):
        holding.set()
        await back.wait()

    vanished = asyncio.create_task(commit(database, command("g_held", writes=[vanish])))
    await holding.wait()
    try:
        assert await commit(database, move := command("g_held", by="another node")) == [True]
    finally:
        back.set()
    with pytest.raises(DatabaseAway):
        await vanished
    assert await stored(database, "g_held") == move.rows


async def test_an_append_past_a_gap_or_onto_another_history_is_refused(database):
    first = command("game")
    await commit(database, first)

    past_a_gap = command("game", after=command("game", after=first))
    onto_another = command("game", after=command("game", by="somebody else"))

    assert await commit(database, past_a_gap) == [False]
    assert await commit(database, onto_another) == [False]
    assert await stored(database, "game") == first.rows


async def test_events_are_undone_if_what_goes_with_them_fails(database):
    failing = command("game", writes=[lambda connection: connection.execute("SELECT 1 / 0")])
    with pytest.raises(asyncpg.DivisionByZeroError):
        await commit(database, failing)
    assert await stored(database, "game") == []


@pytest.mark.parametrize(("error", "outage"), [("disk_full", True), ("lock_not_available", False)])
async def test_one_games_failure_is_an_outage_only_if_the_disk_is_full(database, error, outage):
    async def fail(connection):
        tries.append(connection)
        await connection.execute(f"DO 'BEGIN RAISE {error}; END'")

    log, tries = EventLog(database), []
    running = asyncio.create_task(log.run())
    with pytest.raises(DatabaseAway):
        await log.append(command("g_stuck", writes=[fail]))
    async with asyncio.timeout(PATIENCE):
        while log.failing_seconds and len(tries) < 3:  # noqa: ASYNC110
            await asyncio.sleep(0.01)

    assert bool(log.failing_seconds) == outage
    assert await database.fetch("SELECT FROM events") == []
    running.cancel()


async def test_a_full_disk_is_an_outage_until_there_is_room_for_new_pages(database):
    """The move that failed may later fit in a page that has room, while most others do not."""
    for statement in (
        "CREATE SEQUENCE tries",
        """CREATE FUNCTION grow() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        IF nextval('tries') = 1 OR length(NEW.body::text) > 8192 THEN RAISE disk_full; END IF;
        RETURN NEW; END $$""",
        "CREATE TRIGGER full_disk BEFORE INSERT ON events FOR EACH ROW EXECUTE FUNCTION grow()",
    ):
        await database.fetch(statement)
    log = EventLog(database)
    running = asyncio.create_task(log.run())
    with pytest.raises(DatabaseAway):
        await log.append(command("g_unlucky"))

    async with asyncio.timeout(PATIENCE):
        while log.failing_seconds and (await database.fetch("TABLE tries"))[0][0] < 3:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        assert log.failing_seconds
        await database.fetch("DROP TRIGGER full_disk ON events")
        while log.failing_seconds:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    assert await database.fetch("SELECT FROM events") == []
    running.cancel()
