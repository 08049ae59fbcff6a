"""The migrations that turn payments into events, and seal the history of the first release."""

import tracemalloc

import pytest

from domain.chain import GENESIS, canonical, link
from domain.league.events import CHAIN_KEY, LeagueCreated, LeagueSettings, MemberPlaced
from infra.database import open_database
from infra.errors import SetupError
from infra.keys.signing import Signer
from infra.log.command_seals import SealedRange
from infra.schema import migrate
from service.audit.run import every_stream, findings
from tests.support.postgres import revision_of, sql, tamper

SIGNER = Signer("22" * 32)


@pytest.fixture
async def url(database_url):
    await migrate(database_url, "0009")
    return database_url


def store_league(url, id_, members):
    created = LeagueCreated(1, id_, "p_host", LeagueSettings(True, "open", 1, None, 0))
    events = [created, *(MemberPlaced(f"p_{n}", 1) for n in range(members))]
    bodies, hashes = [*map(canonical, events)], [GENESIS]
    for body in bodies:
        hashes.append(link(CHAIN_KEY, hashes[-1], body))
    query = """INSERT INTO events SELECT $1, seq, hash, convert_from(body, 'UTF8')::json
        FROM unnest($2::bytea[], $3::bytea[]) WITH ORDINALITY AS e (hash, body, seq)"""
    sql(url, query, id_, hashes[1:], bodies)


async def audit(url):
    async with open_database(url) as database:
        found = await findings(database, await every_stream(database), {SIGNER.public_key.hex()})
    return {stream: finding.text for stream, finding in found.items()}


def test_what_a_seal_signs_is_as_the_manual_says():
    sealed = SealedRange("t_cup", 4, 6, b"\x11" * 32, b"\x22" * 32, b"\x33" * 32)
    assert (
        sealed.message() == f"fero/command t_cup 4 6 {'11' * 32} {'22' * 32} {'33' * 32}".encode()
    )


async def test_whole_chains_are_sealed_and_broken_ones_are_not(url):
    for id_, members in (("l_changed", 1500), ("l_gap", 3), ("l_long", 2500), ("l_short", 0)):
        store_league(url, id_, members)
    tamper(url, "UPDATE events SET body = '{}' WHERE (stream, seq) = ('l_changed', 7)")
    tamper(url, "DELETE FROM events WHERE (stream, seq) = ('l_gap', 2)")

    await migrate(url, signer=SIGNER)

    sealed = sql(url, "SELECT stream, first_seq, last_seq FROM command_seals ORDER BY 1")
    assert [*map(tuple, sealed)] == [("l_long", 1, 2501), ("l_short", 1, 1)]
    assert (await audit(url)).keys() == {"l_changed", "l_gap"}


async def test_a_payment_becomes_a_sealed_event_that_knows_when_but_not_who(url):
    payments = """INSERT INTO payments
        SELECT 'debt_' || n, '2027-01-15 08:00:00.1239Z' FROM generate_series(1, 2100) AS n"""
    sql(url, payments)

    await migrate(url, signer=SIGNER)

    [(body,)] = sql(url, "SELECT body FROM events WHERE stream = 'b_7'")
    assert body == '{"at":1800000000123,"debt":"debt_7","type":"debt_paid"}'
    assert sql(url, "SELECT count(*) FROM command_seals")[0][0] == 2100
    assert await audit(url) == {}


async def test_history_is_not_migrated_without_the_key(url):
    store_league(url, "l_club", 1)
    with pytest.raises(SetupError, match="needs the signing key"):
        await migrate(url)
    assert revision_of(url) == "0009"


async def test_setting_the_revision_back_seals_nothing_again(url):
    store_league(url, "l_club", 1)
    await migrate(url, signer=SIGNER)
    for table in ("command_seals", "end_markers"):
        tamper(url, f"DELETE FROM {table}")
    sql(url, "UPDATE alembic_version SET version_num = '0012'")

    with pytest.raises(SetupError):
        await migrate(url, signer=SIGNER)
    assert await audit(url) == {"l_club": "Event 1 has no seal."}


async def test_sealing_takes_far_less_memory_than_the_history(url):
    store_league(url, "l_large", 40_000)
    await migrate(url, "0012")

    tracemalloc.start()
    try:
        await migrate(url, "0013", SIGNER)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 4_000_000, "all 40,000 rows at once take over 10 MB"
