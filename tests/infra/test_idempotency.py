import pytest

from domain.refusal import Refusal
from infra.log.idempotency import Key, UsedKey, delete_old, recall
from tests.infra.appends import command, commit


def key(name):
    return Key.of("player", "/path", name, b"{}")


async def test_a_key_is_stored_with_its_events_and_admits_no_more(database):
    first = command("game", events=2, key=key("once"))
    assert await commit(database, first) == [True]
    assert await commit(database, command("game", after=first, key=key("once"))) == [False]
    assert await recall(database, key("once")) == UsedKey("game", 1, 2)


@pytest.mark.parametrize(("stream", "stored"), [("g_named", None), ("g_other", "g_other")])
async def test_a_key_leaves_out_a_stream_that_its_path_names(database, stream, stored):
    own = Key.of("player", "/v1/games/g_named/commands", "key", b"{}")
    await commit(database, command(stream, key=own))
    assert await recall(database, own) == UsedKey(stream, 1, 1)
    assert await database.fetch("SELECT stream FROM idempotency_keys") == [(stored,)]


async def test_keys_that_begin_alike_share_no_outcome_and_fail_no_other_move(database):
    alike = key("a")._replace(id=key("a").id[:8] + bytes(8))
    both = [command("a", key=key("a")), command("b", key=alike)]

    *won, other = await commit(database, *both, command("c", key=key("c")))

    assert (sorted(won), other) == ([False, True], True)
    winner, loser = both if won[0] else reversed(both)
    assert await recall(database, winner.key) == UsedKey(winner.stream, 1, 1)
    with pytest.raises(Refusal, match="key_reused"):
        await recall(database, loser.key)


async def test_old_keys_are_forgotten_but_not_within_a_day(database):
    async def kept():
        await delete_old(database)
        return len(await database.fetch("SELECT FROM idempotency_keys"))

    await database.fetch(
        "INSERT INTO idempotency_keys SELECT n, 0, '48', 1, 1 FROM generate_series(1, 20000) AS n"
    )
    for hours in ("24", "48"):
        await commit(database, command(hours, key=key(hours)))
    await database.fetch("UPDATE idempotency_keys SET minute = minute - 60 * stream::int")

    assert await kept() == 20002  # as when Postgres's clock has stepped far ahead
    await database.fetch("UPDATE heartbeat SET last_beat = system_time()")
    assert await kept() == 1
    assert await recall(database, key("24"))
