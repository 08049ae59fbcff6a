"""What `fero serve` tells an operator who has made a mistake."""

import socket

import pytest

from infra.embedded import own_servers
from tests.support.postgres import sql, with_own_database
from tests.support.server import fero

PASSWORD = "hunter2"


@pytest.fixture(scope="module")
def folder_in_use(tmp_path_factory):
    return tmp_path_factory.mktemp("in-use")


@pytest.fixture(scope="module")
def servers(folder_in_use):
    """A Postgres that asks the role `guarded` for its password, and a Redis."""
    with own_servers(folder_in_use, progress=print) as urls:
        sql(urls.database, "CREATE ROLE guarded LOGIN PASSWORD 'right'")
        rules = folder_in_use / "postgres/pg_hba.conf"
        rules.write_text(f"local all guarded scram-sha-256\n{rules.read_text()}")
        sql(urls.database, "SELECT pg_reload_conf()")
        yield urls


@pytest.fixture
def closed_port():
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield reserved.getsockname()[1]


def complaint(data, port=0, **environment):
    result = fero("serve", "--data", data, "--port", port, **environment)
    assert result.returncode == 1, result.stderr
    assert result.stdout == ""
    assert PASSWORD not in result.stderr
    [line] = result.stderr.splitlines()
    return line


@pytest.mark.parametrize(
    ("variable", "url", "reason"),
    [
        ("FERO_DATABASE_URL", "mysql://fero:{password}@127.0.0.1:{closed}/fero", "postgresql://"),
        ("FERO_DATABASE_URL", "postgresql://fero:{password}@127.0.0.1:{closed}", "{closed}"),
        ("FERO_DATABASE_URL", "postgresql://guarded:{password}@/postgres?{postgres}", "password"),
        ("FERO_DATABASE_URL", "postgresql://fero:{password}@/absent?{postgres}", '"absent"'),
        ("FERO_REDIS_URL", "http://:{password}@127.0.0.1:{closed}", "redis://"),
        ("FERO_REDIS_URL", "unix://guarded:{password}@{redis}", "password"),
        ("FERO_REDIS_URL", "unix://{redis}?db=99", "DB index"),
    ],
    ids=[
        f"{server} {mistake}"
        for server in ("postgres", "redis")
        for mistake in ("scheme", "port", "password", "database")
        if (server, mistake) != ("redis", "port")  # it starts, as `test_redis.py` shows
    ],
)
def test_a_wrong_url_gets_one_line(servers, closed_port, tmp_path, variable, url, reason):
    parts = {
        "password": PASSWORD,
        "closed": closed_port,
        "postgres": servers.database.partition("?")[2],
        "redis": servers.redis.removeprefix("unix://"),
    }
    line = complaint(tmp_path, **{variable: url.format(**parts)})
    assert variable in line
    assert reason.format(**parts) in line


def test_a_taken_port_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port}: Address already in use" in complaint(tmp_path, port)


@pytest.mark.usefixtures("servers")
def test_a_data_folder_in_use_gets_one_line(folder_in_use):
    assert f"{folder_in_use} is in use" in complaint(folder_in_use)


def test_a_bad_signing_key_gets_one_line(tmp_path):
    assert "FERO_SIGNING_KEY" in complaint(tmp_path, FERO_SIGNING_KEY=PASSWORD)


def test_a_role_that_may_only_read_gets_one_line(servers, tmp_path):
    urls = with_own_database(servers)
    sql(urls.database, "CREATE ROLE reader LOGIN IN ROLE pg_read_all_data")
    urls = urls._replace(database=urls.database.replace("fero@", "reader@"))

    assert "FERO_DATABASE_URL may not write" in complaint(tmp_path, urls=urls)
    [line] = fero("operator", "create", "Věra", urls=urls).stderr.splitlines()
    assert "permission denied" in line
