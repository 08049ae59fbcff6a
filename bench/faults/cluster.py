"""Two nodes with a Redis, a Postgres and its synchronous standby, all of their own."""

import asyncio
import os
import re
import signal
import subprocess
import tempfile
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager
from pathlib import Path
from typing import NamedTuple

import httpx

from bench.faults.disk import can_mount
from bench.faults.history import now
from bench.faults.postgres import PATIENCE_SECONDS, Postgres, url_of
from bench.faults.proxy import SOCKET, Proxy
from bench.faults.replication import Replication, replication
from bench.faults.wall_clock import WallClock, clean_up_after, libfaketime, wall_clock
from bench.servers import FERO, environment
from infra.embedded import Urls, own_servers

_GLANCE_SECONDS = 0.02


def http_client() -> httpx.AsyncClient:
    """For plain HTTP on loopback: no proxy, and no certificates, which are slow to load."""
    return httpx.AsyncClient(timeout=PATIENCE_SECONDS, trust_env=False, verify=False)


class Redis:
    """Fero's own. It comes back at the same URL."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._running = ExitStack()

    async def start(self) -> str:
        server = own_servers(self._folder, postgres=False, progress=lambda _: None)
        return (await asyncio.to_thread(self._running.enter_context, server)).redis

    async def stop(self) -> None:
        await asyncio.to_thread(self._running.close)


class Node:
    """`fero serve`. It takes a free port at each start, and has no `address` while it is down."""

    def __init__(self, data: Path, log: Path, urls: Urls, clock: WallClock | None) -> None:
        self._command = [FERO, "serve", "--port", "0", "--data", str(data)]
        self._environment = environment(**clock.environment if clock else {}) | {
            "FERO_DATABASE_URL": urls.database,
            "FERO_REDIS_URL": urls.redis,
            "FERO_RATE_LIMITS": "off",
        }
        self._process: subprocess.Popen[bytes] | None = None
        self.log = log
        self.address: str | None = None

    async def start(self) -> int:
        """Gives the last time at which it was certainly not serving yet."""
        away = now()
        with self.log.open("ab") as output, self.log.open() as news:
            news.seek(0, os.SEEK_END)
            self._process = await asyncio.to_thread(
                subprocess.Popen, self._command, env=self._environment, stdout=output, stderr=output
            )
            printed = ""
            async with asyncio.timeout(PATIENCE_SECONDS):
                while True:
                    looked = now()
                    printed += news.read()
                    if found := re.search(r"serving at http://(\S+) ", printed):
                        break
                    if self._process.poll() is not None:
                        raise RuntimeError(f"A node did not start: {printed}")
                    away = looked
                    await asyncio.sleep(_GLANCE_SECONDS)
        self.address = found[1]
        await self.until_ready()
        return away

    async def until_ready(self, wanted: bool = True) -> None:
        async with http_client() as http, asyncio.timeout(PATIENCE_SECONDS):
            url = f"http://{self.address}/readyz"
            while (await http.get(url)).is_success != wanted:  # noqa: ASYNC110
                await asyncio.sleep(_GLANCE_SECONDS)

    async def stop(self, number: signal.Signals = signal.SIGTERM) -> None:
        self.address = None
        if self._process:
            self._process.send_signal(number)
            await asyncio.to_thread(self._process.wait, PATIENCE_SECONDS)
            clean_up_after(self._process.pid)
            self._process = None


class Rigs(NamedTuple):
    """Which of the means to make a fault this machine has."""

    small_disk: bool
    wall_clock: bool

    @classmethod
    def at_hand(cls) -> "Rigs":
        return cls(can_mount(), libfaketime() is not None)


class Cluster(NamedTuple):
    replication: Replication
    proxy: Proxy
    redis: Redis
    nodes: tuple[Node, ...]
    clocks: tuple[WallClock, ...]
    """Postgres's and each node's, if they can be stepped."""
    data: Path
    """The nodes' folder, with their signing key."""

    @property
    def postgres(self) -> Postgres:
        return self.replication.primary


@asynccontextmanager
async def running_cluster(folder: Path, rigs: Rigs) -> AsyncIterator[Cluster]:
    async with AsyncExitStack() as stack:
        clocks = [stack.enter_context(wall_clock()) if rigs.wall_clock else None for _ in range(3)]
        servers = stack.enter_context(
            replication(folder / "postgres", clock=clocks[0], small_disks=rigs.small_disk)
        )
        servers.add_standby(synchronous=True)
        redis, proxy = Redis(folder / "redis"), Proxy(servers.address / SOCKET)
        stack.push_async_callback(redis.stop)
        # A socket's path has room for only about 100 bytes.
        detour = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="fero-", dir="/tmp")))
        await stack.enter_async_context(proxy.listening(detour))
        urls, data = Urls(url_of(detour), await redis.start()), folder / "nodes"
        nodes = tuple(Node(data, folder / f"node-{n}.log", urls, clocks[n]) for n in (1, 2))
        for node in nodes:
            stack.push_async_callback(node.stop)
        stack.callback(lambda: servers.primary.thaw())
        await asyncio.gather(*(node.start() for node in nodes))
        yield Cluster(servers, proxy, redis, nodes, tuple(filter(None, clocks)), data)
