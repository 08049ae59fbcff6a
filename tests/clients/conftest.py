import asyncio

import pytest

from fero_client import Client
from tests.support.waiting import PATIENCE


@pytest.fixture
async def no_hanging(api):
    def give_up():
        for task in asyncio.all_tasks():
            task.cancel("It never happened.")

    timer = asyncio.get_running_loop().call_later(PATIENCE, give_up)
    yield
    timer.cancel()


@pytest.fixture
async def fero(api):
    async with Client(api.url, socket=True) as client:
        yield client
