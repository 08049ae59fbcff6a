import subprocess
import sys
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from alembic.script import ScriptDirectory

from infra.errors import SetupError
from infra.schema import REVISIONS, has_tables, migrate
from tests.support.postgres import sql
from tests.support.programs import ROOT
from tests.support.server import environment
from tests.support.waiting import PATIENCE

# Alembic keeps its state in globals, so each node needs a process.
NODE = """
import asyncio, sys
import infra.migrator
from infra.schema import migrate
print("ready", flush=True)
sys.stdin.read()
asyncio.run(migrate(sys.argv[1]))
"""


def test_the_scripts_names_give_the_revisions_in_alembics_order():
    newest_first = ScriptDirectory(ROOT / "migrations").walk_revisions()
    assert [script.revision for script in newest_first] == REVISIONS[::-1]


def test_nodes_that_start_together_all_get_one_schema(database_url):
    command = [sys.executable, "-c", NODE, database_url]
    with ExitStack() as stack:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        nodes = [
            stack.enter_context(subprocess.Popen(command, env=environment(), **pipes))
            for _ in range(2)
        ]
        for node in nodes:
            node.stdout.readline()
        for node in nodes:
            node.stdin.close()
        assert [node.wait(PATIENCE) for node in nodes] == [0, 0]

    assert len(sql(database_url, "SELECT FROM alembic_version")) == 1
    assert sql(database_url, "SELECT FROM events") == []


async def test_a_database_from_a_newer_fero_is_refused_and_left_alone(database, database_url):
    await database.fetch("UPDATE alembic_version SET version_num = '9999'")

    with pytest.raises(SetupError, match="newer Fero"):
        await migrate(database_url)

    assert tuple(await database.fetch_one("SELECT * FROM alembic_version")) == ("9999",)


async def test_a_table_in_the_way_is_named_and_nothing_is_half_made(database_url):
    sql(database_url, "CREATE TABLE players ()")

    with pytest.raises(SetupError, match='"players" already exists'):
        await migrate(database_url)

    assert sql(database_url, "SELECT to_regclass('events')")[0][0] is None


async def test_a_database_that_cannot_hold_czech_is_refused(storage, database_url):
    name = urlsplit(database_url).path[1:]
    sql(storage.database, f"DROP DATABASE {name}")
    latin = "ENCODING LATIN1 LOCALE_PROVIDER libc LOCALE 'C' TEMPLATE template0"
    sql(storage.database, f"CREATE DATABASE {name} {latin}")

    for first_step in (migrate, has_tables):
        with pytest.raises(SetupError, match="LATIN1"):
            await first_step(database_url)
