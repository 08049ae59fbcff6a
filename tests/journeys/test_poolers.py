"""Fero behind a real PgBouncer."""

import subprocess
from contextlib import contextmanager
from urllib.parse import parse_qsl, urlsplit

import pytest

from infra.embedded.os_user import is_root
from infra.errors import SetupError
from infra.schema import migrate
from tests.journeys.playing import play_out, quick_match
from tests.support.ports import free_port
from tests.support.postgres import sql
from tests.support.programs import program
from tests.support.server import fero
from tests.support.waiting import eventually

SETTINGS = """
[databases]
fero = host={host} port={port} dbname={name} user={user} {password}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {listen}
unix_socket_dir =
auth_type = any
{more}
"""


@contextmanager
def pooler(database_url, folder, *more):
    url = urlsplit(database_url)
    target = {"host": url.hostname, "port": url.port} | dict(parse_qsl(url.query))
    port = free_port()
    settings, log = folder / "pgbouncer.ini", folder / "pgbouncer.log"
    settings.write_text(
        SETTINGS.format(
            **target,
            name=url.path[1:],
            user=url.username,
            password=f"password={url.password}" if url.password else "",
            listen=port,
            more="\n".join(more),
        )
    )
    pgbouncer = program("pgbouncer", "install it, as with `apt-get install pgbouncer`", "/usr/sbin")
    command = [pgbouncer, *(["--user=nobody"] if is_root() else []), settings]
    with log.open("w") as output, subprocess.Popen(command, stderr=output) as process:
        try:
            eventually(lambda: "process up" in log.read_text())
            yield f"postgresql://fero@127.0.0.1:{port}/fero"
        finally:
            process.kill()


def test_session_mode_serves_and_backs_up(storage, database_url, start_server, tmp_path):
    with pooler(database_url, tmp_path, "pool_mode = session") as url:
        server, api = start_server(urls=storage._replace(database=url))
        assert play_out(quick_match(api))["status"] == "finished"
        made = fero("backup", tmp_path / "backup", "--data", server.data, urls=server.urls)
        assert made.returncode == 0, made.stderr


@pytest.mark.parametrize("round_robin", [0, 1])
async def test_transaction_mode_is_refused_before_anything_is_written(
    database_url, tmp_path, round_robin
):
    settings = "pool_mode = transaction", f"server_round_robin = {round_robin}", "min_pool_size = 2"
    with pooler(database_url, tmp_path, *settings) as url:
        for _ in range(5):
            with pytest.raises(SetupError, match="use session mode"):
                await migrate(url)
    assert sql(database_url, "SELECT to_regclass('alembic_version')")[0][0] is None
