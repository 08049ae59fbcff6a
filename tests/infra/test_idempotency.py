from infra.log.idempotency import Key, UsedKey, delete_old, recall
from tests.infra.appends import command, commit


def key(name):
    return Key.of("player", "/path", name, b"{}")


async def test_a_key_is_stored_with_its_events_and_admits_no_more(database):
    first = command("game", events=2, key=key("once"))
    assert await commit(database, first) == [True]
    assert await commit(database, command("game", after=first, key=key("once"))) == [False]
    assert await recall(database, key("once")) == UsedKey(key("once").fingerprint, "game", 1, 2)


async def test_old_keys_are_forgotten_but_not_within_a_day(database):
    for age in ("24 hours", "2 days"):
        await commit(database, command(age, key=key(age)))
    await database.fetch("UPDATE idempotency_keys SET stored_at = now() - stream::interval")

    assert not await delete_old(database)  # as when Postgres's clock has stepped far ahead
    await database.fetch("UPDATE heartbeat SET last_beat = system_time()")
    assert await delete_old(database)
    assert not await delete_old(database)

    assert await recall(database, key("24 hours"))
    assert await recall(database, key("2 days")) is None
