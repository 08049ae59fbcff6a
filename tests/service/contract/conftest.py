import pytest

from tests.support.in_process import Apps


@pytest.fixture(scope="module")
def own_node(storage, tmp_path_factory):
    """For the tests that call every route, and would litter the shared lobby and queue."""
    with Apps(storage, tmp_path_factory.mktemp("contract")).running() as [node]:
        yield node.api, node.urls.database
