"""Who may migrate a database, and when."""

import asyncio
import signal
from contextlib import ExitStack

import asyncpg
import pytest

from infra import migrator
from infra.errors import SetupError
from infra.keys.signing import Signer, secret_in, vouch_for
from infra.schema import REVISIONS, is_served, migrate, single_connection
from infra.startup_checks import prepare_to_serve
from tests.infra.test_sealing import store_league
from tests.support.commands import command, complaint, contents, done
from tests.support.postgres import all_rows, create_database, revision_of, sql
from tests.support.server import Server

RELEASE = "0009"
KEY = "ab" * 32
COMMANDS = ["operator list", "operator create Věra", "player ban vera", "audit", "rebuild"]

# As the first release beats when its clock is behind the last beat: no value changes.
BEAT = """INSERT INTO heartbeat AS h VALUES (true, 1, '{1}')
    ON CONFLICT (only_row) DO UPDATE SET last_beat = greatest(h.last_beat, 1)"""


@pytest.fixture
async def released(database_url):
    """A database that the first release has served, with KEY."""
    await migrate(database_url, RELEASE)
    signer = Signer(KEY)
    sql(database_url, "INSERT INTO signing_keys VALUES ($1, $2)", signer.id, signer.public_key)
    sql(database_url, BEAT)
    return database_url


@pytest.fixture
def fero(database_url, tmp_path):
    def run(line, **settings):
        given = {"FERO_DATABASE_URL": database_url, "FERO_SIGNING_KEY": KEY} | settings
        return command(*line.split(), "--data", tmp_path / "data", **given)

    return run


def test_a_command_leaves_an_older_database_alone(released, fero):
    before = all_rows(released)
    for line in COMMANDS:
        assert "stop every node and run `fero migrate`" in complaint(fero(line))
    assert all_rows(released) == before


def test_a_command_leaves_a_newer_database_alone(released, fero, tmp_path):
    sql(released, "UPDATE alembic_version SET version_num = '9999'")
    for line in (*COMMANDS, "migrate", f"backup {tmp_path}/backup"):
        assert "from a newer Fero" in complaint(fero(line))
    assert contents(tmp_path) == {}


def test_migrate_sets_up_an_empty_database_and_binds_it_to_no_key(fero, database_url, tmp_path):
    assert "was empty" in done(fero("migrate", FERO_SIGNING_KEY=None)).stdout
    assert "already at" in done(fero("migrate", FERO_SIGNING_KEY=None)).stdout
    done(fero("operator create Věra"))
    assert (sql(database_url, "TABLE signing_keys"), contents(tmp_path)) == ([], {})


def test_migrate_makes_no_database_in_a_mistyped_folder(fero, tmp_path):
    assert "holds no database" in complaint(fero("migrate", FERO_DATABASE_URL=None))
    assert not (tmp_path / "data").exists()


def test_migrate_takes_no_key_but_the_servers(released, fero, tmp_path):
    (tmp_path / "data").mkdir()
    vouch_for(Signer(KEY), tmp_path / "data")
    assert "holds no signing key" in complaint(fero("migrate", FERO_SIGNING_KEY=None))
    assert "never served" in complaint(fero("migrate", FERO_SIGNING_KEY="cd" * 32))
    assert revision_of(released) == RELEASE


@pytest.mark.parametrize("first", ["serve", "migrate", "restore"])
async def test_history_is_sealed_a_second_time_only_on_request(
    released, fero, storage, tmp_path, monkeypatch, first
):
    monkeypatch.setenv("FERO_SIGNING_KEY", KEY)
    monkeypatch.setattr("infra.schema._WATCH_SECONDS", 0)  # no node is serving
    store_league(released, "l_club", 1)
    url = create_database(storage.database) if first == "restore" else released
    if first == "serve":
        await prepare_to_serve(url, tmp_path / "data", print)
    elif first == "migrate":
        assert "now at" in done(fero("migrate")).stdout
    else:
        done(fero(f"backup {tmp_path}/backup"))
        done(fero(f"restore {tmp_path}/backup", FERO_DATABASE_URL=url))
    sql(url, "DROP TABLE command_seals, end_markers, current_key")
    sql(url, "ALTER TABLE jobs DROP payload, ADD subject text NOT NULL")
    sql(url, "UPDATE alembic_version SET version_num = '0012'")
    before = all_rows(url)

    with pytest.raises(SetupError, match="fero migrate --seal-again"):
        await prepare_to_serve(url, tmp_path / "data", print)
    assert "--seal-again" in complaint(fero("migrate", FERO_DATABASE_URL=url))
    assert all_rows(url) == before

    done(fero("migrate --seal-again", FERO_DATABASE_URL=url))
    await prepare_to_serve(url, tmp_path / "data", print)
    assert len(sql(url, "TABLE command_seals")) == 1


async def test_restore_migrate_and_serve_hand_the_real_key_to_migrations(
    released, fero, storage, tmp_path, monkeypatch
):
    secrets, upgrade = [], migrator.upgrade

    async def watched(connection, revision, signer):
        secrets.append(signer.secret)
        await upgrade(connection, revision, signer)

    monkeypatch.setattr(migrator, "upgrade", watched)
    done(fero(f"backup {tmp_path}/backup"))
    done(fero("migrate"))
    empty = create_database(storage.database)
    done(fero(f"restore {tmp_path}/backup", FERO_DATABASE_URL=empty, FERO_SIGNING_KEY=None))
    await prepare_to_serve(create_database(storage.database), tmp_path / "new", print)

    assert secrets == [KEY, KEY, secret_in(tmp_path / "new").strip()]


async def test_nothing_is_migrated_under_a_node_that_is_serving(released, fero, tmp_path):
    async def serve():
        while True:
            await asyncio.to_thread(sql, released, BEAT)
            await asyncio.sleep(0.2)

    before, node = all_rows(released), asyncio.create_task(serve())
    assert "stop every node" in complaint(await asyncio.to_thread(fero, "migrate"))
    with pytest.raises(SetupError, match="stop every node"):
        await prepare_to_serve(released, tmp_path / "data", print)
    node.cancel()
    assert (all_rows(released), contents(tmp_path)) == (before, {})


async def test_nor_under_one_that_has_stalled(released, fero):
    node = await asyncpg.connect(released)
    await node.execute(BEAT)
    assert "stop every node" in complaint(fero("migrate"))
    await node.close()
    done(fero("migrate"))


async def test_new_nodes_that_start_together_all_come_up(released, storage, tmp_path):
    store_league(released, "l_club", 1)
    urls = storage._replace(database=released)
    nodes = [Server(tmp_path / name, urls, FERO_SIGNING_KEY=KEY) for name in "aab"]
    with ExitStack() as stack:
        for node in nodes:
            node.launch()
            stack.push(node)
        for node in nodes:
            node.wait_until_ready()
        assert revision_of(released) == REVISIONS[-1]

        for node in nodes:  # the next version must see them too, even if they stall
            node.process.send_signal(signal.SIGSTOP)
            stack.callback(node.process.send_signal, signal.SIGCONT)
        async with single_connection(released) as connection:
            assert await is_served(connection)
