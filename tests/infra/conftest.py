import pytest

from infra.database import open_database
from infra.schema import migrate


@pytest.fixture
async def database(database_url):
    await migrate(database_url)
    async with open_database(database_url) as database:
        yield database
