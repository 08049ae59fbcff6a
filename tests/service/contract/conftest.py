import pytest

from tests.support.api import Api
from tests.support.postgres import with_own_database
from tests.support.server import Server


@pytest.fixture(scope="package")
def own_node(storage, tmp_path_factory):
    """For the tests that call every route, and would litter the shared lobby and queue."""
    urls = with_own_database(storage)
    with Server(tmp_path_factory.mktemp("contract"), urls) as server, Api(server.url) as api:
        yield api, urls.database
        assert "traceback" not in server.output.lower()
