"""Real servers: Postgres, Redis and `fero serve`. `service/conftest.py` runs Fero in process."""

import gc
import os
import sys
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from infra.embedded import Urls, own_servers
from tests.support.api import Api
from tests.support.operators import new_operator
from tests.support.postgres import create_database, with_own_database
from tests.support.server import Server


def pytest_addoption(parser):
    parser.addoption("--containers", action="store_true", help="run Postgres and Redis in Docker")


def pytest_collection_finish():
    """Spares the garbage collector all that has been imported, as `fero serve` does."""
    gc.freeze()
    gc.set_threshold(50_000, 20, 20)


@pytest.fixture(scope="session")
def storage(request, tmp_path_factory):
    if request.config.getoption("--containers"):
        from testcontainers.community.postgres import PostgresContainer
        from testcontainers.community.redis import RedisContainer

        with (
            PostgresContainer("postgres:18", driver=None) as pg,
            RedisContainer("redis:8") as redis,
        ):
            address = f"{redis.get_container_host_ip()}:{redis.get_exposed_port(redis.port)}"
            yield Urls(pg.get_connection_url(), f"redis://{address}")
    else:
        parent = os.environ.get("TEST_STORAGE") or tmp_path_factory.getbasetemp()
        with (
            TemporaryDirectory(dir=parent) as folder,
            own_servers(Path(folder), progress=partial(print, file=sys.stderr)) as urls,
        ):
            yield urls


@pytest.fixture
def database_url(storage, request):
    """An empty database, which has its tables already if the test starts a server on it."""
    if "start_server" in request.fixturenames:
        return with_own_database(storage).database
    return create_database(storage.database)


@pytest.fixture(scope="session")
def cluster(storage, tmp_path_factory):
    """Two nodes on one database, shared by the tests that break nothing."""
    urls = with_own_database(storage)
    folder = tmp_path_factory.mktemp("cluster")
    with Server(folder, urls) as first, Server(folder, urls) as second:
        yield first, second
        assert "traceback" not in (first.output + second.output).lower()


@pytest.fixture(scope="session")
def api(cluster):
    with Api(cluster[0].url) as api:
        yield api


@pytest.fixture(scope="session")
def other_node(cluster):
    with Api(cluster[1].url) as api:
        yield api


@pytest.fixture(scope="session")
def operator(api, cluster):
    """The referee of every game on the cluster in which they do not sit."""
    return new_operator(api, cluster[0].urls.database)


@pytest.fixture
def start_server(storage, database_url, tmp_path):
    """Starts `fero serve` on a database of this test's own. It may be killed."""
    own = storage._replace(database=database_url)
    with ExitStack() as stack:

        def start(*options, urls=own, **environment):
            server = stack.enter_context(Server(tmp_path / "data", urls, *options, **environment))
            return server, stack.enter_context(Api(server.url))

        yield start
