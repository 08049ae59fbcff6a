from hypothesis import given, settings
from hypothesis import strategies as st

from infra.database import open_database
from infra.log import heartbeat
from infra.log.heartbeat import REMEMBERED, Outage, with_outage
from infra.schema import migrate
from tests.support.postgres import create_database, sql


async def test_of_two_processes_that_read_the_same_beat_one_replaces_it(database):
    outages = [Outage(0, 100), Outage(120, 131)]

    assert await heartbeat.write(database, after=0, now=140, outages=outages)
    assert not await heartbeat.write(database, after=0, now=150, outages=outages[:1])

    assert (await heartbeat.read(database))[:2] == (140, outages)


async def test_the_outages_of_an_older_schema_are_kept(database_url):
    await migrate(database_url, "0008")
    sql(database_url, "INSERT INTO heartbeat VALUES (true, 100, 50, 40)")
    await migrate(database_url)

    async with open_database(database_url) as database:
        assert (await heartbeat.read(database))[:2] == (100, [(0, 50)])


async def test_another_database_is_another_server(database, storage):
    await migrate(url := create_database(storage.database))

    async with open_database(url) as other:
        assert (await heartbeat.read(other)).server != (await heartbeat.read(database)).server


def test_all_the_time_before_the_outages_that_are_remembered_counts_as_lost():
    outages, ends = [Outage(0, 0)], range(100, 100 * (REMEMBERED + 4), 100)
    for end in ends:
        outages = with_outage(outages, Outage(end - 95, end))

    oldest, *later = ends[-REMEMBERED:]
    assert outages == [(0, oldest), *((end - 95, end) for end in later)]


@settings(derandomize=True)
@given(st.lists(st.tuples(st.integers(0, 9), st.integers(1, 20)), max_size=30))
def test_outages_that_overlap_are_counted_once(reports):
    outages, lost, now = [Outage(0, 20)], set(range(20)), 20
    for later, length in reports:
        now += later
        outages = with_outage(outages, Outage(now - length, now))
        lost.update(range(now - length, now))

    assert [moment for outage in outages for moment in range(*outage)] == sorted(lost)
