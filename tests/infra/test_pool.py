"""The pool, on a Postgres whose processes can be frozen."""

import asyncio
import gc
import os
import signal

import pytest

from bench.faults.replication import replication
from infra.database import open_database

TIMEOUT_SECONDS = 1


@pytest.fixture
def url(tmp_path):
    with replication(tmp_path) as servers:
        yield servers.url


async def test_replacing_a_frozen_connection_logs_no_error(url, monkeypatch, caplog):
    monkeypatch.setattr("infra.database.TIMEOUT_SECONDS", TIMEOUT_SECONDS)
    async with open_database(url, size=1) as database:
        [[frozen]] = await database.fetch("SELECT pg_backend_pid()")
        os.kill(frozen, signal.SIGSTOP)
        try:
            await database.reconnect()
            [[fresh]] = await database.fetch("SELECT pg_backend_pid()")
            await asyncio.sleep(1.5 * TIMEOUT_SECONDS)
        finally:
            os.kill(frozen, signal.SIGCONT)
    gc.collect()  # asyncio reports a task's error when the task is collected

    assert fresh != frozen
    assert caplog.messages == []
