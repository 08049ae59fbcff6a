"""A Postgres and a Redis for one module, which may take them away."""

from contextlib import ExitStack, contextmanager

import pytest

from infra.embedded import own_servers


class Storage(ExitStack):
    """One server, which comes back at the same URL."""

    def __init__(self, folder, **which):
        super().__init__()
        self._start = lambda: self.enter_context(own_servers(folder, progress=print, **which))
        self.urls = self._start()

    @contextmanager
    def away(self):
        self.close()
        try:
            yield
        finally:
            self._start()


@pytest.fixture(scope="module")
def postgres(tmp_path_factory):
    with Storage(tmp_path_factory.mktemp("postgres"), redis=False) as postgres:
        yield postgres


@pytest.fixture(scope="module")
def bus(tmp_path_factory):
    with Storage(tmp_path_factory.mktemp("redis"), postgres=False) as bus:
        yield bus
