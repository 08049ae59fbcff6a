from infra.stores.quick_tables import STALE_SECONDS, game_to_fill


async def test_a_table_is_filled_for_as_long_as_people_keep_coming(database):
    async def after(seconds):
        aging = "UPDATE quick_tables SET asked_at = asked_at - make_interval(secs => $1)"
        await database.fetch(aging, seconds)
        return await game_to_fill(database, "pool", None)

    first = await after(0)
    assert [await after(STALE_SECONDS - 30) for _ in range(2)] == [first] * 2
    assert await after(STALE_SECONDS + 1) != first
