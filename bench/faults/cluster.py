"""Two nodes with a Postgres and a Redis of their own, each of which can be stopped in some way."""

import asyncio
import os
import re
import signal
import subprocess
import tempfile
from collections.abc import AsyncIterator, Iterable
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple
from urllib.parse import parse_qs, urlsplit

import asyncpg
import httpx

from bench.faults.proxy import SOCKET, Proxy
from bench.servers import FERO, environment
from infra.embedded import Urls, own_servers
from service.engine import clock

PATIENCE_SECONDS = 90
"""Only keeps a failure from hanging."""

_GLANCE_SECONDS = 0.02


def http_client() -> httpx.AsyncClient:
    """For plain HTTP on loopback: no proxy, and no certificates, which are slow to load."""
    return httpx.AsyncClient(timeout=PATIENCE_SECONDS, trust_env=False, verify=False)


class Storage:
    """One of Fero's own servers. It comes back at the same URL."""

    def __init__(self, folder: Path, *, postgres: bool) -> None:
        self._server = partial(
            own_servers, folder, postgres=postgres, redis=not postgres, progress=lambda _: None
        )
        self._running = ExitStack()

    async def start(self) -> Urls:
        return await asyncio.to_thread(self._running.enter_context, self._server())

    async def stop(self) -> None:
        await asyncio.to_thread(self._running.close)


class Postgres(Storage):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder, postgres=True)
        self._pid_file = folder / "postgres" / "postmaster.pid"
        self._frozen: list[int] = []
        self.url = ""

    async def start(self) -> Urls:
        urls = await super().start()
        self.url = urls.database
        return urls

    async def shut_down(self) -> None:
        """With all the time that its checkpoint takes."""
        os.kill(self._postmaster(), signal.SIGINT)
        while self._pid_file.exists():  # noqa: ASYNC110
            await asyncio.sleep(_GLANCE_SECONDS)
        await self.stop()

    async def crash(self) -> None:
        await self.freeze()
        _signal(self._frozen, signal.SIGKILL)
        self._frozen = []
        await self.stop()

    async def freeze(self) -> None:
        """The postmaster goes first, so that it starts no process that the list would miss."""
        connection = await asyncpg.connect(self.url)
        self._frozen = [self._postmaster()]
        _signal(self._frozen, signal.SIGSTOP)
        others = "SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()"
        self._frozen += [row[0] for row in await connection.fetch(others)]
        _signal(self._frozen, signal.SIGSTOP)
        connection.terminate()

    def thaw(self) -> None:
        _signal(self._frozen, signal.SIGCONT)
        self._frozen = []

    def _postmaster(self) -> int:
        return int(self._pid_file.read_text().split()[0])


class Node:
    """`fero serve`. It takes a free port at each start, and has no `address` while it is down."""

    def __init__(self, data: Path, log: Path, urls: Urls) -> None:
        self._command = [FERO, "serve", "--port", "0", "--data", str(data)]
        self._environment = environment() | {
            "FERO_DATABASE_URL": urls.database,
            "FERO_REDIS_URL": urls.redis,
            "FERO_RATE_LIMITS": "off",
        }
        self._process: subprocess.Popen[bytes] | None = None
        self.log = log
        self.address: str | None = None

    async def start(self) -> int:
        """Gives the last time at which it was certainly not serving yet."""
        away = clock.now()
        with self.log.open("ab") as output, self.log.open() as news:
            news.seek(0, os.SEEK_END)
            self._process = await asyncio.to_thread(
                subprocess.Popen, self._command, env=self._environment, stdout=output, stderr=output
            )
            printed = ""
            async with asyncio.timeout(PATIENCE_SECONDS):
                while True:
                    looked = clock.now()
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

    async def until_ready(self) -> None:
        async with http_client() as http, asyncio.timeout(PATIENCE_SECONDS):
            while (await http.get(f"http://{self.address}/readyz")).is_error:  # noqa: ASYNC110
                await asyncio.sleep(_GLANCE_SECONDS)

    async def stop(self, number: signal.Signals = signal.SIGTERM) -> None:
        self.address = None
        if self._process:
            self._process.send_signal(number)
            await asyncio.to_thread(self._process.wait, PATIENCE_SECONDS)


class Cluster(NamedTuple):
    postgres: Postgres
    proxy: Proxy
    redis: Storage
    nodes: tuple[Node, ...]
    data: Path
    """The nodes' folder, with their signing key."""


@asynccontextmanager
async def running_cluster(folder: Path) -> AsyncIterator[Cluster]:
    postgres, redis = Postgres(folder / "postgres"), Storage(folder / "redis", postgres=False)
    async with AsyncExitStack() as stack:
        stack.push_async_callback(postgres.stop)
        stack.push_async_callback(redis.stop)
        await postgres.start()
        [sockets] = parse_qs(urlsplit(postgres.url).query)["host"]
        proxy = Proxy(Path(sockets, SOCKET))
        # A socket's path has room for only about 100 bytes.
        detour = stack.enter_context(tempfile.TemporaryDirectory(prefix="fero-", dir="/tmp"))
        await stack.enter_async_context(proxy.listening(Path(detour)))
        urls = Urls(postgres.url.replace(sockets, detour), (await redis.start()).redis)
        nodes = tuple(Node(folder / "nodes", folder / f"node-{n}.log", urls) for n in range(2))
        for node in nodes:
            stack.push_async_callback(node.stop)
        stack.callback(postgres.thaw)
        await asyncio.gather(*(node.start() for node in nodes))
        yield Cluster(postgres, proxy, redis, nodes, folder / "nodes")


def _signal(pids: Iterable[int], number: signal.Signals) -> None:
    for pid in pids:
        with suppress(ProcessLookupError):
            os.kill(pid, number)
